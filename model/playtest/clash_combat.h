// Ancient Battlelines Clash: what happens when one unit attacks another, and what the attacker may expect.
#pragma once

#include "model/playtest/fight.h"

namespace muster {

struct Attack {
    std::size_t unit = nowhere;
    std::size_t target = nowhere;
    /// Where each stands, or would stand.
    Space from = nowhere;
    Space at = nowhere;
    int distance = 1;
    /// The target faces the attacker, and so can reply.
    bool is_faced = true;
    /// The attacker takes no harm.
    bool on_flank = false;
    /// Another unit is on the target's flank.
    bool is_helped = false;
    /// Missile troops fight hand to hand.
    bool joins_melee = false;
    /// On a grid a target that may close must do so, if it can.
    bool must_close = false;
    /// Where it then stands; `nowhere` if it cannot close.
    Space closes_to = nowhere;
};

class ClashCombat {
public:
    explicit ClashCombat(Fight& fight)
        : fight_(fight),
          combat_(fight.contest().chart(Check::combat)),
          shooting_(fight.contest().chart(Check::shooting)) {}

    /// The chance that the target routs, less the chance that the attacker does.
    [[nodiscard]] double worth(const Attack& attack) const;

    /// Rolls, and removes the units that rout.
    void resolve(const Attack& attack);

private:
    enum class Manner { melee, mutual, shot, charge_under_fire };

    struct Losses {
        bool unit = false;
        bool target = false;
    };

    [[nodiscard]] Manner manner_of(const Attack& attack) const;
    [[nodiscard]] Manner closing_manner(const Attack& reply) const;
    [[nodiscard]] Situations situations(const Attack& attack, Manner manner, bool is_attacker) const;
    [[nodiscard]] int modifier(const Attack& attack, Manner manner) const;
    [[nodiscard]] std::vector<Applied> explain(const Attack& attack, Manner manner) const;
    [[nodiscard]] Losses losses(const Attack& attack, Manner manner, Verdict verdict) const;
    [[nodiscard]] double fight_worth(const Attack& attack, Manner manner) const;
    Verdict roll(const Attack& attack, Manner manner);
    void fight(const Attack& attack, Manner manner);
    /// Returns whether the target may close.
    bool shoot(const Attack& attack);

    Fight& fight_;
    const Chart& combat_;
    const Chart& shooting_;
};

/// Each side activates in turn until, at the end of a turn, one has a unit or none and the other has more.
template <class Activate>
Winner play_clash(Fight& fight, std::size_t first_side, Activate activate) {
    for (int turn = 1; turn <= fight.contest().turn_limit; ++turn) {
        for (const std::size_t side : {first_side, 1 - first_side}) {
            fight.begin_turn(turn, side);
            activate(side);
        }
        const auto [fewer, more] = std::minmax({fight.strength(0), fight.strength(1)});
        if (more == 0) {
            break;
        }
        if (fewer <= 1 && more > fewer) {
            return fight.strength(0) == more ? 0U : 1U;
        }
    }
    return std::nullopt;
}

}  // namespace muster
