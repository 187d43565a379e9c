#include "model/tools/pieces.h"

#include <fmt/core.h>

#include "model/core/error.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/scenarios/side_view.h"

namespace muster {
namespace {

using Kind = Piece::Kind;

template <class T>
void erase_at(std::vector<T>& items, std::size_t index) {
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
}

/// Applies an edit to the points of a feature or mark, unless it would spoil the shape. Returns the fault if
/// so.
template <class Shape>
std::string try_points(Shape& shape, const std::function<void(std::vector<Point>&)>& edit) {
    Shape edited = shape;
    edit(edited.points);
    std::string fault = shape_fault(edited);
    if (fault.empty()) {
        shape = std::move(edited);
    }
    return fault;
}

std::string edit_points(Field& field, Piece piece, const std::function<void(std::vector<Point>&)>& edit) {
    return piece.kind == Kind::feature ? try_points(field.features.at(piece.index), edit)
                                       : try_points(field.marks.at(piece.index), edit);
}

/// A label's size depends on the zoom, as the pointer's reach does.
bool hits(const Label& label, const Pointer& pointer) {
    const Vec size{(2 + static_cast<double>(code_points(label.text).size())) * pointer.reach,
                   3 * pointer.reach};
    return encloses(rectangle(label.at.vec(), size, label.angle), pointer.at);
}

bool hits(const Mark& mark, const Pointer& pointer) {
    return distance_to_path(smoothed(positions_of(mark.points), false), pointer.at) < 2 * pointer.reach;
}

bool hits(const Feature& feature, const Pointer& pointer) {
    return covers(feature, pointer.at) ||
           (feature.width && distance_to_path(curve_of(feature), pointer.at) < pointer.reach);
}

template <class T, class Hit>
std::optional<Piece> topmost(const std::vector<T>& items, Kind kind, Hit is_hit) {
    const auto found = std::find_if(items.rbegin(), items.rend(), is_hit);
    return found == items.rend()
               ? std::nullopt
               : std::optional(Piece{kind, static_cast<std::size_t>(items.rend() - found) - 1});
}

}  // namespace

bool exists(const Field& field, Piece piece) {
    const std::array counts{field.features.size(), field.labels.size(), field.marks.size(),
                            std::size_t{field.backdrop ? 1U : 0U}};
    return piece.index < counts.at(static_cast<std::size_t>(piece.kind));
}

std::optional<Piece> piece_at(const Field& field, const Pointer& pointer, const Layers& layers,
                              std::optional<std::size_t> viewer) {
    const auto is_hit = [&](const auto& item) { return hits(item, pointer); };
    std::optional<Piece> piece;
    if (layers.can_edit(Layer::marks)) {
        piece = topmost(field.labels, Kind::label, is_hit);
        piece = piece ? piece : topmost(field.marks, Kind::mark, [&](const Mark& mark) {
            return is_hit(mark) && !(viewer && is_kept_from(mark, *viewer));
        });
    }
    if (!piece && !viewer && layers.can_edit(Layer::backdrop) && field.backdrop &&
        field.backdrop->bounds().holds(pointer.at)) {
        return Piece{Kind::backdrop};
    }
    return piece || !layers.can_edit(Layer::terrain) ? piece : topmost(field.features, Kind::feature, is_hit);
}

std::vector<Vec> handles_of(const Field& field, Piece piece) {
    switch (piece.kind) {
        case Kind::feature:
            return positions_of(field.features.at(piece.index).points);
        case Kind::mark:
            return positions_of(field.marks.at(piece.index).points);
        case Kind::label:
            return {field.labels.at(piece.index).at.vec()};
        default:
            return {field.backdrop->bounds().low, field.backdrop->bounds().high};
    }
}

void move_handle(Field& field, Piece piece, std::size_t handle, Vec position) {
    if (piece.kind == Kind::label) {
        field.labels.at(piece.index).at = Point::near(position);
    } else if (piece.kind == Kind::backdrop) {
        const Bounds old = field.backdrop->bounds();
        const double width = std::max(10.0, handle == 0 ? old.high.x - position.x : position.x - old.low.x);
        field.backdrop->width = Length::near_mm(width);
        field.backdrop->at =
            Point::near(handle == 0 ? old.high - old.size() * (width / old.size().x) : old.low);
    } else {
        edit_points(field, piece,
                    [&](std::vector<Point>& points) { points.at(handle) = Point::near(position); });
    }
}

void move_piece(Field& field, Piece piece, Vec offset) {
    const auto move = [&](Point& point) { point = Point::near(point.vec() + offset); };
    if (piece.kind == Kind::label) {
        move(field.labels.at(piece.index).at);
    } else if (piece.kind == Kind::backdrop) {
        move(field.backdrop->at);
    } else {
        edit_points(field, piece, [&](std::vector<Point>& points) { std::ranges::for_each(points, move); });
    }
}

void toggle_point(Field& field, Piece piece, const Pointer& pointer) {
    const std::vector<Vec> handles = handles_of(field, piece);
    if (piece.kind == Kind::label || piece.kind == Kind::backdrop ||
        (piece.kind == Kind::mark && handles.size() == 1)) {
        return;
    }
    const bool is_closed = piece.kind == Kind::feature && !field.features.at(piece.index).width;
    const std::string fault = edit_points(field, piece, [&](std::vector<Point>& points) {
        std::size_t after = 0;
        const auto gap = [&](std::size_t side) {
            return distance_to_path({handles[side], handles[(side + 1) % handles.size()]}, pointer.at);
        };
        for (std::size_t index = 0; index < handles.size(); ++index) {
            if (distance(handles[index], pointer.at) <= pointer.reach) {
                erase_at(points, index);
                return;
            }
            after = (is_closed || index + 1 < handles.size()) && gap(index) < gap(after) ? index : after;
        }
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(after) + 1, Point::near(pointer.at));
    });
    if (!fault.empty()) {
        throw Error("The shape is unchanged: " + fault);
    }
}

