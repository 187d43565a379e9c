// Checks an army against the limits of its list, its ruleset and its budget.
#pragma once

#include "model/armies/finding.h"

namespace muster {

std::vector<Finding> check_army(const Army& army);

}  // namespace muster
