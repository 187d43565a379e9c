#include <filesystem>

#include <fmt/core.h>
#include "importers/sheets/csv.h"
#include "importers/sheets/forms.h"
#include "model/armies/army_edits.h"
#include "model/core/text.h"

namespace muster {
namespace {

using sheets::Heading;
using sheets::Sheet;

/// "early_imperial-romans.csv" gives "Early imperial romans".
std::string name_from(const std::string& file) {
    const std::string stem = utf8(code_points(std::filesystem::path(file).stem().string()));
    const std::string name = capitalised(clean_text(join(words(stem, " _-"), " ")));
    return slug(name).empty() ? "Untitled" : name;
}

bool lists_holdings(const Sheet& sheet) {
    return (sheet.has(Heading::owned) || sheet.has(Heading::figure_size)) && !sheet.has(Heading::column) &&
           !sheet.has(Heading::unit);
}

bool lists_units(const Sheet& sheet) {
    return sheet.has(Heading::troop) && !lists_holdings(sheet) &&
           (!sheet.has(Heading::column) || sheet.has(Heading::unit) || sheet.has(Heading::count));
}

}  // namespace

bool is_army_csv(std::string_view text, const std::string& file, const Ruleset& rules) {
    Warnings unheeded;
    return lists_units(sheets::find_sheet(text, file, rules, unheeded));
}

Document read_csv(std::string_view text, const std::string& file, const Sources& sources,
                  Warnings& warnings) {
    const Snapshot<Ruleset> rules = sources.rules_for_unnamed();
    const Sheet sheet = sheets::find_sheet(text, file, *rules, warnings);
    Document document;
    if (sources.expects_collection || lists_holdings(sheet)) {
        document = sheets::read_collection(sheet, warnings);
    } else {
        document = lists_units(sheet)
                       ? Document(sheets::read_army(sheet, new_army(rules, sources.given_list), warnings))
                       : Document(sheets::read_list(sheet, *rules, warnings));
        for (const Heading unread : {Heading::owned, Heading::figure_size}) {
            if (sheet.has(unread)) {
                warnings.push_back({fmt::format("The column {} is for a collection, and was left out.",
                                                in_quotes(sheet.header.cells.at(sheet.columns.at(unread)))),
                                    file, sheet.header.line});
            }
        }
    }
    set_title(document, name_from(file));
    set_id(document, slug(title_of(document)));
    return document;
}

}  // namespace muster
