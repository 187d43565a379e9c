// The canvas on a printer's page.
#pragma once

#include "templates/canvas/drawing.h"

class wxGraphicsContext;

namespace muster::editor {

/// Type needs the print font to be installed on the system, and stays text in a file that the printer makes.
/// Shaped text is always outlines, so that it has the glyphs that it has in a PDF.
enum class Lettering { outlines, type };

/// The page's corner is the context's origin.
void print_page(wxGraphicsContext& context, double units_per_mm, const Page& page, Lettering lettering);

}  // namespace muster::editor
