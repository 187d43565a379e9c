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

bool has_come_full_circle(const std::vector<Point>& points, double width) {
    const Vec start = points.front().vec();
    const bool went_away =
        std::ranges::any_of(points, [&](const Point& p) { return distance(p.vec(), start) > 2 * width; });
    return points.size() > 3 && went_away && distance(points.back().vec(), start) < width;
}

}  // namespace

Gesture Gesture::paint(Scenario scenario, Brush brush, Vec at) {
    Gesture gesture(std::move(scenario), at);
    const TerrainType* terrain = find_id(gesture.scenario_.rules->terrain, brush.terrain);
    const bool erases = terrain == nullptr || terrain->look == Look::open;
    gesture.name_ = erases ? "Erase terrain" : "Paint " + terrain->name;
    gesture.brush_ = std::move(brush);
    Field& field = gesture.scenario_.field;
    if (erases) {
        gesture.brush_.terrain.clear();
    } else if (!field.board.is_grid()) {
        field.features.push_back({gesture.brush_.terrain, gesture.brush_.width, {Point::near(at)}});
    }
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
    if (unit_) {
        if (position != last_) {
            place_unit(scenario_, *unit_, position + grip_);
        }
    } else if (scenario_.field.board.is_grid()) {
        paint_cells(position);
    } else if (brush_.terrain.empty()) {
        erase_features(position);
    } else {
        extend_feature(position);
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

void Gesture::erase_features(Vec to) {
    for (const Vec step : steps_between(last_, to)) {
        std::erase_if(scenario_.field.features,
                      [&](const Feature& feature) { return covers(feature, step); });
    }
}

void Gesture::extend_feature(Vec to) {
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
