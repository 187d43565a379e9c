#include "templates/layout/flow.h"

#include <span>

namespace muster {
namespace {

using Slice = std::span<const Strip>;

constexpr double below_banner = 3;
/// How far the edge of a line may stand outside its column.
constexpr double bleed = 1;

/// How many strips go into a column. It ends at a permitted break if there is one, and takes at least one
/// strip.
std::size_t fitting(Slice strips, double height) {
    double used = strips.front().heading ? strips.front().heading->height : 0;
    std::size_t count = 0;
    std::size_t last_break = 0;
    for (const Strip& strip : strips) {
        used += strip.height + (count == 0 ? 0 : strip.space_before);
        if (used > height) {
            break;
        }
        ++count;
        if (!strip.keep_with_next || count == strips.size()) {
            last_break = count;
        }
    }
    return last_break > 0 ? last_break : std::max<std::size_t>(count, 1);
}

/// Whether all the strips go into so many columns with no forced break.
bool all_fit(Slice strips, int columns, double height) {
    for (int column = 0; column < columns && !strips.empty(); ++column) {
        const std::size_t count = fitting(strips, height);
        if (count < strips.size() && strips[count - 1].keep_with_next) {
            return false;
        }
        strips = strips.subspan(count);
    }
    return strips.empty();
}

/// The least height that still holds the strips, or the full height if they need another page.
double balanced_height(Slice strips, int columns, double height) {
    if (columns == 1 || !all_fit(strips, columns, height)) {
        return height;
    }
    double too_low = 0;
    while (height - too_low > 0.5) {
        const double middle = (height + too_low) / 2;
        (all_fit(strips, columns, middle) ? height : too_low) = middle;
    }
    return height;
}

void draw_column(Slice strips, Canvas& canvas, Vec corner) {
    if (const auto& heading = strips.front().heading) {
        heading->drawing.replay(canvas, corner);
        corner.y += heading->height;
    }
    corner.y -= strips.front().space_before;
    for (const Strip& strip : strips) {
        corner.y += strip.space_before;
        strip.drawing.replay(canvas, corner);
        corner.y += strip.height;
    }
}

}  // namespace

Vec Frame::page_size() const {
    return paper == Paper::a4 ? Vec{210, 297} : Vec{215.9, 279.4};
}

std::vector<Page> flow(const Frame& frame, const Strips& banner, const Strips& body,
                       const std::string& title) {
    std::vector<Page> pages;
    Slice left = body;
    while (pages.empty() || !left.empty()) {
        Drawing content;
        const double top =
            pages.empty() && !banner.empty() ? draw_strips(banner, content, {}) + below_banner : 0;
        const double height = balanced_height(left, frame.columns, frame.height() - top);
        for (int column = 0; column < frame.columns && !left.empty(); ++column) {
            const std::size_t count = fitting(left, height);
            const Vec corner{column * (frame.column_width() + Frame::gutter), top};
            content.clip(corner - Vec{bleed, bleed},
                         Vec{frame.column_width(), frame.height() - top} + Vec{bleed, bleed} * 2);
            draw_column(left.first(count), content, corner);
            content.unclip();
            left = left.subspan(count);
        }
        Page& page = pages.emplace_back(Page{.size = frame.page_size(), .title = title});
        content.replay(page.drawing, {Frame::margin, Frame::margin}, frame.zoom);
    }
    return pages;
}

bool fits(const Frame& frame, const Strips& banner, const Strips& body) {
    return height_of(banner) + below_banner + height_of(body) <= frame.height();
}

std::vector<Strips> cut_to(const Strips& strips, double height) {
    std::vector<Strips> runs;
    for (Slice left = strips; !left.empty();) {
        const Slice run = left.first(fitting(left, height));
        runs.emplace_back(run.begin(), run.end()).front().space_before = 0;
        left = left.subspan(run.size());
    }
    return runs;
}

}  // namespace muster
