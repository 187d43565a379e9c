// An order of battle pasted from a blog or a forum. docs/importing.md describes the styles.
#pragma once

#include "importers/sources.h"
#include "model/core/error.h"

namespace muster {

/// Under the given rules, or else those that its style suggests. It has no name unless it has a title. Empty
/// when no line is plainly a unit. Each line that is passed over or doubtful gets a warning.
std::optional<Army> read_typed_army(std::string_view text, const std::string& file, const Sources& sources,
                                    Warnings& warnings);

}  // namespace muster
