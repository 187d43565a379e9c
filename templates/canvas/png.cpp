#include "templates/canvas/png.h"

#include <png.h>

#include <algorithm>
#include <cmath>

#include "model/core/error.h"
#include "templates/canvas/palette.h"
#include "templates/canvas/raster.h"

namespace muster {
namespace {

std::string png_file(png_image header, const void* pixels, const void* palette) {
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&header, bytes.data(), &size, 0, pixels, 0, palette) == 0) {
        throw Error("The picture could not be made.");
    }
    return bytes.substr(0, size);
}

}  // namespace

std::string write_png(const Page& page, double pixels_per_mm) {
    constexpr double longest_side = 8000;
    const double scale = std::min(pixels_per_mm, longest_side / std::max(page.size.x, page.size.y));
    Raster raster(static_cast<int>(std::lround(page.size.x * scale)),
                  static_cast<int>(std::lround(page.size.y * scale)));
    raster.paint(page.drawing, scale);

    png_image header{.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(raster.width()),
                     .height = static_cast<png_uint_32>(raster.height()),
                     .format = PNG_FORMAT_RGB};
    if (page.drawing.has_picture()) {
        return png_file(header, raster.pixels().data(), nullptr);
    }
    static_assert(sizeof(Colour) == 3, "libpng reads the palette as bytes");
    const IndexedPixels indexed = with_palette(raster.pixels());
    header.format = PNG_FORMAT_RGB_COLORMAP;
    header.colormap_entries = static_cast<png_uint_32>(indexed.palette.size());
    return png_file(header, indexed.places.data(), indexed.palette.data());
}

}  // namespace muster
