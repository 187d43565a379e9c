#include "templates/map/marks.h"

#include <algorithm>

#include "templates/canvas/font.h"
#include "templates/map/counters.h"

namespace muster {
namespace {

constexpr TextStyle label_style{9.5, Face::italic};
constexpr TextStyle mark_style{8, Face::bold};
/// On the canvas.
constexpr double widest_text = 80;
constexpr double arrow_head = 4;

Colour colour_of(const Mark& mark) {
    return mark.side == Whose::both ? ink::black : side_colour(mark.side == Whose::a ? SideId::a : SideId::b);
}

MapText mark_text(const Mark& mark, Vec centre, double degrees = 0) {
    TextStyle style = mark_style;
    style.colour = colour_of(mark);
    return {MapText::Kind::place, shortened(mark.text, style, widest_text), centre, style, degrees};
}

MapText draw_objective(Canvas& canvas, const Mark& mark, Vec foot) {
    const Colour colour = colour_of(mark);
    canvas.draw(Path().circle(foot, 1.2), {ink::white, colour, 0.35});
    canvas.draw(Path().line({foot, foot - Vec{0, 6}}), {.stroke = ink::black, .width = 0.35});
    canvas.draw(Path().polygon({foot - Vec{0, 6}, foot + Vec{4, -4.7}, foot - Vec{0, 3.4}}),
                {mark.side == Whose::both ? Colour{250, 204, 60} : colour, ink::black, 0.2});
    return mark_text(mark, foot + Vec{0, 3.2});
}

void draw_area_edge(Canvas& canvas, const Mark& mark, const Path& edge) {
    canvas.draw(edge, {.stroke = ink::white, .width = 1});
    canvas.draw(edge, {.stroke = colour_of(mark), .width = 0.5});
}

/// Its name stands as high inside it as it fits, clear of the units, or else just above it.
MapText draw_area(Canvas& canvas, const Mark& mark, const Polygon& outline) {
    draw_area_edge(canvas, mark, dashed(closed(outline), 2.2, 1.2));
    const Bounds box = Bounds::of(outline);
    MapText name = mark_text(mark, {box.centre().x, box.low.y + std::min(2.6, box.size().y / 2)});
    const Vec size{text_width(name.text, mark_style) + 1, mark_style.mm()};
    const auto is_inside = [&](Vec corner) { return encloses(outline, corner); };
    while (!std::ranges::all_of(rectangle(name.centre, size, 0), is_inside) && name.centre.y < box.high.y) {
        name.centre.y += 0.5;
    }
    name.centre.y = name.centre.y < box.high.y ? name.centre.y : box.low.y - 2.2;
    return name;
}

/// Round the very cells that count, with its name outside, towards the middle of the board. Unset if it has
/// none.
std::optional<MapText> draw_cell_area(Canvas& canvas, const Mark& mark, const Board& board,
                                      const MapView& view) {
    const Polygon shape = positions_of(mark.points);
    const auto is_inside = [&](Vec centre) { return cell_at(board, centre) && encloses(shape, centre); };
    std::vector<Vec> ends;
    for (const Cell cell : cells_of(board)) {
        const Vec centre = centre_of(board, cell);
        const Polygon corners = is_inside(centre) ? closed(outline_of(board, cell)) : Polygon();
        for (std::size_t end = 1; end < corners.size(); ++end) {
            if (!is_inside(corners[end - 1] + corners[end] - centre)) {
                ends.push_back(view.to_canvas(corners[end - 1]));
                ends.push_back(view.to_canvas(corners[end]));
            }
        }
    }
    if (ends.empty()) {
        return std::nullopt;
    }
    Path edge;
    for (std::size_t end = 1; end < ends.size(); end += 2) {
        const Vec along = ends[end] - ends[end - 1];
        edge.line({ends[end - 1], ends[end - 1] + along * 0.37}).line({ends[end] - along * 0.37, ends[end]});
    }
    draw_area_edge(canvas, mark, edge);
    const Bounds box = Bounds::of(ends);
    const Vec size = extent(board);
    const bool has_room_below = box.high.y + 4 < view.to_canvas(size).y;
    const bool goes_below = has_room_below && box.centre().y <= view.to_canvas(size * 0.5).y;
    return mark_text(mark, {box.centre().x,
                            goes_below ? box.high.y + 2.2 : std::max(box.low.y - 2.2, view.origin.y + 2.2)});
}

MapText draw_arrow(Canvas& canvas, const Mark& mark, std::vector<Vec> line) {
    const Colour colour = colour_of(mark);
    const Vec tip = line.back();
    const Vec before = line[line.size() / 2 - 1];
    const Vec after = line[line.size() / 2];
    while (line.size() > 1 && distance(line.back(), tip) < arrow_head) {
        line.pop_back();
    }
    const Vec back = rotated({0, -arrow_head}, bearing(line.back() - tip));
    line.push_back(tip + back * 0.8);
    const Path shaft = mark.secret ? dashed(line, 1.4, 2) : Path().line(line);
    canvas.draw(shaft, {.stroke = ink::white, .width = 1.5});
    canvas.draw(Path().polygon({tip, tip + rotated(back, 26), tip + back * 0.75, tip + rotated(back, -26)}),
                {colour, ink::white, 0.2});
    canvas.draw(shaft, {.stroke = colour, .width = 1});
    // Text runs along the arrow, and is never upside down.
    const double degrees = std::fmod(bearing(after - before), 180) - 90;
    return mark_text(mark, (before + after) * 0.5 + rotated({0, -2.6}, degrees), degrees);
}

}  // namespace

Path dashed(const std::vector<Vec>& line, double dash, double gap) {
    Path path;
    double start = 0;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const double length = distance(line[index - 1], line[index]);
        const auto at = [&](double along) {
            return line[index - 1] +
                   (line[index] - line[index - 1]) * (std::clamp(along, 0.0, length) / length);
        };
        while (length > 0 && start < length) {
            path.line({at(start), at(start + dash)});
            if (start + dash > length) {
                break;
            }
            start += dash + gap;
        }
        start -= length;
    }
    return path;
}

