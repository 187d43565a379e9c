// Draws what the tools show over a map: handles, the rubber band and the tape.
#pragma once

#include "model/tools/toolbox.h"
#include "templates/map/scene.h"

namespace muster {

/// `reach` is the pointer's.
void draw_overlay(Canvas& canvas, const Toolbox& tools, const Scene& scene, const Field& field,
                  const MapView& view, double reach);

/// A tool's icon, in a square of 5 mm.
void draw_tool_icon(Canvas& canvas, Tool tool, Colour colour);

}  // namespace muster
