#include "templates/map/marks.h"

#include <gtest/gtest.h>

#include "model/core/lookup.h"
#include "templates/canvas/drawing.h"
#include "templates/canvas/font.h"

namespace muster::test {
namespace {

Polygon ground_under_name_of(const Polygon& area) {
    Drawing drawing;
    const MapText name = draw_mark(drawing, {MarkKind::area, mapped(area, Point::nearest), "The hill"},
                                   Board::parse("table:72x48in"), {});
    return rectangle(name.centre, {text_width(name.text, name.style), name.style.mm()}, 0);
}

TEST(AreaName, IsNeverStruckThroughByItsEdge) {
    const Polygon diamond{{50, 20}, {80, 50}, {50, 80}, {20, 50}};
    for (const Vec corner : ground_under_name_of(diamond)) {
        EXPECT_TRUE(encloses(diamond, corner));
        EXPECT_LT(corner.y, 35);
    }
    const Polygon strip = rectangle({50, 50}, {4, 60}, 0);
    EXPECT_FALSE(overlap(ground_under_name_of(strip), strip, 0));
}

}  // namespace
}  // namespace muster::test
