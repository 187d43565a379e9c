// A list's four columns side by side.
#pragma once

#include "app/editor/army/troop_column.h"

namespace muster::editor {

class FourColumns final : public wxPanel {
public:
    FourColumns(wxWindow* parent, const TroopCards::Listeners& listeners);

    void show(const Army& army);
    void take_focus();
    void point_at(const std::string& troop);

private:
    std::vector<TroopColumn*> columns_;
    wxStaticText* limits_;
};

}  // namespace muster::editor
