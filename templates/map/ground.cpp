#include "templates/map/ground.h"

#include <cmath>

#include "model/core/lookup.h"
#include "templates/canvas/font.h"
#include "templates/map/symbols.h"

namespace muster {
namespace {

constexpr TextStyle coordinate_style{7.5, Face::regular, ink::grey};
/// Below this size on the canvas, symbols would only be smudges.
constexpr double smallest_symbol = 1.2;

class Painter {
public:
    Painter(Canvas& canvas, const Field& field, const Ruleset& rules, const MapView& view)
        : canvas_(canvas), field_(field), board_(field.board), rules_(rules), view_(view) {}

    void draw() {
        const Vec size = extent(board_) * view_.zoom;
        if (board_.is_grid()) {
            draw_cells();
            draw_grid_coordinates();
            draw_sectors();
        } else {
            canvas_.clip(view_.origin, size);
            canvas_.draw(Path().box(view_.origin, size), {.fill = palette_of(Look::open).ground});
            for (const Feature& feature : field_.features) {
                draw_feature(feature);
            }
            canvas_.unclip();
            draw_rulers();
        }
        if (board_.kind != BoardKind::hex) {
            canvas_.draw(Path().box(view_.origin, size), {.stroke = ink::black, .width = 0.35});
        }
        for (const Label& label : field_.labels) {
            const TextStyle style{9, Face::italic};
            write_centred(canvas_, shortened(label.text, style, size.x / 2), view_.to_canvas(label.at.vec()),
                          style, label.angle);
        }
    }

private:
    [[nodiscard]] Look look_of(const std::string& terrain) const {
        const TerrainType* type = find_id(rules_.terrain, terrain);
        return type != nullptr ? type->look : Look::open;
    }

    [[nodiscard]] Look look_at(Cell cell) const {
        const auto found = field_.cells.find(cell);
        return found == field_.cells.end() ? Look::open : look_of(found->second);
    }

    void paint(const Path& path, const Paint& paint) {
        canvas_.draw(path.placed(view_.origin, view_.zoom), paint);
    }

    void draw_band(const Path& path, Look look, double width) {
        const Palette palette = palette_of(look);
        paint(path, {.stroke = palette.line, .width = width * view_.zoom + 0.4});
        paint(path, {.stroke = palette.ground, .width = width * view_.zoom});
    }

    void draw_cells() {
        std::map<Look, Path> areas;
        std::map<Look, Path> lines;
        Path grid;
        for (const Cell cell : cells_of(board_)) {
            const Look look = look_at(cell);
            areas[is_linear(look) ? Look::open : look].polygon(outline_of(board_, cell));
            grid.polygon(outline_of(board_, cell));
            if (is_linear(look)) {
                join_neighbours(lines[look], cell, look);
                if (is_ford(cell)) {
                    join_neighbours(lines[Look::river], cell, Look::river);
                }
                fill_corners(lines[look], cell, look);
            }
        }
        for (const auto& [look, area] : areas) {
            paint(area, {.fill = palette_of(look).ground});
        }
        canvas_.clip(view_.origin, extent(board_) * view_.zoom);
        for (const auto& [look, line] : lines) {
            draw_band(line, look, cell_width * (look == Look::river ? 0.36 : 0.18));
        }
        canvas_.unclip();
        // Again, over the mouths of rivers.
        paint(areas[Look::water], {.fill = palette_of(Look::water).ground});
        paint(grid, {.stroke = Colour{150, 143, 120}, .width = std::min(0.18, view_.zoom)});
        for (const auto& [cell, terrain] : field_.cells) {
            draw_cell_symbols(cell, look_of(terrain));
        }
    }

    /// A road cell between river cells has the river drawn under it.
    [[nodiscard]] bool is_ford(Cell cell) const {
        const auto is_river = [&](Cell other) { return look_at(other) == Look::river; };
        return look_at(cell) == Look::road && std::ranges::count_if(neighbours(board_, cell), is_river) >= 2;
    }

    /// A river or road runs to the edge of each cell that continues it, and off the board where it ends at an
    /// edge.
    void join_neighbours(Path& path, Cell cell, Look look) const {
        const Vec centre = centre_of(board_, cell);
        std::vector<Cell> ends;
        std::optional<Cell> way_out;
        for (const Cell other : neighbours(board_, cell)) {
            if (!has_cell(board_, other)) {
                way_out = other;
            } else if (look_at(other) == look ||
                       (look == Look::river && look_at(cell) == look && is_ford(other))) {
                ends.push_back(other);
            } else if (look == Look::river && look_at(other) == Look::water) {
                way_out = way_out.value_or(other);
            }
        }
        if (ends.size() < 2 && way_out) {
            ends.push_back(*way_out);
        }
        const auto edge = [&](Cell other) { return (centre + centre_of(board_, other)) * 0.5; };
        if (ends.size() == 2) {
            path.line(smoothed({edge(ends[0]), centre, edge(ends[1])}, false));
            return;
        }
        path.line({centre - Vec{1, 0}, centre + Vec{1, 0}});
        for (const Cell other : ends) {
            path.line({centre, edge(other)});
        }
    }

    /// Where every cell round a corner is river, it is one wide river and not a ring round an island.
    void fill_corners(Path& path, Cell cell, Look look) const {
        const Vec centre = centre_of(board_, cell);
        for (const Vec corner : outline_of(board_, cell)) {
            const auto continues = [&](int degrees) {
                const auto other = cell_at(board_, corner + rotated((corner - centre) * 0.3, degrees));
                return other && look_at(*other) == look;
            };
            if (std::ranges::all_of(std::array{-70, 10, 70}, continues)) {
                // The line along the cell's edge closes the specks that the diagonals leave between them.
                const Vec next_corner =
                    centre + rotated(corner - centre, board_.kind == BoardKind::hex ? 60 : 90);
                path.line({centre, corner, (corner + next_corner) * 0.5});
            }
        }
    }

