// Where a board lies on a canvas.
#pragma once

#include "model/field/board.h"

namespace muster {

struct MapView {
    /// Room at the top and left for coordinates.
    static constexpr double border = 5;

    /// The board's north-west corner.
    Vec origin;
    /// Canvas millimetres to a millimetre of board.
    double zoom = 1;

    /// The largest view of the whole board, with its border, centred in an area that starts at (0, 0).
    static MapView fitting(const Board& board, Vec area) {
        const Vec size = extent(board);
        const double zoom =
            std::max(1e-4, std::min((area.x - 2 * border) / size.x, (area.y - 2 * border) / size.y));
        return {(area - size * zoom) * 0.5, zoom};
    }

    [[nodiscard]] Vec to_canvas(Vec position) const { return origin + position * zoom; }

    [[nodiscard]] Vec to_board(Vec point) const { return (point - origin) * (1 / zoom); }

    bool operator==(const MapView&) const = default;
};

}  // namespace muster
