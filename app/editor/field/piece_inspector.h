// The properties of the selected shape, label, mark or backdrop.
#pragma once

#include "app/editor/open_document.h"
#include "app/editor/widgets/inputs.h"
#include "model/tools/pointer.h"

namespace muster::editor {

class PieceInspector final : public wxPanel {
public:
    PieceInspector(wxWindow* parent, OpenDocument& document, const Selection& selection);

    void refresh();
    /// Gives the keyboard to the text of a label or mark, ready to be typed over.
    void start_typing();

private:
    void edit(const std::string& name, const std::function<void(Field&, std::size_t)>& change);
    bool take_text(const std::string& typed);
    bool take_width(const std::string& typed);
    void show_values(const Scenario& scenario, Piece piece);

    OpenDocument& document_;
    const Selection& selection_;
    ChoiceInput* terrain_;
    TextInput* width_;
    TextInput* text_;
    NumberInput* angle_;
    ChoiceInput* side_;
    NumberInput* opacity_;
    wxCheckBox* smooth_;
    wxCheckBox* secret_;
};

/// "Neither" or "Both", then the sides by name.
std::vector<ChoiceInput::Option> side_options(const Scenario& scenario, const std::string& both);

}  // namespace muster::editor
