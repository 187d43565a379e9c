// Text on the system's clipboard.
#pragma once

#include <string>

namespace muster::editor {

/// Empty when it holds no text.
std::string clipboard_text();
void set_clipboard(const std::string& text);

}  // namespace muster::editor
