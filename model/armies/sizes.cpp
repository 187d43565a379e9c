#include "model/armies/sizes.h"

#include <algorithm>

#include "model/core/ceilings.h"

namespace muster {
namespace {

bool bounds_size(const Limit& limit) {
    return limit.counted.measure == Measure::bases &&
           (limit.each == Scope::unit || limit.each == Scope::body) && !limit.compared &&
           limit.when.is_always();
}

void narrow(Sizes& sizes, std::optional<int> min, std::optional<int> max) {
    sizes.min = std::max(sizes.min, min);
    if (max) {
        sizes.max = std::min(sizes.max.value_or(*max), *max);
    }
}

}  // namespace

int Sizes::nearest(int wanted) const {
    const int fewest = divide_rounding_up(std::max(1, min.value_or(1)), step);
    const int most = std::max(fewest, max.value_or(ceiling::figures) / step);
    return step * std::clamp((wanted + step / 2) / step, fewest, most);
}

Sizes ruleset_sizes(const Ruleset& rules, const Profile& unit) {
    const int holds = unit.base ? unit.base->holds : 1;
    Sizes sizes{.step = rules.sizing == Sizing::whole_bases ? holds : 1};
    for (const Limit& limit : rules.limits) {
        if (!bounds_size(limit) || !matches(limit.counted.of, unit) || !matches(limit.having, unit)) {
            continue;
        }
        const auto size =
            static_cast<int>(std::clamp<std::int64_t>(limit.amount.floor() * holds, 1, ceiling::figures));
        if (limit.bound == Bound::at_least) {
            narrow(sizes, size, std::nullopt);
        } else {
            narrow(sizes, std::nullopt, size);
        }
    }
    return sizes;
}

TroopSizes troop_sizes(const Ruleset& rules, const Troop& troop, const Profile& unit) {
    const Sizes allowed = ruleset_sizes(rules, unit);
    Sizes both = allowed;
    narrow(both, troop.min_size, troop.max_size);
    const int smallest = both.nearest(1);
    const bool is_possible = smallest <= both.max.value_or(smallest);
    return {is_possible ? both : allowed, !is_possible};
}

}  // namespace muster
