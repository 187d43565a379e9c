// Zip files and workbooks, made in memory.
#pragma once

#include <string>
#include <vector>

namespace muster::test {

/// Each is a name and its content.
using Parts = std::vector<std::pair<std::string, std::string>>;

std::string zip_of(const Parts& entries);

/// `sheets` hold what goes inside <worksheet>, `strings` inside <sst> and `styles` inside <styleSheet>.
std::string xlsx_of(const Parts& sheets, const std::string& strings = {}, const std::string& styles = {});

}  // namespace muster::test
