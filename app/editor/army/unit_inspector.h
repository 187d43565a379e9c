// The selected unit: its name, size and statistics.
#pragma once

#include "app/editor/open_document.h"
#include "app/editor/widgets/inputs.h"

namespace muster::editor {

class UnitInspector final : public wxPanel {
public:
    UnitInspector(wxWindow* parent, ArmySlot slot);

    /// With no unit, the controls are blank and disabled.
    void show(std::optional<UnitId> unit);

private:
    /// Consecutive edits of one name to one unit make a single undo step if `is_typed`.
    void edit(const std::string& name, const std::function<void(Army&, UnitId)>& change,
              bool is_typed = false);
    void show_stats(const Army& army, const Unit* unit);

    ArmySlot slot_;
    std::optional<UnitId> unit_;
    TextInput* name_;
    NumberInput* size_;
    /// For the statistics that have a fixed set of values, by id.
    std::map<std::string, ChoiceInput*> choices_;
    wxCheckBox* general_;
    wxStaticText* stats_;
};

}  // namespace muster::editor
