// The sheets of an .xlsx or .ods file, as CSV, so that they are read by the same code as any other.
#pragma once

#include "importers/zip.h"

namespace muster::sheets {

struct Tab {
    std::string name;
    /// A line for each row, blank ones too, so that a line's number is its row's.
    std::string text;
    bool is_hidden = false;
};

/// What stands in a cell that holds a date. Spreadsheets make one of a size such as 12-24.
inline constexpr std::string_view date_cell = "(a date)";

bool is_workbook(const Zip& zip);

/// Those that have anything in them. A cell merged down over several rows is in each. Throws `Error`.
std::vector<Tab> tabs_of(Zip& zip, const std::string& file);

/// Those of a workbook, or any other file's text as one that has no name.
std::vector<Tab> tabs_in(std::string_view bytes, const std::string& file);

}  // namespace muster::sheets
