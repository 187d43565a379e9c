// The named decisions that a list or a ruleset leaves to each army.
#pragma once

#include "model/limits/limit.h"

namespace muster {

/// An alternative, an ally, a sub-faction, a kind of game. One with options groups them.
struct Choice {
    std::string id;
    std::string name;
    /// How many of `options` an army may take.
    int min = 0;
    std::optional<int> max;
    std::vector<Choice> options;
    /// Added to the cost of an army that takes it. Only a ruleset's choices have any.
    Points points;

    bool operator==(const Choice&) const = default;
};

/// The choices from one of `roots` down to the one with this id; empty if there is none.
std::vector<const Choice*> path_to(const std::vector<Choice>& roots, std::string_view id);

/// Every choice of the trees, each before its options.
std::vector<const Choice*> every_choice(const std::vector<Choice>& roots);

/// The limits on how many options an army takes.
std::vector<Limit> choice_limits(const std::vector<Choice>& roots);

}  // namespace muster
