#include "model/armies/profile.h"

#include <unordered_map>

#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster {
namespace {

Decimal number(std::string_view text) {
    return Decimal::parse(text).value_or(Decimal());
}

std::optional<StatValue> evaluate(const Formula& formula, const Subject& subject) {
    const auto applies = [&](const Case& option) { return matches(option.when, subject); };
    const auto first = std::ranges::find_if(formula.cases, applies);
    if (first == formula.cases.end()) {
        return std::nullopt;
    }
    StatValue value{.text = first->value, .house = first->house};
    if (formula.additions.empty()) {
        return value;
    }

    Decimal sum = number(value.text);
    for (const Case& addition : formula.additions) {
        if (!applies(addition)) {
            continue;
        }
        sum += number(addition.value);
        value.house = value.house || addition.house;
    }
    value.text = sum.text();
    return value;
}

/// The unit's override and then its troop's, leaving out those that do not exist.
std::vector<const Override*> overrides_of(const Profile& profile, const Ruleset& rules) {
    std::vector<const Override*> overrides{override_for(profile.unit->overrides, rules.id)};
    if (profile.entry != nullptr) {
        overrides.push_back(override_for(profile.entry->overrides, rules.id));
    }
    std::erase(overrides, nullptr);
    return overrides;
}

std::optional<StatValue> stat_value(const Stat& stat, const Profile& profile,
                                    const std::vector<const Override*>& overrides) {
    for (const Override* typed : overrides) {
        if (const TypedStat* value = find_id(typed->stats, stat.id)) {
            return StatValue{.text = value->value};
        }
    }
    return evaluate(stat.formula, profile);
}

bool in_models(const Profile& profile) {
    return profile.description != nullptr && comes_in_models(profile.description->type);
}

void work_out_size(Profile& profile, const Ruleset& rules, const std::vector<BaseSize>& bases) {
    Size size = rules.sized ? profile.unit->size : Size();
    const auto base =
        std::ranges::find_if(bases, [&](const BaseSize& b) { return matches(b.when, profile); });
    if (base != bases.end()) {
        profile.base = *base;
    }
    const int per_base = profile.base ? profile.base->holds : 1;

    if (size.figures == 0) {
        size.figures = size.models != 0 ? size.models : size.bases * per_base;
    }
    if (size.figures == 0 && profile.entry != nullptr) {
        size.figures = usual_size(*profile.entry);
    }
    if (size.figures == 0) {
        size.figures = profile.description != nullptr ? usual_size(profile.description->type) : 1;
    }
    if (size.models == 0) {
        size.models = size.figures;
    }
    if (size.bases == 0) {
        size.bases =
            rules.sized ? divide_rounding_up(in_models(profile) ? size.models : size.figures, per_base) : 1;
    }
    profile.size = size;
}

int count_of(Per per, const Size& size) {
    switch (per) {
        case Per::figure:
            return size.figures;
        case Per::base:
            return size.bases;
        case Per::model:
            return size.models;
        default:
            return 1;
    }
}

void work_out_cost(Profile& profile, const Ruleset& rules, const std::vector<const Override*>& overrides) {
    const auto priced =
        std::ranges::find_if(overrides, [](const Override* o) { return o->points.has_value(); });
    const Override* typed = priced == overrides.end() ? nullptr : *priced;
    if (typed != nullptr) {
        profile.points = typed->points.value_or(Points()) * count_of(typed->per, profile.size);
    }
    for (const Cost& cost : rules.costs) {
        const bool replaced = typed != nullptr && (typed->per == Per::unit || cost.per != Per::unit);
        if (const auto rate = replaced ? std::nullopt : evaluate(cost.formula, profile)) {
            profile.points += number(rate->text) * count_of(cost.per, profile.size);
            profile.house_points = profile.house_points || rate->house;
        }
    }
}

std::string_view first_set(std::string_view preferred, std::string_view otherwise) {
    return preferred.empty() ? otherwise : preferred;
}

Profile work_out(const Army& army, const Unit& unit, const Troop* entry, const std::vector<BaseSize>& bases) {
    const Ruleset& rules = *army.rules;
    Profile profile;
    profile.unit = &unit;
    profile.entry = entry;
    profile.troop = unit.troop;
    profile.role = unit.role;
    profile.contingent = unit.contingent;
    profile.nation = unit.nation;
    if (entry != nullptr) {
        profile.description = &entry->description;
        profile.column = entry->column;
        profile.sized = entry->min_size || entry->max_size;
        profile.contingent = first_set(unit.contingent, entry->contingent);
        profile.nation = first_set(unit.nation, entry->nation);
    }
    if (unit.description) {
        profile.description = &*unit.description;
    }
    profile.nation = first_set(profile.nation, army.nation);
    const Role* role = find_id(rules.roles, unit.role);
    profile.general = role != nullptr && role->general;
    profile.alone = role != nullptr && role->alone && entry == nullptr && unit.size.figures == 1;

    const auto overrides = overrides_of(profile, rules);
    for (const Stat& stat : rules.stats) {
        if (auto value = stat_value(stat, profile, overrides); value && !value->text.empty()) {
            value->id = stat.id;
            profile.stats.push_back(std::move(*value));
        }
    }
    work_out_size(profile, rules, bases);
    work_out_cost(profile, rules, overrides);
    return profile;
}

std::vector<BaseSize> bases_of(const Army& army) {
    const Basing* basing = basing_for(*army.rules, army.scale);
    return basing != nullptr ? base_sizes(*army.rules, *basing) : std::vector<BaseSize>();
}

int sum_standing(const std::vector<Modifier>& modifiers, const Subject& unit, std::string_view table) {
    int sum = 0;
    for (const Modifier& modifier : modifiers) {
        if (modifier.situation.empty() && contains(modifier.tables, table) && matches(modifier.when, unit)) {
            sum += modifier.amount;
        }
    }
    return sum;
}

}  // namespace

