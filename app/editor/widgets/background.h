// Long work, off the window's thread.
#pragma once

#include <string_view>

#include "model/core/progress.h"

class wxWindow;

namespace muster::editor {

/// Runs `work` on another thread, and waits. Work that is not over at once gets a progress dialog with a
/// Cancel button. Returns false if it was cancelled, and throws what it throws. It must touch no window, nor
/// the library's database.
bool run_in_background(wxWindow* parent, std::string_view title,
                       const std::function<void(const Progress&)>& work);

}  // namespace muster::editor
