// The ways in which an army changes. One that names a unit or troop that is not there throws `Error`.
#pragma once

#include "model/armies/army.h"

namespace muster {

/// Throws the army's first flaw, so that no work goes into an army that could not be saved.
void refuse_flaws(const Army& army);

/// An empty army with the list's nation and the ruleset's usual budget. `list` may be empty.
/// Throws `Error` if the list has typed values that the ruleset cannot take.
Army new_army(Snapshot<Ruleset> rules, Snapshot<ArmyList> list);

/// A unit of the troop at its usual size, not yet in the army.
Unit raise_unit(const Army& army, const Troop& troop);

/// Appends the units to the last command, each under a new id. Returns the last id.
UnitId enlist(Army& army, std::vector<Unit> units);

/// Adds a unit of one of `troops_on_offer`, numbered if another has its name.
UnitId add_unit(Army& army, std::string_view troop);

/// Adds a general who stands alone, under rules that have one.
UnitId add_lone_general(Army& army);

/// Takes their waivers with them.
void remove_units(Army& army, const std::vector<UnitId>& units);

/// Removes the troop's newest unit, if it has one.
void remove_unit_of(Army& army, std::string_view troop);

void rename_unit(Army& army, UnitId unit, std::string_view name);

/// Sets its figures, or its models. Bases follow.
void resize_unit(Army& army, UnitId unit, int headcount);

/// Types a statistic for the army's ruleset. An empty value returns to the derived one.
void set_stat(Army& army, UnitId unit, std::string_view stat, std::string_view value);

/// Moves the general to this unit, or takes him from it.
void set_general(Army& army, UnitId unit, bool holds_general);

/// Gives the general to the first unit, under rules where he must be with one. Returns whether it did.
bool give_general_if_missing(Army& army);

/// Replaces any earlier waiver of the same finding.
void waive(Army& army, Waiver waiver);
void unwaive(Army& army, std::string_view finding_key);

}  // namespace muster
