// Checks an army against the limits of its list, its ruleset and its budget.
#pragma once

#include "model/armies/finding.h"
#include "model/armies/profile.h"

namespace muster {

std::vector<Finding> check_army(const Army& army);

/// What one unit adds to a measure that is a sum.
Decimal contribution(Measure measure, const Profile& unit);

}  // namespace muster
