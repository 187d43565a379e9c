// The three engines. Each keeps the fight that it is given, which must outlive it.
#pragma once

#include "model/playtest/fight.h"

#include <memory>

namespace muster {

/// Ancient Battlelines Clash on three sectors, and on a grid.
std::unique_ptr<Engine> sector_engine(Fight& fight);
std::unique_ptr<Engine> grid_engine(Fight& fight);

/// Ancient Battlefields.
std::unique_ptr<Engine> battlefields_engine(Fight& fight);

/// The one that suits the fight's rules and board.
inline std::unique_ptr<Engine> engine_for(Fight& fight) {
    if (fight.contest().system == System::battlefields) {
        return battlefields_engine(fight);
    }
    return fight.contest().scenario.field.board.kind == BoardKind::sectors ? sector_engine(fight)
                                                                           : grid_engine(fight);
}

}  // namespace muster
