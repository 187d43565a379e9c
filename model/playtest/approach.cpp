#include "model/playtest/approach.h"

namespace muster {

void Approach::survey(std::size_t side) {
    const Ground& ground = fight_.ground();
    std::ranges::fill(steps_, out_of_reach);
    queue_.clear();
    const auto spread = [&](Space from, int steps) {
        for (std::size_t way = 0; way < ground.ways(); ++way) {
            const Space to = ground.next(from, way);
            if (to == nowhere || steps_[to] != out_of_reach) {
                continue;
            }
            steps_[to] = steps;
            const std::size_t unit = fight_.unit_in(to);
            if (unit == nowhere ||
                (steps > 0 && fight_.fighter(unit).side == side && fight_.fighter(unit).move > 0)) {
                queue_.push_back(to);
            }
        }
    };
    for (const std::size_t enemy : fight_.contest().units(1 - side)) {
        if (fight_.piece(enemy).is_present()) {
            spread(fight_.piece(enemy).space, 0);
        }
    }
    for (std::size_t done = 0; done < queue_.size();) {
        const Space from = queue_[done++];
        spread(from, steps_[from] + 1);
    }
}

}  // namespace muster
