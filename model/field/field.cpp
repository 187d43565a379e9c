#include "model/field/field.h"

#include <algorithm>

namespace muster {

std::vector<Vec> curve_of(const Feature& feature) {
    std::vector<Vec> path;
    path.reserve(feature.points.size());
    for (const Point& point : feature.points) {
        path.push_back(point.vec());
    }
    return smoothed(std::move(path), !feature.width);
}

bool covers(const Feature& feature, Vec position) {
    const std::vector<Vec> curve = curve_of(feature);
    return feature.width ? distance_to_path(curve, position) <= feature.width->mm() / 2
                         : encloses(curve, position);
}

std::string_view terrain_at(const Field& field, Vec position) {
    if (field.board.is_grid()) {
        const auto cell = cell_at(field.board, position);
        const auto found = cell ? field.cells.find(*cell) : field.cells.end();
        return found == field.cells.end() ? std::string_view() : found->second;
    }
    const auto top = std::find_if(field.features.rbegin(), field.features.rend(),
                                  [&](const Feature& feature) { return covers(feature, position); });
    return top == field.features.rend() ? std::string_view() : top->terrain;
}

bool has_terrain(const Field& field, std::string_view terrain) {
    return std::ranges::any_of(field.cells, [&](const auto& cell) { return cell.second == terrain; }) ||
           std::ranges::any_of(field.features,
                               [&](const Feature& feature) { return feature.terrain == terrain; });
}

}  // namespace muster
