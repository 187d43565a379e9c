// Units as text, for copying between armies.
#pragma once

#include "importers/sources.h"
#include "model/core/error.h"

namespace muster {

/// Muster's XML for an army of just these units, so that it pastes under any list and rules.
std::string copy_as_text(const Army& army, const std::vector<UnitId>& units);

/// Adds the units of copied text, or of spreadsheet rows with their headings, converted to the army's rules.
/// Returns their ids. Throws `Error` for text that holds no units.
std::vector<UnitId> paste_units(Army& army, std::string_view text, Sources sources,
                                std::optional<std::size_t> command);

}  // namespace muster
