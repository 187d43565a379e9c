// The controls that describe a troop, in a dialog.
#pragma once

#include "app/editor/widgets/form_dialog.h"
#include "app/editor/widgets/inputs.h"
#include "model/troops/description.h"

namespace muster::editor {

class DescriptionFields {
public:
    DescriptionFields(FormDialog& dialog, const Description& description);

    /// Throws `Error` for a weapon that is not understood.
    [[nodiscard]] Description description() const;

private:
    ChoiceInput* type_;
    ChoiceInput* training_;
    ChoiceInput* grade_;
    wxTextCtrl* weapons_;
    ChoiceInput* armour_;
    wxCheckBox* shield_;
};

}  // namespace muster::editor
