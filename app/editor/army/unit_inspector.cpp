#include "app/editor/army/unit_inspector.h"

#include <fmt/core.h>

#include "app/editor/widgets/actions.h"
#include "model/armies/army_edits.h"
#include "model/armies/command_edits.h"
#include "model/armies/roles.h"
#include "model/armies/sizes.h"
#include "model/core/ceilings.h"
#include "model/core/lookup.h"
#include "templates/wording/phrases.h"

namespace muster::editor {
namespace {

/// One that follows from other statistics is left to the details, as any past the first few are.
bool is_rating(const Stat& stat) {
    const auto follows = [](const Case& option) {
        return std::ranges::count(option.when.clauses, Facet::stat, &Clause::facet) > 0;
    };
    return stat.closed && std::ranges::none_of(stat.formula.cases, follows);
}

/// The words before an upgrade's own, which show where a unit takes only one of several.
std::string lead_for(const std::vector<Upgrade>& upgrades, std::size_t index) {
    if (index == 0) {
        return "Upgrade: ";
    }
    return !upgrades[index].group.empty() && upgrades[index].group == upgrades[index - 1].group ? "or " : "";
}

std::string army_text(const Army& army) {
    std::vector<std::string> parts = choice_texts(army);
    for (const auto& [name, figures] : tally_texts(army, profiles_of(army))) {
        parts.push_back(fmt::format("{} {}", name, figures));
    }
    return join(parts, " · ");
}

}  // namespace

UnitInspector::UnitInspector(wxWindow* parent, ArmySlot slot)
    : wxPanel(parent),
      slot_(slot),
      name_(new TextInput(this, "Unit name",
                          [this](const std::string& typed) {
                              rename(typed);
                              return true;
                          })),
      size_(new NumberInput(this, "Unit size", 1, ceiling::figures,
                            [this](int size) {
                                edit(
                                    "Resize unit",
                                    [&](Army& army, UnitId unit) { resize_unit(army, unit, size); },
                                    Entered::by_typing);
                            })),
      role_(new ChoiceInput(this, "Role",
                            [this](const std::string& id) {
                                edit("Change role",
                                     [&](Army& army, UnitId unit) { set_role(army, unit, id); });
                            })),
      stats_(text_block(this, "Unit statistics", 1)) {
    constexpr std::size_t most_ratings = 3;
    const Ruleset& rules = *slot_.army().rules;
    Box row(wxHORIZONTAL);
    row.add("Unit", name_, 1).add("Figures", size_).add("Role", role_);
    Form::show(size_, has_unit_sizes(rules));
    Form::show(role_, std::ranges::any_of(rules.roles, &Role::in_unit));
    role_->SetMinSize({FromDIP(rules.roles.size() > 2 ? 150 : 104), -1});
    for (const Stat& stat : rules.stats) {
        if (!is_rating(stat) || choices_.size() == most_ratings) {
            continue;
        }
        auto* choice = choices_[stat.id] =
            new ChoiceInput(this, stat.name, [this, stat](const std::string& value) {
                edit("Change " + fold(stat.name),
                     [&](Army& army, UnitId unit) { set_stat(army, unit, stat.id, value); });
            });
        const bool has_long_names =
            std::ranges::any_of(stat.values, [](const Term& value) { return value.name.size() > 10; });
        choice->SetMinSize({FromDIP(has_long_names ? 170 : 108), -1});
        row.add(stat.name.size() > 12 ? stat.heading : stat.name, choice);
    }
    details_ = button(this, "Details…", Action::details);
    details_->SetToolTip(L"Its description, command, cost and every statistic (Alt+Enter)");
    stats_->SetFont(smaller(GetFont(), 0.92F));
    foot_.add(stats_, 1).sizer()->SetMinSize(1, GetCharHeight() + FromDIP(4));
    Box(wxVERTICAL).add(row.add(details_)).add(foot_).fill(this, 0);
}

void UnitInspector::show(const Picked& picked) {
    const Army& army = slot_.army();
    const Unit* unit = picked.units.size() == 1 ? find_unit(army, picked.units[0]) : nullptr;
    unit_ = unit != nullptr ? std::optional(unit->id) : std::nullopt;
    command_ = picked.units.empty() ? picked.command : std::nullopt;
    const std::string command_name = command_ ? army.commands.at(*command_).name : "";
    name_->GetPrevSibling()->SetLabel(to_wx(command_ ? capitalised(army.rules->nouns.command) : "Unit"));
    name_->Enable(unit_ || command_);
    name_->show(unit != nullptr ? unit->name : command_name);

    const Profile profile = unit != nullptr ? profile_of(army, *unit) : Profile();
    show_unit(army, profile);
    show_upgrades(profile);
    const std::string about = unit != nullptr ? stats_text(army, profile) : "";
    const std::string text = join_present({about, army_text(army)}, "     |     ");
    show_text(stats_, text.empty() ? "Select one unit to change it." : text, colours::quiet());
    const std::vector<std::string> wordings =
        mapped(special_rules_of(*army.rules, profile.special_rules), [&](const TroopRule* rule) {
            return join_present({rule->name, troop_rule_text(*rule, *army.rules)}, ": ");
        });
    stats_->SetToolTip(to_wx(join_present({text, join(wordings, "\n")}, "\n")));
    Layout();
}

void UnitInspector::show_unit(const Army& army, const Profile& unit) {
    for (wxWindow* control : std::initializer_list<wxWindow*>{size_, role_, details_}) {
        control->Enable(unit_.has_value());
    }
    size_->GetPrevSibling()->SetLabel(in_models(unit) ? L"Models" : L"Figures");
    size_->show(std::max(1, headcount(unit)));
    size_->SetIncrement(ruleset_sizes(*army.rules, unit).step);
    Options roles{{"", "None"}};
    for (const Role* role : roles_for(*army.rules, unit)) {
        roles.push_back({role->id, role->name});
    }
    role_->show(roles, unit.role);
    for (const auto& [id, choice] : choices_) {
        const Stat& stat = *find_id(army.rules->stats, id);
        const StatValue* value = find_id(unit.stats, id);
        const bool can_be_blank = stat.formula.cases.empty() || value == nullptr;
        choice->show(options_of(stat.values, {"", can_be_blank ? "–" : ""}),
                     value != nullptr ? value->text : "");
        choice->Enable(unit_.has_value());
    }
}

void UnitInspector::show_upgrades(const Profile& unit) {
    upgrade_ids_ = unit.entry != nullptr ? ids_of(unit.entry->upgrades) : std::vector<std::string>();
    while (upgrades_.size() < upgrade_ids_.size()) {
        upgrades_.push_back(tick_box(this, "", [this, index = upgrades_.size()](bool taken) {
            const std::string id = upgrade_ids_.at(index);
            edit("Change upgrade",
                 [&](Army& edited, UnitId changed) { set_upgrade(edited, changed, id, taken); });
        }));
        foot_.sizer()->Insert(upgrades_.size() - 1, upgrades_.back(),
                              wxSizerFlags().CentreVertical().Border(wxRIGHT, FromDIP(2 * gap)));
    }
    for (std::size_t index = 0; index < upgrades_.size(); ++index) {
        wxCheckBox* box = upgrades_[index];
        box->Show(index < upgrade_ids_.size());
        if (index < upgrade_ids_.size()) {
            const Upgrade& upgrade = unit.entry->upgrades[index];
            box->SetLabelText(
                to_wx(lead_for(unit.entry->upgrades, index) + upgrade_label(upgrade, *slot_.army().rules)));
            box->SetName(to_wx(upgrade.name));
            box->SetToolTip(to_wx(upgrade_text(*unit.entry, upgrade, slot_.army().rules.get())));
            box->SetValue(contains(unit.upgrades, upgrade.id));
        }
    }
}

void UnitInspector::rename(const std::string& typed) {
    if (const std::optional<std::size_t> command = command_) {
        slot_.edit(
            "Rename " + slot_.army().rules->nouns.command,
            [&](Army& army) { rename_command(army, *command, typed); },
            fmt::format("name of command {}", *command));
    } else {
        edit(
            "Rename unit", [&](Army& army, UnitId unit) { rename_unit(army, unit, typed); },
            Entered::by_typing);
    }
}

void UnitInspector::edit(const std::string& name, const std::function<void(Army&, UnitId)>& change,
                         Entered entry) {
    if (!unit_) {
        return;
    }
    const UnitId unit = *unit_;
    slot_.edit(
        name, [&](Army& army) { change(army, unit); },
        entry == Entered::by_typing ? unit_key(name, unit) : "");
}

}  // namespace muster::editor
