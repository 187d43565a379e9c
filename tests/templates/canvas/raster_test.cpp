// What the screen relies on to redraw only a part of a map.
#include "templates/canvas/raster.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <functional>

#include "importers/common/image.h"
#include "templates/canvas/png.h"

namespace muster::test {
namespace {

TEST(Raster, APatchOverADrawingsBoundsHoldsAllOfIt) {
    const std::vector<std::function<void(Canvas&)>> marks{
        [](Canvas& canvas) { canvas.draw(Path().circle({30, 30}, 8), {.stroke = ink::black, .width = 3}); },
        [](Canvas& canvas) { canvas.draw(Path().line({{20, 20}, {41, 33}}), {.stroke = ink::black}); },
        [](Canvas& canvas) { canvas.write("Ågjy ½ Ḫ", {15, 25}, {.points = 14, .face = Face::italic}, 30); }};
    constexpr int scale = 4;
    for (const auto& mark : marks) {
        Drawing drawing;
        mark(drawing);
        Raster whole(60 * scale, 60 * scale);
        whole.paint(drawing, scale);

        const Bounds bounds = drawing.bounds().value_or(Bounds{});
        const int left = static_cast<int>(bounds.low.x * scale);
        const int top = static_cast<int>(bounds.low.y * scale);
        Raster patch(static_cast<int>(bounds.size().x * scale) + 2,
                     static_cast<int>(bounds.size().y * scale) + 2);
        patch.paint(drawing, scale, {-1.0 * left, -1.0 * top});
        Raster patched(60 * scale, 60 * scale);
        EXPECT_NE(patched.pixels(), whole.pixels());
        patched.lay(patch, left, top);
        // A curve's points may round the other way once they are moved.
        EXPECT_TRUE(std::ranges::equal(patched.pixels(), whole.pixels(),
                                       [](int one, int other) { return std::abs(one - other) <= 2; }));
    }
    EXPECT_FALSE(Drawing().bounds());
}

TEST(Raster, FineStripesShownSmallAreGrey) {
    Page stripes{.size = {256, 256}};
    for (int x = 0; x < 256; x += 8) {
        stripes.drawing.draw(Path().box({1.0 * x, 0}, {2, 256}), {.fill = Colour{0, 0, 0}});
    }
    Drawing small;
    small.picture(checked_image(write_png(stripes, 1), ""), {}, {20, 20}, 1);
    Raster raster(20, 20);
    raster.paint(small, 1);
    EXPECT_THAT(raster.pixels(), testing::Each(testing::AllOf(testing::Gt(185), testing::Lt(197))));
}

}  // namespace
}  // namespace muster::test
