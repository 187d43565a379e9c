#include "importers/sheets/sheet.h"

#include <fmt/core.h>

#include <utility>

#include "model/core/ceilings.h"
#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster::sheets {
namespace {

constexpr std::size_t rows_searched_for_header = 50;
constexpr std::size_t bytes_searched_for_header = 1 << 18;
/// Room for titles and totals beside the most troops or units allowed.
constexpr std::size_t most_rows = 2 * ceiling::troops;

/// How many headings a row has; 0 if it could not be the header.
std::size_t heading_count(const Row& row) {
    std::vector<Heading> found;
    for (const std::string& cell : row.cells) {
        const auto heading = meaning_of<Heading>(cell);
        if (heading && !contains(found, *heading)) {
            found.push_back(*heading);
        }
    }
    const auto book_columns =
        std::ranges::count_if(found, [](Heading heading) { return heading >= Heading::required; });
    const bool names_troops =
        contains(found, Heading::troop) || contains(found, Heading::unit) || contains(found, Heading::type);
    return names_troops || book_columns >= 2 ? found.size() : 0;
}

struct HeaderPlace {
    char delimiter = ',';
    std::size_t row = 0;
    std::size_t headings = 0;
};

HeaderPlace find_header(std::string_view text) {
    HeaderPlace best;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        const std::vector<Row> rows =
            split_rows(text.substr(0, bytes_searched_for_header), delimiter, rows_searched_for_header).rows;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            if (const std::size_t count = heading_count(rows[index]); count > best.headings) {
                best = {delimiter, index, count};
            }
        }
    }
    return best;
}

const Stat* stat_under(const Ruleset& rules, const std::string& heading) {
    const std::string key = slug(heading);
    const auto found = std::ranges::find_if(rules.stats, [&](const Stat& stat) {
        return key == slug(stat_heading(rules, stat)) || key == slug(stat.id) || key == slug(stat.heading);
    });
    return found == rules.stats.end() ? nullptr : &*found;
}

/// "Size" beside another column of figures is how tall they are.
std::optional<Heading> heading_at(const Row& header, std::size_t index) {
    const auto counts_figures = [&](const std::string& cell) {
        const auto heading = meaning_of<Heading>(cell);
        return fold(cell) != "size" && (heading == Heading::figures || heading == Heading::owned);
    };
    return fold(header.cells[index]) == "size" && std::ranges::any_of(header.cells, counts_figures)
               ? Heading::figure_size
               : meaning_of<Heading>(header.cells[index]);
}

void map_columns(Sheet& sheet, const Ruleset& rules, Warnings& warnings) {
    for (std::size_t index = 0; index < sheet.header.cells.size(); ++index) {
        const std::string& cell = sheet.header.cells[index];
        bool is_new = true;
        if (const auto heading = heading_at(sheet.header, index)) {
            // "Name" beside "Troop" is the unit's own name.
            if (heading == Heading::troop && sheet.has(Heading::troop) && !sheet.has(Heading::unit)) {
                std::size_t& troop = sheet.columns[Heading::troop];
                if (fold(sheet.header.cells[troop]) == "name") {
                    sheet.columns[Heading::unit] = std::exchange(troop, index);
                }
                if (fold(cell) == "name") {
                    sheet.columns[Heading::unit] = index;
                }
                is_new = sheet.has(Heading::unit);
            } else {
                is_new = sheet.columns.emplace(*heading, index).second;
            }
        } else if (const Stat* stat = stat_under(rules, cell)) {
            is_new = sheet.stat_columns.emplace(stat->id, index).second;
        } else if (!cell.empty()) {
            warnings.push_back(
                {fmt::format("The column {} means nothing to Muster, and was left out.", in_quotes(cell)),
                 sheet.file, sheet.header.line});
        }
        if (!is_new) {
            throw Error(fmt::format("The column {} means the same as an earlier one. Rename or delete one.",
                                    in_quotes(cell)),
                        sheet.file, sheet.header.line);
        }
    }
    // With no Troop column, the troop is whatever else names the row.
    for (const Heading other : {Heading::unit, Heading::type}) {
        if (sheet.has(Heading::troop) || !sheet.has(other)) {
            continue;
        }
        sheet.columns[Heading::troop] = sheet.columns[other];
        sheet.columns.erase(other);
    }
}

const std::string& first_text(const Row& row) {
    return *std::ranges::find_if(row.cells, [](const std::string& cell) { return !cell.empty(); });
}

void refuse_long_cell(const Row& row, const std::string& file) {
    if (std::ranges::any_of(row.cells,
                            [](const std::string& cell) { return cell.size() > ceiling::cell_bytes; })) {
        throw Error(fmt::format("A cell is longer than the limit of {} bytes.", ceiling::cell_bytes), file,
                    row.line);
    }
}

void refuse_overflow(const Sheet& sheet, const Row& row) {
    if (row.cells.size() <= sheet.header.cells.size()) {
        return;
    }
    throw Error(
        fmt::format(
            "{} is past the last heading. Give its column a heading, or put quotation marks round any "
            "cell that holds a comma.",
            in_quotes(row.cells.back())),
        sheet.file, row.line);
}

}  // namespace

std::string stat_heading(const Ruleset& rules, const Stat& stat) {
    return meaning_of<Heading>(stat.name) ? fmt::format("{} ({})", stat.name, rules.id) : stat.name;
}

Sheet find_sheet(std::string_view text, const std::string& file, const Ruleset& rules, Warnings& warnings) {
    const HeaderPlace place = find_header(text);
    Rows all = split_rows(text, place.delimiter, most_rows);
    if (place.headings == 0 || place.row >= all.rows.size()) {
        throw Error(
            "No row of headings was found. A list needs Troop and Column, or Required, Standard, Limited and "
            "Special; an army needs Troop.",
            file, 1);
    }
    if (all.unclosed_quote != 0) {
        throw Error("A quotation mark opens here and never closes.", file, all.unclosed_quote);
    }
    if (all.rows.size() > most_rows) {
        throw Error(fmt::format("There are too many rows: the limit is {} troops or units.", ceiling::troops),
                    file, all.rows.back().line);
    }

    for (const Row& row : all.rows) {
        refuse_long_cell(row, file);
    }

    Sheet sheet{.file = file, .header = all.rows[place.row]};
    map_columns(sheet, rules, warnings);
    for (std::size_t index = 0; index < all.rows.size(); ++index) {
        Row& row = all.rows[index];
        const std::string& first = first_text(row);
        if (row.cells == sheet.header.cells || first.starts_with("sep=")) {
            continue;
        }
        const bool is_comment = first.starts_with("# ") && row.cells.size() < sheet.header.cells.size();
        if (index < place.row || is_total(first) || is_comment) {
            warnings.push_back(
                {fmt::format("Passed over the row {}, as a title, comment or total.", in_quotes(first)), file,
                 row.line});
            continue;
        }
        refuse_overflow(sheet, row);
        sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

}  // namespace muster::sheets
