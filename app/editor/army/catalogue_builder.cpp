#include "app/editor/army/catalogue_builder.h"

#include <algorithm>
#include <memory>

#include <fmt/format.h>
#include <wx/menu.h>
#include <wx/stattext.h>

#include "app/editor/army/army_menu.h"
#include "app/editor/army/catalogue_dialogs.h"
#include "app/editor/army/random_dialogs.h"
#include "app/editor/widgets/actions.h"
#include "app/editor/widgets/background.h"
#include "app/editor/widgets/clipboard.h"
#include "app/jobs/clipboard.h"
#include "model/armies/army_edits.h"
#include "model/armies/catalogue_army.h"
#include "model/armies/command_edits.h"
#include "model/armies/details.h"
#include "model/armies/totals.h"
#include "model/catalogues/nature.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/generator/generator.h"
#include "templates/wording/phrases.h"

namespace muster::editor {
namespace {

std::string profile_text(const Army& army, const Unit& unit) {
    const Profile profile = profile_of(army, unit);
    std::vector<std::string> values;
    for (const Stat& stat : army.rules->stats) {
        const std::string value = shown_stat(profile, stat, {});
        values.push_back(value.empty() ? "" : fmt::format("{} {}", stat.heading, value));
    }
    return join_present({join_present(values, " · "), replace_all(unit_notes(unit), "\n", ". ")}, "\n");
}

/// A finding about every unit points at none.
bool is_at_fault(const std::vector<Finding>& findings, const Army& army, UnitId unit) {
    return std::ranges::any_of(findings, [&](const Finding& finding) {
        return !finding.waived && contains(finding.units, unit) && !finding.is(Rule::points) &&
               (finding.units.size() == 1 || finding.units.size() < unit_count(army));
    });
}

}  // namespace

CatalogueBuilder::CatalogueBuilder(wxWindow* parent, ArmySlot slot, Library& library,
                                   const std::function<void()>& replace)
    : View(parent),
      slot_(slot),
      library_(library),
      settings_(new ArmySettings(this, slot)),
      force_(new ChoiceInput(this, "Force",
                             [this](const std::string& path) {
                                 slot_.edit("Change force",
                                            [&](Army& army) { change_force(army, force_id_, path); });
                             })),
      offers_(new OfferList(this, "On offer",
                            {.take = [this](const auto& row) { add_offer(row); },
                             .give_up = [this](const auto& row) { give_up(row); }})),
      totals_(text_block(this, "Totals", 1)),
      army_(new RowList(this, "Units", {{"Unit"}, {"Points", 56, wxLIST_FORMAT_RIGHT}}, 0,
                        [this] {
                            picked_ =
                                mapped(army_->selection(), [&](std::size_t row) { return lines_.at(row); });
                            show_selection();
                        })),
      options_(
          new OfferList(this, "Options",
                        {.take =
                             [this](const auto& row) {
                                 slot_.edit("Take " + row.name,
                                            [&](Army& army) { take_offer(army, row.holder, row.path); });
                             },
                         .give_up = [this](const auto& row) { give_up(row); },
                         .set_number =
                             [this](const auto& row, int number) {
                                 slot_.edit(
                                     "Change number",
                                     [&](Army& army) { set_selection_number(army, row.selection, number); },
                                     fmt::format("number {}", row.selection));
                             }})),
      profile_(text_block(this, "Profile", 3)) {
    totals_->SetFont(GetFont().Bold());
    force_->SetMinSize({FromDIP(170), -1});
    army_->SetMinSize(FromDIP(wxSize(220, 80)));
    const auto show_menu = [this] {
        const std::unique_ptr<wxMenu> menu(army_menu());
        PopupMenu(menu.get());
    };
    army_->on_delete([this] { remove_picked(); });
    army_->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { ask_for(this, Action::details); });
    army_->Bind(wxEVT_CONTEXT_MENU, [show_menu](wxContextMenuEvent&) { show_menu(); });
    remove_ = button(this, "Remove", [this] { remove_picked(); });
    Box top(wxHORIZONTAL);
    top.add(settings_, 1).add("Force", force_).add(button(this, "Add force…", Action::allies));
    if (replace) {
        top.add(button(this, "Change army…", replace));
    }
    const Box edits = Box(wxHORIZONTAL)
                          .add(remove_)
                          .space()
                          .add(button(this, "Complete", Action::complete_army))
                          .add(menu_button(this, "More", show_menu));
    army_->show_badges();
    const Box army = Box(wxVERTICAL).add(totals_).add(army_, 1).add(edits);
    Box(wxVERTICAL)
        .add(top)
        .add(Box(wxHORIZONTAL).add(offers_, 1).add(army, 1).add(options_, 1), 1)
        .add(profile_)
        .fill(this);
}

