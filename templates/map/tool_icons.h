// The icons of the field's tools.
#pragma once

#include "model/tools/toolbox.h"
#include "templates/canvas/canvas.h"

namespace muster {

/// In a square of 5 mm.
void draw_tool_icon(Canvas& canvas, Tool tool, Colour colour);

}  // namespace muster
