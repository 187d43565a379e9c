// Allies and mercenaries from other lists. Their troops join the army's own copy of its list, as a
// contingent.
#pragma once

#include "model/armies/army.h"

namespace muster {

/// Puts the troops of `other` on offer, and returns the contingent's id. By a house rule its required and
/// standard troops become limited and its limited troops special; of its special troops only hired ones come.
/// Throws `Error` for an army with no list, or one that has these already.
std::string add_allies(Army& army, const ArmyList& other);

/// Takes out a contingent that `add_allies` brought, with its units.
void remove_allies(Army& army, std::string_view contingent);

}  // namespace muster
