// The tools for the map: one that moves units, and a brush for each of the ruleset's terrain types.
#pragma once

#include "app/editor/widgets/row_list.h"
#include "model/scenarios/gesture.h"

namespace muster::editor {

class TerrainPalette final : public wxPanel {
public:
    TerrainPalette(wxWindow* parent, const Scenario& scenario, std::function<void()> on_change);

    /// Empty for the tool that moves units.
    [[nodiscard]] std::optional<Brush> brush() const;
    void choose_moving();
    void show(const Board& board);

private:
    std::vector<TerrainType> terrain_;
    std::size_t chosen_ = 0;
    std::function<void()> on_change_;
    RowList* tools_;
    wxSlider* width_;
    /// The table's longer side in millimetres, of which the slider picks a share.
    double span_ = 0;
};

}  // namespace muster::editor
