// "Make legal": a few small changes that leave an army with no errors.
#pragma once

#include "model/generator/generator.h"

namespace muster {

struct Mending {
    Army army;
    /// "Remove Marines 3." None for an army that is legal already.
    std::vector<std::string> changes;
};

/// Throws `NoArmy` if it finds no way.
Mending make_legal(const Army& army);

}  // namespace muster
