// Tables whose columns are measured from their content.
#pragma once

#include "templates/layout/paragraph.h"

namespace muster {

struct Table {
    struct Column {
        /// With no headings at all, the table has no heading row.
        std::string heading;
        Align align = Align::left;
        /// Takes a share of any width left over.
        bool grows = false;
    };

    struct Row {
        /// One for each column, or none for a row that is only `below`.
        std::vector<Runs> cells;
        /// Laid out already, at the table's inner width, and drawn under the cells.
        Strips below;
        bool keep_with_next = false;
    };

    std::vector<Column> columns;
    std::vector<Row> rows;
    TextStyle heading_style{7.5, Face::bold};
    /// Above and below each row's text.
    double padding = 0.35;
    bool ruled = true;
};

/// The space at each side of a cell.
inline constexpr double cell_margin = 0.9;

/// A row is one strip, unless it is about as tall as a page.
Strips lay_out(const Table& table, double width);

}  // namespace muster