std::vector<Profile> profiles_of(const Army& army) {
    std::unordered_map<std::string_view, const Troop*> entries;
    if (army.list) {
        for (const Troop& troop : army.list->troops) {
            entries.emplace(troop.id, &troop);
        }
    }
    const std::vector<BaseSize> bases = bases_of(army);
    std::vector<Profile> profiles;
    profiles.reserve(unit_count(army));
    for (std::size_t command = 0; command < army.commands.size(); ++command) {
        for (const Unit& unit : army.commands[command].units) {
            profiles.push_back(work_out(army, unit, entries[unit.troop], bases));
            profiles.back().command = command;
        }
    }
    return profiles;
}

Profile profile_of(const Army& army, const Unit& unit) {
    return work_out(army, unit, army.list ? find_id(army.list->troops, unit.troop) : nullptr, bases_of(army));
}

int headcount(const Profile& profile) {
    return in_models(profile) ? profile.size.models : profile.size.figures;
}

std::string headcount_text(const Profile& profile) {
    return counted(headcount(profile), in_models(profile) ? "model" : "figure");
}

std::string troop_name(const Profile& profile) {
    return profile.entry != nullptr ? profile.entry->name
                                    : std::string(first_set(profile.troop, profile.unit->name));
}

std::optional<Decimal> stat_number(const Profile& profile, std::string_view stat) {
    const StatValue* value = find_id(profile.stats, stat);
    return value != nullptr ? Decimal::parse(value->text) : std::nullopt;
}

int standing_modifier(const Army& army, const Subject& unit, std::string_view table) {
    const Ruleset& rules = *army.rules;
    int sum = sum_standing(rules.modifiers, unit, table);
    for (const Trait* nation : nation_traits(rules, unit.nation)) {
        sum += sum_standing(nation->modifiers, unit, table);
    }
    for (const Trait& benefit : rules.benefits) {
        if (contains(army.benefits, benefit.id)) {
            sum += sum_standing(benefit.modifiers, unit, table);
        }
    }
    return sum;
}

Totals totals_of(const std::vector<Profile>& profiles) {
    Totals totals;
    for (const Profile& profile : profiles) {
        ++totals.units;
        totals.figures += profile.size.figures;
        totals.points += profile.points;
        totals.house_points = totals.house_points || (profile.house_points && profile.points != Points());
    }
    return totals;
}

TrackTotal track_total(const Track& track, const std::vector<Profile>& profiles) {
    TrackTotal total;
    for (const Profile& profile : profiles) {
        if (const StatValue* value = find_id(profile.stats, track.stat)) {
            total.start += number(value->text);
            total.house = total.house || value->house;
        }
    }
    if (track.breaks_at) {
        total.breaks_at = Ratio{*track.breaks_at, 100}.of_rounded_down(total.start).floor();
    }
    return total;
}

}  // namespace muster
