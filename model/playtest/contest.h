// A scenario made ready to be played many times.
#pragma once

#include "model/playtest/checks.h"
#include "model/playtest/ground.h"

namespace muster {

inline constexpr int most_playtest_cells = 3600;
/// On each side.
inline constexpr std::size_t most_playtest_units = 100;

/// The rule systems that can be played. A ruleset is known by its tables, so a variant of one is too.
enum class System { clash, battlefields };

std::optional<System> system_of(const Ruleset& rules);
bool is_played_on(System system, const Board& board);

/// The types of Ancient Battlelines Clash that its rules single out.
enum class Breed { other, lc, cm, lch, hc, el, cat, sch, la, li, sk, wb, px };

constexpr auto enum_names(Breed /*tag*/) {
    return names("", "LC", "CM", "LCH", "HC", "EL", "CAT", "SCH", "LA", "LI", "SK", "WB", "PX");
}

struct Fighter {
    UnitRef unit;
    std::size_t side = 0;
    Breed breed = Breed::other;
    int value = 0;
    int move = 1;
    /// 0 for a unit with no missiles.
    int range = 0;
    bool mounted = false;
    bool general = false;
    bool superior = false;
    /// Shared by the units of one group.
    std::size_t group = nowhere;
    /// "A3 Hoplites"
    std::string name;
    std::array<UnitModifiers, names_of<Check>.size()> modifiers;

    [[nodiscard]] const UnitModifiers& to(Check check) const {
        return modifiers[static_cast<std::size_t>(check)];
    }

    template <class... Breeds>
    [[nodiscard]] bool is(Breeds... breeds) const {
        return ((breed == breeds) || ...);
    }
};

struct Start {
    /// `nowhere` for a unit that found no room.
    Space space = nowhere;
    int facing = 0;
    /// When it arrives; 0 for one that is there from the first.
    int turn = 0;
};

/// Where every unit starts, after one result of the deploy roll.
struct Opening {
    std::optional<First> first;
    /// How many of the roll's outcomes lead to it.
    int ways = 1;
    std::vector<Start> starts;
};

/// A run of places among the fighters, for range-based loops.
struct Places {
    struct Cursor {
        std::size_t place = 0;

        std::size_t operator*() const { return place; }

        void operator++() { ++place; }

        bool operator==(const Cursor&) const = default;
    };

    std::size_t from = 0;
    std::size_t to = 0;

    [[nodiscard]] Cursor begin() const { return {from}; }

    [[nodiscard]] Cursor end() const { return {to}; }
};

struct Contest {
    /// With every unit that found room on the field.
    Scenario scenario;
    System system = System::clash;
    Ground ground;
    std::array<Chart, names_of<Check>.size()> charts;
    /// Side A's in roster order, then side B's.
    std::vector<Fighter> fighters;
    std::size_t first_of_b = 0;
    std::vector<Opening> openings;
    int turn_limit = 0;
    /// What the scenario has and the playtest leaves out, a sentence each.
    std::vector<std::string> unmodelled;

    [[nodiscard]] const Chart& chart(Check check) const { return charts[static_cast<std::size_t>(check)]; }

    [[nodiscard]] Places units(std::size_t side) const {
        return side == 0 ? Places{0, first_of_b} : Places{first_of_b, fighters.size()};
    }

    [[nodiscard]] Places units() const { return {0, fighters.size()}; }
};

/// Throws `Error`, saying what to change, for a scenario that cannot be played.
Contest prepare_contest(const Scenario& scenario);

}  // namespace muster
