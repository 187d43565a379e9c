// What an army's units add up to: its cost, its tracks and the ruleset's tallies.
#pragma once

#include "model/armies/profile.h"

namespace muster {

struct Totals {
    int units = 0;
    int figures = 0;
    /// With those of the army's choices, such as a camp.
    Points points;
    bool house_points = false;
};

Totals totals_of(const Army& army, const std::vector<Profile>& profiles);
Totals totals_of(const Army& army);

/// The ruleset's choices that the army has taken and must pay for.
std::vector<const Choice*> priced_choices(const Army& army);

/// An army's starting total on a track, and the total at or below which it gives way.
struct TrackTotal {
    Decimal start;
    std::optional<std::int64_t> breaks_at;
    bool house = false;
};

TrackTotal track_total(const Track& track, const std::vector<Profile>& profiles);

struct TallyTotal {
    /// Set for a tally that is kept for each command.
    std::optional<std::size_t> command;
    std::int64_t amount = 0;
    bool house = false;
};

/// One total for the army, or one for each command that has units.
std::vector<TallyTotal> tally_totals(const Tally& tally, const std::vector<Profile>& profiles);

/// The sum of `tally_totals`.
std::int64_t tally_of(const Tally& tally, const Army& army);

/// The largest enemy total that `own` outdoes; empty if it outdoes none.
std::optional<std::int64_t> most_outdone(const Tally& tally, std::int64_t own);

}  // namespace muster
