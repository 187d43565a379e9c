// The paragraphs about a scenario that both its map and its rosters carry.
#pragma once

#include "model/scenarios/scenario.h"
#include "templates/layout/strip.h"

namespace muster {

/// With a side, these two hold only what is about it and that it may know.
Strips special_rule_notes(const Scenario& scenario, std::optional<std::size_t> side, double width);
/// Ambushes, flank marches, forced marches and reinforcements.
Strips start_notes(const Scenario& scenario, std::optional<std::size_t> side, double width);

/// The side's briefing, and each command's with its opening order.
Strips briefing_notes(const Side& side, double width);

}  // namespace muster
