// An army list: troops in four columns, with no points and no ruleset.
#pragma once

#include "model/limits/limit.h"
#include "model/troops/troop.h"

namespace muster {

/// A named decision: an alternative, an ally, a sub-faction. One with options groups them.
struct Choice {
    std::string id;
    std::string name;
    /// How many of `options` an army may take.
    int min = 0;
    std::optional<int> max;
    std::vector<Choice> options;

    bool operator==(const Choice&) const = default;
};

/// Troops that join as a body, such as allies. Troops name their contingent.
struct Contingent {
    std::string id;
    std::string name;
    Condition available;

    bool operator==(const Contingent&) const = default;
};

struct ArmyList {
    std::string id;
    std::string name;
    Period period;
    std::string region;
    /// The kind of country that it defends, such as "hilly" or "steppe".
    std::string home_terrain;
    /// The nation that its armies take under rulesets that have one of that id.
    std::string nation;
    /// The figure scale that the unit sizes were written for.
    std::optional<int> men_per_figure;
    /// Unit sizes are advice unless this is set.
    bool strict_sizes = false;
    /// Ids of other lists, which need not exist.
    std::vector<std::string> enemies;
    std::vector<std::string> allies;
    std::string about;
    std::vector<Choice> choices;
    std::vector<Contingent> contingents;
    std::vector<Troop> troops;
    std::vector<Limit> limits;

    bool operator==(const ArmyList&) const = default;
};

}  // namespace muster
