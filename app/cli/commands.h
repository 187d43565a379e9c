// What each command does.
#pragma once

#include "app/cli/arguments.h"
#include "app/cli/json.h"

namespace muster::cli {

namespace status {
inline constexpr int done = 0;
inline constexpr int illegal = 1;
inline constexpr int bad_input = 2;
inline constexpr int undecided = 3;
}  // namespace status

/// The answer in both forms.
struct Outcome {
    std::string text;
    Json json;
    int status = status::done;
};

Outcome carry_out(const Request& request, Warnings& warnings);

}  // namespace muster::cli
