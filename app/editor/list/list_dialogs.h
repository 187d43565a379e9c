// The questions about a list's upgrades and limits. Each gives nothing when cancelled.
#pragma once

#include "model/lists/army_list.h"

class wxWindow;

namespace muster::editor {

/// The troop, with the upgrade changed, or added if it has no id.
std::optional<Troop> ask_upgrade(wxWindow* parent, const Troop& troop, const Upgrade& upgrade);

/// Builds a limit from drop-down lists, and shows it as a sentence meanwhile.
std::optional<Limit> ask_limit(wxWindow* parent, const ArmyList& list, const Limit& limit);

}  // namespace muster::editor
