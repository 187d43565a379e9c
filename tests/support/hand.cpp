#include "tests/support/hand.h"

#include "model/core/text.h"

namespace muster::test {

Hand& Hand::take(Tool tool, const std::string& terrain) {
    tools.tool = tool;
    tools.brush = {terrain, Length::near_mm(20)};
    return *this;
}

Hand& Hand::drag(const std::vector<Vec>& path) {
    tools.press(scenario, at(path.front()));
    for (const Vec position : path) {
        tools.move(at(position));
    }
    return keep(tools.release(at(path.back())));
}

Hand& Hand::drag_cells(std::string_view cells) {
    std::vector<Vec> path;
    for (const std::string& cell : split(cells, ' ')) {
        path.push_back(centre(scenario, cell));
    }
    return drag(path);
}

Hand& Hand::click(Vec position) {
    return drag({position});
}

Hand& Hand::double_click(Vec position) {
    click(position);
    keep(tools.double_click(scenario, at(position)));
    return keep(tools.release(at(position)));
}

Hand& Hand::keep(std::optional<FieldEdit> edit) {
    if (edit && edit->result != scenario) {
        edits.push_back(edit->name);
        scenario = std::move(edit->result);
    }
    return *this;
}

Pointer Hand::at(Vec position) const {
    Pointer pointer = keys;
    pointer.at = position;
    return pointer;
}

Vec centre(const Scenario& scenario, std::string_view cell) {
    return centre_of(scenario.field.board, Cell::parse(cell).value());
}

Footprint footprint(const Scenario& scenario, UnitRef unit) {
    return footprints_of(scenario, {unit}).at(0);
}

std::optional<UnitRef> unit_under(const Scenario& scenario, Vec position) {
    const std::vector<Footprint> units = footprints_of(scenario);
    const Footprint* found = unit_at(scenario.field.board, units, position, Pointer().reach);
    return found != nullptr ? std::optional(found->unit) : std::nullopt;
}

std::string cells_with(const Scenario& scenario, std::string_view terrain) {
    std::vector<std::string> names;
    for (const auto& [cell, id] : scenario.field.cells) {
        if (id == terrain) {
            names.push_back(cell.text());
        }
    }
    return join(names, " ");
}

std::vector<Board> boards_of(const Ruleset& rules) {
    std::vector<Board> boards;
    boards.reserve(rules.boards.size());
    for (const auto& preset : rules.boards) {
        boards.push_back(preset.board);
    }
    return boards;
}

}  // namespace muster::test
