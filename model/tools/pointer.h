// What the field's tools are told, and what they have picked. None of them needs a window.
#pragma once

#include <functional>
#include <set>

#include "model/scenarios/scenario.h"

namespace muster {

struct Pointer {
    /// On the board, in millimetres.
    Vec at;
    /// A few pixels, in the board's millimetres: how near counts as a hit.
    double reach = 5;
    /// Adds to the selection.
    bool extends = false;
    /// Suspends snapping.
    bool is_free = false;
};

/// From the bottom up.
enum class Layer { terrain, backdrop, grid, zones, marks, side_a, side_b };

constexpr auto enum_names(Layer /*tag*/) {
    return names("Terrain", "Backdrop", "Grid", "Zones", "Labels and arrows", "Side A", "Side B");
}

constexpr Layer layer_of(std::size_t side) {
    return side == 0 ? Layer::side_a : Layer::side_b;
}

struct Layers {
    std::set<Layer> hidden;
    /// The backdrop covers the board, and would otherwise take every click.
    std::set<Layer> locked{Layer::backdrop};

    [[nodiscard]] bool shows(Layer layer) const { return !hidden.contains(layer); }

    [[nodiscard]] bool can_edit(Layer layer) const { return shows(layer) && !locked.contains(layer); }
};

/// Something on the field that is not a unit.
struct Piece {
    enum class Kind { feature, label, mark, backdrop };

    Kind kind = Kind::feature;
    std::size_t index = 0;

    bool operator==(const Piece&) const = default;
};

/// Units, or one piece.
struct Selection {
    std::vector<UnitRef> units;
    std::optional<Piece> piece;

    bool operator==(const Selection&) const = default;
};

/// One press, drag and release. Each step changes a working copy of the scenario, which becomes a single
/// edit.
struct Stroke {
    /// For the Undo menu: "Paint Forest".
    std::string name;
    std::function<void(Scenario&, const Pointer&)> step;
};

}  // namespace muster
