#include "templates/canvas/raster.h"

#include <agg_conv_curve.h>
#include <agg_conv_stroke.h>
#include <agg_image_accessors.h>
#include <agg_path_storage.h>
#include <agg_pixfmt_rgb.h>
#include <agg_rasterizer_scanline_aa.h>
#include <agg_renderer_scanline.h>
#include <agg_scanline_p.h>
#include <agg_span_allocator.h>
#include <agg_span_image_filter_rgb.h>
#include <agg_span_interpolator_linear.h>

#include <algorithm>
#include <cmath>

#include "templates/canvas/font.h"

namespace muster {
namespace {

/// AGG has one type for what it reads and what it writes.
agg::rendering_buffer rows_of(const Pixels& pixels, int width, int height) {
    return {const_cast<unsigned char*>(pixels.data()), static_cast<unsigned>(width),
            static_cast<unsigned>(height), 3 * width};
}

class RasterCanvas final : public Canvas {
public:
    explicit RasterCanvas(const agg::rendering_buffer& rows)
        : rows_(rows), clips_{{0, 0, 1.0 * rows.width(), 1.0 * rows.height()}} {}

    void draw(const Path& path, const Paint& paint) override {
        agg::path_storage traced = trace(path);
        agg::conv_curve flattened(traced);
        if (paint.fill) {
            cover(flattened);
            paint_with(*paint.fill);
        }
        if (paint.stroke) {
            agg::conv_stroke<decltype(flattened)> stroked(flattened);
            stroked.width(paint.width);
            stroked.line_cap(agg::round_cap);
            stroked.line_join(agg::round_join);
            cover(stroked);
            paint_with(*paint.stroke);
        }
    }

    void write(std::string_view text, Vec start, const TextStyle& style, double degrees) override {
        draw(text_outline(text, start, style, degrees), {.fill = style.colour});
    }

    void picture(const Snapshot<Image>& image, Vec corner, Vec size, double opacity) override {
        if (std::min(size.x, size.y) < 1) {
            return;
        }
        // Sampling looks at four pixels, so it would skip some of a picture over twice the size shown.
        const Snapshot<std::vector<Reduction>> reductions = reductions_of(image);
        const auto shown = std::find_if(
            reductions->begin(), reductions->end() - 1,
            [&](const Reduction& one) { return one.width < 2 * size.x || one.height < 2 * size.y; });
        agg::rendering_buffer rows = rows_of(*shown->pixels, shown->width, shown->height);
        agg::pixfmt_rgb24 format(rows);
        agg::image_accessor_clone source(format);
        agg::trans_affine to_image = agg::trans_affine_translation(-corner.x, -corner.y) *
                                     agg::trans_affine_scaling(shown->width / size.x, shown->height / size.y);
        agg::span_interpolator_linear<> steps(to_image);
        agg::span_image_filter_rgb_bilinear<decltype(source), decltype(steps)> sampler(source, steps);
        Faded<decltype(sampler)> faded{sampler, static_cast<agg::int8u>(std::lround(255 * opacity))};
        agg::span_allocator<agg::rgba8> spans;
        agg::path_storage frame = trace(Path().box(corner, size));
        cover(frame);
        agg::render_scanlines_aa(coverage_, scanline_, surface_, spans, faded);
    }

    void clip(Vec corner, Vec size) override {
        const agg::rect_d area(corner.x, corner.y, corner.x + size.x, corner.y + size.y);
        const agg::rect_d common = agg::intersect_rectangles(clips_.back(), area);
        clips_.push_back(common.is_valid() ? common : agg::rect_d(0, 0, 0, 0));
    }

    void unclip() override { clips_.pop_back(); }

private:
    template <class Sampler>
    struct Faded {
        Sampler& sampler;
        agg::int8u opacity;

        void prepare() { sampler.prepare(); }

        void generate(agg::rgba8* span, int x, int y, unsigned length) {
            sampler.generate(span, x, y, length);
            std::for_each_n(span, length, [&](agg::rgba8& colour) { colour.a = opacity; });
        }
    };

    static agg::path_storage trace(const Path& path) {
        agg::path_storage traced;
        for (const auto& [verb, to, first, second] : path.steps) {
            switch (verb) {
                case Path::Verb::move:
                    traced.move_to(to.x, to.y);
                    break;
                case Path::Verb::line:
                    traced.line_to(to.x, to.y);
                    break;
                case Path::Verb::curve:
                    traced.curve4(first.x, first.y, second.x, second.y, to.x, to.y);
                    break;
                case Path::Verb::close:
                    traced.close_polygon();
                    break;
            }
        }
        return traced;
    }

    template <class Outline>
    void cover(Outline& outline) {
        coverage_.reset();
        coverage_.clip_box(clips_.back().x1, clips_.back().y1, clips_.back().x2, clips_.back().y2);
        coverage_.add_path(outline);
    }

    void paint_with(Colour colour) {
        agg::render_scanlines_aa_solid(coverage_, scanline_, surface_,
                                       agg::rgba8(colour.red, colour.green, colour.blue));
    }

    agg::rendering_buffer rows_;
    agg::pixfmt_rgb24 format_{rows_};
    agg::renderer_base<agg::pixfmt_rgb24> surface_{format_};
    agg::rasterizer_scanline_aa<agg::rasterizer_sl_clip_dbl> coverage_;
    agg::scanline_p8 scanline_;
    std::vector<agg::rect_d> clips_;
};

}  // namespace

Raster::Raster(int width, int height, Colour background)
    : width_(std::max(1, width)),
      height_(std::max(1, height)),
      pixels_(std::size_t{3} * static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_),
              background.red) {
    if (background.green != background.red || background.blue != background.red) {
        agg::rendering_buffer rows = rows_of(pixels_, width_, height_);
        agg::pixfmt_rgb24 format(rows);
        agg::renderer_base(format).clear(agg::rgba8(background.red, background.green, background.blue));
    }
}

void Raster::paint(const Drawing& drawing, double scale, Vec offset) {
    RasterCanvas canvas(rows_of(pixels_, width_, height_));
    drawing.replay(canvas, offset, scale);
}

void Raster::lay(const Raster& other, int left, int top) {
    agg::rendering_buffer rows = rows_of(pixels_, width_, height_);
    agg::pixfmt_rgb24 format(rows);
    agg::renderer_base(format).copy_from(rows_of(other.pixels_, other.width_, other.height_), nullptr, left,
                                         top);
}

}  // namespace muster
