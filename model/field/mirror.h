// Copies one half of a field's terrain onto the other.
#pragma once

#include "model/field/field.h"

namespace muster {

/// The half that is kept.
enum class Half { top, bottom, left, right };

constexpr auto enum_names(Half /*tag*/) {
    return names("top", "bottom", "left", "right");
}

/// The other half's terrain is replaced. A shape that crosses the middle becomes one symmetric shape.
/// Labels and marks stay as they are.
void mirror_terrain(Field& field, Half kept);

}  // namespace muster
