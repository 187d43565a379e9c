// Which of a scenario's two sides something belongs to.
#pragma once

#include "model/core/names.h"

namespace muster {

enum class Whose { both, a, b };

constexpr auto enum_names(Whose /*tag*/) {
    return names("both", "a", "b");
}

constexpr Whose whose(std::size_t side) {
    return side == 0 ? Whose::a : Whose::b;
}

constexpr bool includes(Whose owner, std::size_t side) {
    return owner == Whose::both || owner == whose(side);
}

constexpr char side_letter(std::size_t side) {
    return side == 0 ? 'A' : 'B';
}

}  // namespace muster
