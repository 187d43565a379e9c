// Every number and value of a ruleset that a club might change, as one flat list.
#pragma once

#include "model/rules/ruleset.h"

namespace muster {

struct RuleValue {
    /// "Cost: Command factor, per unit"
    std::string section;
    /// "Regular; not El"
    std::string subject;
    std::string value;
    bool house = false;
    /// For a variant: the value in its base if that differs, or "none" if the base has no such value.
    std::string was;
};

std::vector<RuleValue> values_of(const Ruleset& rules);

/// `index` is a place in `values_of`. A changed value becomes a house value, unless it is the base's again.
/// Throws `Error` for text of the wrong kind.
void set_value(Ruleset& rules, std::size_t index, std::string_view text);

}  // namespace muster
