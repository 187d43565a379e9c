// The `muster` command.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace muster::cli {

/// `arguments` leave out the program's name. Returns the exit status, and never throws.
int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err);

}  // namespace muster::cli
