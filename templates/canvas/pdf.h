// The PDF back end.
#pragma once

#include "model/core/error.h"
#include "templates/canvas/drawing.h"

namespace muster {

/// The bytes of a PDF. The same pages give the same bytes. Characters that the font lacks are named in
/// `warnings`.
std::string write_pdf(const std::vector<Page>& pages, const std::string& title, Warnings& warnings);

}  // namespace muster