void remove_piece(Field& field, Piece piece) {
    switch (piece.kind) {
        case Kind::feature:
            erase_at(field.features, piece.index);
            break;
        case Kind::label:
            erase_at(field.labels, piece.index);
            break;
        case Kind::mark:
            erase_at(field.marks, piece.index);
            break;
        default:
            field.backdrop.reset();
    }
}

Piece paste_piece(Scenario& scenario, const Field& from, Piece piece, Vec at) {
    Field& field = scenario.field;
    const auto add = [&](auto& items, const auto& source) {
        items.push_back(source.at(piece.index));
        return Piece{piece.kind, items.size() - 1};
    };
    Piece pasted{Kind::backdrop};
    if (piece.kind == Kind::feature) {
        if (field.board.is_grid() ||
            find_id(scenario.rules->terrain, from.features.at(piece.index).terrain) == nullptr) {
            throw Error("That shape needs a table, and rules that have its terrain.");
        }
        pasted = add(field.features, from.features);
    } else if (piece.kind == Kind::backdrop) {
        field.backdrop = from.backdrop;
    } else {
        pasted = piece.kind == Kind::label ? add(field.labels, from.labels) : add(field.marks, from.marks);
    }
    move_piece(field, pasted, at - Bounds::of(handles_of(field, pasted)).centre());
    return pasted;
}

Piece restack(Field& field, Piece piece, bool to_top) {
    Feature feature = field.features.at(piece.index);
    erase_at(field.features, piece.index);
    field.features.insert(to_top ? field.features.end() : field.features.begin(), std::move(feature));
    return {Kind::feature, to_top ? field.features.size() - 1 : 0};
}

void refuse_degenerate(const Feature& feature, const Ruleset& rules) {
    if (const std::string fault = shape_fault(feature); !fault.empty()) {
        const TerrainType* terrain = find_id(rules.terrain, feature.terrain);
        throw Error(fmt::format("{}: {}", terrain != nullptr ? terrain->name : feature.terrain, fault));
    }
}

}  // namespace muster
