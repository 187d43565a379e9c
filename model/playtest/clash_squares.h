// Ancient Battlelines Clash on a grid: where a unit may move, what it may attack, and what follows.
#pragma once

#include "model/playtest/clash_combat.h"

namespace muster {

/// A square, and the way that a unit in it faces.
struct Pose {
    Space space = nowhere;
    std::size_t way = 0;

    bool operator==(const Pose&) const = default;
};

class ClashSquares {
public:
    explicit ClashSquares(Fight& fight) : fight_(fight), ground_(fight.ground()), combat_(fight) {}

    [[nodiscard]] Pose pose_of(std::size_t unit) const {
        return {fight_.piece(unit).space, static_cast<std::size_t>(fight_.piece(unit).facing / 90)};
    }

    /// How many of a side's enemies have this as their front square, leaving out any in the direction
    /// `except`.
    [[nodiscard]] int pins(Space space, std::size_t side, std::size_t except = nowhere) const;

    /// Every pose that the unit can end in, its own first. The next call overwrites them.
    const std::vector<Pose>& reach(std::size_t unit);

    /// The attack that the unit would have from a pose.
    [[nodiscard]] std::optional<Attack> attack_from(std::size_t unit, Pose pose) const;

    [[nodiscard]] double worth(const Attack& attack) const { return combat_.worth(attack); }

    /// Where an impetuous unit has to charge to, if it has.
    [[nodiscard]] std::optional<Pose> forced_charge(std::size_t unit) const;

    void take_pose(std::size_t unit, Pose pose, std::string_view how);

    /// With the target's turn to face before it, and the advances after it.
    void resolve(const Attack& attack);

private:
    /// The first enemy straight ahead, over empty squares, and how far off it is.
    [[nodiscard]] std::pair<std::size_t, int> first_ahead(std::size_t unit, Pose pose, int range) const;

    [[nodiscard]] bool is_free_for(std::size_t unit, Space space) const {
        return fight_.is_free(space) || space == fight_.piece(unit).space;
    }

    void step_from(std::size_t unit, Pose pose);
    [[nodiscard]] bool is_fighting(std::size_t unit) const;
    /// Returns whether a friend took the lost unit's square.
    bool fill_square(std::size_t lost);

    Fight& fight_;
    const Ground& ground_;
    ClashCombat combat_;
    std::vector<Pose> poses_;
};

}  // namespace muster