Polygon label_outline(const Label& label, const MapView& view, double margin) {
    const Vec size{std::min(widest_text, text_width(label.text, label_style)), label_style.mm()};
    return rectangle(label.at.vec(), size * (1 / view.zoom) + Vec{2, 2} * margin, label.angle);
}

Bounds mark_bounds(const Mark& mark, const MapView& view) {
    return Bounds::of(positions_of(mark.points))
        .grown((mark.kind == MarkKind::area ? cell_width : 0) +
               (7 + std::min(widest_text, text_width(mark.text, mark_style)) / 2) / view.zoom);
}

MapText text_of(const Label& label, const MapView& view) {
    return {MapText::Kind::place, shortened(label.text, label_style, widest_text),
            view.to_canvas(label.at.vec()), label_style, 1.0 * label.angle};
}

MapText draw_own_edge(Canvas& canvas, SideId side, const Board& board, const MapView& view) {
    constexpr double thickness = 1.1;
    const Vec size = extent(board) * view.zoom;
    const Vec corner = view.origin + Vec{0, side == SideId::a ? size.y - thickness : 0};
    canvas.draw(Path().box(corner, {size.x, thickness}), {.fill = side_colour(side)});
    const Vec on_edge = corner + Vec{9, thickness / 2};
    return {MapText::Kind::note,
            "Your edge",
            on_edge + Vec{0, side == SideId::a ? -1.6 : 1.6},
            {8, Face::bold, ink::white},
            0,
            side_colour(side),
            on_edge};
}

MapText draw_mark(Canvas& canvas, const Mark& mark, const Board& board, const MapView& view) {
    if (mark.kind == MarkKind::area && board.is_grid()) {
        if (const std::optional<MapText> text = draw_cell_area(canvas, mark, board, view)) {
            return *text;
        }
    }
    std::vector<Vec> line = positions_of(mark.points);
    line = mark.kind == MarkKind::arrow ? smoothed(line, Ends::open) : line;
    for (Vec& point : line) {
        point = view.to_canvas(point);
    }
    if (mark.kind == MarkKind::objective) {
        return draw_objective(canvas, mark, line.front());
    }
    return mark.kind == MarkKind::area ? draw_area(canvas, mark, line)
                                       : draw_arrow(canvas, mark, std::move(line));
}

void draw_zones(Canvas& canvas, const Board& board, const Deployment& rules, const MapView& view) {
    if (board.kind == BoardKind::sectors) {
        return;
    }
    const Vec size = extent(board);
    const double depth = zone_depth(board, rules);
    const auto rule = [&](Vec from, Vec to, Colour colour, double dash) {
        canvas.draw(dashed({view.to_canvas(from), view.to_canvas(to)}, dash, 1.4),
                    {.stroke = colour, .width = 0.25});
    };
    const bool zones_meet = depth * 2 >= size.y - leeway;
    if (zones_meet || rules.forced_march_gap) {
        rule({0, size.y / 2}, {size.x, size.y / 2}, ink::grey, zones_meet ? 2.4 : 0.2);
    }
    if (!zones_meet) {
        rule({0, size.y - depth}, {size.x, size.y - depth}, side_colour(SideId::a), 2.4);
        rule({0, depth}, {size.x, depth}, side_colour(SideId::b), 2.4);
    }
    if (rules.centre) {
        const Bounds centre = central_sector(board, rules);
        rule(centre.low, {centre.low.x, size.y}, ink::grey, 0.2);
        rule({centre.high.x, 0}, centre.high, ink::grey, 0.2);
    }
}

}  // namespace muster
