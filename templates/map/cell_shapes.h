// Turns the cells of a grid into outlines and lines, so that its terrain is drawn like a table's.
#pragma once

#include "model/field/field.h"
#include "model/rules/ruleset.h"

namespace muster {

/// The cells in a window and a little beyond. Past the board's edge, each is like the nearest on it.
class CellShapes {
public:
    CellShapes(const Field& field, const Ruleset& rules, const Bounds& window);

    /// Row by row.
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }

    /// Open for a cell outside the window.
    [[nodiscard]] Look look_at(Cell cell) const;

    /// The rounded edges of every patch of cells whose look is among `looks`.
    [[nodiscard]] std::vector<Polygon> outlines(const std::vector<Look>& looks) const;

    /// The courses of a river, road or wall. A river runs on under its crossings.
    [[nodiscard]] std::vector<std::vector<Vec>> lines(Look look) const;

    /// The short line of a ford or bridge, across its river.
    [[nodiscard]] std::vector<Vec> crossing(Cell cell) const;

private:
    [[nodiscard]] bool carries(Cell cell, Look look) const;
    [[nodiscard]] std::vector<Cell> ends_of(Cell cell, Look look) const;
    void fill_corners(std::vector<std::vector<Vec>>& lines, Cell cell, Look look) const;

    const Board& board_;
    Cell first_;
    Cell last_;
    std::vector<Cell> cells_;
    std::vector<Look> looks_;
};

}  // namespace muster
