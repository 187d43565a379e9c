#include "model/armies/columns.h"

#include <fmt/core.h>

#include <map>

#include "model/armies/army_edits.h"
#include "model/armies/profile.h"
#include "model/core/text.h"

namespace muster {
namespace {

std::string cost_text(const Army& army, const Profile& profile) {
    if (!has_points(*army.rules)) {
        return {};
    }
    const std::string points =
        amount_text(profile.points, Measure::points) + (profile.house_points ? "†" : "");
    return army.rules->sized ? fmt::format("{} for {}", points, headcount(profile)) : points;
}

std::string taken_text(int taken, UnitRange range) {
    if (range.max) {
        return fmt::format("{} of {} taken", taken, *range.max);
    }
    if (taken < range.min) {
        return fmt::format("{} of {} needed", taken, range.min);
    }
    return fmt::format("{} taken", taken);
}

}  // namespace

std::string ColumnTally::figures_text() const {
    return cap ? fmt::format("{} of {}", figures, counted(*cap, "figure"))
               : counted(figures, "figure") + ", no cap";
}

std::string offered_troop(const Army& army, const Unit& unit) {
    if (army.list) {
        return unit.troop;
    }
    for (const Troop* troop : troops_on_offer(army)) {
        if (troop->name == unit.troop) {
            return troop->id;
        }
    }
    return {};
}

std::vector<ColumnTally> tally_columns(const Army& army) {
    std::vector<ColumnTally> columns;
    for (const Column column : every<Column>()) {
        columns.push_back({column, column_rule_text(column, army.game.scale)});
    }
    const auto tally = [&](Column column) -> ColumnTally& {
        return columns[static_cast<std::size_t>(column)];
    };

    std::map<std::string, int> taken;
    for (const Profile& profile : profiles_of(army)) {
        ++taken[offered_troop(army, *profile.unit)];
        if (profile.column || !army.list) {
            tally(profile.column.value_or(Column::standard)).figures += profile.size.figures;
        }
    }
    for (ColumnTally& column : columns) {
        for (const Column other : capping_columns(column.column)) {
            column.cap = column.cap.value_or(0) + tally(other).figures;
        }
    }
    for (const Troop* troop : troops_on_offer(army)) {
        const Column column = army.list ? troop->column : Column::standard;
        const UnitRange range = unit_range(column, army.game.scale);
        const int count = taken[troop->id];
        const Unit unit = raise_unit(army, *troop);
        const Profile profile = profile_of(army, unit);
        tally(column).troops.push_back({
            .id = troop->id,
            .name = troop->name,
            .description = troop->description,
            .notes = troop->notes,
            .sizes = army.rules->sized ? size_text(*troop) : "",
            .cost = cost_text(army, profile),
            .house_cost = profile.house_points,
            .taken = count,
            .taken_text = taken_text(count, range),
            .broken = count < range.min || count > range.max.value_or(count),
        });
    }
    return columns;
}

}  // namespace muster
