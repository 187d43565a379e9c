#include "app/editor/widgets/badges.h"

#include "app/editor/widgets/screen_canvas.h"
#include "templates/map/counters.h"

namespace muster::editor {
namespace {

constexpr int badge_dips = 14;

void draw_badge(Canvas& canvas, Badge badge, Colour colour) {
    const Vec middle = Vec{badge_dips, badge_dips} * (0.5 / dips_per_mm);
    const Paint line{.stroke = colour, .width = 0.3};
    if (badge == Badge::star) {
        canvas.draw(star(middle, 1.75), {.fill = colour});
    } else if (badge == Badge::unticked || badge == Badge::ticked) {
        canvas.draw(Path().box(middle - Vec{1.45, 1.45}, {2.9, 2.9}), line);
    } else if (badge == Badge::unchosen || badge == Badge::chosen) {
        canvas.draw(Path().circle(middle, 1.5), line);
    } else if (badge == Badge::menu) {
        canvas.draw(Path().polygon({middle + Vec{-1, -0.4}, middle + Vec{1, -0.4}, middle + Vec{0, 0.7}}),
                    {.fill = colour});
    }
    if (badge == Badge::ticked) {
        canvas.draw(Path().line({middle + Vec{-0.8, 0}, middle + Vec{-0.2, 0.65}, middle + Vec{0.85, -0.7}}),
                    {.stroke = colour, .width = 0.45});
    } else if (badge == Badge::chosen) {
        canvas.draw(Path().circle(middle, 0.85), {.fill = colour});
    }
}

}  // namespace

wxBitmap badge_icon(const wxWindow& window, Badge badge) {
    return icon(window, badge_dips,
                [&](Canvas& canvas, Colour colour) { draw_badge(canvas, badge, colour); });
}

}  // namespace muster::editor
