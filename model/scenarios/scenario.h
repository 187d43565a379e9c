// A scenario: two armies, a field, and how they deploy on it.
#pragma once

#include <variant>

#include "model/armies/army.h"
#include "model/field/field.h"

namespace muster {

struct Placement {
    /// A cell on a grid; the unit's centre on a table.
    std::variant<Cell, Point> at;
    /// Degrees clockwise from north, 0 to 359.
    int facing = 0;
    /// One of the ruleset's formations. Empty means its first.
    std::string formation;
    /// Bases deep, where the formation's own shape is not wanted.
    std::optional<int> ranks;

    bool operator==(const Placement&) const = default;
};

struct Side {
    std::string name;
    /// Has the scenario's ruleset and scale.
    Army army;
    std::map<UnitId, Placement> placements;
    /// Set on the enemy in a side's view, whose statistics must not be shown. Never saved.
    bool concealed = false;

    bool operator==(const Side&) const = default;
};

/// One run of a set-up procedure.
struct DeployRoll {
    Seed seed = 0;
    /// The roll that decided who is first, if one did.
    std::optional<int> die;
    /// Every roll made, in order.
    std::vector<int> dice;
    First first = First::both;
    /// What happened, the outcome first.
    std::vector<std::string> steps;

    bool operator==(const DeployRoll&) const = default;
};

/// The value of `Scenario::set_up` for units that start where the map shows them.
inline constexpr std::string_view fixed_set_up = "fixed";

struct Scenario {
    std::string id;
    std::string name;
    /// Never empty.
    Snapshot<Ruleset> rules;
    Scale scale;
    std::optional<Year> year;
    std::string place;
    std::string background;
    /// Printed under the map: where the deployment comes from.
    std::string caption;
    Field field;
    /// Side A, which has the south edge, then side B.
    std::array<Side, 2> sides;
    /// The id of one of the ruleset's set-ups, or `fixed_set_up`. Empty means the ruleset's first.
    std::string set_up;
    std::optional<DeployRoll> roll;

    bool operator==(const Scenario&) const = default;
};

/// One unit of one side.
struct UnitRef {
    std::size_t side = 0;
    UnitId id{};

    auto operator<=>(const UnitRef&) const = default;
};

}  // namespace muster
