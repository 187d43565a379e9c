// Reads an option whose value is one of a closed set.
#pragma once

#include <fmt/core.h>

#include "model/core/error.h"
#include "model/core/names.h"
#include "model/core/text.h"

namespace muster::cli {

template <NamedEnum E>
E choice(std::string_view option, const std::string& typed) {
    const auto chosen = from_name<E>(fold(typed));
    if (!chosen) {
        throw Error(fmt::format("{} takes {}, not {}.", option, join(names_of<E>, ", "), in_quotes(typed)));
    }
    return *chosen;
}

}  // namespace muster::cli
