// A picture's pixels, for the back ends that cannot take its file as it is.
#pragma once

#include "model/field/field.h"

namespace muster {

/// Red, green and blue for each pixel, row by row, with any transparency laid on white.
using Pixels = std::vector<unsigned char>;

/// Each thread remembers the last few, since a picture is drawn again on each repaint and on each turn's map.
Snapshot<Pixels> pixels_of(const Snapshot<Image>& image);

struct Reduction {
    int width = 0;
    int height = 0;
    Snapshot<Pixels> pixels;
};

/// The picture at its own size, then at half that, and so on down to one row or column. They are remembered
/// too.
Snapshot<std::vector<Reduction>> reductions_of(const Snapshot<Image>& image);

/// "image/jpeg", "image/png", "image/gif" or "image/bmp".
std::string_view media_type(const Image& image);

/// The whole file as a URI, for SVG and HTML.
std::string data_uri(const Image& image);

/// The same picture with no colour.
Snapshot<Image> in_grey(const Snapshot<Image>& image);

}  // namespace muster
