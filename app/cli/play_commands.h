// The commands that play games and work out chances.
#pragma once

#include "app/cli/club_commands.h"

namespace muster::cli {

Outcome playtest_things(const Context& context);
Outcome show_odds(const Context& context);

}  // namespace muster::cli
