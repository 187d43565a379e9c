#include "model/scenarios/gesture.h"

#include <cmath>

#include "model/core/ceilings.h"
#include "model/core/lookup.h"
#include "model/scenarios/footprint.h"
#include "model/scenarios/scenario_edits.h"

namespace muster {
namespace {

/// Positions from `from` to `to`, close enough together that a fast pointer skips no cell.
std::vector<Vec> steps_between(Vec from, Vec to) {
    const int count = std::max(1, static_cast<int>(std::ceil(distance(from, to) / (cell_width / 4))));
    std::vector<Vec> steps;
    for (int step = 1; step <= count; ++step) {
        steps.push_back(from + (to - from) * (static_cast<double>(step) / count));
    }
    return steps;
}

/// The pointer can go anywhere on the screen, but what it draws stays near the board.
Vec near_board(const Board& board, Vec position) {
    const Vec size = extent(board);
    return {std::clamp(position.x, -size.x / 4, size.x * 1.25),
            std::clamp(position.y, -size.y / 4, size.y * 1.25)};
}

bool has_come_full_circle(const std::vector<Point>& points, double width) {
    const Vec start = points.front().vec();
    const bool went_away =
        std::ranges::any_of(points, [&](const Point& p) { return distance(p.vec(), start) > 2 * width; });
    return points.size() > 3 && went_away && distance(points.back().vec(), start) < width;
}

}  // namespace

bool erases(const Brush& brush, const Ruleset& rules) {
    const TerrainType* terrain = find_id(rules.terrain, brush.terrain);
    return terrain == nullptr || terrain->look == Look::open;
}

Gesture Gesture::paint(Scenario scenario, Brush brush, Vec at) {
    Gesture gesture(std::move(scenario), at);
    const Ruleset& rules = *gesture.scenario_.rules;
    if (erases(brush, rules)) {
        brush.terrain.clear();
    }
    gesture.name_ =
        brush.terrain.empty() ? "Erase terrain" : "Paint " + find_id(rules.terrain, brush.terrain)->name;
    gesture.brush_ = std::move(brush);
    gesture.last_ = near_board(gesture.scenario_.field.board, at);
    gesture.drag_to(at);
    return gesture;
}

Gesture Gesture::carry(Scenario scenario, UnitRef unit, Vec at) {
    Gesture gesture(std::move(scenario), at);
    const Board& board = gesture.scenario_.field.board;
    const auto& placements = gesture.scenario_.sides.at(unit.side).placements;
    const auto placed = placements.find(unit.id);
    gesture.unit_ = unit;
    gesture.name_ = placed == placements.end() ? "Place unit" : "Move unit";
    if (placed == placements.end()) {
        place_unit(gesture.scenario_, unit, at);
    } else if (!board.is_grid() && unit_at(gesture.scenario_, at) == unit) {
        gesture.grip_ = position_of(board, placed->second) - at;
    }
    return gesture;
}

void Gesture::drag_to(Vec position) {
    position = near_board(scenario_.field.board, position);
    if (unit_) {
        if (position != last_) {
            place_unit(scenario_, *unit_, position + grip_);
        }
    } else if (scenario_.field.board.is_grid()) {
        paint_cells(position);
    } else if (!brush_.terrain.empty()) {
        extend_feature(position);
    }
    if (!unit_ && brush_.terrain.empty()) {
        erase_pieces(position);
    }
    last_ = position;
}

void Gesture::paint_cells(Vec to) {
    Field& field = scenario_.field;
    for (const Vec step : steps_between(last_, to)) {
        const auto cell = cell_at(field.board, step);
        if (!cell) {
            continue;
        }
        if (brush_.terrain.empty()) {
            field.cells.erase(*cell);
        } else {
            field.cells[*cell] = brush_.terrain;
        }
    }
}

void Gesture::erase_pieces(Vec to) {
    Field& field = scenario_.field;
    const double label_reach = extent(field.board).x / 25;
    for (const Vec step : steps_between(last_, to)) {
        std::erase_if(field.features, [&](const Feature& feature) { return covers(feature, step); });
        std::erase_if(field.labels,
                      [&](const Label& label) { return distance(label.at.vec(), step) < label_reach; });
    }
}

void Gesture::extend_feature(Vec to) {
    // A stroke may start beside the table, but leaves nothing until it reaches it.
    if (!has_feature_) {
        if (!is_on_board(scenario_.field.board, to)) {
            return;
        }
        scenario_.field.features.push_back({brush_.terrain, brush_.width, {Point::near(last_)}});
        has_feature_ = true;
    }
    Feature& feature = scenario_.field.features.back();
    const double width = brush_.width.mm();
    if (distance(feature.points.back().vec(), to) < width / 3 ||
        feature.points.size() == ceiling::shape_points) {
        return;
    }
    feature.points.push_back(Point::near(to));
    feature.width = has_come_full_circle(feature.points, width) ? std::nullopt : std::optional(brush_.width);
}

}  // namespace muster
