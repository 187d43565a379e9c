// Draws the ground of a map: its terrain and its grid.
#pragma once

#include "model/field/field.h"
#include "model/rules/ruleset.h"
#include "templates/canvas/canvas.h"
#include "templates/map/map_view.h"

namespace muster {

/// The spacing of trees and other symbols, in the board's millimetres.
double grain_of(const Board& board);

/// Both may leave out whatever is not in `window`, and draw the rest the same whatever the window.
void draw_terrain(Canvas& canvas, const Field& field, const Ruleset& rules, const MapView& view,
                  const Bounds& window);
void draw_grid(Canvas& canvas, const Board& board, const MapView& view, const Bounds& window);

}  // namespace muster
