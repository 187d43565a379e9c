#include "app/editor/platform/to_wx.h"

#include "templates/canvas/canvas.h"

namespace muster::editor {

wxColour to_wx(const Colour& colour) {
    return {colour.red, colour.green, colour.blue};
}

}  // namespace muster::editor
