// Picks out units by what they are. Rulesets use selectors to derive statistics, and limits to count.
#pragma once

#include "model/troops/column.h"
#include "model/troops/description.h"

namespace muster {

enum class Facet {
    type,
    arm,
    order,
    training,
    grade,
    weapon,
    armour,
    shield,
    troop,
    column,
    listed,
    sized,
    role,
    alone,
    contingent,
    nation,
    choice,
    stat
};

constexpr auto enum_names(Facet /*tag*/) {
    return names("type", "arm", "order", "training", "grade", "weapon", "armour", "shield", "troop", "column",
                 "listed", "sized", "role", "alone", "contingent", "nation", "choice", "stat");
}

/// Holds when the facet has any of `values`, or none of them if `negated`.
struct Clause {
    Facet facet = Facet::type;
    std::vector<std::string> values;
    bool negated = false;
    /// Which statistic, for `Facet::stat`.
    std::string stat;

    bool operator==(const Clause&) const = default;
};

/// Every clause must hold, so an empty selector picks everything.
struct Selector {
    std::vector<Clause> clauses;

    /// Reads "type=HI,MI; shield=yes; stat.quality!=green". Throws `Error`, naming the clause at fault.
    static Selector parse(std::string_view text);
    static Selector where(Facet facet, std::vector<std::string> values);

    [[nodiscard]] std::string text() const;
    bool operator==(const Selector&) const = default;
};

/// One statistic of one unit under one ruleset.
struct StatValue {
    std::string_view id;
    std::string text;
    bool house = false;
};

/// What a selector can ask about a unit. The views point into the unit's army.
struct Subject {
    /// Null for a unit from another program that has none.
    const Description* description = nullptr;
    std::string_view troop;
    std::optional<Column> column;
    /// Whether the list gives the troop a unit size.
    bool sized = false;
    std::string_view role;
    /// A single figure in a role that stands outside the list, such as a general on his own base.
    bool alone = false;
    std::string_view contingent;
    std::string_view nation;
    std::string_view choice;
    std::vector<StatValue> stats;
};

bool matches(const Selector& selector, const Subject& subject);

}  // namespace muster
