#include "model/field/board.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "model/core/ceilings.h"
#include "model/core/error.h"
#include "model/core/text.h"

namespace muster {
namespace {

constexpr int alphabet = 26;
constexpr double hex_radius = cell_width / std::numbers::sqrt3;
constexpr double hex_row_step = 1.5 * hex_radius;

constexpr int sector_rows = 6;

bool within(Vec size, Vec position) {
    return position.x >= 0 && position.y >= 0 && position.x <= size.x && position.y <= size.y;
}

Error not_a_board(std::string_view text) {
    return Error(fmt::format(
        "{} is not a board. Write it like square:10x6, hex:13x9, table:72x48in, table:120x80cm or sectors.",
        in_quotes(text)));
}

Board parse_grid(BoardKind kind, const std::vector<std::string>& sides, std::string_view text) {
    const auto columns = parse_int(sides[0]);
    const auto rows = parse_int(sides[1]);
    if (!columns || !rows || *columns < 1 || *rows < 1) {
        throw not_a_board(text);
    }
    if (std::max(*columns, *rows) > ceiling::grid_side) {
        throw Error(fmt::format("{} is too large: a grid may be at most {} x {} cells.", text,
                                ceiling::grid_side, ceiling::grid_side));
    }
    return {.kind = kind, .columns = *columns, .rows = *rows};
}

Board parse_table(const std::vector<std::string>& sides, std::string_view text) {
    const std::string unit_name = sides[1].substr(sides[1].find_last_of("0123456789 ") + 1);
    const auto unit = from_name<LengthUnit>(unit_name);
    const auto width = Length::parse(sides[0] + unit_name);
    const auto depth = Length::parse(sides[1]);
    if (!unit || !width || !depth) {
        throw not_a_board(text);
    }
    if (std::max(*width, *depth).mm() > ceiling::table_side_mm || std::min(*width, *depth).mm() < 100) {
        throw Error(fmt::format("{} cannot be used: a table's sides are from 10 cm to 10 m.", text));
    }
    return {.kind = BoardKind::table, .width = *width, .depth = *depth, .unit = *unit};
}

}  // namespace

std::optional<Cell> Cell::parse(std::string_view text) {
    const std::size_t digits = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (digits == 0 || digits > 2) {
        return std::nullopt;
    }
    const auto row = parse_int(text.substr(digits));
    if (!row || *row < 1) {
        return std::nullopt;
    }
    int column = 0;
    for (const char letter : text.substr(0, digits)) {
        column = column * alphabet + (letter - 'A' + 1);
    }
    return Cell{*row - 1, column - 1};
}

std::string Cell::text() const {
    return fmt::format("{}{}", column_letters(column), row + 1);
}

std::string column_letters(int column) {
    const std::string last(1, static_cast<char>('A' + column % alphabet));
    return column < alphabet ? last : column_letters(column / alphabet - 1) + last;
}

Board Board::parse(std::string_view text) {
    const std::vector<std::string> halves = words(fold(replace_all(text, "×", "x")), ":");
    if (halves.size() == 1 && halves[0] == name_of(BoardKind::sectors)) {
        return {.kind = BoardKind::sectors, .columns = 3, .rows = sector_rows};
    }
    if (halves.size() != 2) {
        throw not_a_board(text);
    }
    const auto kind = from_name<BoardKind>(halves[0]);
    const std::vector<std::string> sides = words(halves[1], "x");
    if (!kind || kind == BoardKind::sectors || sides.size() != 2) {
        throw not_a_board(text);
    }
    return kind == BoardKind::table ? parse_table(sides, text) : parse_grid(*kind, sides, text);
}

std::string Board::size_text() const {
    return is_grid() ? fmt::format("{} × {}", columns, rows)
                     : fmt::format("{} × {}", width.in_units(unit).text(), depth.in_units(unit).text());
}

Board Board::resized(std::string_view size) const {
    if (kind == BoardKind::sectors) {
        return *this;
    }
    const std::vector<std::string> sides = words(fold(replace_all(size, "×", "x")), "x ");
    const auto is_number = [&](const std::string& side) {
        return is_grid() ? parse_int(side) > 0 : Decimal::parse(side).has_value();
    };
    if (sides.size() != 2 || !std::ranges::all_of(sides, is_number)) {
        throw Error(fmt::format("{} is not a size. Write it like {}.", in_quotes(size), size_text()));
    }
    return parse(fmt::format("{}:{}{}", name_of(kind), join(sides, "x"), is_grid() ? "" : name_of(unit)));
}

std::string Board::text() const {
    if (kind == BoardKind::sectors) {
        return std::string(name_of(kind));
    }
    return fmt::format("{}:{}{}", name_of(kind), replace_all(size_text(), " × ", "x"),
                       is_grid() ? "" : name_of(unit));
}

std::string Board::long_text() const {
    if (kind == BoardKind::sectors) {
        return "three sectors";
    }
    if (!is_grid()) {
        return fmt::format("{} {} table", size_text(), name_of(unit));
    }
    return fmt::format("{} {}", size_text(), kind == BoardKind::hex ? "hexes" : "squares");
}

bool is_reserve_area(const Board& board, Cell cell) {
    return board.kind == BoardKind::sectors && (cell.row == 0 || cell.row == sector_rows - 1);
}

std::string_view sector_row_name(int row) {
    static constexpr auto rows = names("Reserve area", "Reserve", "Primary");
    return rows.at(static_cast<std::size_t>(std::min(row, sector_rows - 1 - row)));
}

Vec cell_step(const Board& board) {
    return {cell_width * (board.kind == BoardKind::sectors ? 3 : 1),
            board.kind == BoardKind::hex ? hex_row_step : cell_width};
}

Vec extent(const Board& board) {
    switch (board.kind) {
        case BoardKind::square:
        case BoardKind::sectors:
            return {board.columns * cell_step(board).x, board.rows * cell_width};
        case BoardKind::hex:
            return {(board.columns + (board.rows > 1 ? 0.5 : 0)) * cell_width,
                    (board.rows - 1) * hex_row_step + 2 * hex_radius};
        default:
            return {board.width.mm(), board.depth.mm()};
    }
}

bool has_cell(const Board& board, Cell cell) {
    return cell.row >= 0 && cell.row < board.rows && cell.column >= 0 && cell.column < board.columns;
}

Vec centre_of(const Board& board, Cell cell) {
    if (board.kind != BoardKind::hex) {
        return {(cell.column + 0.5) * cell_step(board).x, (cell.row + 0.5) * cell_width};
    }
    return {(cell.column + (cell.row % 2 == 0 ? 0.5 : 1)) * cell_width, hex_radius + cell.row * hex_row_step};
}

Polygon outline_of(const Board& board, Cell cell) {
    const Vec centre = centre_of(board, cell);
    if (board.kind != BoardKind::hex) {
        return rectangle(centre, cell_step(board));
    }
    Polygon corners;
    for (int degrees = 0; degrees < 360; degrees += 60) {
        corners.push_back(centre + rotated({0, -hex_radius}, degrees));
    }
    return corners;
}

std::optional<Cell> cell_at(const Board& board, Vec position) {
    if (!within(extent(board), position)) {
        return std::nullopt;
    }
    const Vec step = cell_step(board);
    const Cell guess{static_cast<int>(position.y / step.y), static_cast<int>(position.x / step.x)};

    // A point belongs to the cell whose centre is nearest.
    Cell nearest = guess;
    for (int row = guess.row - 1; row <= guess.row; ++row) {
        for (int column = guess.column - 1; column <= guess.column; ++column) {
            if (distance(centre_of(board, {row, column}), position) <
                distance(centre_of(board, nearest), position)) {
                nearest = {row, column};
            }
        }
    }
    return has_cell(board, nearest) ? std::optional(nearest) : std::nullopt;
}

bool is_on_board(const Board& board, Vec position) {
    return board.is_grid() ? cell_at(board, position).has_value() : within(extent(board), position);
}

std::vector<Cell> cells_of(const Board& board) {
    std::vector<Cell> cells;
    for (int row = 0; row < board.rows; ++row) {
        for (int column = 0; column < board.columns; ++column) {
            cells.push_back({row, column});
        }
    }
    return cells;
}

std::vector<Cell> neighbours(const Board& board, Cell cell) {
    const auto [row, column] = cell;
    std::vector<Cell> cells{{row, column - 1}, {row, column + 1}, {row - 1, column}, {row + 1, column}};
    if (board.kind == BoardKind::hex) {
        const int other = row % 2 == 0 ? column - 1 : column + 1;
        cells.push_back({row - 1, other});
        cells.push_back({row + 1, other});
    }
    return cells;
}

int facing_step(const Board& board) {
    switch (board.kind) {
        case BoardKind::square:
            return 45;
        case BoardKind::hex:
            return 30;
        case BoardKind::sectors:
            return 90;
        default:
            return 15;
    }
}

}  // namespace muster
