#include "app/editor/scenario/goal_count_fields.h"

#include <fmt/core.h>

#include "app/editor/widgets/form_dialog.h"
#include "model/core/lookup.h"
#include "model/lists/list_edits.h"
#include "model/scenarios/goal_text.h"
#include "model/scenarios/goals.h"

namespace muster::editor {
namespace {

constexpr std::string_view share_mark = "%";
constexpr std::string_view stat_mark = ":";
constexpr std::string_view as_written = "as written";
constexpr std::string_view named_units = "named units";

std::string measure_id(const GoalCount& count) {
    return fmt::format("{}{}{}{}", count.is_share ? share_mark : "", name_of(count.measure), stat_mark,
                       count.stat);
}

/// Each with nothing else set.
std::vector<GoalCount> measures_on_offer(const Ruleset& rules) {
    std::vector<GoalCount> counts;
    for (const GoalMeasure measure : every<GoalMeasure>()) {
        for (const Stat& stat :
             measure == GoalMeasure::stat ? std::span(rules.stats) : std::span<const Stat>()) {
            if (stat.kind == StatKind::number) {
                counts.push_back({.measure = measure, .stat = stat.id});
            }
        }
        if (measure != GoalMeasure::stat) {
            counts.push_back({.measure = measure});
        }
    }
    for (GoalCount count : filtered(counts, &GoalCount::counts_units)) {
        count.is_share = true;
        if (count.measure != GoalMeasure::chief) {
            counts.push_back(count);
        }
    }
    return counts;
}

ChoiceInput::Option measure_option(const Scenario& scenario, const GoalCount& count) {
    const std::string things = count_noun(scenario, {.measure = count.measure, .stat = count.stat});
    return {measure_id(count), count.is_share ? "% of their " + things : things};
}

Options state_options(const GoalCount& count) {
    if (!count.counts_units()) {
        return {{"left", count.measure == GoalMeasure::objectives ? "hold" : "have scored"}};
    }
    Options options{{"left", "still have"}, {"lost", "have lost"}};
    if (count.measure != GoalMeasure::commands) {
        append(options, {{"steady", "have steady"}, {"gone", "have taken off"}});
    }
    return options;
}

Options place_options(const Scenario& scenario, const GoalCount& count) {
    const bool is_of_places = count.measure == GoalMeasure::objectives;
    Options options{{"", is_of_places ? "any of them" : "anywhere"}};
    const auto offer = [&](const std::string& id) {
        if (!id.empty() && find_id(options, id) == nullptr) {
            options.push_back({id, place_text(scenario, {.at = id}, "their")});
        }
    };
    for (const Mark& mark : scenario.field.marks) {
        offer(place_id(mark));
    }
    for (const BoardPart part : every<BoardPart>()) {
        offer(is_of_places ? "" : std::string(name_of(part)));
    }
    offer(count.at);
    return options;
}

ChoiceInput::Option reach_option(const Board& board, int within) {
    return {std::to_string(within), within == 0 ? "on it" : "within " + reach_text(board, within)};
}

std::optional<std::vector<int>> ask_units(wxWindow* parent, const Army& army, std::vector<int> chosen) {
    FormDialog dialog(parent, "Units that count");
    auto* list = new TickList(&dialog, "Units", [&](const std::string& id, bool ticked) {
        set_ticked(chosen, parse_int(id).value_or(0), ticked);
    });
    dialog.add_below(list, {320, 320});
    std::erase_if(chosen, [&](int id) { return find_unit(army, UnitId{id}) == nullptr; });
    const auto option_for = [](const Unit* unit) {
        return ChoiceInput::Option{std::to_string(static_cast<int>(unit->id)), unit->name};
    };
    list->show(mapped(units_of(army), option_for), mapped(chosen, [](int id) { return std::to_string(id); }));
    return dialog.ask<std::vector<int>>("Keep", [&] {
        std::ranges::sort(chosen);
        return chosen;
    });
}

}  // namespace

GoalCountFields::GoalCountFields(wxWindow* parent, const Scenario& scenario, GoalCount count,
                                 const std::string& name, std::function<void()> on_change)
    : scenario_(scenario), count_(std::move(count)), on_change_(std::move(on_change)) {
    const auto choice = [&](std::string_view part, int width, std::function<void(const std::string&)> take) {
        auto* control = new ChoiceInput(parent, fmt::format("{} {}", name, part),
                                        [this, take = std::move(take)](const std::string& id) {
                                            take(id);
                                            on_change_();
                                        });
        control->SetMinSize({parent->FromDIP(width), -1});
        return control;
    };
    whose_ = choice("side", 130, [this](const std::string& /*id*/) { take_party(); });
    state_ =
        choice("state", 140, [this](const std::string& /*id*/) { count_.state = chosen_in<Fate>(*state_); });
    measure_ = choice("measure", 160, [this](const std::string& id) { take_measure(id); });
    troops_ = choice("troops", 170, [this](const std::string& id) { take_troops(id); });
    place_ = choice("place", 170, [this](const std::string& id) { count_.at = id; });
    within_ =
        choice("reach", 140, [this](const std::string& id) { count_.within = parse_int(id).value_or(0); });
    place_->SetToolTip(L"Objectives and areas are offered once they have a name on the map");
}

void GoalCountFields::add_to(Box& row, const std::vector<wxWindow*>& between) const {
    row.add(whose_, 1).add(state_);
    for (wxWindow* control : between) {
        control->MoveBeforeInTabOrder(measure_);
        row.add(control);
    }
    row.add(measure_).add(troops_).add(place_).add(within_);
}

const Army* GoalCountFields::counted_army() const {
    const std::optional<SideId> holder = side_of(side_);
    return holder ? &scenario_.sides[side_counted(count_, *holder)].army : nullptr;
}

Options GoalCountFields::troop_options() const {
    Options options{{"", "of any troops"}};
    if (counted_army() != nullptr) {
        options.push_back({std::string(named_units), "of units that I name…"});
    }
    for (const Quantity& selection : selections(nullptr)) {
        if (!selection.name.empty()) {
            options.push_back({selection.of.text(), "of " + selection.name});
        }
    }
    return options;
}

void GoalCountFields::take_party() {
    if (std::exchange(count_.whose, chosen_in<Party>(*whose_)) != count_.whose && !count_.units.empty()) {
        take_troops("");
    }
}

void GoalCountFields::take_measure(const std::string& id) {
    for (const GoalCount& offered : measures_on_offer(*scenario_.rules)) {
        if (measure_id(offered) == id) {
            count_.measure = offered.measure;
            count_.stat = offered.stat;
            count_.is_share = offered.is_share;
        }
    }
}

void GoalCountFields::take_troops(const std::string& id) {
    const std::optional<std::vector<int>> units =
        id == named_units ? ask_units(troops_->GetParent(), *counted_army(), count_.units)
                          : std::vector<int>();
    if (!units || id == as_written) {
        return;
    }
    count_.units = *units;
    count_.of = {};
    count_.name.clear();
    for (const Quantity& selection : selections(nullptr)) {
        if (selection.of.text() == id) {
            count_.of = selection.of;
            count_.name = selection.name;
        }
    }
}

void GoalCountFields::drop_what_does_not_apply() {
    if (!count_.counts_units() && (!count_.units.empty() || !count_.of.clauses.empty())) {
        take_troops("");
    }
    if (const Options states = state_options(count_); find_id(states, name_of(count_.state)) == nullptr) {
        count_.state = Fate::left;
    }
    if (!can_have_place(count_) || (!count_.counts_units() && from_name<BoardPart>(count_.at) &&
                                    marks_named(scenario_.field, count_).empty())) {
        count_.at.clear();
    }
}

void GoalCountFields::show(Whose side) {
    // The units that it names are of the army that it counted before.
    if (std::exchange(side_, side) != side && !whose_->chosen().empty() && !count_.units.empty()) {
        take_troops("");
    }
    drop_what_does_not_apply();
    const std::optional<SideId> holder = side_of(side);
    whose_->show({{"own", holder ? scenario_.sides[*holder].name : "they"},
                  {"enemy", holder ? scenario_.sides[other_side(*holder)].name : "the enemy"}},
                 name_of(count_.whose));
    state_->show(state_options(count_), name_of(count_.state));
    measure_->show_with(mapped(measures_on_offer(*scenario_.rules),
                               [&](const GoalCount& count) { return measure_option(scenario_, count); }),
                        measure_option(scenario_, count_));
    const Options troops = troop_options();
    const bool is_offered = count_.units.empty() && find_id(troops, count_.of.text()) != nullptr;
    troops_->show_with(troops, {is_offered ? count_.of.text() : std::string(as_written),
                                picked_text(scenario_, count_, side)});
    place_->show(place_options(scenario_, count_), count_.at);
    const Board& board = scenario_.field.board;
    const std::vector<int> reaches =
        board.is_grid() ? std::vector{0, 1, 2, 3, 4} : std::vector{0, 1, 2, 3, 4, 6, 8, 10, 12, 15, 20, 30};
    within_->show_with(mapped(reaches, [&](int within) { return reach_option(board, within); }),
                       reach_option(board, count_.within));
    for (wxWindow* control : {whose_, state_, measure_}) {
        control->Show();
    }
    troops_->Show(count_.counts_units());
    place_->Show(can_have_place(count_));
    within_->Show(std::ranges::count(marks_named(scenario_.field, count_), MarkKind::objective, &Mark::kind) >
                  0);
}

void GoalCountFields::hide() {
    for (wxWindow* control : {whose_, state_, measure_, troops_, place_, within_}) {
        control->Hide();
    }
}

}  // namespace muster::editor
