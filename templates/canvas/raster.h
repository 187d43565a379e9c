// The back end that draws in pixels, for the screen and for PNG files. It needs no display, so every system
// shows the same picture.
#pragma once

#include "templates/canvas/drawing.h"
#include "templates/canvas/pixels.h"

namespace muster {

class Raster {
public:
    Raster() = default;
    Raster(int width, int height, Colour background = {255, 255, 255});

    /// The drawing's millimetre becomes `scale` pixels, and its origin lies at `offset` pixels.
    void paint(const Drawing& drawing, double scale, Vec offset = {});

    /// Copies whatever of `other` falls on this one when its corner is put at that pixel.
    void lay(const Raster& other, int left, int top);

    [[nodiscard]] int width() const { return width_; }

    [[nodiscard]] int height() const { return height_; }

    [[nodiscard]] const Pixels& pixels() const { return pixels_; }

private:
    int width_ = 0;
    int height_ = 0;
    Pixels pixels_;
};

}  // namespace muster
