// The four columns of a Milgamex-style army list.
#pragma once

#include "model/core/names.h"

namespace muster {

enum class Column { required, standard, limited, special };

constexpr auto enum_names(Column /*tag*/) {
    return names("required", "standard", "limited", "special");
}

}  // namespace muster
