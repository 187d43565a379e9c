// "muster import".
#pragma once

#include "app/cli/club_commands.h"

namespace muster::cli {

Outcome import_paths(const Context& context);

}  // namespace muster::cli
