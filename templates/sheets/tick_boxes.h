// The boxes on a roster that players tick off during a game.
#pragma once

#include "model/armies/profile.h"
#include "templates/layout/strip.h"

namespace muster {

/// One row of numbered boxes for each of the ruleset's tracks, with the unit's description at the left and a
/// circle for each figure at the right. Empty under rules with no tracks.
Strips tick_boxes(const Profile& unit, const Ruleset& rules, double width);

}  // namespace muster
