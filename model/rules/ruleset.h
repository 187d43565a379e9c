// A ruleset is data: validation, dice and print all read this one copy.
#pragma once

#include "model/field/board.h"
#include "model/limits/limit.h"
#include "model/rules/play.h"
#include "model/rules/reference.h"
#include "model/rules/statistics.h"

namespace muster {

struct BoardPreset {
    std::string name;
    Board board;
    /// The scale and size of game that suit it.
    Scale scale;
    std::optional<Points> budget;

    bool operator==(const BoardPreset&) const = default;
};

struct Ruleset {
    std::string id;
    std::string name;
    std::string credit;
    std::string about;
    /// False where a unit is one playing piece with no figures.
    bool sized = true;
    std::optional<Points> usual_budget;

    std::vector<Stat> stats;
    std::vector<Cost> costs;
    std::vector<Track> tracks;
    std::vector<Basing> basings;
    std::vector<DistanceScale> distance_scales;
    std::vector<Role> roles;
    std::vector<Limit> limits;
    /// On offer to an army that has no list.
    std::vector<Troop> troops;

    std::vector<DiceTable> tables;
    std::vector<Modifier> modifiers;
    std::vector<Trait> nations;
    std::vector<Trait> benefits;
    std::optional<RandomArmy> random_army;

    std::vector<BoardPreset> boards;
    std::vector<TerrainType> terrain;
    std::vector<SetUp> set_ups;
    std::vector<Phase> phases;
    std::vector<Term> orders;
    std::vector<Formation> formations;
    std::vector<ReferenceSection> reference;

    bool operator==(const Ruleset&) const = default;
};

inline bool has_points(const Ruleset& rules) {
    return !rules.costs.empty();
}

/// The first role that makes its unit a general, or null.
const Role* general_role(const Ruleset& rules);

/// The nation and those that it includes, nearest first. Empty for an unknown id.
std::vector<const Trait*> nation_traits(const Ruleset& rules, std::string_view nation);

/// The chosen basing or distance scale, else the ruleset's first, else null.
const Basing* basing_for(const Ruleset& rules, const Scale& scale);
const DistanceScale* distance_scale_for(const Ruleset& rules, const Scale& scale);

/// A basing's sizes, with any multiplier applied.
std::vector<BaseSize> base_sizes(const Ruleset& rules, const Basing& basing);

/// What is left of `start` at each of the track's marks.
std::vector<int> thresholds(const Track& track, int start);

}  // namespace muster
