#include "templates/map/counters.h"

#include <fmt/core.h>

#include "templates/canvas/font.h"

namespace muster {
namespace {

Path star(Vec centre, double radius) {
    Polygon points;
    for (int point = 0; point < 10; ++point) {
        points.push_back(centre + rotated({0, -radius * (point % 2 == 0 ? 1 : 0.45)}, point * 36));
    }
    return Path().polygon(points);
}

/// Short marks on the front and rear edges between bases, and on the flanks between ranks.
Path base_marks(const Footprint& unit, Vec centre, Vec size) {
    constexpr int most_marks = 40;
    const auto at = [&](double x, double y) {
        return centre + rotated({(x - 0.5) * size.x, (y - 0.5) * size.y}, unit.facing);
    };
    const double length = std::min(0.9, std::min(size.x, size.y) * 0.14);
    Path marks;
    for (int file = 1; file < unit.files && unit.files <= most_marks; ++file) {
        const double x = static_cast<double>(file) / unit.files;
        marks.line({at(x, 0), at(x, length / size.y)}).line({at(x, 1), at(x, 1 - length / size.y)});
    }
    for (int rank = 1; rank < unit.ranks && unit.ranks <= most_marks; ++rank) {
        const double y = static_cast<double>(rank) / unit.ranks;
        marks.line({at(0, y), at(length / size.x, y)}).line({at(1, y), at(1 - length / size.x, y)});
    }
    return marks;
}

/// Text runs along the front, and is never upside down. The name goes in too when there is room, and a unit
/// too small for its tag gets a plate to carry it.
void write_label(Canvas& canvas, const Footprint& unit, Vec centre, Vec size, Colour fill, Colour lettering) {
    const std::string tag = unit_tag(unit.unit.side, unit.number);
    const TextStyle style{std::clamp(size.y * 0.82 / mm_per_point, 6.5, 9.0), Face::bold, lettering};
    const int along_front = (unit.facing + 90) % 180 - 90;
    const std::string full = fmt::format("{} {}", tag, unit.name);
    const Vec plate{text_width(tag, style) + 0.8, style.mm()};
    const bool is_cramped = size.y < plate.y || size.x < plate.x;
    if (is_cramped) {
        canvas.draw(Path().polygon(rectangle(centre, plate, unit.facing)), {fill, fill, 0.3});
    }
    write_centred(canvas, !is_cramped && text_width(full, style) < size.x - 1.5 ? full : tag, centre, style,
                  along_front);
}

}  // namespace

Colour side_colour(std::size_t side) {
    return side == 0 ? Colour{168, 44, 38} : Colour{36, 78, 140};
}

std::string unit_tag(std::size_t side, int number) {
    return fmt::format("{}{}", side == 0 ? 'A' : 'B', number);
}

void draw_counter(Canvas& canvas, const Footprint& unit, const MapView& view) {
    const Vec centre = view.to_canvas(unit.centre);
    const Vec size = unit.size * view.zoom;
    const Polygon corners = rectangle(centre, size, unit.facing);
    const Colour colour = side_colour(unit.unit.side);
    const Colour edge = colour.towards(ink::black, 0.55);
    const bool pale = unit.type && order_of(*unit.type) == Order::open;
    const Colour fill = pale ? colour.towards(ink::white, 0.82) : colour;

    const double point = std::min({1.5, size.x * 0.16, size.y * 0.5});
    const auto ahead = [&](double x, double y) {
        return centre + rotated({x, -size.y / 2 - y}, unit.facing);
    };
    canvas.draw(Path().polygon({ahead(-point, 0), ahead(0, point), ahead(point, 0)}), {.fill = edge});
    canvas.draw(Path().polygon(corners), {.fill = fill});
    if (unit.type && arm_of(*unit.type) != Arm::infantry && arm_of(*unit.type) != Arm::artillery) {
        canvas.draw(Path().polygon({corners[1], corners[2], corners[3]}),
                    {.fill = pale ? fill.towards(colour, 0.3) : fill.towards(ink::black, 0.45)});
    }
    canvas.draw(base_marks(unit, centre, size), {.stroke = pale ? edge : ink::white, .width = 0.15});
    canvas.draw(Path().polygon(corners), {.stroke = edge, .width = 0.25});
    write_label(canvas, unit, centre, size, fill, pale ? edge : ink::white);
    if (unit.general) {
        canvas.draw(star(corners[1], std::clamp(size.y * 0.3, 1.2, 2.0)),
                    {Colour{250, 204, 60}, ink::black, 0.15});
    }
}

}  // namespace muster
