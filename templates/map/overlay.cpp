#include "templates/map/overlay.h"

#include "model/core/lookup.h"
#include "model/tools/pieces.h"
#include "templates/canvas/font.h"
#include "templates/map/marks.h"

namespace muster {
namespace {

constexpr Colour gold{255, 214, 64};

void draw_thread(Canvas& canvas, std::vector<Vec> line, const MapView& view) {
    for (Vec& point : line) {
        point = view.to_canvas(point);
    }
    canvas.draw(Path().line(line), {.stroke = ink::white, .width = 0.55});
    canvas.draw(dashed(line, 1.2, 0.9), {.stroke = ink::black, .width = 0.25});
}

void draw_handles(Canvas& canvas, const std::vector<Vec>& handles, const MapView& view) {
    Path squares;
    for (const Vec handle : handles) {
        squares.polygon(rectangle(view.to_canvas(handle), {1.8, 1.8}));
    }
    canvas.draw(squares, {gold, ink::black, 0.2});
}

std::vector<Vec> round_of(Polygon corners) {
    corners.push_back(corners.front());
    return corners;
}

void draw_piece(Canvas& canvas, const Field& field, Piece piece, const MapView& view) {
    const std::vector<Vec> handles = handles_of(field, piece);
    if (piece.kind == Piece::Kind::label) {
        draw_thread(canvas, round_of(label_outline(field.labels.at(piece.index), view, 0.8 / view.zoom)),
                    view);
        return;
    }
    if (piece.kind == Piece::Kind::backdrop) {
        draw_thread(canvas,
                    round_of(rectangle(field.backdrop->bounds().centre(), field.backdrop->bounds().size())),
                    view);
    } else {
        const bool is_area = piece.kind == Piece::Kind::feature && !field.features.at(piece.index).width;
        draw_thread(canvas, is_area ? round_of(handles) : handles, view);
    }
    draw_handles(canvas, handles, view);
}

void draw_tape(Canvas& canvas, const Board& board, const std::vector<Vec>& ends, const MapView& view) {
    const Path tape = Path().line(ends).placed(view.origin, view.zoom);
    canvas.draw(tape, {.stroke = ink::black, .width = 1.1});
    canvas.draw(tape, {.stroke = gold, .width = 0.7});
    const TextStyle style{10, Face::bold};
    const std::string text = distance_text(board, ends.front(), ends.back());
    const Vec at = view.to_canvas(ends.back()) - Vec{0, 4.5};
    canvas.draw(Path().polygon(rectangle(at, {text_width(text, style) + 2.5, 4.8})),
                {ink::white, ink::black, 0.2});
    write_centred(canvas, text, at, style);
}

Path icon_lines(Tool tool) {
    switch (tool) {
        case Tool::brush:
            return Path()
                .line({{4.5, 0.5}, {2.2, 2.8}})
                .polygon({{2, 2.6}, {2.5, 3.2}, {1.8, 4.2}, {0.5, 4.5}, {1, 3.2}});
        case Tool::line:
            return Path().line({{0.7, 4.3}, {4.3, 0.7}}).circle({0.7, 4.3}, 0.3).circle({4.3, 0.7}, 0.3);
        case Tool::rectangle:
            return Path().box({0.6, 1.1}, {3.8, 2.8});
        case Tool::fill:
            return Path()
                .polygon(rectangle({2.1, 2.6}, {2.4, 2.4}, 45))
                .line({{0.5, 2.6}, {3.7, 2.6}})
                .line({{1.3, 0.3}, {2.1, 1}})
                .circle({4.4, 3.8}, 0.3);
        case Tool::blob:
            return Path().polygon(
                smoothed({{0, 1}, {2, 0.2}, {2.8, 1.6}, {5.2, 1}, {4.5, 4.8}, {0.5, 4.5}}, true));
        case Tool::polygon:
            return Path().polygon({{0.5, 1.8}, {2.4, 0.5}, {4.5, 1.5}, {3.8, 4.4}, {1.3, 4}});
        case Tool::path:
            return Path()
                .line(smoothed({{0.5, 4.3}, {0.8, 0.5}, {4.2, 4.5}, {4.5, 0.7}}, false))
                .circle({0.5, 4.3}, 0.3)
                .circle({4.5, 0.7}, 0.3);
        case Tool::eraser:
            return Path()
                .polygon(rectangle({2.5, 2.4}, {3.6, 1.9}, -45))
                .line({{1.4, 2.2}, {2.7, 3.5}})
                .line({{1.9, 4.4}, {4.5, 4.4}});
        case Tool::label:
            return Path()
                .line({{0.8, 1.4}, {0.8, 0.7}, {4.2, 0.7}, {4.2, 1.4}})
                .line({{2.5, 0.7}, {2.5, 4.4}})
                .line({{1.7, 4.4}, {3.3, 4.4}});
        case Tool::objective:
            return Path().line({{1.2, 4.6}, {1.2, 0.5}, {4.3, 1.6}, {1.2, 2.7}});
        case Tool::arrow:
            return Path()
                .line(smoothed({{0.5, 4.4}, {1.2, 1.6}, {4.4, 1.5}}, false))
                .line({{3.3, 0.5}, {4.4, 1.5}, {3.3, 2.6}});
        case Tool::tape:
            return Path()
                .box({0.3, 1.5}, {4.4, 2})
                .line({{1.4, 1.5}, {1.4, 2.3}})
                .line({{2.5, 1.5}, {2.5, 2.7}})
                .line({{3.6, 1.5}, {3.6, 2.3}});
        default:
            return Path().polygon(
                {{1.2, 0.4}, {1.2, 4.1}, {2.1, 3.3}, {2.8, 4.6}, {3.3, 4.3}, {2.7, 3}, {4, 3}});
    }
}

}  // namespace

void draw_overlay(Canvas& canvas, const Toolbox& tools, const Scene& scene, const Field& field,
                  const MapView& view, double reach) {
    if (tools.selection.piece && exists(field, *tools.selection.piece)) {
        draw_piece(canvas, field, *tools.selection.piece, view);
    }
    std::vector<Footprint> chosen = scene.units;
    std::erase_if(chosen, [&](const Footprint& unit) { return !contains(tools.selection.units, unit.unit); });
    if (!chosen.empty() && tools.tool == Tool::select) {
        canvas.draw(Path().circle(view.to_canvas(Toolbox::turning_knob(chosen, reach)), 1.2),
                    {gold, ink::black, 0.25});
    }
    if (const auto& band = tools.rubber_band()) {
        draw_thread(canvas, round_of(rectangle(band->centre(), band->size())), view);
    }
    if (tools.tool == Tool::tape && !tools.trail().empty()) {
        draw_tape(canvas, field.board, tools.trail(), view);
    } else if (!tools.trail().empty()) {
        draw_thread(canvas, tools.trail(), view);
        draw_handles(canvas, tools.trail(), view);
    }
}

void draw_tool_icon(Canvas& canvas, Tool tool, Colour colour) {
    canvas.draw(icon_lines(tool), {.stroke = colour, .width = 0.38});
}

}  // namespace muster