    void draw_cell_symbols(Cell cell, Look look) {
        const bool is_single = look == Look::pass || look == Look::peaks || look == Look::water;
        const double size = cell_width * (is_single && look != Look::water ? 0.62 : 0.34) * view_.zoom;
        if (size < smallest_symbol) {
            return;
        }
        const std::vector<Vec> spots =
            is_single ? std::vector<Vec>{{0, 0}} : std::vector<Vec>{{1, -9}, {-9, 4}, {8, 7}};
        for (const Vec spot : spots) {
            draw_symbol(canvas_, look, view_.to_canvas(centre_of(board_, cell) + spot), size);
        }
    }

    void draw_feature(const Feature& feature) {
        const Look look = look_of(feature.terrain);
        std::vector<Vec> curve = curve_of(feature);
        if (feature.width) {
            if (curve.size() == 1) {
                curve.push_back(curve[0] + Vec{0.1, 0});
            }
            draw_band(Path().line(curve), look, feature.width->mm());
        } else {
            paint(Path().polygon(curve), {palette_of(look).ground, palette_of(look).line, 0.2});
        }
        if (!is_linear(look)) {
            scatter_symbols(feature, curve, look);
        }
    }

    /// On a staggered lattice fixed to the table, so that symbols stay put while a feature is being painted.
    void scatter_symbols(const Feature& feature, const std::vector<Vec>& curve, Look look) {
        const Vec size = extent(board_);
        const double step = std::max(size.x, size.y) / (look == Look::trees ? 38 : 26);
        const double half_width = feature.width ? feature.width->mm() / 2 : 0;
        Dice jitter(1);
        for (int row = 0; row * step * 0.8 < size.y; ++row) {
            for (int column = 0; column * step < size.x; ++column) {
                const Vec wobble = Vec{jitter.die(9) - 5.0, jitter.die(9) - 5.0} * (step / 30);
                const Vec spot = Vec{column + (row % 2) * 0.5 + 0.25, row * 0.8 + 0.4} * step + wobble;
                if (!feature.width && !encloses(curve, spot)) {
                    continue;
                }
                const double from_line = distance_to_path(curve, spot);
                const double depth = feature.width ? half_width - from_line : from_line;
                if (depth > step * 0.25) {
                    draw_symbol(canvas_, look, view_.to_canvas(spot),
                                step * view_.zoom * (look == Look::trees ? 0.9 : 0.62));
                }
            }
        }
    }

    void draw_grid_coordinates() {
        // On a crowded grid, only every so many are named.
        const int every = static_cast<int>(std::ceil(5 / (cell_width * view_.zoom)));
        for (int column = 0; column < board_.columns; column += every) {
            const double x = view_.to_canvas(centre_of(board_, {0, column})).x;
            write_centred(canvas_, column_letters(column), {x, view_.origin.y - 2.2}, coordinate_style);
        }
        for (int row = 0; row < board_.rows; row += every) {
            const double y = view_.to_canvas(centre_of(board_, {row, 0})).y;
            write_centred(canvas_, std::to_string(row + 1), {view_.origin.x - 2.6, y}, coordinate_style);
        }
    }

    void draw_sectors() {
        if (board_.kind != BoardKind::sectors) {
            return;
        }
        const Vec size = extent(board_);
        paint(Path().line({{0, size.y / 2}, {size.x, size.y / 2}}), {.stroke = ink::black, .width = 0.35});
        const TextStyle style{7, Face::italic, ink::grey};
        for (int row = 0; row < board_.rows; ++row) {
            canvas_.write(sector_row_name(row), view_.to_canvas({0, row * cell_width}) + Vec{1, 2.8}, style,
                          0);
        }
    }

    void draw_rulers() {
        const double unit = Length::of(Decimal(1), board_.unit).mm() * view_.zoom;
        int step = board_.unit == LengthUnit::in ? 3 : 5;
        while (step * unit < 12) {
            step *= 2;
        }
        const Vec size = extent(board_) * view_.zoom;
        Path ticks;
        for (int mark = step; mark * unit <= std::max(size.x, size.y) + 0.01; mark += step) {
            const std::string text = std::to_string(mark) + (board_.unit == LengthUnit::in ? "″" : "");
            if (const Vec top = view_.origin + Vec{mark * unit, 0}; mark * unit <= size.x + 0.01) {
                ticks.line({top, top + Vec{0, 1.4}});
                write_centred(canvas_, text, top - Vec{0, 2.2}, coordinate_style);
            }
            if (const Vec left = view_.origin + Vec{0, mark * unit}; mark * unit <= size.y + 0.01) {
                ticks.line({left, left + Vec{1.4, 0}});
                write_centred(canvas_, text, left - Vec{2.8, 0}, coordinate_style);
            }
        }
        canvas_.draw(ticks, {.stroke = ink::black});
    }

    Canvas& canvas_;
    const Field& field_;
    const Board& board_;
    const Ruleset& rules_;
    const MapView& view_;
};

}  // namespace

void draw_ground(Canvas& canvas, const Field& field, const Ruleset& rules, const MapView& view) {
    Painter(canvas, field, rules, view).draw();
}

}  // namespace muster
