// Draws everything on a map but the units: terrain, grid, place names and coordinates.
#pragma once

#include "model/field/field.h"
#include "model/rules/ruleset.h"
#include "templates/canvas/canvas.h"
#include "templates/map/map_view.h"

namespace muster {

void draw_ground(Canvas& canvas, const Field& field, const Ruleset& rules, const MapView& view);

}  // namespace muster
