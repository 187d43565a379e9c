// A unit as its army's ruleset sees it: size, statistics, base and cost.
#pragma once

#include "model/armies/army.h"

namespace muster {

/// Points into the army that it was made from, and must not outlive it.
struct Profile : Subject {
    const Unit* unit = nullptr;
    /// Null when the unit is not from the army's list.
    const Troop* entry = nullptr;
    std::size_t command = 0;
    bool general = false;
    /// Fully worked out. Under rules with no sizes, the troop's usual size.
    Size size;
    std::optional<BaseSize> base;
    Points points;
    bool house_points = false;
};

/// In roster order.
std::vector<Profile> profiles_of(const Army& army);

/// `unit` need not be in the army, but must outlive the result.
Profile profile_of(const Army& army, const Unit& unit);

/// The number that a player sets: models for troops that come in models, else figures.
int headcount(const Profile& profile);

/// "16 figures", "2 models"
std::string headcount_text(const Profile& profile);

/// The name of the unit's list entry, else whatever it was called.
std::string troop_name(const Profile& profile);

/// Empty when the unit has no such statistic or it is not a number.
std::optional<Decimal> stat_number(const Profile& profile, std::string_view stat);

/// The sum of the modifiers to a dice table that apply to the unit whatever the situation.
int standing_modifier(const Army& army, const Subject& unit, std::string_view table);

struct Totals {
    int units = 0;
    int figures = 0;
    Points points;
    bool house_points = false;
};

Totals totals_of(const std::vector<Profile>& profiles);

/// An army's starting total on a track, and the total at or below which it gives way.
struct TrackTotal {
    Decimal start;
    std::optional<std::int64_t> breaks_at;
    bool house = false;
};

TrackTotal track_total(const Track& track, const std::vector<Profile>& profiles);

}  // namespace muster
