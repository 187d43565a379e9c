// The part of a ruleset that describes a game: modifiers, nations, terrain, set-up and the turn.
#pragma once

#include "model/dice/dice_table.h"
#include "model/troops/troop.h"

namespace muster {

struct Modifier {
    int amount = 0;
    /// Ids of the dice tables that it applies to.
    std::vector<std::string> tables;
    /// The units that it is for.
    Selector when;
    /// Names the circumstance in play that it depends on. Without one it is a standing modifier.
    std::string situation;
    std::string text;

    bool operator==(const Modifier&) const = default;
};

/// What a nation, or a legendary general's benefit, gives an army.
struct Trait {
    std::string id;
    std::string name;
    /// Another nation whose traits this one has too.
    std::string includes;
    std::string text;
    /// Added to the number of units in a random army.
    Roll extra_units;
    /// The opponent sets up first, with no roll, unless they have this too.
    bool deploys_last = false;
    std::vector<Modifier> modifiers;
    std::vector<Troop> troops;

    bool operator==(const Trait&) const = default;
};

struct Role {
    std::string id;
    std::string name;
    bool general = false;
    /// When set, the role is a figure of this description that stands alone, outside the list.
    std::optional<Description> alone;
    /// A unit may hold it. One with no `alone` always may.
    bool in_unit = true;
    /// More than one unit may hold it.
    bool several = false;
    /// For the chief general: a new army's first unit is not given him.
    bool optional = false;
    /// One figure of its unit is not paid for.
    bool free = false;
    /// Its unit is a part of the nearest unit before it in its command that is not.
    bool joins = false;

    bool operator==(const Role&) const = default;
};

struct RandomArmy {
    Roll units;
    /// Rolled for each unit. Each table sets the statistic of the same id.
    std::vector<std::string> tables;
    /// The table of a legendary general's benefits.
    std::string benefits;

    bool operator==(const RandomArmy&) const = default;
};

/// How a terrain type is drawn.
enum class Look { open, trees, marsh, river, water, hills, mountains, peaks, pass, rough, road, buildings };

constexpr auto enum_names(Look /*tag*/) {
    return names("open", "trees", "marsh", "river", "water", "hills", "mountains", "peaks", "pass", "rough",
                 "road", "buildings");
}

struct TerrainType {
    std::string id;
    std::string name;
    Look look = Look::open;
    bool impassable = false;
    bool house = false;
    std::string text;
    std::vector<Modifier> modifiers;

    bool operator==(const TerrainType&) const = default;
};

struct Formation {
    std::string id;
    std::string name;
    std::string text;
    /// Its shape on the map: so many bases deep, or so many wide. With neither, as square as can be.
    std::optional<int> ranks;
    std::optional<int> files;

    bool operator==(const Formation&) const = default;
};

enum class First { a, b, both };

constexpr auto enum_names(First /*tag*/) {
    return names("a", "b", "both");
}

struct SetUpStep {
    std::string text;
    /// When set, this table is rolled and its result follows the text.
    std::string table;

    bool operator==(const SetUpStep&) const = default;
};

/// One way of deciding who deploys first.
struct SetUp {
    std::string id;
    std::string name;
    /// A table whose values are a, b or both. Without one, both sides deploy together.
    std::string table;
    /// Neither side may see where the other's units start.
    bool secret = false;
    bool house = false;
    std::vector<SetUpStep> steps;
    /// In place of a table: the side that is outdone in this tally deploys first.
    std::string tally;
    /// What happens when neither side is first, if not that both set up in secret.
    std::string together;

    bool operator==(const SetUp&) const = default;
};

struct Phase {
    std::string name;
    std::vector<std::string> tables;
    std::string text;

    bool operator==(const Phase&) const = default;
};

}  // namespace muster
