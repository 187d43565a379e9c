// Ancient Battlefields: what is remembered of each unit, and the situations that it is in.
#pragma once

#include "model/playtest/fight.h"

namespace muster {

enum class Deed { wait, move, charge, reinforce, disengage };

/// What this turn's checks leave a unit free to do, from the most free to the least.
enum class Licence { orders, no_orders, carry_on, attack, disengage, stand };

struct Regiment {
    /// The situations that are remembered, not read from the field.
    Situations marks{Situation::fresh};
    /// Those that it will have in its next turn, as "last turn".
    Situations coming;
    Licence licence = Licence::orders;
    Deed deed = Deed::wait;
    /// The `Array::moment` at which it last panicked.
    int broke_at = -100;
};

/// Both armies in the course of a game.
class Array {
public:
    explicit Array(Fight& fight) : fight_(fight), ground_(fight.ground()) {}

    void reset();
    /// Starts a side's turn.
    void advance(std::size_t side);

    /// Counts the turns of both sides.
    [[nodiscard]] int moment() const { return moment_; }

    [[nodiscard]] std::size_t general(std::size_t side) const { return generals_[side]; }

    Regiment& operator[](std::size_t unit) { return regiments_[unit]; }

    const Regiment& operator[](std::size_t unit) const { return regiments_[unit]; }

    /// Calls `visit` with each enemy next to a space, and the way to it.
    template <class Visit>
    void each_enemy(Space space, std::size_t side, Visit visit) const {
        for (std::size_t way = 0; way < ground_.ways(); ++way) {
            if (const std::size_t enemy = fight_.enemy_in(ground_.next(space, way), side); enemy != nowhere) {
                visit(enemy, way);
            }
        }
    }

    [[nodiscard]] bool touches_enemy(Space space, std::size_t side) const {
        bool touches = false;
        each_enemy(space, side, [&](std::size_t /*enemy*/, std::size_t /*way*/) { touches = true; });
        return touches;
    }

    [[nodiscard]] bool is_in_combat(std::size_t unit) const {
        return touches_enemy(fight_.piece(unit).space, fight_.fighter(unit).side);
    }

    /// From a space to the nearest unit of a side other than `except`; very far if there is none.
    [[nodiscard]] int distance_to(Space space, std::size_t side, std::size_t except = nowhere) const;

    /// What comes of the enemies next to it, for a unit in this space with this facing.
    [[nodiscard]] Situations contact(std::size_t side, Space space, int facing) const;
    [[nodiscard]] Situations situations(std::size_t unit) const;

private:
    struct Nearest {
        int distance = 0;
        bool has_broken = false;
    };

    [[nodiscard]] Nearest nearest(std::size_t unit, std::size_t side) const;

    Fight& fight_;
    const Ground& ground_;
    std::vector<Regiment> regiments_;
    std::array<std::size_t, 2> generals_{};
    int moment_ = 0;
};

enum class Arc { front, flank, rear };

/// Where something at a bearing lies, for a unit with a facing.
inline Arc arc_of(int facing, int bearing) {
    const int angle = angle_between(facing, bearing);
    if (angle <= 60) {
        return Arc::front;
    }
    return angle < 150 ? Arc::flank : Arc::rear;
}

}  // namespace muster
