#include "app/editor/army/unit_list.h"

#include <map>
#include <span>

#include "model/core/lookup.h"
#include "model/core/text.h"
#include "templates/sheets/house_style.h"
#include "templates/wording/phrases.h"

namespace muster::editor {
namespace {

/// The list shows size and cost. Under rules with no sizes, it has room for the first few statistics.
std::span<const Stat> listed_stats(const Ruleset& rules) {
    return {rules.stats.data(),
            has_unit_sizes(rules) ? 0 : std::min<std::size_t>(rules.stats.size(), has_points(rules) ? 1 : 3)};
}

std::size_t longest_text(const Stat& stat) {
    std::size_t longest = stat.heading.size();
    for (const Term& value : stat.values) {
        longest = std::max(longest, value.name.size());
    }
    return longest;
}

std::vector<RowList::Column> unit_columns(const Ruleset& rules) {
    std::vector<RowList::Column> columns{{"Unit"}};
    if (has_unit_sizes(rules)) {
        columns.push_back({"Figures", 66, wxLIST_FORMAT_RIGHT});
    }
    if (has_points(rules)) {
        columns.push_back({"Points", 62, wxLIST_FORMAT_RIGHT});
    }
    for (const Stat& stat : listed_stats(rules)) {
        columns.push_back({stat.heading, std::clamp(8 * static_cast<int>(longest_text(stat)) + 14, 56, 120)});
    }
    return columns;
}

std::vector<std::string> unit_cells(const Ruleset& rules, const Profile& unit, std::string_view mark) {
    std::vector<std::string> cells{std::string(unit.is_part ? "  + " : "") + std::string(mark) +
                                   unit.unit->name};
    if (has_unit_sizes(rules)) {
        cells.push_back(std::to_string(unit.size.figures));
    }
    if (has_points(rules)) {
        cells.push_back(marked(unit.points.text(), unit.house_points));
    }
    for (const Stat& stat : listed_stats(rules)) {
        cells.push_back(shown_stat(unit, stat, {}));
    }
    return cells;
}

/// A finding about the whole army, such as its budget, would mark every unit and so point at none.
std::map<UnitId, Severity> faults_of(const std::vector<Finding>& findings, std::size_t units) {
    std::map<UnitId, Severity> faults;
    for (const Finding& finding : findings) {
        if (finding.waived || (finding.units.size() == units && finding.troop.empty() && units > 1)) {
            continue;
        }
        for (const UnitId unit : finding.units) {
            faults.try_emplace(unit, finding.severity);
        }
    }
    return faults;
}

}  // namespace

UnitList::UnitList(wxWindow* parent, const Ruleset& rules, std::function<void(Picked)> on_pick)
    : wxPanel(parent, wxID_ANY, wxDefaultPosition, roomy_size),
      rows_(new RowList(this, "Units", unit_columns(rules), wxLC_EDIT_LABELS,
                        [this, on_pick = std::move(on_pick)] { on_pick(picked_in(rows_->selection())); })) {
    rows_->show_badges();
    Box(wxVERTICAL).add(rows_, 1).fill(this, 0);
}

void UnitList::show(const Army& army, const std::vector<Finding>& findings) {
    const std::vector<Profile> profiles = profiles_of(army);
    const std::map<UnitId, Severity> faults = faults_of(findings, profiles.size());
    std::vector<RowList::Row> rows;
    lines_.clear();
    auto unit = profiles.begin();
    for (std::size_t command = 0; command < army.commands.size(); ++command) {
        if (shows_commands(army)) {
            lines_.push_back({command});
            rows.push_back(
                {.cells = std::vector<std::string>(static_cast<std::size_t>(rows_->GetColumnCount())),
                 .heading = true});
            rows.back().cells[0] = command_title(army, command);
        }
        for (; unit != profiles.end() && unit->command == command; ++unit) {
            const auto fault = faults.find(unit->unit->id);
            lines_.push_back({command, unit->unit->id});
            if (fault == faults.end()) {
                rows.push_back({unit_cells(*army.rules, *unit, "")});
            } else if (fault->second == Severity::error) {
                rows.push_back({unit_cells(*army.rules, *unit, "× "), colours::problem()});
            } else {
                rows.push_back({unit_cells(*army.rules, *unit, "! "), colours::caution()});
            }
            rows.back().badge = unit->general ? Badge::star : Badge::none;
        }
    }
    rows_->show(std::move(rows));
}

void UnitList::start_renaming(const Unit& unit) {
    const auto row = static_cast<long>(index_of(lines_, unit.id, &Line::unit));
    renamed_ = unit.id;
    rows_->EnsureVisible(row);
    if (wxTextCtrl* box = rows_->EditLabel(row)) {
        box->SetName(L"New name");
        box->ChangeValue(to_wx(unit.name));
        box->SelectAll();
    }
}

void UnitList::on_rename(std::function<void(UnitId, const std::string&)> action) {
    // A slow second click would start it too, with the row's marks in the name.
    rows_->Bind(wxEVT_LIST_BEGIN_LABEL_EDIT,
                [this](wxListEvent& event) { renamed_ ? event.Allow() : event.Veto(); });
    rows_->Bind(wxEVT_LIST_END_LABEL_EDIT, [this, action = std::move(action)](wxListEvent& event) {
        // The row is written again from the army.
        event.Veto();
        if (const auto unit = std::exchange(renamed_, std::nullopt); unit && !event.IsEditCancelled()) {
            CallAfter([action, unit, name = from_wx(event.GetLabel())] { action(*unit, name); });
        }
    });
}

Picked UnitList::select(const Picked& picked) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < lines_.size(); ++row) {
        const Line& line = lines_[row];
        if (line.unit ? contains(picked.units, *line.unit)
                      : picked.units.empty() && picked.command == line.command) {
            rows.push_back(row);
        }
    }
    rows_->select(rows);
    return picked_in(rows);
}

Picked UnitList::picked_in(const std::vector<std::size_t>& rows) const {
    Picked picked;
    for (const std::size_t row : rows) {
        const Line& line = lines_.at(row);
        if (picked.units.empty()) {
            picked.command = line.command;
        }
        if (line.unit) {
            picked.units.push_back(*line.unit);
        }
    }
    return picked;
}

}  // namespace muster::editor
