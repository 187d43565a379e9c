// A spreadsheet with its headings found.
#pragma once

#include <map>

#include "importers/sheets/rows.h"
#include "importers/sheets/vocabulary.h"
#include "model/core/error.h"
#include "model/rules/ruleset.h"

namespace muster::sheets {

struct Sheet {
    std::string file;
    Row header;
    /// Which cell of a row each heading is over.
    std::map<Heading, std::size_t> columns;
    /// The same for columns that hold a ruleset's statistics, by id.
    std::map<std::string, std::size_t> stat_columns;
    /// Below the header, without blank rows, totals or repeats of the header.
    std::vector<Row> rows;
    /// The rows that were passed over as totals.
    std::vector<Row> totals;
    /// The first line above the header.
    std::string title;

    [[nodiscard]] bool has(Heading heading) const { return columns.contains(heading); }
};

/// Finds the delimiter and the row of headings, over which any that are `given` are laid. Throws
/// `Unrecognised` when there is none.
Sheet find_sheet(std::string_view text, const std::string& file, const Ruleset& rules, Warnings& warnings,
                 const std::vector<std::string>& given = {});

/// Whether there is a row of headings, and not just a typed army with a word such as "Troops" above it.
bool is_under_headings(std::string_view text);

/// The row of headings, or what may be one, and the row below it. The first is blank if the rows start at
/// once.
std::pair<Row, Row> first_rows(std::string_view text);

/// The heading under which a statistic is written. It names the ruleset where the plain name has another
/// meaning.
std::string stat_heading(const Ruleset& rules, const Stat& stat);

}  // namespace muster::sheets
