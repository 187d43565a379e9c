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

}  // namespace muster
