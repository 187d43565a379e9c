// The part of a ruleset that describes a game: modifiers, nations, terrain, set-up and the turn.
#pragma once

#include "model/core/length.h"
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
enum class Look {
    open,
    trees,
    marsh,
    river,
    water,
    hills,
    mountains,
    peaks,
    pass,
    rough,
    road,
    buildings,
    ford,
    bridge,
    camp,
    defences
};

constexpr auto enum_names(Look /*tag*/) {
    return names("open", "trees", "marsh", "river", "water", "hills", "mountains", "peaks", "pass", "rough",
                 "road", "buildings", "ford", "bridge", "camp", "defences");
}

/// A way over a river.
constexpr bool is_crossing(Look look) {
    return look == Look::road || look == Look::ford || look == Look::bridge;
}

/// Laid as a line with a width, not as an area.
constexpr bool is_linear(Look look) {
    return look == Look::river || look == Look::defences || is_crossing(look);
}

struct TerrainType {
    std::string id;
    std::string name;
    Look look = Look::open;
    bool impassable = false;
    bool house = false;
    std::string text;
    std::vector<Modifier> modifiers;
    /// Whether troops may lie in ambush in it, and which.
    bool ambush = false;
    Selector ambushers;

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

/// What follows a step's text.
enum class StepKind {
    /// The result of its table, if it has one.
    plain,
    /// Each side's army.
    armies,
    /// The board and its terrain.
    battlefield,
    /// Each side's units, in roster order.
    march,
    /// Who sets up first. A set-up with no such step begins with it.
    first,
    /// A roll on its table for each unit that `of` picks.
    each_unit,
    /// Each command's opening order.
    orders,
};

constexpr auto enum_names(StepKind /*tag*/) {
    return names("plain", "armies", "battlefield", "march", "first", "each-unit", "orders");
}

struct SetUpStep {
    std::string text;
    std::string table;
    StepKind kind = StepKind::plain;
    Selector of;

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

/// Where troops may start. The zone is the least of the depths given, and never more than half of the board.
struct Deployment {
    /// What the zone is called: "rear zone".
    std::string zone = "deployment zone";
    Ratio share{1, 2};
    /// For tables, and for grids.
    std::optional<Length> depth;
    std::optional<int> rows;
    bool house = false;
    /// The width of the central sector, where a camp belongs. The rest is the flanks.
    std::optional<Length> centre;
    /// When set, troops may force march beyond the zone, up to this far from the centre line.
    std::optional<Length> forced_march_gap;
    /// How many units or commands may make a flank march.
    std::optional<int> flank_marches;
    bool commands_apart = false;
    /// The units of a named command start in one block, facing the same way.
    bool groups = false;
    /// Field defences stand in a zone.
    bool defences_in_zone = false;
    /// When set, these go in front of the rest of the army.
    std::optional<Selector> in_front;
    /// The order of a command that is given none.
    std::string usual_order;

    bool operator==(const Deployment&) const = default;
};

/// Where a terrain piece may go after its roll.
enum class PieceRoom { discard, flank, half, anywhere };

constexpr auto enum_names(PieceRoom /*tag*/) {
    return names("discard", "flank", "half", "anywhere");
}

/// Each side chooses terrain pieces, and dices to place them.
struct TerrainPieces {
    /// Its values are those of `PieceRoom`.
    std::string table;
    int count = 4;
    /// An army with a budget of this or less has one piece fewer.
    std::optional<Points> fewer_up_to;
    int home_bonus = 0;

    bool operator==(const TerrainPieces&) const = default;
};

struct Phase {
    std::string name;
    std::vector<std::string> tables;
    std::string text;

    bool operator==(const Phase&) const = default;
};

}  // namespace muster
