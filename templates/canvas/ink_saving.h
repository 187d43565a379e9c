// A drawing for a black-and-white printer that is to use little ink.
#pragma once

#include "templates/canvas/drawing.h"

namespace muster {

/// Pale areas become white and dark ones light grey, with black text on them. Lines stay, in grey.
Drawing saving_ink(const Drawing& drawing);

}  // namespace muster
