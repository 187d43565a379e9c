#include "app/editor/army/army_builder.h"

#include <span>

#include "model/armies/army_edits.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "templates/sheets/house_style.h"
#include "templates/wording.h"

namespace muster::editor {
namespace {

/// The list of units shows size and cost. Under rules with neither, it shows the first few statistics.
std::span<const Stat> listed_stats(const Ruleset& rules) {
    return {rules.stats.data(),
            rules.sized || has_points(rules) ? 0 : std::min<std::size_t>(rules.stats.size(), 3)};
}

std::vector<RowList::Column> unit_columns(const Ruleset& rules) {
    std::vector<RowList::Column> columns{{"Unit"}};
    if (rules.sized) {
        columns.push_back({"Figures", 66, wxLIST_FORMAT_RIGHT});
    }
    if (has_points(rules)) {
        columns.push_back({"Points", 62, wxLIST_FORMAT_RIGHT});
    }
    for (const Stat& stat : listed_stats(rules)) {
        columns.push_back({stat.heading, std::max(66, 10 * static_cast<int>(stat.heading.size()))});
    }
    return columns;
}

std::vector<std::string> unit_cells(const Ruleset& rules, const Profile& unit, bool at_fault) {
    std::vector<std::string> cells{(at_fault ? "⚠ " : "") + unit.unit->name + (unit.general ? " ★" : "")};
    if (rules.sized) {
        cells.push_back(std::to_string(unit.size.figures));
    }
    if (has_points(rules)) {
        cells.push_back(marked(unit.points.text(), unit.house_points));
    }
    for (const Stat& stat : listed_stats(rules)) {
        const StatValue* value = find_id(unit.stats, stat.id);
        cells.push_back(value != nullptr ? marked(capitalised(value->text), value->house) : "");
    }
    return cells;
}

}  // namespace

ArmyBuilder::ArmyBuilder(wxWindow* parent, ArmySlot slot, const std::function<void()>& replace)
    : View(parent),
      slot_(slot),
      settings_(new ArmySettings(this, slot)),
      columns_(new FourColumns(
          this, {.add =
                     [this](const std::string& troop) {
                         add("Add unit", [&](Army& army) { return add_unit(army, troop); });
                     },
                 .remove =
                     [this](const std::string& troop) {
                         slot_.edit("Remove unit", [&](Army& army) { remove_unit_of(army, troop); });
                     }})),
      totals_(text_block(this, "Totals", 1)),
      origin_(text_block(this, "Ruleset and list", 1)),
      units_(new RowList(this, "Units", unit_columns(*slot.army().rules), 0, [this] { take_selection(); })),
      remove_(button(this, "Remove", [this] { remove_selected(); })),
      inspector_(new UnitInspector(this, slot)) {
    totals_->SetFont(GetFont().Bold());
    origin_->SetFont(GetFont().Scaled(0.92F));

    units_->on_delete([this] { remove_selected(); });

    Box buttons(wxHORIZONTAL);
    buttons.add(remove_);
    if (const Role* general = general_role(*slot.army().rules); general != nullptr && general->alone) {
        wxButton* add_general = button(this, "Add general", [this] { add("Add general", add_lone_general); });
        add_general->MoveAfterInTabOrder(remove_);
        buttons.add(add_general);
    }
    Box top(wxHORIZONTAL);
    top.add(settings_, 1);
    if (replace) {
        top.add(button(this, "Change army…", replace));
    }

    auto* head = new wxBoxSizer(wxVERTICAL);
    for (wxStaticText* line : {totals_, origin_}) {
        head->Add(line, wxSizerFlags().Expand());
    }
    const Box army = Box(wxVERTICAL).add(head).add(units_, 1).add(buttons.sizer());
    const Box middle = Box(wxHORIZONTAL).add(columns_, 1).add(army.sizer());
    Box(wxVERTICAL).add(top.sizer()).add(middle.sizer(), 1).add(inspector_).fill(this);
}

void ArmyBuilder::refresh() {
    settings_->refresh();
    columns_->show(slot_.army());
    // With no list there is one column of troops, and the army can have the room.
    const wxSize least = FromDIP(wxSize(slot_.army().list ? 320 : 560, 80));
    if (units_->GetMinSize() != least) {
        units_->SetMinSize(least);
        Layout();
    }
    show_units();
    show_selection();
}

void ArmyBuilder::point_at(const Finding& finding) {
    selected_ = finding.units;
    show_selection();
    if (finding.units.empty()) {
        columns_->point_at(finding.troop);
    }
}

void ArmyBuilder::add(const std::string& name, const std::function<UnitId(Army&)>& change) {
    slot_.edit(name, [&](Army& army) { selected_ = {change(army)}; });
}

void ArmyBuilder::remove_selected() {
    slot_.edit(selected_.size() == 1 ? "Remove unit" : "Remove units",
               [&](Army& army) { remove_units(army, selected_); });
}

void ArmyBuilder::take_selection() {
    const std::vector<const Unit*> units = units_of(slot_.army());
    selected_.clear();
    for (const std::size_t row : units_->selection()) {
        selected_.push_back(units.at(row)->id);
    }
    show_selection();
}

void ArmyBuilder::show_units() {
    const Army& army = slot_.army();
    const std::vector<Profile> profiles = profiles_of(army);
    // A finding about the whole army, such as its budget, would mark every unit and so point at none.
    std::map<UnitId, Severity> faults;
    for (const Finding& finding : slot_.findings()) {
        if (finding.waived ||
            (finding.units.size() == profiles.size() && finding.troop.empty() && profiles.size() > 1)) {
            continue;
        }
        for (const UnitId unit : finding.units) {
            faults.try_emplace(unit, finding.severity);
        }
    }
    std::vector<RowList::Row> rows;
    for (const Profile& unit : profiles) {
        const auto fault = faults.find(unit.unit->id);
        rows.push_back({unit_cells(*army.rules, unit, fault != faults.end())});
        if (fault != faults.end()) {
            rows.back().colour = fault->second == Severity::error ? colours::problem() : colours::caution();
        }
    }
    units_->show(std::move(rows));

    const Totals totals = totals_of(profiles);
    const bool over_budget = army.game.budget && totals.points > *army.game.budget;
    show_text(totals_, totals_text(army, totals), over_budget ? colours::problem() : colours::text());
    show_text(origin_, join_present({army.list ? army.list->name : "", army.rules->name}, " · "),
              colours::quiet());
}

void ArmyBuilder::show_selection() {
    std::vector<std::size_t> rows;
    const std::vector<const Unit*> units = units_of(slot_.army());
    for (std::size_t row = 0; row < units.size(); ++row) {
        if (contains(selected_, units[row]->id)) {
            rows.push_back(row);
        }
    }
    units_->select(rows);
    remove_->Enable(!rows.empty());
    inspector_->show(rows.size() == 1 ? std::optional(units[rows.front()]->id) : std::nullopt);
}

}  // namespace muster::editor
