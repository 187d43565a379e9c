// Small signs on rows and buttons. They are drawn, because not every system's font has them.
#pragma once

class wxBitmap;
class wxWindow;

namespace muster::editor {

enum class Badge { none, star, unticked, ticked, unchosen, chosen, menu };

/// In the colour of text, on nothing.
wxBitmap badge_icon(const wxWindow& window, Badge badge);

}  // namespace muster::editor
