#include "importers/xml/parts.h"
#include "model/core/ceilings.h"

namespace muster::xml {
namespace {

/// One element for each terrain in each row, so that painting a cell changes one line of the file.
void describe_cells(Element& element, std::map<Cell, std::string>& cells) {
    using Run = std::pair<std::string, std::vector<Cell>>;
    std::map<std::pair<std::string, int>, std::vector<Cell>> by_row;
    for (const auto& [cell, terrain] : cells) {
        by_row[{terrain, cell.row}].push_back(cell);
    }
    std::vector<Run> runs;
    runs.reserve(by_row.size());
    for (auto& [key, row] : by_row) {
        runs.emplace_back(key.first, std::move(row));
    }

    element.each("cells", runs, [&](Element& child, Run& run) {
        child.required("terrain", run.first);
        child.required("at", run.second);
        for (const Cell cell : run.second) {
            if (cells.try_emplace(cell, run.first).first->second != run.first) {
                child.fail(fmt::format("{} is already {}.", cell.text(), cells[cell]));
            }
        }
    });
}

void describe_field(Element& element, Field& field) {
    describe_cells(element, field.cells);
    element.each("feature", field.features, [](Element& child, Feature& feature) {
        child.required("terrain", feature.terrain);
        child.optional("width", feature.width);
        child.required("points", feature.points);
    });
    element.each("label", field.labels, [](Element& child, Label& label) {
        child.required("at", label.at);
        child.optional("angle", label.angle);
        child.text(label.text);
    });
}

void describe_placement(Element& element, Placement& placement) {
    std::optional<Cell> cell;
    std::optional<Point> point;
    if (!element.reading() && std::holds_alternative<Cell>(placement.at)) {
        cell = std::get<Cell>(placement.at);
    }
    if (std::holds_alternative<Point>(placement.at)) {
        point = std::get<Point>(placement.at);
    }
    element.optional("cell", cell);
    element.optional("at", point);
    if (cell && !point) {
        placement.at = *cell;
    } else if (point && !cell) {
        placement.at = *point;
    } else {
        element.fail(R"(<place> needs either "cell" or "at".)");
    }
    element.optional("facing", placement.facing);
    element.within("facing", placement.facing, 0, 359);
    element.optional("formation", placement.formation);
    element.optional("ranks", placement.ranks);
    element.within("ranks", placement.ranks, 1, ceiling::figures);
}

void describe_placements(Element& element, std::map<UnitId, Placement>& placements) {
    std::vector<std::pair<UnitId, Placement>> entries(placements.begin(), placements.end());
    element.each("place", entries, [&](Element& child, std::pair<UnitId, Placement>& entry) {
        int unit = static_cast<int>(entry.first);
        child.required("unit", unit);
        describe_placement(child, entry.second);
        if (!placements.emplace(UnitId{unit}, entry.second).second && child.reading()) {
            child.fail(fmt::format("Unit {} is placed twice.", unit));
        }
    });
}

void describe_sides(Element& element, Scenario& scenario, Links& links) {
    std::vector<Side> sides;
    if (!element.reading()) {
        sides.assign(scenario.sides.begin(), scenario.sides.end());
    }
    element.each("side", sides, [&](Element& child, Side& side) {
        child.required("name", side.name);
        side.army.rules = scenario.rules;
        side.army.scale = scenario.scale;
        if (child.reading()) {
            side.army.name = side.name;
        }
        child.child("army", true, [&](Element& army) {
            army.optional("name", side.army.name, side.name);
            describe_forces(army, side.army, links);
        });
        describe_placements(child, side.placements);
    });
    if (sides.size() != scenario.sides.size()) {
        element.fail(fmt::format("A scenario needs 2 sides, but this has {}.", sides.size()));
    }
    std::ranges::move(sides, scenario.sides.begin());
}

void describe_roll(Element& element, DeployRoll& roll) {
    element.required("seed", roll.seed);
    element.optional("die", roll.die);
    element.optional("dice", roll.dice);
    element.required("first", roll.first);
    element.each("step", roll.steps, [](Element& child, std::string& step) { child.text(step); });
}

}  // namespace

void describe(Element& element, Scenario& scenario, Links& links) {
    element.required("name", scenario.name);
    element.optional("id", scenario.id);
    element.optional("year", scenario.year);
    element.optional("place", scenario.place);
    element.required("board", scenario.field.board);
    describe(element, scenario.scale);
    element.optional("set-up", scenario.set_up);
    links.rules(element, scenario.rules);
    element.text("background", scenario.background);
    element.text("caption", scenario.caption);
    describe_field(element, scenario.field);
    describe_sides(element, scenario, links);
    element.child("roll", scenario.roll.has_value(), [&](Element& child) {
        describe_roll(child, scenario.roll ? *scenario.roll : scenario.roll.emplace());
    });
}

}  // namespace muster::xml
