// A scenario as one player may see it.
#pragma once

#include "model/scenarios/scenario.h"

namespace muster {

/// The enemy is marked `concealed`, and loses its notes, its waivers and its secret statistics.
/// If the sides deploy in secret, its units leave the map too.
Scenario side_view(Scenario scenario, std::size_t viewer);

}  // namespace muster
