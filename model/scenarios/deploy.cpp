#include "model/scenarios/deploy.h"

#include <fmt/core.h>

#include "model/armies/totals.h"
#include "model/core/lookup.h"

namespace muster {
namespace {

/// The general's benefit that makes the opponent set up first, or null.
const Trait* deploys_last(const Army& army) {
    for (const Trait& benefit : army.rules->benefits) {
        if (benefit.deploys_last && contains(army.benefits, benefit.id)) {
            return &benefit;
        }
    }
    return nullptr;
}

std::string outcome_text(const Scenario& scenario, const SetUp& set_up, First first) {
    if (first == First::both) {
        return set_up.together.empty() ? "Both sides set up at once, in secret." : set_up.together;
    }
    return fmt::format("{} (side {}) set up first.", scenario.sides.at(first == First::a ? 0 : 1).name,
                       first == First::a ? "A" : "B");
}

/// Makes the side that is outdone first, and says why.
std::string compare_tallies(const Scenario& scenario, const Tally& tally, DeployRoll& roll) {
    const auto& [a, b] = scenario.sides;
    const std::int64_t for_a = tally_of(tally, a.army);
    const std::int64_t for_b = tally_of(tally, b.army);
    if (most_outdone(tally, for_a) >= for_b) {
        roll.first = First::b;
    } else if (most_outdone(tally, for_b) >= for_a) {
        roll.first = First::a;
    }
    return fmt::format("{}: {} {}, {} {}.", tally.name, a.name, for_a, b.name, for_b);
}

void decide_first(const Scenario& scenario, const SetUp& set_up, Dice& dice, DeployRoll& roll) {
    const Trait* for_a = deploys_last(scenario.sides[0].army);
    const Trait* for_b = deploys_last(scenario.sides[1].army);
    std::string why;
    if ((for_a == nullptr) != (for_b == nullptr)) {
        roll.first = for_a != nullptr ? First::b : First::a;
        why = fmt::format("No roll: the other general has {}.", (for_a != nullptr ? for_a : for_b)->name);
    } else if (const Tally* tally = find_id(scenario.rules->tallies, set_up.tally)) {
        why = compare_tallies(scenario, *tally, roll);
    } else if (const DiceTable* table = find_id(scenario.rules->tables, set_up.table)) {
        const int total = dice.roll(table->dice);
        roll.die = total;
        roll.dice.push_back(total);
        roll.first = from_name<First>(row_for(*table, total).value).value_or(First::both);
        why = fmt::format("Rolled {} on {}{}.", total, table->dice_text(),
                          table->house ? " (a house table)" : "");
    }
    roll.steps.push_back(outcome_text(scenario, set_up, roll.first));
    if (!why.empty()) {
        roll.steps.push_back(why);
    }
}

void take_step(const Ruleset& rules, const SetUpStep& step, Dice& dice, DeployRoll& roll) {
    roll.steps.push_back(step.text);
    if (const DiceTable* table = find_id(rules.tables, step.table)) {
        const int total = roll.dice.emplace_back(dice.roll(table->dice));
        roll.steps.back() += fmt::format(": {} (rolled {} on {}{}).", row_for(*table, total).name, total,
                                         table->dice_text(), table->house ? ", a house table" : "");
    }
}

}  // namespace

std::vector<SetUp> set_ups_on_offer(const Ruleset& rules) {
    std::vector<SetUp> set_ups = rules.set_ups;
    set_ups.push_back({.id = std::string(fixed_set_up), .name = "Fixed, as on the map"});
    return set_ups;
}

SetUp set_up_of(const Scenario& scenario) {
    const std::vector<SetUp> set_ups = set_ups_on_offer(*scenario.rules);
    const SetUp* chosen = find_id(set_ups, scenario.set_up);
    return chosen != nullptr ? *chosen : set_ups.front();
}

DeployRoll roll_deployment(const Scenario& scenario, Seed seed) {
    const SetUp set_up = set_up_of(scenario);
    DeployRoll roll{.seed = seed};
    if (set_up.id == fixed_set_up) {
        roll.steps = {"Both sides set up as the map shows."};
        return roll;
    }
    Dice dice(seed);
    decide_first(scenario, set_up, dice, roll);
    for (const SetUpStep& step : set_up.steps) {
        take_step(*scenario.rules, step, dice, roll);
    }
    return roll;
}

}  // namespace muster
