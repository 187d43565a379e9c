// The print font's metrics. Text is measured here alone, so that the screen breaks lines where the paper
// does.
//
// The font is Gentium Book Plus: libharu's subsetting drops parts of nested composite glyphs, and it has
// none.
#pragma once

#include "templates/canvas/canvas.h"

namespace muster {

inline constexpr std::string_view font_family = "Gentium Book Plus";

/// As a share of the font's size.
inline constexpr double cap_height = 0.615;

std::string font_file(Face face);

/// In millimetres. Throws `Error` when the font is not installed.
double text_width(std::string_view text, const TextStyle& style);

/// The letters as shapes to fill, as `Canvas::write` would place them.
Path text_outline(std::string_view text, Vec start, const TextStyle& style, double degrees);

bool has_glyph(char32_t character);

/// With a question mark for each character that the font lacks, and a space for a tab.
std::string printable(std::string_view text);

/// Cut short with an ellipsis if it is wider than `width`.
std::string shortened(std::string_view text, const TextStyle& style, double width);

}  // namespace muster
