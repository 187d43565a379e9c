// Draws what stands round a map: coordinates or rulers, a compass and a scale bar.
#pragma once

#include "templates/canvas/canvas.h"
#include "templates/map/map_view.h"

namespace muster {

/// Along the top and the left of `frame`, which is the part of the canvas where the board shows.
void draw_coordinates(Canvas& canvas, const Board& board, const MapView& view, const Bounds& frame);

/// The room that `draw_compass_and_scale` needs.
inline constexpr Vec compass_room{52, 9};

/// `north` is in degrees clockwise from the top.
void draw_compass_and_scale(Canvas& canvas, const Board& board, int north, double zoom, Vec corner);

}  // namespace muster
