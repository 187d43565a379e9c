#include "app/editor/field/field_view.h"

#include "app/editor/widgets/screen_canvas.h"
#include "model/core/lookup.h"
#include "model/scenarios/scenario_edits.h"
#include "templates/map/counters.h"

namespace muster::editor {
namespace {

std::string place_text(const Placement* placement) {
    if (placement == nullptr) {
        return "off";
    }
    const Cell* cell = std::get_if<Cell>(&placement->at);
    return cell != nullptr ? cell->text() : "";
}

}  // namespace

FieldView::FieldView(wxWindow* parent, OpenDocument& document)
    : View(parent),
      document_(document),
      palette_(new TerrainPalette(this, document.scenario(), [this] { take_tool(); })),
      deploy_(new DeployPanel(this, document)),
      map_(new FieldMap(this, document,
                        {.selection_changed = [this] { show_selection(); },
                         .hovered = [this](const std::string& text) { show_hint(text); }})),
      hint_(text_block(this, "Hint", 1)),
      units_(new RowList(this, "Forces", {{"", 38}, {}, {"", 38}}, wxLC_NO_HEADER,
                         [this] { take_selection(); })),
      placed_controls_(new wxPanel(this)),
      formation_(new ChoiceInput(placed_controls_, "Formation", [this](const std::string& id) {
          map_->edit_selection("Change formation",
                               [&](Scenario& scenario, UnitRef unit) { set_formation(scenario, unit, id); });
      })) {
    hint_->SetFont(GetFont().Scaled(0.92F));
    palette_->SetMinSize(FromDIP(wxSize(205, 110)));
    units_->SetMinSize(FromDIP(wxSize(230, 80)));
    units_->on_delete([this] { map_->withdraw_selection(); });
    units_->on_drag([this](std::size_t row) {
        palette_->choose_moving();
        map_->carry(listed_.at(row));
    });
    units_->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { place_selected(); });

    Box buttons(wxHORIZONTAL);
    for (const int steps : {-1, 1}) {
        wxButton* turn = button(
            placed_controls_, steps < 0 ? "↺" : "↻", [this, steps] { map_->turn_selection(steps); },
            wxBU_EXACTFIT);
        turn->SetToolTip(steps < 0 ? L"Turn left (Shift+R on the map)" : L"Turn right (R on the map)");
        buttons.add(turn, 1);
    }
    buttons.add(button(placed_controls_, "Take off", [this] { map_->withdraw_selection(); }), 2);
    Box(wxVERTICAL).add(formation_).add(buttons.sizer()).fill(placed_controls_, 0);

    Box(wxHORIZONTAL)
        .add(Box(wxVERTICAL).add(palette_, 1).add(deploy_).sizer())
        .add(Box(wxVERTICAL).add(map_, 1).add(hint_).sizer(), 1)
        .add(Box(wxVERTICAL).add(units_, 1).add(placed_controls_).sizer())
        .fill(this);
}

void FieldView::refresh() {
    palette_->show(document_.scenario().field.board);
    deploy_->refresh();
    map_->refresh();
    show_units();
    show_selection();
    take_tool();
}

void FieldView::point_at(const Finding& finding) {
    std::vector<UnitRef> units;
    units.reserve(finding.units.size());
    for (const UnitId unit : finding.units) {
        units.push_back({finding.side.value_or(0), unit});
    }
    palette_->choose_moving();
    map_->select(std::move(units));
}

void FieldView::take_tool() {
    map_->use(palette_->brush());
    show_hint();
}

void FieldView::take_selection() {
    std::vector<UnitRef> units;
    for (const std::size_t row : units_->selection()) {
        units.push_back(listed_.at(row));
    }
    palette_->choose_moving();
    map_->select(std::move(units));
}

void FieldView::place_selected() {
    take_selection();
    map_->edit_selection("Place unit", bring_on);
    map_->SetFocus();
}

void FieldView::show_units() {
    const Scenario& scenario = document_.scenario();
    std::vector<RowList::Row> rows;
    listed_.clear();
    for (std::size_t side = 0; side < scenario.sides.size(); ++side) {
        int number = 0;
        const wxColour colour = colours::mix(to_wx(side_colour(side)), colours::text(), 0.3);
        for (const Unit* unit : units_of(scenario.sides.at(side).army)) {
            listed_.push_back({side, unit->id});
            rows.push_back(
                {{unit_tag(side, ++number), unit->name, place_text(placement_of(scenario, listed_.back()))},
                 colour});
        }
    }
    units_->show(std::move(rows));
}

void FieldView::show_selection() {
    const Scenario& scenario = document_.scenario();
    std::vector<std::size_t> rows;
    const Placement* placed = nullptr;
    for (std::size_t row = 0; row < listed_.size(); ++row) {
        if (!contains(map_->selection(), listed_[row])) {
            continue;
        }
        rows.push_back(row);
        placed = placed != nullptr ? placed : placement_of(scenario, listed_[row]);
    }
    units_->select(rows);
    placed_controls_->Enable(placed != nullptr);
    formation_->show(options_of(scenario.rules->formations), placed != nullptr ? placed->formation : "");
    if (formation_->Show(!scenario.rules->formations.empty())) {
        Layout();
    }
    show_hint();
}

void FieldView::show_hint(const std::string& under_pointer) {
    const Scenario& scenario = document_.scenario();
    std::string hint = "Drag units from the list to the map. Arrows move, R turns, Delete takes off.";
    if (const std::optional<Brush> brush = palette_->brush(); brush && erases(*brush, *scenario.rules)) {
        hint = scenario.field.board.is_grid() ? "Click or drag to clear cells."
                                              : "Click a piece of terrain, or a name, to remove all of it.";
    } else if (brush) {
        hint = scenario.field.board.is_grid()
                   ? "Click or drag to paint cells."
                   : "Drag to paint. End a stroke where it began to fill the area.";
    } else if (map_->selection().empty() && !scenario.caption.empty()) {
        hint = scenario.caption;
    } else if (listed_.empty()) {
        hint = "Add units on each side's tab, then place them here.";
    } else if (map_->selection().size() == 1 && placement_of(scenario, map_->selection()[0]) == nullptr) {
        hint = "Click the map to place this unit.";
    }
    show_text(hint_, under_pointer.empty() ? hint : under_pointer,
              under_pointer.empty() ? colours::quiet() : colours::text());
}

}  // namespace muster::editor
