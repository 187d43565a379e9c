// The questions about one unit. Each gives nothing when cancelled.
#pragma once

#include "model/armies/army.h"

class wxWindow;

namespace muster::editor {

/// The army, with the unit's description, command, nation, cost, statistics and notes as the user left them.
std::optional<Army> ask_unit_details(wxWindow* parent, const Army& army, UnitId id);

/// A name and a description, for a unit that is in no list.
std::optional<Troop> ask_own_troop(wxWindow* parent);

}  // namespace muster::editor
