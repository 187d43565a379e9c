// A message in a bar inside the window, in place of a box that must be dismissed.
#pragma once

#include "app/editor/widgets/controls.h"

namespace muster::editor {

enum class Tone { news, problem };

class NoticeBar final : public wxPanel {
public:
    explicit NoticeBar(wxWindow* parent);

    void show(const std::string& message, Tone tone);
    void dismiss();

private:
    wxStaticText* text_;
};

}  // namespace muster::editor
