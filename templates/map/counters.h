// Draws the units on a map.
#pragma once

#include "model/scenarios/footprint.h"
#include "templates/canvas/canvas.h"
#include "templates/map/lettering.h"
#include "templates/map/map_view.h"

namespace muster {

Colour side_colour(SideId side);

/// Which units have their names beside them.
enum class MapNames { none, generals, units };

constexpr auto enum_names(MapNames /*tag*/) {
    return names("none", "generals", "units");
}

/// Solid for formed troops and pale for light ones, with a diagonal for mounted troops, a pointer on the
/// front edge, and a star for a general. One that is hidden or yet to arrive has a dashed edge. A routed one
/// is pale, and a lost one grey and crossed out.
void draw_counter(Canvas& canvas, const Footprint& unit, const MapView& view);
/// Its number and troop sign, and its states or how it starts. It must be the last counter that was drawn.
void label_counter(Canvas& canvas, Lettering& lettering, const Footprint& unit, const MapView& view,
                   MapNames names);
/// The arrow of a unit that has moved on a turn map.
void draw_move(Canvas& canvas, Lettering& lettering, const Footprint& unit, const MapView& view);

/// A general's sign.
Path star(Vec centre, double radius);

}  // namespace muster
