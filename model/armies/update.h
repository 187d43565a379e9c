// Moves an army on to newer versions of the list and ruleset that it has its own copies of.
#pragma once

#include "model/armies/army.h"

namespace muster {

/// `newer`, with the allies that the army has called on.
ArmyList with_allies_of(const Army& army, ArmyList newer);

/// Either may be the army's own. A unit whose troop is gone stays as it was, outside the list. Upgrades and
/// choices that are gone are given up. Throws `Error`, changing nothing, if the army cannot be had under
/// them.
void update_army(Army& army, const Snapshot<Ruleset>& rules, const Snapshot<ArmyList>& list);

}  // namespace muster
