// How the selected units stand and start.
#pragma once

#include "app/editor/open_document.h"
#include "app/editor/widgets/inputs.h"
#include "model/tools/pointer.h"

namespace muster::editor {

class PlacementInspector final : public wxPanel {
public:
    /// `selection` must outlive it.
    PlacementInspector(wxWindow* parent, OpenDocument& document, const Selection& selection);

    /// Hides itself when there is nothing to show.
    void refresh();

private:
    void edit(const std::string& name, const std::function<void(Placement&)>& change);

    OpenDocument& document_;
    const Selection& selection_;
    ChoiceInput* formation_;
    NumberInput* ranks_;
    ChoiceInput* stance_;
    NumberInput* turn_;
    wxCheckBox* hidden_;
    wxCheckBox* forced_;
};

}  // namespace muster::editor
