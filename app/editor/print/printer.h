// Pages to a printer or a picture, drawn by the same code as the preview.
#pragma once

#include <wx/wx.h>

#include "templates/pack.h"

namespace muster::editor {

/// Asks for a printer, and prints at true size. Returns false if the user cancels. Throws `Error` if printing
/// fails.
bool send_to_printer(wxWindow* parent, const std::vector<Page>& pages, const std::string& title,
                     const PrintOptions& options);

/// The bytes of a PNG file, at 200 pixels to the inch.
std::string png_of(const Page& page);

}  // namespace muster::editor
