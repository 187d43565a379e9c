// Lays a shape on any kind of board.
#pragma once

#include "model/dice/dice.h"
#include "model/field/field.h"

namespace muster {

/// On a table the feature is added as it is. On a grid an area takes the cells whose centres it covers, and a
/// strip also an unbroken run of cells along its line. `from` is the board that the feature was drawn for.
void stamp(Field& field, const Feature& feature, const Board& from);

/// The same place on another board, in proportion.
Vec carried(Vec position, const Board& from, const Board& to);

/// A rounded outline that fills `bounds`. The same seed gives the same wobble.
std::vector<Point> blob_in(const Bounds& bounds, Seed seed);

/// The picture as large as fits, in the middle of the board.
Backdrop backdrop_for(const Board& board, Snapshot<Image> image);

}  // namespace muster
