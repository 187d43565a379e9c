#include "model/flaw_list.h"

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

void FlawList::check_sizes(const Troop& troop) {
    if (troop.min_size && troop.max_size && *troop.min_size > *troop.max_size) {
        add(fmt::format("its minimum size, {}, is above its maximum, {}.", *troop.min_size, *troop.max_size));
    }
    const int usual = usual_size(troop);
    require(usual >= troop.min_size.value_or(usual) && usual <= troop.max_size.value_or(usual),
            "its usual size is outside its minimum and maximum.");
}

void FlawList::check_overrides(const std::vector<Override>& overrides, const Ruleset& rules) {
    for (const Override& typed : overrides) {
        require(typed.points.value_or(Points()) >= Points(), "its points cannot be below 0.");
    }
    const Override* own = override_for(overrides, rules.id);
    if (own == nullptr) {
        return;
    }
    for (const TypedStat& typed : own->stats) {
        const std::string flaw = stat_flaw(rules, typed);
        require(flaw.empty(), flaw);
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
