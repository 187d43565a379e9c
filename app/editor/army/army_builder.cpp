#include "app/editor/army/army_builder.h"

#include <utility>

#include "app/editor/army/army_menu.h"
#include "app/editor/army/choice_dialogs.h"
#include "app/editor/army/random_dialogs.h"
#include "app/editor/army/unit_dialogs.h"
#include "app/editor/library/import_preview.h"
#include "app/editor/widgets/background.h"
#include "app/editor/widgets/clipboard.h"
#include "app/jobs/clipboard.h"
#include "importers/read.h"
#include "importers/xml/xml.h"
#include "model/armies/army_edits.h"
#include "model/armies/command_edits.h"
#include "model/armies/drop_list.h"
#include "model/armies/roles.h"
#include "model/generator/generator.h"
#include "templates/wording/phrases.h"

namespace muster::editor {

ArmyBuilder::ArmyBuilder(wxWindow* parent, ArmySlot slot, Library& library,
                         const std::function<void()>& replace)
    : View(parent),
      slot_(slot),
      library_(library),
      settings_(new ArmySettings(this, slot)),
      columns_(new FourColumns(this, {.add =
                                          [this](const std::string& troop) {
                                              add("Add unit", [&](Army& army) {
                                                  return std::vector{add_unit(army, troop, target_command())};
                                              });
                                          },
                                      .remove =
                                          [this](const std::string& troop) {
                                              slot_.edit("Remove unit",
                                                         [&](Army& army) { remove_unit_of(army, troop); });
                                          }})),
      totals_(text_block(this, "Totals", 1)),
      origin_(text_block(this, "Ruleset and list", 1)) {
    const Ruleset& rules = *slot.army().rules;
    wxButton* more = menu_button(columns_, "More", [this] { show_menu(); });
    more->SetToolTip(
        L"Complete or reroll the army, make it legal, and add generals, units of your own or options");
    wxButton* allies =
        action_button(columns_, "Allies…", Action::allies, "Call on allies and mercenaries (Ctrl+Shift+L)");
    allies->MoveBeforeInTabOrder(more);
    columns_->add_to_foot(allies);
    columns_->add_to_foot(more);

    units_ = new UnitList(this, rules, [this](Picked picked) {
        picked_ = std::move(picked);
        show_selection();
    });
    units_->on_rename([this](UnitId unit, const std::string& name) {
        slot_.edit("Rename unit", [&](Army& army) { rename_unit(army, unit, name); });
    });
    units_->rows().on_delete([this] { remove_picked(); });
    units_->rows().Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { ask_for(this, Action::details); });
    units_->rows().Bind(wxEVT_CONTEXT_MENU, [this](wxContextMenuEvent&) { show_menu(); });
    remove_ = button(this, "Remove", [this] { remove_picked(); });
    Box edits(wxHORIZONTAL);
    edits.add(remove_)
        .space()
        .add(action_button(this, "Up", Action::move_up, "Move up (Ctrl+Up)"))
        .add(action_button(this, "Down", Action::move_down, "Move down (Ctrl+Down)"))
        .add(action_button(this, "New " + rules.nouns.command, Action::form_command,
                           "Form one from the selected units (Ctrl+G)"));
    inspector_ = new UnitInspector(this, slot);

    totals_->SetFont(GetFont().Bold());
    origin_->SetFont(smaller(GetFont(), 0.92F));
    Box top(wxHORIZONTAL);
    top.add(settings_, 1);
    if (replace) {
        top.add(button(this, "Change army…", replace));
    }
    auto* head = new wxBoxSizer(wxVERTICAL);
    for (wxStaticText* line : {totals_, origin_}) {
        head->Add(line, wxSizerFlags().Expand());
    }

    const Box army = Box(wxVERTICAL).add(head).add(units_, 1).add(edits);
    const Box middle = Box(wxHORIZONTAL).add(columns_, 1).add(army);
    Box(wxVERTICAL).add(top).add(middle, 1).add(inspector_).fill(this);
}

wxButton* ArmyBuilder::action_button(wxWindow* parent, std::string_view text, Action action,
                                     const std::string& tip) {
    wxButton* control = button(parent, text, action);
    control->SetMinSize({control->GetTextExtent(to_wx(text)).x + FromDIP(20), -1});
    control->SetToolTip(to_wx(tip));
    buttons_.emplace_back(control, action);
    return control;
}

void ArmyBuilder::show_menu() {
    const std::unique_ptr<wxMenu> menu(army_menu());
    PopupMenu(menu.get());
}

void ArmyBuilder::refresh() {
    settings_->refresh();
    columns_->show(slot_.army());
    // With no list there is one column of troops, and the army can have the room.
    constexpr int room_for_names = 162;
    const wxSize least(std::max(FromDIP(slot_.army().list ? 290 : 440),
                                units_->rows().fixed_width() + FromDIP(room_for_names)),
                       FromDIP(80));
    if (units_->GetMinSize() != least) {
        units_->SetMinSize(least);
        Layout();
    }
    units_->show(slot_.army(), slot_.findings());
    show_totals();
    show_selection();
}

void ArmyBuilder::point_at(const Finding& finding) {
    picked_ = {finding.units};
    show_selection();
    if (finding.units.empty()) {
        columns_->point_at(finding.troop);
    }
}

