// The rolls of a game, read from a ruleset: its tables, and each unit's modifiers to them.
#pragma once

#include "model/armies/profile.h"
#include "model/scenarios/scenario.h"

#include <algorithm>
#include <bit>

namespace muster {

/// Each is the id of one of the ruleset's tables.
enum class Check {
    combat,
    shooting,
    morale,
    rally,
    momentum,
    skirmish,
    cohesion,
    aggression,
    communications,
    initiative,
    disengage,
    battle,
    survival
};

constexpr auto enum_names(Check /*tag*/) {
    return names("combat", "shooting", "morale", "rally", "momentum", "skirmish", "cohesion", "aggression",
                 "communications", "initiative", "disengage", "battle", "survival");
}

/// Each is the value of a row.
enum class Verdict {
    attacker_routs,
    both,
    nothing,
    defender_routs,
    target_closes,
    panic,
    shaken,
    good,
    excellent,
    lost,
    rallies,
    fail,
    pass,
    none,
    harass,
    kept,
    attack,
    withdraw,
    losing,
    winning,
    lives,
    killed
};

constexpr auto enum_names(Verdict /*tag*/) {
    return names("attacker-routs", "both", "nothing", "defender-routs", "target-closes", "panic", "shaken",
                 "good", "excellent", "lost", "rallies", "fail", "pass", "none", "harass", "kept", "attack",
                 "withdraw", "losing", "winning", "lives", "killed");
}

/// Each is the situation of a modifier.
enum class Situation {
    infantry_in_front,
    against_elephants,
    shooting_at_infantry,
    flanking_phalanx,
    flanking,
    mounted_shock,
    uphill_or_defending,
    difficult_ground,
    against_mounted,
    attacking_rear,
    winning,
    reinforced,
    rallied,
    excellent_morale,
    enemy_broke,
    friend_broke,
    shaken,
    flanked,
    disordered,
    far_from_general,
    isolated,
    attacked_in_rear,
    losing,
    commander_lost,
    waiting,
    moving,
    in_combat,
    harassed,
    no_enemy_near,
    enemy_disengaged,
    opening_turns,
    fresh,
    busy,
    charged,
    outnumbered,
    enemy_superior,
    /// A legendary general has chosen this check.
    favoured
};

constexpr auto enum_names(Situation /*tag*/) {
    return names("infantry-in-front", "against-elephants", "shooting-at-infantry", "flanking-phalanx",
                 "flanking", "mounted-shock", "uphill-or-defending", "difficult-ground", "against-mounted",
                 "attacking-rear", "winning", "reinforced", "rallied", "excellent-morale", "enemy-broke",
                 "friend-broke", "shaken", "flanked", "disordered", "far-from-general", "isolated",
                 "attacked-in-rear", "losing", "commander-lost", "waiting", "moving", "in-combat", "harassed",
                 "no-enemy-near", "enemy-disengaged", "opening-turns", "fresh", "busy", "charged",
                 "outnumbered", "enemy-superior", "favoured");
}

/// A set of situations.
class Situations {
public:
    constexpr Situations() = default;

    constexpr Situations(std::initializer_list<Situation> situations) {
        for (const Situation situation : situations) {
            set(situation);
        }
    }

    constexpr void set(Situation situation, bool holds = true) {
        bits_ = (bits_ & ~bit(situation)) | (holds ? bit(situation) : 0);
    }

    constexpr void clear(Situations others) { bits_ &= ~others.bits_; }

    [[nodiscard]] constexpr bool has(Situation situation) const { return (bits_ & bit(situation)) != 0; }

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }

    constexpr Situations operator|(Situations others) const {
        others.bits_ |= bits_;
        return others;
    }

private:
    static constexpr std::uint64_t bit(Situation situation) {
        return std::uint64_t{1} << static_cast<unsigned>(situation);
    }

    std::uint64_t bits_ = 0;
};

/// A modifier as it was applied to a roll.
struct Applied {
    std::string text;
    int amount = 0;

    bool operator==(const Applied&) const = default;
};

/// One unit's modifiers to one table.
class UnitModifiers {
public:
    UnitModifiers() = default;
    UnitModifiers(const Scenario& scenario, std::size_t side, const Profile& unit, Check check);

    /// `terrain` is as `Ground::terrain` gives it.
    [[nodiscard]] int sum(Situations now, std::size_t terrain) const {
        int total = by_terrain_[terrain];
        for (std::uint64_t left = now.bits() & heeded_.bits(); left != 0; left &= left - 1) {
            total += by_situation_[static_cast<std::size_t>(std::countr_zero(left))];
        }
        return total;
    }

    /// The parts of that sum.
    [[nodiscard]] std::vector<Applied> explain(Situations now, std::size_t terrain) const;

private:
    struct Part {
        Applied applied;
        std::optional<Situation> situation;
        std::optional<std::size_t> terrain;
        /// It is the commander's own, and dies with him.
        bool is_commanders = false;
    };

    void add(Part part);

    Situations heeded_;
    std::array<int, names_of<Situation>.size()> by_situation_{};
    /// With the standing modifiers counted in.
    std::vector<int> by_terrain_;
    std::vector<Part> parts_;
};

/// A table with its results understood and its chances worked out.
class Chart {
public:
    Chart() = default;
    /// The table must outlive this. Throws `Error` for a row that means nothing to the engines.
    explicit Chart(const DiceTable& table);

    [[nodiscard]] const DiceTable& table() const { return *table_; }

    [[nodiscard]] Verdict verdict(int roll, int modifier) const {
        return verdicts_[static_cast<std::size_t>(&row_for(*table_, roll, modifier) - table_->rows.data())];
    }

    [[nodiscard]] double chance(Verdict verdict, int modifier) const {
        const int place = std::clamp(modifier, -reach, reach) + reach;
        return chances_[static_cast<std::size_t>(place)][static_cast<std::size_t>(verdict)];
    }

private:
    /// Chances only guide the policy, so larger modifiers count as this.
    static constexpr int reach = 12;

    const DiceTable* table_ = nullptr;
    std::vector<Verdict> verdicts_;
    std::vector<std::array<double, names_of<Verdict>.size()>> chances_;
};

/// The texts of the modifiers to these checks whose situations no engine knows.
std::vector<std::string> unknown_modifiers(const Ruleset& rules, const std::vector<Check>& checks);

}  // namespace muster
