// Where a board lies on a canvas.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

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

    /// The position under `point` on the canvas stays there.
    [[nodiscard]] MapView zoomed(double new_zoom, Vec point) const {
        return {point - to_board(point) * new_zoom, new_zoom};
    }

    [[nodiscard]] Vec to_canvas(Vec position) const { return origin + position * zoom; }

    [[nodiscard]] Vec to_board(Vec point) const { return (point - origin) * (1 / zoom); }

    bool operator==(const MapView&) const = default;
};

/// A number from -1 to 1 that depends only on a place, so that a map looks the same however it is cut into
/// tiles.
inline double noise_at(Vec position, unsigned salt = 0) {
    auto bits =
        static_cast<std::uint32_t>(std::lround(position.x * 4 + 0.123)) * 0x9E3779B1U ^
        (static_cast<std::uint32_t>(std::lround(position.y * 4 + 0.123)) + salt * 7919U) * 0x85EBCA77U;
    bits = (bits ^ bits >> 15U) * 0x2C1B3C6DU;
    return (bits ^ bits >> 13U) % 2001U / 1000.0 - 1;
}

inline Vec wobble_at(Vec position) {
    return {noise_at(position, 1), noise_at(position, 2)};
}

}  // namespace muster
