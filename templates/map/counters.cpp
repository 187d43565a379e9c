#include "templates/map/counters.h"

#include <fmt/core.h>

#include "model/core/text.h"
#include "model/scenarios/numbering.h"
#include "templates/canvas/font.h"
#include "templates/map/marks.h"
#include "templates/map/troop_symbols.h"

namespace muster {
namespace {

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

struct CounterInk {
    Colour fill;
    Colour edge;
    bool is_pale = false;
    bool is_unseen = false;
};

CounterInk ink_of(const Footprint& unit) {
    const Colour colour = unit.is_lost ? ink::grey : side_colour(unit.unit.side);
    const bool is_unseen = unit.secret || !starts_on_board(unit.stance);
    const bool is_pale =
        is_unseen || unit.is_lost || unit.is_routed || (unit.type && order_of(*unit.type) == Order::open);
    const Colour solid = is_pale ? colour.towards(ink::white, 0.82) : colour;
    return {is_unseen ? ink::white : solid, colour.towards(ink::black, 0.55), is_pale, is_unseen};
}

/// Text runs along a unit's front, and is never upside down.
int along_front(const Footprint& unit) {
    return (unit.facing + 90) % 180 - 90;
}

/// The troop's symbol goes in too when there is room, and then its name, and the result says whether that
/// did. A unit too small for its tag gets a plate to carry it.
bool add_tag(Canvas& canvas, Lettering& lettering, const Footprint& unit, Vec centre, Vec size) {
    const CounterInk colours = ink_of(unit);
    const std::string tag = unit_tag(unit.unit.side, unit.number);
    const TextStyle style{std::clamp(std::min(size.y * 0.82, size.x * 0.36) / mm_per_point, 6.5, 9.0),
                          Face::bold, colours.is_pale ? colours.edge : ink::white};
    const std::string full = fmt::format("{} {}", tag, unit.name);
    const double icon = style.mm() * 0.95;
    const Vec plate{text_width(tag, style) + 0.6, style.mm() * 0.92};
    if (size.y < plate.y || size.x < plate.x) {
        const Vec carrier{plate.x + (size.x > plate.x + icon ? icon : 0), plate.y};
        canvas.draw(Path().polygon(rectangle(centre, carrier, unit.facing)),
                    {colours.fill, colours.fill, 0.2});
    }
    const bool has_name = size.y >= plate.y && text_width(full, style) + icon < size.x - 1.5;
    MapText text{MapText::Kind::tag,
                 has_name ? full : tag,
                 centre,
                 style,
                 1.0 * along_front(unit),
                 colours.fill,
                 centre,
                 lettering.counters.size() - 1,
                 unit.is_lost};
    const double width = text_width(text.text, style);
    const bool stacks = size.y > plate.y + icon + 0.4 && size.x < width + icon + 1.5;
    if (stacks || size.x > plate.x + icon) {
        const auto at = [&](Vec offset) { return centre + rotated(offset, text.degrees); };
        canvas.draw(troop_symbol(unit.type, unit.weapon)
                        .placed(at(stacks ? Vec{0, -plate.y / 2} : Vec{-width / 2 - 0.1, 0}), icon * 0.36),
                    {.stroke = style.colour, .width = 0.2});
        text.centre = at(stacks ? Vec{0, icon / 2} : Vec{icon / 2, 0});
    }
    lettering.texts.push_back(std::move(text));
    return has_name;
}

/// For a unit that does not simply stand there. A cross says that one is lost.
std::string note_on(const Footprint& unit) {
    const std::array<std::string, 4> starts{unit.secret ? "hidden" : "", "ambush", "flank",
                                            fmt::format("turn {}", unit.turn)};
    return unit.is_lost ? "" : join_present({starts.at(place_of(unit.stance)), unit.states}, ", ");
}

void cross_out(Canvas& canvas, const Polygon& corners) {
    const Path cross = Path().line({corners[0], corners[2]}).line({corners[1], corners[3]});
    canvas.draw(cross, {.stroke = ink::black, .width = 0.3});
}

}  // namespace

Path star(Vec centre, double radius) {
    Polygon points;
    for (int point = 0; point < 10; ++point) {
        points.push_back(centre + rotated({0, -radius * (point % 2 == 0 ? 1 : 0.45)}, point * 36));
    }
    return Path().polygon(points);
}

Colour side_colour(SideId side) {
    return side == SideId::a ? Colour{168, 44, 38} : Colour{36, 78, 140};
}

void draw_counter(Canvas& canvas, const Footprint& unit, const MapView& view) {
    const Vec centre = view.to_canvas(unit.centre);
    const Vec size = unit.size * view.zoom;
    const Polygon corners = rectangle(centre, size, unit.facing);
    const auto [fill, edge, pale, unseen] = ink_of(unit);

    const double point = std::min({1.5, size.x * 0.16, size.y * 0.5});
    const auto ahead = [&](double x, double y) {
        return centre + rotated({x, -size.y / 2 - y}, unit.facing);
    };
    canvas.draw(Path().polygon({ahead(-point, 0), ahead(0, point), ahead(point, 0)}), {.fill = edge});
    canvas.draw(Path().polygon(corners), {.fill = fill});
    if (unit.type && is_mounted(*unit.type)) {
        canvas.draw(Path().polygon({corners[1], corners[2], corners[3]}),
                    {.fill = pale ? fill.towards(edge, 0.22) : fill.towards(ink::black, 0.45)});
    }
    canvas.draw(base_marks(unit, centre, size), {.stroke = pale ? edge : ink::white, .width = 0.15});
    canvas.draw(unseen ? dashed({corners[0], corners[1], corners[2], corners[3], corners[0]}, 0.7, 0.7)
                       : Path().polygon(corners),
                {.stroke = edge, .width = 0.25});
    if (unit.is_lost) {
        cross_out(canvas, rectangle(centre, size + Vec{1.2, 1.6}, unit.facing));
    }
    if (unit.general) {
        // It stands ahead of the front, where no neighbour in the line can cover it.
        const double radius = std::clamp(size.y * 0.3, 1.2, 2.0);
        // A leader behind a unit in its cell has his at his side.
        const Vec at = unit.shares_cell && unit.alone
                           ? ahead(size.x / 2 + radius * 0.6, -size.y / 2)
                           : ahead(std::max(size.x / 2 - radius, point + radius * 0.6), radius * 0.3);
        canvas.draw(star(at, radius), {Colour{250, 204, 60}, ink::black, 0.15});
    }
}

void label_counter(Canvas& canvas, Lettering& lettering, const Footprint& unit, const MapView& view,
                   MapNames names) {
    const Vec centre = view.to_canvas(unit.centre);
    const Vec size = unit.size * view.zoom;
    const double half = std::max(size.y / 2, 1.2);
    lettering.counters.push_back(rectangle(centre, {size.x, 2 * half}, unit.facing));
    const bool has_name = add_tag(canvas, lettering, unit, centre, size);

    // Its words go in front if it has its back to the edge that it enters by, or a leader behind it.
    const double way = starts_on_board(unit.stance) && (!unit.shares_cell || unit.alone) ? 1 : -1;
    double depth = half + (way > 0 ? 1.4 : 2.6);
    const auto add = [&](MapText::Kind kind, const std::string& text, const TextStyle& style) {
        const auto at = [&](double offset) { return centre + rotated({0, way * offset}, unit.facing); };
        lettering.texts.push_back(
            {kind, text, at(depth), style, 1.0 * along_front(unit), ink::white, at(half)});
        depth += style.mm() * 1.1;
    };
    if (const std::string note = note_on(unit); !note.empty()) {
        add(MapText::Kind::note, note, {6.5, Face::italic, ink_of(unit).edge});
    }
    if (!has_name && (names == MapNames::units || (names == MapNames::generals && unit.general))) {
        const TextStyle style{unit.general ? 7.5 : 6.5, unit.general ? Face::bold : Face::regular,
                              ink_of(unit).edge};
        depth += 0.15;
        add(MapText::Kind::name, shortened(unit.name, style, 36), style);
    }
}

void draw_move(Canvas& canvas, Lettering& lettering, const Footprint& unit, const MapView& view) {
    constexpr double head = 2.4;
    const Vec centre = view.to_canvas(unit.centre);
    const Vec start = view.to_canvas(unit.from.value_or(unit.centre));
    if (distance(start, centre) < 1) {
        return;
    }
    // It ends where it meets the counter, and a short one starts further back, so that it shows.
    const Vec back = (start - centre) * (1 / distance(start, centre));
    const Vec along = rotated(back, -unit.facing);
    const Vec half = unit.size * (view.zoom / 2);
    const double to_edge = std::min(half.x / std::max(std::abs(along.x), 1e-6),
                                    std::max(half.y, 1.2) / std::max(std::abs(along.y), 1e-6));
    const Vec tip = centre + back * (to_edge + 0.3);
    const std::vector<Vec> line{centre + back * std::max(distance(start, centre), to_edge + head + 1.2),
                                tip + back * (head * 0.8)};
    const Colour colour = side_colour(unit.unit.side).towards(ink::white, 0.15);
    lettering.counters.push_back(rectangle(tip + back * (head / 2), {head, head}, bearing(back)));
    const Path shaft = unit.is_routed ? dashed(line, 0.9, 1.3) : Path().line(line);
    canvas.draw(shaft, {.stroke = ink::white, .width = 1.1});
    canvas.draw(Path().polygon({tip, tip + rotated(back * head, 27), tip + back * (head * 0.75),
                                tip + rotated(back * head, -27)}),
                {colour, ink::white, 0.15});
    canvas.draw(shaft, {.stroke = colour, .width = 0.65});
}

}  // namespace muster