std::function<void()> ArmyBuilder::action_for(Action action) {
    const Army& army = slot_.army();
    const auto only_if = [](bool possible, std::function<void()> work) {
        return possible ? std::move(work) : nullptr;
    };
    switch (action) {
        case Action::paste:
            return [this] { paste(); };
        case Action::add_own_unit:
            return [this] { add_own(); };
        case Action::add_general:
            return only_if(general_role(*army.rules) != nullptr && general_role(*army.rules)->alone, [this] {
                add("Add general",
                    [&](Army& edited) { return std::vector{add_lone_general(edited, target_command())}; });
            });
        case Action::form_command:
            return [this] {
                slot_.edit("Form " + slot_.army().rules->nouns.command,
                           [&](Army& edited) { picked_ = {.command = form_command(edited, picked_.units)}; });
            };
        case Action::complete_army:
            return [this] { complete("Complete army", slot_.army()); };
        case Action::reroll_army:
            return [this] { complete("Reroll army", keeping_only(slot_.army(), picked_.units)); };
        case Action::make_legal:
            return [this] { take("Make legal", ask_make_legal(this, slot_.army())); };
        case Action::figures_needed:
            return [this] { take("Complete army", ask_figures(this, library_, slot_.army())); };
        case Action::choices:
            return only_if(!army.rules->choices.empty() || (army.list && !army.list->choices.empty()),
                           [this] { take("Change options", ask_choices(this, slot_.army())); });
        case Action::allies:
            return only_if(static_cast<bool>(army.list),
                           [this] { take("Change allies", ask_allies(this, library_, slot_.army())); });
        case Action::drop_list:
            return only_if(static_cast<bool>(army.list), [this] { slot_.edit("Drop list", drop_list); });
        default:
            return picked_.units.empty() ? nullptr : unit_action(action);
    }
}

std::function<void()> ArmyBuilder::unit_action(Action action) {
    switch (action) {
        case Action::cut:
        case Action::copy:
            return [this, action] {
                set_clipboard(copy_as_text(slot_.army(), picked_.units));
                if (action == Action::cut) {
                    remove_picked();
                }
            };
        case Action::duplicate:
            return [this] {
                add("Duplicate",
                    [&](Army& army) { return copy_units(army, army, picked_.units, target_command()); });
            };
        case Action::move_up:
        case Action::move_down:
            return [this, up = action == Action::move_up] {
                slot_.edit(up ? "Move up" : "Move down", [&](Army& army) {
                    move_units(army, picked_.units, up ? RosterWay::up : RosterWay::down);
                });
            };
        case Action::rename:
            return [this] { units_->start_renaming(*find_unit(slot_.army(), picked_.units.front())); };
        case Action::details:
            return
                [this] { take("Change unit", ask_unit_details(this, slot_.army(), picked_.units.front())); };
        default:
            return {};
    }
}

void ArmyBuilder::add(const std::string& name, const std::function<std::vector<UnitId>(Army&)>& change) {
    slot_.edit(name, [&](Army& army) { picked_ = {change(army)}; });
}

void ArmyBuilder::take(const std::string& name, const std::optional<Army>& changed) {
    if (changed) {
        slot_.edit(name, [&](Army& army) { army = *changed; });
    }
}

void ArmyBuilder::complete(const std::string& name, const Army& start) {
    Army army;
    if (run_in_background(this, "Raising troops",
                          [&](const Progress&) { army = Generator(start).generate(fresh_seed()); })) {
        if (name.starts_with("Complete") && unit_count(army) == unit_count(start)) {
            throw Error("The army is as full as its list and budget allow.");
        }
        take(name, army);
    }
}

/// What was not copied from Muster goes through the import preview.
void ArmyBuilder::paste() {
    std::string text = clipboard_text();
    if (!is_xml(text)) {
        const Army& army = slot_.army();
        const std::optional<ApprovedImport> agreed =
            preview_import(this, library_, {.pasted = text}, "Add to this army", army.rules->id,
                           army.list ? army.list->id : "");
        if (!agreed) {
            return;
        }
        text = write_xml(agreed->arrivals.at(agreed->chosen).document);
    }
    add("Paste units",
        [&](Army& edited) { return paste_units(edited, text, library_.sources(), target_command()); });
}

void ArmyBuilder::add_own() {
    if (const std::optional<Troop> troop = ask_own_troop(this)) {
        add("Add unit", [&](Army& army) {
            return std::vector{add_own_unit(army, troop->name, troop->description, target_command())};
        });
    }
}

void ArmyBuilder::remove_picked() {
    if (!picked_.units.empty()) {
        slot_.edit(picked_.units.size() == 1 ? "Remove unit" : "Remove units",
                   [&](Army& army) { remove_units(army, picked_.units); });
    } else if (const std::optional<std::size_t> command = std::exchange(picked_.command, std::nullopt)) {
        slot_.edit("Dissolve " + slot_.army().rules->nouns.command,
                   [&](Army& army) { dissolve_command(army, *command); });
    }
}

void ArmyBuilder::show_totals() {
    const Army& army = slot_.army();
    const std::vector<Profile> profiles = profiles_of(army);
    const Totals totals = totals_of(army, profiles);
    const bool over_budget = army.game.budget && totals.points > *army.game.budget;
    show_text(totals_, totals_text(army, totals), over_budget ? colours::problem() : colours::text());
    const std::string origin = join_present({army.list ? army.list->name : "", army.rules->name}, " · ");
    show_text(origin_, origin, colours::quiet());
    origin_->SetToolTip(to_wx(origin));
}

void ArmyBuilder::show_selection() {
    picked_ = units_->select(picked_);
    remove_->Enable(picked_.command.has_value());
    for (const auto& [control, action] : buttons_) {
        control->Enable(action_for(action) != nullptr);
    }
    inspector_->show(picked_);
}

}  // namespace muster::editor
