#include "model/armies/army_edits.h"

#include <fmt/core.h>

#include <set>

#include "model/armies/columns.h"
#include "model/armies/finding.h"
#include "model/armies/profile.h"
#include "model/core/ceilings.h"
#include "model/core/error.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/flaws.h"

namespace muster {
namespace {

Unit& unit_in(Army& army, UnitId id) {
    Unit* unit = find_unit(army, id);
    if (unit == nullptr) {
        throw Error(fmt::format("{} has no unit {}.", army.name, static_cast<int>(id)));
    }
    return *unit;
}

std::string unused_name(const Army& army, const std::string& name) {
    std::set<std::string_view> used;
    for (const Unit* unit : units_of(army)) {
        used.insert(unit->name);
    }
    std::string candidate = name;
    for (int number = 2; used.contains(candidate); ++number) {
        candidate = fmt::format("{} {}", name, number);
    }
    return candidate;
}

}  // namespace

void refuse_flaws(const Army& army) {
    if (const std::vector<Flaw> flaws = flaws_of(army); !flaws.empty()) {
        throw Error(flaws.front().message);
    }
}

Army new_army(Snapshot<Ruleset> rules, Snapshot<ArmyList> list) {
    Army army{
        .name = list ? list->name + " army" : "New army", .rules = std::move(rules), .list = std::move(list)};
    army.game.budget = army.rules->usual_budget;
    if (army.list && find_id(army.rules->nations, army.list->nation) != nullptr) {
        army.nation = army.list->nation;
    }
    refuse_flaws(army);
    return army;
}

Unit raise_unit(const Army& army, const Troop& troop) {
    Unit unit{.name = troop.name, .troop = troop.id};
    if (army.rules->sized) {
        unit.size.figures = usual_size(troop);
    }
    if (!army.list) {
        unit.troop = troop.name;
        unit.description = troop.description;
        unit.overrides = troop.overrides;
    }
    return unit;
}

UnitId enlist(Army& army, std::vector<Unit> units) {
    if (unit_count(army) + units.size() > ceiling::units) {
        throw Error(fmt::format("An army may have at most {} units.", ceiling::units));
    }
    int last = 0;
    for (const Unit* unit : units_of(army)) {
        last = std::max(last, static_cast<int>(unit->id));
    }
    for (Unit& unit : units) {
        unit.id = UnitId{++last};
    }
    if (army.commands.empty()) {
        army.commands.emplace_back();
    }
    append(army.commands.back().units, std::move(units));
    return UnitId{last};
}

UnitId add_unit(Army& army, std::string_view troop) {
    for (const Troop* offered : troops_on_offer(army)) {
        if (offered->id != troop) {
            continue;
        }
        Unit unit = raise_unit(army, *offered);
        unit.name = unused_name(army, unit.name);
        const bool is_first = unit_count(army) == 0;
        const UnitId id = enlist(army, {unit});
        if (is_first) {
            give_general_if_missing(army);
        }
        return id;
    }
    throw Error(fmt::format("{} cannot raise a troop called {}.", army.name, in_quotes(troop)));
}

UnitId add_lone_general(Army& army) {
    const Role* role = general_role(*army.rules);
    if (role == nullptr || !role->alone) {
        throw Error(fmt::format("In {} a general does not stand alone.", army.rules->name));
    }
    return enlist(army, {{.name = unused_name(army, role->name),
                          .description = role->alone,
                          .role = role->id,
                          .size = {.figures = 1}}});
}

void remove_units(Army& army, const std::vector<UnitId>& units) {
    for (Command& command : army.commands) {
        std::erase_if(command.units, [&](const Unit& unit) { return contains(units, unit.id); });
    }
    for (const UnitId unit : units) {
        const std::string ending = unit_key("", unit);
        std::erase_if(army.waivers, [&](const Waiver& waiver) { return waiver.id.ends_with(ending); });
    }
}

void remove_unit_of(Army& army, std::string_view troop) {
    std::vector<UnitId> newest;
    for (const Unit* unit : units_of(army)) {
        if (offered_troop(army, *unit) == troop) {
            newest = {unit->id};
        }
    }
    remove_units(army, newest);
}

void rename_unit(Army& army, UnitId unit, std::string_view name) {
    Unit& renamed = unit_in(army, unit);
    const std::string cleaned = one_line(name);
    renamed.name = cleaned.empty() ? troop_name(profile_of(army, renamed)) : cleaned;
}

void resize_unit(Army& army, UnitId unit, int headcount) {
    if (headcount < 1 || headcount > ceiling::figures) {
        throw Error(fmt::format("A unit has from 1 to {} figures.", ceiling::figures));
    }
    Unit& resized = unit_in(army, unit);
    const Profile before = profile_of(army, resized);
    if (muster::headcount(before) == headcount) {
        return;
    }
    const int crew = std::max(1, before.size.figures / muster::headcount(before));
    const auto figures =
        static_cast<int>(std::min<std::int64_t>(std::int64_t{headcount} * crew, ceiling::figures));
    resized.size = {.figures = figures, .models = crew > 1 ? headcount : 0};
}

void set_stat(Army& army, UnitId unit, std::string_view stat, std::string_view value) {
    const TypedStat typed{std::string(stat), clean_text(trim(value))};
    if (const std::string flaw = stat_flaw(*army.rules, typed); !flaw.empty()) {
        throw Error(flaw);
    }

    std::vector<Override>& overrides = unit_in(army, unit).overrides;
    auto own = std::ranges::find(overrides, army.rules->id, &Override::rules);
    if (own == overrides.end()) {
        own = overrides.insert(own, {.rules = army.rules->id});
    }
    if (TypedStat* existing = find_id(own->stats, stat)) {
        existing->value = typed.value;
    } else {
        own->stats.push_back(typed);
    }
    if (typed.value.empty()) {
        std::erase(own->stats, typed);
    }
    if (own->stats.empty() && !own->points) {
        overrides.erase(own);
    }
}

void set_general(Army& army, UnitId unit, bool holds_general) {
    const Role* role = general_role(*army.rules);
    if (role == nullptr) {
        throw Error(fmt::format("{} has no generals.", army.rules->name));
    }
    Unit& chosen = unit_in(army, unit);
    for (Command& command : army.commands) {
        for (Unit& other : command.units) {
            if (other.role == role->id && (holds_general || other.id == unit)) {
                other.role.clear();
            }
        }
    }
    if (holds_general) {
        chosen.role = role->id;
    }
}

bool give_general_if_missing(Army& army) {
    const Role* role = general_role(*army.rules);
    const std::vector<const Unit*> units = units_of(army);
    if (role == nullptr || role->alone || units.empty()) {
        return false;
    }
    if (std::ranges::any_of(units, [&](const Unit* unit) { return unit->role == role->id; })) {
        return false;
    }
    set_general(army, units.front()->id, true);
    return true;
}

void waive(Army& army, Waiver waiver) {
    unwaive(army, waiver.id);
    waiver.reason = one_line(waiver.reason);
    army.waivers.push_back(std::move(waiver));
}

void unwaive(Army& army, std::string_view finding_key) {
    std::erase_if(army.waivers, [&](const Waiver& waiver) { return waiver.id == finding_key; });
}

}  // namespace muster
