#include "model/flaw_list.h"

#include <map>

namespace muster {

void FlawList::about(std::string part, std::string id) {
    place_ = {std::move(part), std::move(id)};
}

void FlawList::add(std::string_view message) {
    const std::string subject =
        join_present({capitalised(place_.part), place_.id.empty() ? "" : in_quotes(place_.id)}, " ");
    flaws_.push_back({place_.part, place_.id, fmt::format("{}: {}", subject, message)});
}

void FlawList::require(bool holds, std::string_view message) {
    if (!holds) {
        add(message);
    }
}

void FlawList::check_period(const Period& period) {
    require(!period.from || !period.to || period.from <= period.to, "its dates end before they start.");
}

void FlawList::check_choices(const std::vector<Choice>& choices) {
    std::set<std::string_view> seen;
    for (const Choice* choice : every_choice(choices)) {
        about("choice", choice->id);
        require(seen.insert(choice->id).second, "another has the same id.");
        require(choice->min <= choice->max.value_or(choice->min), "its minimum is above its maximum.");
    }
}

void FlawList::check_condition(const Condition& condition, const std::vector<Choice>& choices,
                               const SelectorCheck& check_selector) {
    check_period(condition.years);
    check_selector(condition.present);
    if (condition.test == Test::chosen && path_to(choices, condition.choice).empty()) {
        add(fmt::format("there is no choice {}.", in_quotes(condition.choice)));
    }
    for (const Condition& part : condition.parts) {
        check_condition(part, choices, check_selector);
    }
}

void FlawList::check_limits(const std::vector<Limit>& limits, const std::vector<Choice>& choices,
                            const SelectorCheck& check_selector) {
    distinct(limits, "limit");
    // For each thing that is counted, the highest minimum and the lowest maximum so far.
    std::map<std::string, std::pair<std::optional<Decimal>, std::optional<Decimal>>> ranges;
    for (const Limit& limit : limits) {
        about("limit", limit.id);
        check_selector(limit.counted.of);
        check_selector(limit.having);
        check_condition(limit.when, choices, check_selector);
        if (limit.compared) {
            check_selector(limit.compared->of);
            continue;
        }
        auto& [min, max] =
            ranges[fmt::format("{}|{}|{}|{}|{}", name_of(limit.counted.measure), name_of(limit.each),
                               limit.counted.of.text(), limit.having.text(), in_words(limit.when))];
        if (limit.bound == Bound::at_least) {
            min = std::max(min.value_or(limit.amount), limit.amount);
        } else {
            max = std::min(max.value_or(limit.amount), limit.amount);
        }
        if (min && max && *min > *max) {
            add(fmt::format("the minimum, {}, is above the maximum, {}.", min->text(), max->text()));
        }
    }
}

void FlawList::check_sizes(const Troop& troop) {
    if (troop.army_min && troop.army_max && *troop.army_min > *troop.army_max) {
        add(fmt::format("its minimum in an army, {}, is above its maximum, {}.", *troop.army_min,
                        *troop.army_max));
    }
    if (troop.min_size && troop.max_size && *troop.min_size > *troop.max_size) {
        add(fmt::format("its minimum size, {}, is above its maximum, {}.", *troop.min_size, *troop.max_size));
        return;
    }
    const int usual = usual_size(troop);
    require(usual >= troop.min_size.value_or(usual) && usual <= troop.max_size.value_or(usual),
            "its usual size is outside its minimum and maximum.");
}

void FlawList::check_overrides(const std::vector<Override>& overrides, const Ruleset& rules) {
    for (const Override& typed : overrides) {
        require(typed.points.value_or(Points()) >= Points(), "its points cannot be below 0.");
    }
    for (const Ruleset* each = &rules; each != nullptr; each = each->base.get()) {
        const Override* own = override_for(overrides, each->id);
        for (const TypedStat& typed : own != nullptr ? own->stats : std::vector<TypedStat>()) {
            const std::string flaw = stat_flaw(*each, typed);
            require(flaw.empty(), flaw);
        }
    }
}

std::string stat_flaw(const Ruleset& rules, const TypedStat& typed) {
    const Stat* stat = find_id(rules.stats, typed.id);
    if (stat == nullptr) {
        return fmt::format("{} has no statistic {}. It has: {}.", rules.name, in_quotes(typed.id),
                           join(ids_of(rules.stats), ", "));
    }
    if (typed.value.empty()) {
        return {};
    }
    if (stat->kind == StatKind::number && !Decimal::parse(typed.value)) {
        return fmt::format("{} must be a number, not {}.", stat->name, in_quotes(typed.value));
    }
    const bool is_tracked = std::ranges::count(rules.tracks, stat->id, &Track::stat) > 0;
    if (is_tracked && Decimal::parse(typed.value) < Decimal()) {
        return fmt::format("{} must be a number of 0 or more.", stat->name);
    }
    if (stat->closed && find_id(stat->values, typed.value) == nullptr) {
        return fmt::format("{} cannot be {}. Choose from: {}.", stat->name, in_quotes(typed.value),
                           join(ids_of(stat->values), ", "));
    }
    return {};
}

}  // namespace muster
