#include "templates/sheets/tick_boxes.h"

#include <fmt/core.h>

#include "model/core/lookup.h"
#include "model/core/text.h"
#include "templates/sheets/house_style.h"

namespace muster {
namespace {

constexpr double description_width = 36;
constexpr double box = 3.3;
constexpr int boxes_in_row = 30;
constexpr int most_boxes = 90;
constexpr double dot = 2.0;
constexpr int most_dots = 100;

/// Counts down from the starting value. Returns the height used.
double draw_track(Canvas& canvas, Vec corner, const Track& track, int start) {
    const std::vector<int> marks = thresholds(track, start);
    if (start > most_boxes) {
        std::vector<std::string> texts(marks.size());
        std::ranges::transform(marks, texts.begin(), [](int mark) { return std::to_string(mark); });
        return draw_strips(paragraph({{"Marks at " + join(texts, ", "), type::aside}}, boxes_in_row * box),
                           canvas, corner);
    }
    // Marked boxes are drawn last, so that their heavy edges lie on top.
    for (const bool heavy : {false, true}) {
        for (int index = 0; index < start; ++index) {
            const int value = start - index;
            if (contains(marks, value) != heavy) {
                continue;
            }
            const int row = index / boxes_in_row;
            const Vec at = corner + Vec{(index % boxes_in_row) * box, row * box};
            const bool past_last = !marks.empty() && value <= marks.back();
            canvas.draw(Path().box(at, {box, box}), {past_last ? ink::tint : ink::white,
                                                     heavy ? ink::black : ink::rule, heavy ? 0.45 : 0.18});
            write_centred(canvas, std::to_string(value), at + Vec{box, box} * 0.5,
                          {6, heavy ? Face::bold : Face::regular, heavy ? ink::black : ink::grey});
        }
    }
    return divide_rounding_up(start, boxes_in_row) * box;
}

/// In groups of five. Returns the height used.
double draw_figures(Canvas& canvas, Vec corner, int figures, double width) {
    constexpr double group = 5 * dot + 0.8;
    const int in_row = 5 * std::max(1, static_cast<int>(width / group));
    if (figures > most_dots) {
        return 0;
    }
    Path dots;
    for (int figure = 0; figure < figures; ++figure) {
        const int row = figure / in_row;
        const int groups_before = figure % in_row / 5;
        dots.circle(corner + Vec{groups_before * group + (figure % 5 + 0.5) * dot, (row + 0.5) * dot},
                    dot * 0.4);
    }
    canvas.draw(dots, {.stroke = ink::grey, .width = 0.15});
    return divide_rounding_up(figures, in_row) * dot;
}

}  // namespace

Strips tick_boxes(const Profile& unit, const Ruleset& rules, double width) {
    if (rules.tracks.empty()) {
        return {};
    }
    Strip strip{.space_before = 0.8};
    double tracks_height = 0;
    for (const Track& track : rules.tracks) {
        const auto start = static_cast<int>(stat_number(unit, track.stat).value_or(Decimal()).floor());
        if (start > 0) {
            tracks_height +=
                draw_track(strip.drawing, {description_width, tracks_height}, track, start) + 0.5;
        }
    }
    const double dots_left = description_width + boxes_in_row * box + 3;
    const double dots_height =
        rules.sized ? draw_figures(strip.drawing, {dots_left, 0}, unit.size.figures, width - dots_left) : 0;
    const std::string description = unit.description != nullptr ? short_text(*unit.description) : "";
    const TextStyle style{7.5, Face::italic, ink::grey};
    const double text_height =
        draw_strips(paragraph({{description, style}}, description_width - 2), strip.drawing, {});
    strip.height = std::max({tracks_height, dots_height, text_height});
    return {strip};
}

}  // namespace muster
