#include "app/editor/field/terrain_palette.h"

#include <wx/imaglist.h>

#include "app/editor/widgets/screen_canvas.h"
#include "templates/map/symbols.h"

namespace muster::editor {
namespace {

constexpr int swatch_dips = 18;

void draw_pointer(Canvas& canvas) {
    const Path arrow = Path().polygon({{0, 0}, {0, 8}, {2, 6.2}, {3.4, 9}, {4.6, 8.4}, {3.3, 5.7}, {6, 5.7}});
    canvas.draw(arrow.placed({1.1, 0.3}, 0.46), {ink::black, ink::white, 0.15});
}

}  // namespace

TerrainPalette::TerrainPalette(wxWindow* parent, const Scenario& scenario, std::function<void()> on_change)
    : wxPanel(parent, wxID_ANY, wxDefaultPosition, roomy_size),
      on_change_(std::move(on_change)),
      tools_(new RowList(this, "Tools", {{}}, wxLC_NO_HEADER | wxLC_SINGLE_SEL,
                         [this] {
                             const std::vector<std::size_t> picked = tools_->selection();
                             chosen_ = picked.empty() ? chosen_ : picked.front();
                             tools_->select({chosen_});
                             on_change_();
                         })),
      width_(new wxSlider(this, wxID_ANY, 6, 2, 20)) {
    const wxSize size = FromDIP(wxSize(swatch_dips, swatch_dips));
    const auto icon = [&](const std::function<void(Canvas&)>& draw) {
        return render(*this, size, colours::paper(), life_size(*this), draw);
    };
    wxVector<wxBitmapBundle> icons;
    icons.push_back(icon(draw_pointer));
    std::vector<RowList::Row> rows{{.cells = {"Move units"}, .image = 0}};
    for (const TerrainType& terrain : scenario.rules->terrain) {
        terrain_.push_back(terrain);
        icons.push_back(icon([&](Canvas& canvas) {
            draw_swatch(canvas, terrain.look, {0.1, 0.1}, swatch_dips / dips_per_mm - 0.2);
        }));
        rows.push_back({.cells = {terrain.name + (terrain.look == Look::open ? " (erase)" : "")},
                        .image = static_cast<int>(rows.size())});
    }
    tools_->SetSmallImages(icons);
    tools_->show(std::move(rows));
    tools_->select({0});
    width_->SetName(L"Brush width");
    width_->Bind(wxEVT_SLIDER, [this](wxCommandEvent&) { on_change_(); });
    Box(wxVERTICAL).add(tools_, 1).add(Form(this).add("Brush", width_).sizer()).fill(this, 0);
}

std::optional<Brush> TerrainPalette::brush() const {
    if (chosen_ == 0) {
        return std::nullopt;
    }
    const TerrainType& terrain = terrain_.at(chosen_ - 1);
    const double share = width_->GetValue() / (is_linear(terrain.look) ? 220.0 : 100.0);
    return Brush{terrain.id, Length::near_mm(std::ceil(span_ * share))};
}

void TerrainPalette::choose_moving() {
    chosen_ = 0;
    tools_->select({0});
    on_change_();
}

void TerrainPalette::show(const Board& board) {
    span_ = std::max(extent(board).x, extent(board).y);
    Form::show(width_, !board.is_grid());
    Layout();
}

}  // namespace muster::editor
