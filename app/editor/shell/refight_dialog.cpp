#include "app/editor/shell/refight_dialog.h"

#include <fmt/core.h>

#include "app/editor/scenario/field_dialogs.h"
#include "app/editor/widgets/form_dialog.h"
#include "app/editor/widgets/inputs.h"
#include "app/editor/widgets/row_list.h"
#include "model/core/lookup.h"
#include "model/documents/conversion.h"
#include "model/documents/verdict.h"
#include "templates/wording/phrases.h"

namespace muster::editor {
namespace {

std::vector<RowList::Row> change_rows(const Changes& changes) {
    std::vector<RowList::Row> rows;
    std::string side;
    for (const Change& change : changes) {
        if (std::exchange(side, change.side) != change.side) {
            rows.push_back({.cells = {change.side, "", ""}, .heading = true});
        }
        rows.push_back({{change.subject, change.before.empty() ? "New" : change.before,
                         change.after.empty() ? "No counterpart" : change.after},
                        change.after.empty() ? colours::caution() : colours::text()});
        if (!change.note.empty()) {
            rows.push_back({{"", "", "    " + change.note}, colours::caution()});
        }
    }
    return rows;
}

std::string outcome_text(Document document) {
    std::vector<std::string> parts;
    for (const Army* army : armies_in(document)) {
        parts.push_back(fmt::format("{}: {}.", army->name, totals_text(*army, totals_of(*army))));
    }
    return fmt::format("{} {}.\nThe original stays as it is. † marks a house value.", join(parts, " "),
                       verdict(document, check(document)));
}

Options boards_of(const Scenario& scenario, const Ruleset& rules) {
    Options options{{"", "One that suits the rules"},
                    {scenario.field.board.text(), "As now: " + scenario.field.board.long_text()}};
    append(options, boards_for(rules));
    return options;
}

}  // namespace

std::optional<Document> ask_refight(wxWindow* parent, Library& library, const Document& original) {
    FormDialog dialog(parent, "Refight under");
    const auto* scenario = std::get_if<Scenario>(&original);
    const std::string own = scenario != nullptr ? scenario->rules->id : std::get<Army>(original).rules->id;
    std::function<Document()> preview;
    const auto refresh = [&](const std::string&) { dialog.attempt(preview); };
    auto* rules = dialog.add_choice("Rules", refresh);
    auto* board = dialog.add_choice("Board", refresh);
    auto* changes =
        new RowList(&dialog, "Changes", {{"", 150}, {"Was", 370}, {"Becomes"}}, wxLC_SINGLE_SEL, [] {});
    dialog.add_below(changes, {1080, 400});
    wxStaticText* outcome = dialog.add_below(text_block(&dialog, "Outcome", 2));
    preview = [&] {
        Target target{library.sources().ruleset(rules->chosen())};
        if (scenario != nullptr) {
            board->show(boards_of(*scenario, *target.rules), board->chosen());
            target.board =
                board->chosen().empty() ? std::nullopt : std::optional(Board::parse(board->chosen()));
        }
        Conversion conversion = convert(original, target);
        changes->show(change_rows(conversion.changes));
        show_text(outcome, outcome_text(conversion.result));
        return std::move(conversion.result);
    };
    const std::vector<Entry> rulesets = library.search({Kind::ruleset});
    const auto other = std::ranges::find_if(rulesets, [&](const Entry& entry) { return entry.id != own; });
    rules->show(options_of(rulesets), other != rulesets.end() ? other->id : own);
    Form::show(board, scenario != nullptr);
    refresh("");
    return dialog.ask<Document>("Open as a new document", preview);
}

}  // namespace muster::editor
