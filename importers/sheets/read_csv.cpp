#include <fmt/core.h>

#include "importers/glossary.h"
#include "importers/sheets/csv.h"
#include "importers/sheets/forms.h"
#include "importers/sheets/record.h"
#include "importers/unrecognised.h"
#include "model/armies/army_edits.h"
#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster {
namespace {

using sheets::Heading;
using sheets::Sheet;

bool lists_holdings(const Sheet& sheet) {
    const bool is_by_type =
        sheet.has(Heading::troop) && sheet.has(Heading::figures) && sheet.columns.size() == 2 &&
        sheets::meaning_of<Heading>(sheet.header.cells.at(sheet.columns.at(Heading::troop))) == Heading::type;
    return (sheet.has(Heading::owned) || sheet.has(Heading::figure_size) || is_by_type) &&
           !sheet.has(Heading::column) && !sheet.has(Heading::unit);
}

bool lists_units(const Sheet& sheet) {
    return sheet.has(Heading::troop) && !lists_holdings(sheet) &&
           (!sheet.has(Heading::column) || sheet.has(Heading::unit) || sheet.has(Heading::count));
}

/// Headed "Name", with nothing else that says what a unit is, and no name that does.
bool is_only_names(const Sheet& sheet) {
    return fold(sheet.header.cells.at(sheet.columns.at(Heading::troop))) == "name" &&
           sheet.stat_columns.empty() &&
           std::ranges::all_of(
               sheet.columns,
               [](const auto& column) {
                   return contains(std::array{Heading::troop, Heading::army, Heading::notes}, column.first);
               }) &&
           std::ranges::none_of(sheet.rows, [&](const sheets::Row& row) {
               return description_in(sheets::Record(sheet, row).text(Heading::troop)).has_value();
           });
}

/// The ruleset or list that the sheet names, else `otherwise`.
template <class T>
Snapshot<T> named_in(const Sheet& sheet, Heading heading,
                     const std::function<Snapshot<T>(const std::string&)>& find, const Snapshot<T>& otherwise,
                     Warnings& warnings) {
    const std::string typed = sheet.rows.empty() ? "" : sheets::said_once(sheet, heading).text(heading);
    if (typed.empty() || (otherwise && (otherwise->id == typed || slug(otherwise->name) == slug(typed)))) {
        return otherwise;
    }
    try {
        return find(typed.find(' ') == std::string::npos && fold(typed) == typed ? typed : slug(typed));
    } catch (const Error&) {
        warnings.push_back(
            {fmt::format("The library has no {} {}, so it was read {}.", fold(name_of(heading)),
                         in_quotes(typed), otherwise ? "with " + otherwise->name : "without one"),
             sheet.file, sheets::said_once(sheet, heading).line()});
        return otherwise;
    }
}

void warn_unread(const Sheet& sheet, const std::vector<Heading>& headings, std::string_view kind,
                 Warnings& warnings) {
    for (const Heading unread : headings) {
        if (sheet.has(unread)) {
            warnings.push_back({fmt::format("The column {} is for {}, and was left out.",
                                            in_quotes(sheet.header.cells.at(sheet.columns.at(unread))), kind),
                                sheet.file, sheet.header.line});
        }
    }
}

}  // namespace

bool is_list_csv(std::string_view text, const Ruleset& rules) {
    try {
        Warnings unheeded;
        return sheets::is_under_headings(text) && !lists_units(sheets::find_sheet(text, {}, rules, unheeded));
    } catch (const Error&) {
        return false;
    }
}

Document read_csv(std::string_view text, const std::string& file, const Sources& sources,
                  Warnings& warnings) {
    // Which columns are statistics depends on the ruleset, which a column may name.
    Warnings unheeded;
    Snapshot<Ruleset> rules = sources.rules_for_unnamed();
    rules = named_in(sheets::find_sheet(text, file, *rules, unheeded, sources.headings), Heading::ruleset,
                     sources.ruleset, rules, warnings);
    const Sheet sheet = sheets::find_sheet(text, file, *rules, warnings, sources.headings);
    if (sources.expects_collection || lists_holdings(sheet)) {
        return sheets::read_collection(sheet, warnings);
    }
    warn_unread(sheet, {Heading::owned, Heading::figure_size}, "a collection", warnings);
    if (!lists_units(sheet)) {
        warn_unread(sheet, {Heading::army, Heading::budget, Heading::game_scale, Heading::choices}, "an army",
                    warnings);
        return sheets::read_list(sheet, *rules, warnings);
    }
    if (!sources.given_list && is_only_names(sheet)) {
        throw Unrecognised(
            "These names are not troops. A sheet of players is read by a club night, and is not imported. "
            "For an army, head the column Troop.",
            file, sheet.header.line);
    }
    warn_unread(sheet, {Heading::from, Heading::to, Heading::list_dates, Heading::region, Heading::enemies},
                "a list", warnings);
    return sheets::read_army(
        sheet, new_army(rules, named_in(sheet, Heading::list, sources.list, sources.given_list, warnings)),
        warnings);
}

}  // namespace muster
