// Reading and writing whole files. The calls that are specific to POSIX stay behind this header.
#pragma once

#include <string>
#include <string_view>

namespace muster {

/// Throws `Error` when the file cannot be read or is past the size limit.
std::string read_file(const std::string& path);

/// Writes a temporary file and renames it, so that a failure leaves any older file whole and no part of a new
/// one.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace muster
