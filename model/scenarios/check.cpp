#include "model/scenarios/check.h"

#include <fmt/core.h>

#include "model/armies/check.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/scenarios/footprint.h"

namespace muster {
namespace {

Finding unit_finding(const Footprint& unit, const std::string& rule, std::string_view message) {
    return {rule,
            unit_key(rule, unit.unit.id),
            Severity::error,
            fmt::format("{}: {}", unit.name, message),
            {unit.unit.id}};
}

void check_ground(const Scenario& scenario, const std::vector<Footprint>& placed, const Footprint& unit,
                  std::vector<Finding>& findings) {
    const Board& board = scenario.field.board;
    if (is_off_board(board, unit)) {
        findings.push_back(unit_finding(unit, "off-board", "off the edge of the board. Move it on."));
    }

    if (const TerrainType* terrain = impassable_under(scenario, unit)) {
        findings.push_back(unit_finding(
            unit, "impassable", fmt::format("in impassable terrain ({}). Move it out.", terrain->name)));
    }
    // Only the later unit of a pair is reported.
    for (const Footprint* other = placed.data(); other != &unit; ++other) {
        if (!share_ground(board, unit, *other)) {
            continue;
        }
        findings.push_back(
            unit_finding(unit, "overlap", fmt::format("on top of {}. Move one of them.", other->name)));
        if (other->unit.side == unit.unit.side) {
            findings.back().units.push_back(other->unit.id);
        }
        break;
    }
}

void check_all_placed(const Side& side, std::vector<Finding>& findings) {
    Finding finding{"not-placed", "not-placed", Severity::warning};
    for (const Unit* unit : units_of(side.army)) {
        if (!side.placements.contains(unit->id)) {
            finding.units.push_back(unit->id);
        }
    }
    if (finding.units.empty()) {
        return;
    }
    finding.message = fmt::format("{} not yet on the field.", counted(std::ssize(finding.units), "unit"));
    findings.push_back(std::move(finding));
}

}  // namespace

std::vector<Finding> check_scenario(const Scenario& scenario) {
    const std::vector<Footprint> placed = footprints_of(scenario);
    std::vector<Finding> all;
    for (std::size_t index = 0; index < scenario.sides.size(); ++index) {
        const Side& side = scenario.sides.at(index);
        std::vector<Finding> findings;
        for (const Footprint& unit : placed) {
            if (unit.unit.side == index) {
                check_ground(scenario, placed, unit, findings);
            }
        }
        check_all_placed(side, findings);
        for (Finding& finding : findings) {
            finding.on_field = true;
        }
        Army army = side.army;
        army.year = army.year ? army.year : scenario.year;
        append(findings, check_army(army));
        apply_waivers(side.army, findings);
        for (Finding& finding : findings) {
            finding.side = index;
        }
        append(all, std::move(findings));
    }
    return all;
}

std::vector<Finding> army_findings(std::vector<Finding> findings, std::optional<std::size_t> side) {
    std::erase_if(findings, [&](const Finding& finding) { return finding.side != side || finding.on_field; });
    return findings;
}

}  // namespace muster
