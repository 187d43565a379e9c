// What the name of a troop gives away, such as that phalangites have pikes.
#pragma once

#include <optional>

#include "model/troops/description.h"

namespace muster {

/// "Numidian light cavalry", "Thracian LMI with 2HCW", "Irr B phalangites". Unset if no word says what they
/// are.
std::optional<Description> description_in(std::string_view name);

/// The same, or else the default description.
Description described_by(std::string_view name);

/// Whether two words differ by no more than a slip of the fingers: a letter in a word of five, two in one of
/// ten.
bool is_misspelling(std::string_view one, std::string_view other);

}  // namespace muster
