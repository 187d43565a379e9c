// Turns a text file's bytes into Muster's text, whichever program saved it.
#pragma once

#include <string>
#include <string_view>

namespace muster {

/// Reads UTF-8 or UTF-16, with or without a byte order mark, and Windows-1252, with any line ends.
/// Throws `Error` for a file that is not text.
std::string decode_text(std::string_view bytes, const std::string& file);

}  // namespace muster
