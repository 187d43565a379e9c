// The battlefield: a board and the terrain on it.
#pragma once

#include <map>

#include "model/field/board.h"

namespace muster {

/// A piece of terrain on a table: a strip of some width along `points`, or with no width the area inside
/// them.
struct Feature {
    std::string terrain;
    std::optional<Length> width;
    std::vector<Point> points;

    bool operator==(const Feature&) const = default;
};

/// A place name on the map.
struct Label {
    std::string text;
    Point at;
    int angle = 0;

    bool operator==(const Label&) const = default;
};

struct Field {
    Board board;
    /// For grids: the terrain id of each cell that is not open ground.
    std::map<Cell, std::string> cells;
    /// For tables. Later features lie over earlier ones.
    std::vector<Feature> features;
    std::vector<Label> labels;

    bool operator==(const Field&) const = default;
};

/// The smooth line or outline that is drawn for a feature.
std::vector<Vec> curve_of(const Feature& feature);

bool covers(const Feature& feature, Vec position);

/// The id of the uppermost terrain at a position; empty for open ground.
std::string_view terrain_at(const Field& field, Vec position);

/// Whether any cell or feature is of this terrain.
bool has_terrain(const Field& field, std::string_view terrain);

}  // namespace muster
