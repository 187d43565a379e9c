#include "importers/sheets/players.h"

#include <fmt/core.h>

#include "importers/sheets/rows.h"
#include "importers/sheets/vocabulary.h"
#include "importers/sheets/workbook.h"
#include "importers/typed/typed_line.h"
#include "model/core/ceilings.h"
#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster {
namespace {

using sheets::Row;

constexpr std::size_t most_rows = 2 * ceiling::players;
constexpr auto name_headings = names("name", "names", "player", "players", "player-name", "full-name",
                                     "your-name", "member", "first-name", "forename", "given-name", "who");
constexpr auto surname_headings = names("last-name", "surname", "family-name");
/// A sheet with these alone has lost its names.
constexpr auto other_headings =
    names("email", "e-mail", "email-address", "phone", "timestamp", "army", "last-name", "surname");
constexpr auto army_headings = names("army", "own-army", "brings");

template <class Headings>
std::size_t column_of(const Row& row, const Headings& headings) {
    return static_cast<std::size_t>(
        std::ranges::find_if(row.cells,
                             [&](const std::string& cell) { return contains(headings, slug(cell)); }) -
        row.cells.begin());
}

std::string cell(const Row& row, std::size_t column) {
    return column < row.cells.size() ? row.cells[column] : "";
}

std::vector<PlayerRow> under_headings(const std::vector<Row>& rows, std::size_t header,
                                      const std::string& file, Warnings& warnings) {
    const std::size_t name = column_of(rows[header], name_headings);
    const std::size_t army = column_of(rows[header], army_headings);
    const std::size_t surname = column_of(rows[header], surname_headings);
    std::vector<PlayerRow> players;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        if (row.cells == rows[header].cells || row.cells.front().starts_with("sep=") ||
            row.cells.front().starts_with("```")) {
            continue;
        }
        if (index < header || cell(row, name).empty() || sheets::is_total(cell(row, name)) ||
            cell(row, name).starts_with('#')) {
            warnings.push_back({fmt::format("Passed over the row {}, which names no player.",
                                            in_quotes(join_present(row.cells, " "))),
                                file, row.line});
        } else {
            players.push_back(
                {join_present(
                     {cell(row, name), surname < rows[header].cells.size() ? cell(row, surname) : ""}, " "),
                 army < rows[header].cells.size() ? cell(row, army) : "", row.line});
        }
    }
    return players;
}

std::vector<PlayerRow> players_in(const std::string& text, const std::string& file, Warnings& warnings) {
    // The delimiter is the one that cuts the row of headings into the most cells.
    std::vector<Row> best;
    std::size_t header = 0;
    for (const char delimiter : {'\t', ';', ',', '|'}) {
        const sheets::Rows split = sheets::split_rows(text, delimiter, most_rows);
        const auto found = std::ranges::find_if(
            split.rows, [](const Row& row) { return column_of(row, name_headings) < row.cells.size(); });
        if (found != split.rows.end() && split.unclosed_quote == 0 &&
            (best.empty() || found->cells.size() > best[header].cells.size())) {
            header = static_cast<std::size_t>(found - split.rows.begin());
            best = split.rows;
        }
    }
    if (!best.empty()) {
        return under_headings(best, header, file, warnings);
    }
    const sheets::Rows lines = sheets::split_rows(text, '\t', most_rows);
    if (lines.unclosed_quote != 0) {
        throw Error("A quotation mark opens here and never closes.", file, lines.unclosed_quote);
    }
    if (lines.rows.size() > 1 &&
        std::ranges::any_of(words(join(lines.rows[0].cells, ","), ",;|"),
                            [](const std::string& word) { return contains(other_headings, slug(word)); })) {
        throw Error("The sheet has headings, but none of them is Name or Player.", file, lines.rows[0].line);
    }
    std::vector<PlayerRow> players;
    for (const Row& row : lines.rows) {
        const std::string line = join_present(row.cells, " ");
        for (const std::string& name :
             lines.rows.size() == 1 ? words(text, ",;\t\n") : std::vector{join(words(line, ";"), " ")}) {
            if (!slug(name).empty() && !name.starts_with('#') && !name.starts_with("```")) {
                players.push_back({std::string(without_bullet(name)), "", row.line});
            }
        }
    }
    return players;
}

}  // namespace

std::vector<PlayerRow> read_players(std::string_view bytes, const std::string& file, Warnings& warnings) {
    const std::vector<sheets::Tab> tabs = sheets::tabs_in(bytes, file);
    std::vector<PlayerRow> players =
        tabs.empty() ? std::vector<PlayerRow>() : players_in(tabs.front().text, file, warnings);
    if (tabs.size() > 1) {
        warnings.push_back(
            {fmt::format("Only the first sheet, {}, was read.", in_quotes(tabs.front().name)), file});
    }
    if (players.empty()) {
        throw Error("The file names no players. Put one name on each line.", file, 1);
    }
    return players;
}

}  // namespace muster
