// The ground that placed units stand on.
#pragma once

#include "model/scenarios/scenario.h"

namespace muster {

struct Footprint {
    UnitRef unit;
    /// Its number on its side's roster.
    int number = 0;
    std::string name;
    std::optional<TroopType> type;
    bool general = false;
    Vec centre;
    /// Frontage and depth in millimetres.
    Vec size;
    int facing = 0;
    /// Bases across and deep.
    int files = 1;
    int ranks = 1;

    [[nodiscard]] Polygon outline() const { return rectangle(centre, size, facing); }
};

/// Null for a unit that is not on the field.
const Placement* placement_of(const Scenario& scenario, UnitRef unit);

Vec position_of(const Board& board, const Placement& placement);

/// Every placed unit, side A's first.
std::vector<Footprint> footprints_of(const Scenario& scenario);

bool is_off_board(const Board& board, const Footprint& unit);
bool share_ground(const Board& board, const Footprint& first, const Footprint& second);
/// The impassable terrain under the unit's centre, or null.
const TerrainType* impassable_under(const Scenario& scenario, const Footprint& unit);

/// On the board, out of impassable terrain, and on none of `others`.
bool stands_clear(const Scenario& scenario, const Footprint& unit, const std::vector<Footprint>& others);

/// The uppermost unit at a position, or very near it. On a grid, anywhere in its cell counts.
std::optional<UnitRef> unit_at(const Scenario& scenario, Vec position);

}  // namespace muster
