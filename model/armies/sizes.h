// The sizes that a unit may have under a ruleset, in figures, or in models for troops that come in models.
#pragma once

#include "model/armies/profile.h"

namespace muster {

struct Sizes {
    /// Sizes go up by this: a base's worth under rules of whole bases.
    int step = 1;
    std::optional<int> min;
    std::optional<int> max;

    /// The allowed size nearest to `wanted`.
    [[nodiscard]] int nearest(int wanted) const;
};

/// What the ruleset's own limits on bases allow such a unit.
Sizes ruleset_sizes(const Ruleset& rules, const Profile& unit);

struct TroopSizes : Sizes {
    /// The list's range gave way, because the ruleset allows no size within it.
    bool relaxed = false;
};

/// What the ruleset and the troop's own range both allow. `unit` is of that troop.
TroopSizes troop_sizes(const Ruleset& rules, const Troop& troop, const Profile& unit);

}  // namespace muster
