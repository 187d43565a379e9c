#include <filesystem>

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

bool lists_units(const Sheet& sheet) {
    return sheet.has(Heading::troop) &&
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
    Document document =
        lists_units(sheet) ? Document(sheets::read_army(sheet, new_army(rules, sources.given_list), warnings))
                           : Document(sheets::read_list(sheet, *rules, warnings));
    set_title(document, name_from(file));
    set_id(document, slug(title_of(document)));
    return document;
}

}  // namespace muster