/// The units under their commands, and then all else that has been taken, with any further forces.
void CatalogueBuilder::add_lines(const catalogues::Evaluation& roster, std::vector<RowList::Row>& rows) {
    const Army& army = slot_.army();
    const std::vector<Finding> findings = slot_.findings();
    const auto selection_of = [&](UnitId unit) {
        const auto found = std::ranges::find_if(roster.nodes(), [&](const catalogues::Node& node) {
            return node.selection != nullptr && UnitId{node.selection->unit} == unit;
        });
        return found != roster.nodes().end() ? found->selection->id : 0;
    };
    std::optional<std::size_t> command;
    for (const Profile& unit : profiles_of(army)) {
        if (shows_commands(army) && std::exchange(command, unit.command) != unit.command) {
            lines_.push_back({.command = unit.command});
            rows.push_back({.cells = {command_title(army, unit.command), ""}, .heading = true});
        }
        const bool is_wrong = is_at_fault(findings, army, unit.unit->id);
        lines_.push_back({selection_of(unit.unit->id), unit.unit->id, unit.command});
        rows.push_back({.cells = {(is_wrong ? "× " : "") + unit.unit->name, unit.points.text()},
                        .colour = is_wrong ? colours::problem() : colours::text(),
                        .badge = unit.general ? Badge::star : Badge::none});
    }
    const std::size_t units_end = rows.size();
    for (std::size_t node = 1; node < roster.nodes().size(); ++node) {
        const catalogues::Node& each = roster[node];
        const bool is_only_force =
            node == 1 && std::ranges::count(roster.nodes(), true, &catalogues::Node::is_force) == 1;
        if (each.selection->unit != 0 || is_only_force ||
            (!each.is_force && !holds_units(roster, each.parent))) {
            continue;
        }
        if (rows.size() == units_end) {
            lines_.emplace_back();
            rows.push_back({.cells = {"Also taken", ""}, .heading = true});
        }
        lines_.push_back({each.selection->id});
        rows.push_back({{roster.name(node), holds_units(roster, node) ? "" : roster.points(node).text()},
                        each.offer == nullptr ? colours::problem() : colours::text()});
    }
}

void CatalogueBuilder::refresh() {
    const Army& army = slot_.army();
    if (!is_from_catalogue(army)) {
        return;
    }
    settings_->refresh();
    lines_.clear();
    std::vector<RowList::Row> rows;
    add_lines(*ArmyEvaluation(army), rows);
    army_->show(std::move(rows));
    const Totals totals = totals_of(army);
    show_text(totals_, totals_text(army, totals),
              army.game.budget && totals.points > *army.game.budget ? colours::problem() : colours::text());
    totals_->SetToolTip(to_wx(
        costs_text(filtered(army.costs, [](const Detail::Cost& cost) { return cost.amount != Decimal(); }))));
    std::vector<std::size_t> selected;
    for (std::size_t row = 0; row < lines_.size(); ++row) {
        const Line& line = lines_[row];
        const auto is_it = [&](const Line& old) {
            return old == line || (old.selection != 0 && old.selection == line.selection) ||
                   (old.unit && old.unit == line.unit);
        };
        if (std::ranges::any_of(picked_, is_it)) {
            selected.push_back(row);
        }
    }
    army_->select(selected);
    picked_ = mapped(selected, [&](std::size_t row) { return lines_[row]; });
    show_selection();
}

void CatalogueBuilder::show_force(const catalogues::Evaluation& roster, std::size_t force) {
    const catalogues::Offer* offer = roster[force].offer;
    force_id_ = roster[force].selection->id;
    Options kinds;
    if (offer != nullptr) {
        for (const catalogues::Offer& kind :
             offer->holder != nullptr ? offer->holder->menu().forces : offer->book->forces()) {
            kinds.push_back({kind.path.text, kind.entry->name});
        }
    }
    force_->show_with(std::move(kinds), {roster[force].selection->entry.text, roster.name(force)});
}

void CatalogueBuilder::show_selection() {
    const Army& army = slot_.army();
    const ArmyEvaluation evaluation(army);
    const catalogues::Evaluation& roster = *evaluation;
    remove_->Enable(!picked_.empty() && picked_.front() != Line());
    if (roster.nodes().size() == 1) {
        offers_->show("This catalogue has no force", {});
        return;
    }
    const int id = picked_.empty() ? 0 : picked_.front().selection;
    const std::size_t node = id != 0 && roster.node_of(id) != catalogues::nowhere ? roster.node_of(id) : 1;
    const std::size_t holder =
        holds_units(roster, node) || roster[node].is_force ? node : roster[node].parent;
    show_force(roster, roster[node].force);
    std::vector<catalogues::OfferRow> offered = units_on_offer(roster, holder);
    if (!roster[holder].is_force) {
        append(offered, units_on_offer(roster, roster[holder].force));
    }
    offers_->show(holder == 1 ? army.list->name : "For " + roster.name(holder), std::move(offered));
    const Unit* unit =
        picked_.empty() || !picked_.front().unit ? nullptr : find_unit(army, *picked_.front().unit);
    if (holder == node) {
        options_->show("Select a unit for its options", {});
    } else {
        options_->show(unit != nullptr ? unit->name : roster.name(node), option_rows(roster, node));
    }
    show_text(profile_, unit != nullptr ? profile_text(army, *unit) : "");
}

