// How far each space is from contact with the enemy, going round whatever is in the way.
#pragma once

#include "model/playtest/fight.h"

namespace muster {

class Approach {
public:
    /// For a space from which no enemy can be reached.
    static constexpr int out_of_reach = 10'000;

    explicit Approach(const Fight& fight) : fight_(fight), steps_(fight.ground().size()) {}

    /// Units that are next to an enemy, or cannot move, are in the way. Other friends are expected to move
    /// on.
    void survey(std::size_t side);

    /// 0 next to an enemy.
    [[nodiscard]] int steps(Space space) const { return steps_[space]; }

private:
    const Fight& fight_;
    std::vector<int> steps_;
    std::vector<Space> queue_;
};

/// Whether at least half of a side's units stand on ground that helps them, and fewer than half of the
/// enemy's.
template <class IsHelped>
bool holds_better_ground(const Fight& fight, std::size_t side, IsHelped is_helped) {
    std::array<int, 2> helped{};
    for (const std::size_t unit : fight.contest().units()) {
        helped[fight.fighter(unit).side] += fight.piece(unit).is_present() && is_helped(unit) ? 1 : 0;
    }
    return 2 * helped[side] >= fight.strength(side) && 2 * helped[1 - side] < fight.strength(1 - side);
}

}  // namespace muster
