// The commands that see that nothing is lost: history, the bin, updates and backups.
#pragma once

#include "app/cli/club_commands.h"

namespace muster::cli {

Outcome show_history(const Context& context);
Outcome restore_document(const Context& context);
Outcome delete_document(const Context& context);
Outcome show_bin(const Context& context);
Outcome update_document(const Context& context);
Outcome back_up_library(const Context& context);

}  // namespace muster::cli
