// The forms that a spreadsheet can take. A document has no name unless a cell gives one.
#pragma once

#include "importers/sheets/sheet.h"
#include "model/armies/army.h"
#include "model/collections/collection.h"

namespace muster::sheets {

/// A troop on each row, or four columns of names as books print them. Typed values are for `rules`.
ArmyList read_list(const Sheet& sheet, const Ruleset& rules, Warnings& warnings);

/// A unit on each row, added to an `empty` army that has its ruleset and list.
Army read_army(const Sheet& sheet, Army empty, Warnings& warnings);

/// Figures on each row.
Collection read_collection(const Sheet& sheet, Warnings& warnings);

}  // namespace muster::sheets
