#include "app/editor/army/unit_inspector.h"

#include <fmt/core.h>

#include "model/armies/army_edits.h"
#include "model/core/ceilings.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "templates/wording.h"

namespace muster::editor {

UnitInspector::UnitInspector(wxWindow* parent, ArmySlot slot)
    : wxPanel(parent),
      slot_(slot),
      name_(new TextInput(this, "Unit name",
                          [this](const std::string& typed) {
                              edit(
                                  "Rename unit",
                                  [&](Army& army, UnitId unit) { rename_unit(army, unit, typed); }, true);
                              return true;
                          })),
      size_(new NumberInput(this, "Unit size", 1, ceiling::figures,
                            [this](int size) {
                                edit(
                                    "Resize unit",
                                    [&](Army& army, UnitId unit) { resize_unit(army, unit, size); }, true);
                            })),
      general_(new wxCheckBox(this, wxID_ANY, L"General")),
      stats_(text_block(this, "Unit statistics", 1)) {
    const Ruleset& rules = *slot_.army().rules;

    Box row(wxHORIZONTAL);
    row.add("Unit", name_, 1).add("Figures", size_);
    Form::show(size_, rules.sized);
    for (const Stat& stat : rules.stats) {
        if (!stat.closed) {
            continue;
        }
        choices_[stat.id] = new ChoiceInput(this, stat.name, [this, stat](const std::string& value) {
            edit("Change " + fold(stat.name),
                 [&](Army& army, UnitId unit) { set_stat(army, unit, stat.id, value); });
        });
        choices_[stat.id]->MoveBeforeInTabOrder(general_);
        choices_[stat.id]->SetMinSize({FromDIP(108), -1});
        row.add(stat.name.size() > 12 ? stat.heading : stat.name, choices_[stat.id]);
    }
    general_->SetName(general_->GetLabel());
    general_->Show(general_role(rules) != nullptr && !general_role(rules)->alone);
    general_->Bind(wxEVT_CHECKBOX, [this](wxCommandEvent& event) {
        edit("Move the general",
             [&](Army& army, UnitId unit) { set_general(army, unit, event.IsChecked()); });
    });
    stats_->SetFont(GetFont().Scaled(0.92F));

    Box(wxVERTICAL).add(row.add(general_).sizer()).add(stats_).fill(this, 0);
}

void UnitInspector::show(std::optional<UnitId> unit) {
    const Army& army = slot_.army();
    const Unit* shown = unit ? find_unit(army, *unit) : nullptr;
    unit_ = shown != nullptr ? unit : std::nullopt;
    Enable(shown != nullptr);
    name_->show(shown != nullptr ? shown->name : "");
    show_stats(army, shown);
}

void UnitInspector::show_stats(const Army& army, const Unit* unit) {
    const Profile profile = unit != nullptr ? profile_of(army, *unit) : Profile();
    const bool in_models = profile.description != nullptr && comes_in_models(profile.description->type);
    size_->GetPrevSibling()->SetLabel(in_models ? L"Models" : L"Figures");
    size_->show(std::max(1, headcount(profile)));
    general_->SetValue(profile.general);
    show_text(stats_, unit != nullptr ? stats_text(army, profile) : "Select one unit to change it.",
              colours::quiet());
    for (const auto& [id, choice] : choices_) {
        const Stat& stat = *find_id(army.rules->stats, id);
        const StatValue* value = find_id(profile.stats, id);
        const bool can_be_blank = stat.formula.cases.empty() || value == nullptr;
        choice->show(options_of(stat.values, {"", can_be_blank ? "–" : ""}),
                     value != nullptr ? value->text : "");
    }
}

void UnitInspector::edit(const std::string& name, const std::function<void(Army&, UnitId)>& change,
                         bool is_typed) {
    if (!unit_) {
        return;
    }
    const UnitId unit = *unit_;
    slot_.edit(
        name, [&](Army& army) { change(army, unit); }, is_typed ? unit_key(name, unit) : "");
}

}  // namespace muster::editor
