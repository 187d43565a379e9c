// What a check comes to, in a few words.
#pragma once

#include "model/document.h"

namespace muster {

/// False for an army from another game, which has nothing but a budget to be checked against.
bool can_be_legal(const Army& army);

/// As for the findings alone, but an army that cannot be legal is not called so.
std::string verdict(const Army& army, const std::vector<Finding>& findings);
std::string verdict(const Document& document, const std::vector<Finding>& findings);

}  // namespace muster
