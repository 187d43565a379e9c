// Checks a scenario: both armies, and where their units stand.
#pragma once

#include "model/armies/finding.h"
#include "model/scenarios/scenario.h"

namespace muster {

/// Side A's findings, then side B's. An army with no year takes the scenario's.
std::vector<Finding> check_scenario(const Scenario& scenario);

/// Of a document's findings, those about one army itself and not where it stands. No side means a lone army.
std::vector<Finding> army_findings(std::vector<Finding> findings, std::optional<std::size_t> side);

}  // namespace muster
