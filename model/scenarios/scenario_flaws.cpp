#include "model/core/ceilings.h"
#include "model/flaw_list.h"
#include "model/scenarios/deploy.h"

namespace muster {
namespace {

void check_field(FlawList& flaws, const Field& field, const Ruleset& rules) {
    for (const auto& [cell, terrain] : field.cells) {
        flaws.about("cells", terrain);
        flaws.refer(rules.terrain, terrain, "terrain");
        if (!has_cell(field.board, cell)) {
            flaws.add(fmt::format("{} is not on {}.", cell.text(), field.board.text()));
        }
    }
    for (const Feature& feature : field.features) {
        flaws.about("feature", feature.terrain);
        flaws.refer(rules.terrain, feature.terrain, "terrain");
        flaws.require(!field.board.is_grid(), "a grid takes cells, not features.");
        flaws.require(feature.points.size() >= (feature.width ? 1U : 3U),
                      "a strip needs a point, and an area three.");
        flaws.require(!feature.width || feature.width > Length(), "its width must be above 0.");
        flaws.require(feature.points.size() <= ceiling::shape_points,
                      fmt::format("a shape may have at most {} points.", ceiling::shape_points));
    }
}

void check_placements(FlawList& flaws, const Side& side, const Scenario& scenario) {
    std::set<UnitId> ids;
    for (const Unit* unit : units_of(side.army)) {
        ids.insert(unit->id);
    }
    for (const auto& [unit, placement] : side.placements) {
        flaws.about("place", std::to_string(static_cast<int>(unit)));
        flaws.require(ids.contains(unit), fmt::format("{} has no unit with that id.", side.name));
        flaws.require(std::holds_alternative<Cell>(placement.at) == scenario.field.board.is_grid(),
                      "units stand in a cell on a grid, and at x and y on a table.");
        flaws.refer(scenario.rules->formations, placement.formation, "formation");
    }
}

}  // namespace

std::vector<Flaw> flaws_of(const Scenario& scenario) {
    FlawList own;
    own.about("scenario", scenario.name);
    own.refer(set_ups_on_offer(*scenario.rules), scenario.set_up, "set-up");
    check_field(own, scenario.field, *scenario.rules);
    for (const Side& side : scenario.sides) {
        check_placements(own, side, scenario);
    }

    std::vector<Flaw> flaws = own.take();
    for (const Side& side : scenario.sides) {
        append(flaws, flaws_of(side.army));
    }
    return flaws;
}

}  // namespace muster
