// A scenario's field: tools and the deploy roll at the left, the map, and both armies' units at the right.
#pragma once

#include "app/editor/field/deploy_panel.h"
#include "app/editor/field/field_map.h"
#include "app/editor/field/terrain_palette.h"
#include "app/editor/view.h"

namespace muster::editor {

class FieldView final : public View {
public:
    FieldView(wxWindow* parent, OpenDocument& document);

    void refresh() override;

    void take_focus() override { map_->SetFocus(); }

    void point_at(const Finding& finding) override;

private:
    void take_tool();
    void take_selection();
    void place_selected();
    void show_units();
    void show_selection();
    void show_hint(const std::string& under_pointer = {});

    OpenDocument& document_;
    /// The unit on each row of the list.
    std::vector<UnitRef> listed_;
    TerrainPalette* palette_;
    DeployPanel* deploy_;
    FieldMap* map_;
    wxStaticText* hint_;
    RowList* units_;
    wxPanel* placed_controls_;
    ChoiceInput* formation_;
};

}  // namespace muster::editor
