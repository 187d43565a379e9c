// The manual page and the shell's completions, made from the grammar itself so that neither can fall behind
// it.
#pragma once

#include <string>

namespace CLI {
class App;
}  // namespace CLI

namespace muster::cli {

/// `form` is "man" or "bash". Throws `Error` for any other.
std::string describe(const CLI::App& app, const std::string& form);

}  // namespace muster::cli
