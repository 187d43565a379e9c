#include "importers/sheets/sheet.h"

#include <fmt/core.h>

#include <utility>

#include "importers/glossary.h"
#include "importers/unrecognised.h"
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
    bool is_missing = false;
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

/// With no heading that Muster knows, the first of the widest rows. A blank one is put above a row that has
/// numbers.
HeaderPlace guess_header(std::string_view text) {
    HeaderPlace best = find_header(text);
    std::size_t widest = best.headings > 0 ? most_rows : 0;
    for (const char delimiter : {'\t', ';', ',', '|'}) {
        const std::vector<Row> rows =
            split_rows(text.substr(0, bytes_searched_for_header), delimiter, 3).rows;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            if (rows[index].cells.size() > widest) {
                widest = rows[index].cells.size();
                best = {delimiter, index, 0,
                        std::ranges::any_of(rows[index].cells, [](const std::string& cell) {
                            return parse_int(cell).has_value();
                        })};
            }
        }
    }
    return best;
}

Rows rows_under(std::string_view text, const HeaderPlace& place) {
    Rows all = split_rows(text, place.delimiter, most_rows);
    if (place.is_missing && place.row < all.rows.size()) {
        const Row blank{all.rows[place.row].line, std::vector<std::string>(all.rows[place.row].cells.size())};
        all.rows.insert(all.rows.begin() + static_cast<std::ptrdiff_t>(place.row), blank);
    }
    return all;
}

Row with_headings(Row header, const std::vector<std::string>& given) {
    header.cells.resize(std::max(header.cells.size(), given.size()));
    for (std::size_t index = 0; index < given.size(); ++index) {
        if (!given[index].empty()) {
            header.cells[index] = given[index];
        }
    }
    return header;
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
        } else if (!cell.empty() && cell != "-") {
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

bool is_filled(const Sheet& sheet, const Row& row, Heading heading) {
    return sheet.has(heading) && sheet.columns.at(heading) < row.cells.size() &&
           !row.cells[sheet.columns.at(heading)].empty();
}

/// A troop may have "total" in its name, but then it has a type or a column. A last row of bare numbers is a
/// total too.
bool is_total_row(const Sheet& sheet, const Row& row, bool is_last) {
    if (is_total(first_text(row))) {
        return true;
    }
    if (is_filled(sheet, row, Heading::type) || is_filled(sheet, row, Heading::column)) {
        return false;
    }
    const auto label = std::ranges::find_if(row.cells, [](const std::string& cell) {
        return !cell.empty() && !Decimal::parse(replace_all(cell, ",", "."));
    });
    if (label == row.cells.end()) {
        return is_last && !sheet.rows.empty() && !is_filled(sheet, row, Heading::troop);
    }
    const std::vector<std::string> parts = words(slug(*label), "-");
    return !parts.empty() && (is_total(parts.front()) || is_total(parts.back()));
}

/// A rule, a comment, the heading of a section, or a footnote.
bool is_remark(const Sheet& sheet, const Row& row, int line_before) {
    const std::string& first = first_text(row);
    if (std::ranges::all_of(row.cells, [](const std::string& cell) {
            return cell.find_first_not_of("-=:") == std::string::npos;
        })) {
        return true;
    }
    if (first.starts_with("# ") && row.cells.size() < sheet.header.cells.size()) {
        return true;
    }
    if (sheet.header.cells.size() < 2 || join_present(row.cells, "") != first) {
        return false;
    }
    const auto is_lower = [](char c) { return c >= 'a' && c <= 'z'; };
    const bool is_section =
        sheet.has(Heading::type) && meaning_of<Arm>(first) && std::ranges::none_of(first, is_lower);
    const bool is_footnote = row.line > line_before + 1 && !sheet.rows.empty() && words(first).size() > 2 &&
                             !description_in(first);
    return is_section || is_footnote || first.starts_with("* ") || first.starts_with("†") ||
           first.ends_with(':');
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

bool is_under_headings(std::string_view text) {
    const HeaderPlace place = find_header(text);
    if (place.headings != 1) {
        return place.headings > 1;
    }
    const auto [header, next] = first_rows(text);
    const bool is_counted = !next.cells.empty() &&
                            parse_int(next.cells[0].substr(0, next.cells[0].find_first_of(" x"))) &&
                            !parse_int(next.cells[0]);
    const bool has_statistics =
        !next.cells.empty() && header.cells.size() == 1 && next.cells[0].find(": ") != std::string::npos;
    return !is_counted && !has_statistics && (header.cells.size() > 1 || place.row < 3);
}

std::pair<Row, Row> first_rows(std::string_view text) {
    const HeaderPlace place = guess_header(text);
    std::vector<Row> rows = rows_under(text.substr(0, bytes_searched_for_header), place).rows;
    rows.resize(std::max(rows.size(), place.row + 2));
    return {rows[place.row], rows[place.row + 1]};
}

Sheet find_sheet(std::string_view text, const std::string& file, const Ruleset& rules, Warnings& warnings,
                 const std::vector<std::string>& given) {
    const HeaderPlace place = guess_header(text);
    Rows all = rows_under(text, place);
    if (place.row >= all.rows.size() || heading_count(with_headings(all.rows[place.row], given)) == 0) {
        throw Unrecognised(
            "No row of headings was found. A list needs Troop and Column, or Required, Standard, Limited and "
            "Special; an army needs Troop, or lines such as \"16 Hoplites\".",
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

    const Row as_typed = all.rows[place.row];
    Sheet sheet{.file = file, .header = with_headings(as_typed, given)};
    map_columns(sheet, rules, warnings);
    for (std::size_t index = 0; index < all.rows.size(); ++index) {
        Row& row = all.rows[index];
        if (row.cells == as_typed.cells || first_text(row).starts_with("sep=") ||
            first_text(row).starts_with("```")) {
            continue;
        }
        const std::string& first = first_text(row);
        if (index < place.row && sheet.title.empty()) {
            sheet.title = join_present(row.cells, " ");
        }
        const bool sums_up = index > place.row && is_total_row(sheet, row, index + 1 == all.rows.size());
        if (index < place.row || sums_up || is_remark(sheet, row, all.rows[index - 1].line)) {
            warnings.push_back(
                {fmt::format("Passed over the row {}, as a title, comment or total.", in_quotes(first)), file,
                 row.line});
            sheet.totals.insert(sheet.totals.end(), sums_up ? 1 : 0, row);
            continue;
        }
        refuse_overflow(sheet, row);
        sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

}  // namespace muster::sheets
