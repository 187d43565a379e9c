// Runs a scenario's set-up procedure, such as the Deploy Forces Segment.
#pragma once

#include "model/scenarios/scenario.h"

namespace muster {

/// The ruleset's set-ups, and then the fixed deployment that any scenario may use.
std::vector<SetUp> set_ups_on_offer(const Ruleset& rules);

SetUp set_up_of(const Scenario& scenario);

/// The same seed gives the same roll.
DeployRoll roll_deployment(const Scenario& scenario, Seed seed);

}  // namespace muster
