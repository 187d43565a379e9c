// Finding and editing what is on the field besides units: features, labels, marks and the backdrop.
#pragma once

#include "model/tools/pointer.h"

namespace muster {

bool exists(const Field& field, Piece piece);

/// The uppermost piece under the pointer, on a layer that can be edited and not secret from `viewer`.
std::optional<Piece> piece_at(const Field& field, const Pointer& pointer, const Layers& layers,
                              std::optional<std::size_t> viewer);

/// The points that can be dragged. A backdrop's are its two corners.
std::vector<Vec> handles_of(const Field& field, Piece piece);

/// A move that would leave the shape degenerate is not made.
void move_handle(Field& field, Piece piece, std::size_t handle, Vec position);
void move_piece(Field& field, Piece piece, Vec offset);

/// Removes the point under the pointer, or adds one to the nearest side. Throws `Error` if too few would be
/// left.
void toggle_point(Field& field, Piece piece, const Pointer& pointer);

void remove_piece(Field& field, Piece piece);

/// Adds a copy of a piece of `from`, with its middle at `at`. Throws `Error` if this field cannot take it.
Piece paste_piece(Scenario& scenario, const Field& from, Piece piece, Vec at);

/// Moves a feature over or under all the others, and returns where it now is.
Piece restack(Field& field, Piece piece, bool to_top);

/// Throws `Error`, naming the terrain, for a shape that cannot be used.
void refuse_degenerate(const Feature& feature, const Ruleset& rules);

}  // namespace muster
