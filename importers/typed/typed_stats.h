// The statistics on a typed line, such as "inf, close, m:3d-2, arm:metal+sh, pnts:2", under one ruleset.
#pragma once

#include "importers/typed/typed_line.h"

namespace muster {

/// Gives the unit those that the ruleset has, as typed values, and if it has a description of its own brings
/// that into line with them. Returns the phrases and facts that it could not use. `doubts` gets a line for
/// each guess.
std::vector<std::string> take_statistics(Unit& unit, const TypedLine& line, const Ruleset& rules,
                                         std::vector<std::string>& doubts);

}  // namespace muster
