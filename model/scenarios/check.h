// Checks a scenario: both armies, and where their units stand.
#pragma once

#include "model/armies/finding.h"
#include "model/scenarios/scenario.h"

namespace muster {

/// Side A's findings, then side B's. A side's waivers are its army's.
std::vector<Finding> check_scenario(const Scenario& scenario);

}  // namespace muster
