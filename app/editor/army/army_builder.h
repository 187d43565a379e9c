// The army builder: the list's four columns, and beside them the army with its running totals.
#pragma once

#include "app/editor/army/army_settings.h"
#include "app/editor/army/four_columns.h"
#include "app/editor/army/unit_inspector.h"
#include "app/editor/view.h"
#include "app/editor/widgets/row_list.h"

namespace muster::editor {

class ArmyBuilder final : public View {
public:
    /// `replace`, if given, is offered as a button: a scenario's way of taking another army.
    ArmyBuilder(wxWindow* parent, ArmySlot slot, const std::function<void()>& replace = {});

    void refresh() override;

    void take_focus() override { columns_->take_focus(); }

    void point_at(const Finding& finding) override;

private:
    void add(const std::string& name, const std::function<UnitId(Army&)>& change);
    void remove_selected();
    void take_selection();
    void show_units();
    void show_selection();

    ArmySlot slot_;
    std::vector<UnitId> selected_;
    ArmySettings* settings_;
    FourColumns* columns_;
    wxStaticText* totals_;
    wxStaticText* origin_;
    RowList* units_;
    wxButton* remove_;
    UnitInspector* inspector_;
};

}  // namespace muster::editor