void CatalogueBuilder::point_at(const Finding& finding) {
    picked_ = mapped(finding.units, [](UnitId unit) { return Line{.unit = unit}; });
    refresh();
    (finding.units.empty() ? offers_ : options_)->point_at(finding.troop);
}

std::vector<UnitId> CatalogueBuilder::picked_units() const {
    return mapped(filtered(picked_, [](const Line& line) { return line.unit.has_value(); }),
                  [](const Line& line) { return *line.unit; });
}

std::function<void()> CatalogueBuilder::action_for(Action action) {
    switch (action) {
        case Action::complete_army:
            return [this] { complete("Complete army", slot_.army()); };
        case Action::reroll_army:
            return [this] { complete("Reroll army", keeping_only(slot_.army(), picked_units())); };
        case Action::make_legal:
            return [this] { take("Make legal", ask_make_legal(this, slot_.army())); };
        case Action::figures_needed:
            return [this] { take("Complete army", ask_figures(this, library_, slot_.army())); };
        case Action::allies:
            return [this] { take("Add force", ask_force(this, library_, slot_.army(), force_id_)); };
        case Action::paste:
            return [this] {
                slot_.edit("Paste units",
                           [&](Army& army) { paste_units(army, clipboard_text(), library_.sources(), 0); });
            };
        default:
            return picked_units().empty() ? nullptr : unit_action(action);
    }
}

std::function<void()> CatalogueBuilder::unit_action(Action action) {
    switch (action) {
        case Action::cut:
        case Action::copy:
            return [this, action] {
                set_clipboard(copy_as_text(slot_.army(), picked_units()));
                if (action == Action::cut) {
                    remove_picked();
                }
            };
        case Action::duplicate:
            return [this] {
                slot_.edit("Duplicate", [&](Army& army) {
                    copy_units(army, army, picked_units(), picked_.front().command);
                });
            };
        case Action::form_command:
            return [this] {
                slot_.edit("Form " + slot_.army().rules->nouns.command,
                           [&](Army& army) { form_command(army, picked_units()); });
            };
        case Action::move_up:
        case Action::move_down:
            return [this, up = action == Action::move_up] {
                slot_.edit(up ? "Move up" : "Move down", [&](Army& army) {
                    move_units(army, picked_units(), up ? RosterWay::up : RosterWay::down);
                });
            };
        case Action::rename:
        case Action::details:
            return [this] {
                take("Change unit", ask_selected_unit(this, slot_.army(), picked_units().front()));
            };
        default:
            return {};
    }
}

void CatalogueBuilder::add_offer(const catalogues::OfferRow& row) {
    // A unit goes in the selected command, unless its force or corps is the command.
    const bool has_one_holder = row.holder == 1 && slot_.army().roster.forces.size() <= 1;
    const std::optional<std::size_t> command =
        picked_.empty() || !has_one_holder ? std::nullopt : picked_.front().command;
    slot_.edit("Add " + row.name,
               [&](Army& army) { picked_ = {{take_offer(army, row.holder, row.path, command)}}; });
}

void CatalogueBuilder::give_up(const catalogues::OfferRow& row) {
    if (row.selection != 0) {
        slot_.edit("Give up " + row.name, [&](Army& army) { give_up_selection(army, row.selection); });
    }
}

void CatalogueBuilder::remove_picked() {
    const std::vector<Line> picked = picked_;
    const std::vector<UnitId> units = picked_units();
    slot_.edit(picked.size() == 1 ? "Remove unit" : "Remove units", [&](Army& army) {
        remove_units(army, units);
        for (const Line& line : picked) {
            if (!line.unit && line.selection != 0) {
                set_selection_number(army, line.selection, 0);
            }
        }
        if (picked.size() == 1 && units.empty() && picked.front().command) {
            dissolve_command(army, *picked.front().command);
        }
    });
}

void CatalogueBuilder::take(const std::string& name, const std::optional<Army>& changed) {
    if (changed) {
        slot_.edit(name, [&](Army& army) { army = *changed; });
    }
}

void CatalogueBuilder::complete(const std::string& name, const Army& start) {
    Army army;
    if (run_in_background(this, "Raising troops",
                          [&](const Progress&) { army = Generator(start).generate(fresh_seed()); })) {
        if (army.roster == slot_.army().roster) {
            throw Error("The army is as full as its catalogue and budget allow.");
        }
        take(name, army);
    }
}

}  // namespace muster::editor
