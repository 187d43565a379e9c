// How each look of terrain is coloured, and the small pictures scattered over it.
#pragma once

#include "model/rules/play.h"
#include "templates/canvas/canvas.h"

namespace muster {

struct Palette {
    Colour ground;
    Colour line;
};

Palette palette_of(Look look);

/// Rivers and roads are drawn as lines, and have no symbol.
inline bool is_linear(Look look) {
    return look == Look::river || look == Look::road;
}

/// One tree, tuft or peak, about `size` across.
void draw_symbol(Canvas& canvas, Look look, Vec centre, double size);

/// A small square sample, for a key or a palette.
void draw_swatch(Canvas& canvas, Look look, Vec corner, double size);

}  // namespace muster
