// The canvas on screen.
#pragma once

#include <wx/wx.h>

#include <functional>

#include "app/editor/platform/to_wx.h"
#include "templates/canvas/raster.h"

namespace muster::editor {

/// Device-independent pixels to a millimetre, at life size.
inline constexpr double dips_per_mm = 96 / 25.4;

/// The screen's pixels to each of the window's own, which is 1 on Windows.
int sharpness(const wxWindow& window);

/// `raster` must have the screen's pixels.
wxBitmap to_bitmap(const wxWindow& window, const Raster& raster);

/// Draws on a new bitmap of `size` of the window's own pixels, as sharp as its screen.
wxBitmap render(const wxWindow& window, wxSize size, const wxColour& background, double pixels_per_mm,
                const std::function<void(Canvas&)>& draw);

/// A square in the colour of text, on nothing. `draw` must use only the colour that it is given.
wxBitmap icon(const wxWindow& window, int dips, const std::function<void(Canvas&, Colour)>& draw);

/// A window that shows a drawing at life size. `draw` is given the size in millimetres.
wxWindow* picture(wxWindow* parent, wxSize dips, std::function<void(Canvas&, Vec)> draw);

/// `dips_per_mm` in the window's own pixels.
double life_size(const wxWindow& window);

}  // namespace muster::editor
