// Takes files or text that are dragged onto a window.
#pragma once

#include <functional>
#include <string>
#include <vector>

class wxWindow;

namespace muster::editor {

/// `take` gets the paths, or else the text. It is called once the drag is over, so it may open a dialog.
void accept_drops(wxWindow* window,
                  std::function<void(const std::vector<std::string>&, const std::string&)> take);

}  // namespace muster::editor
