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

    [[nodiscard]] bool has(Heading heading) const { return columns.contains(heading); }
};

/// Finds the delimiter and the row of headings. Throws `Error` when there is none.
Sheet find_sheet(std::string_view text, const std::string& file, const Ruleset& rules, Warnings& warnings);

/// The heading under which a statistic is written. It names the ruleset where the plain name has another
/// meaning.
std::string stat_heading(const Ruleset& rules, const Stat& stat);

}  // namespace muster::sheets
