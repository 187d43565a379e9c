// How long checking an army takes, under each ruleset and at ten times the size.
#include <benchmark/benchmark.h>

#include "model/armies/army_edits.h"
#include "model/armies/check.h"
#include "tests/bench/named.h"
#include "tests/support/fixtures.h"

namespace muster::test {
namespace {

/// The Seleucids' eleven troops in turn, which breaks a few limits as an army in the making does.
Army seleucids(const std::string& rules, std::int64_t units) {
    Army army = new_army(starter_rules(rules), starter_list("seleucids"));
    for (std::int64_t unit = 0; unit < units; ++unit) {
        add_unit(army, army.list->troops[static_cast<std::size_t>(unit) % army.list->troops.size()].id);
    }
    return army;
}

void check_army(benchmark::State& state, const std::string& rules) {
    const Army army = seleucids(rules, state.range(0));
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(muster::check_army(army));
    }
}

/// The first check after the list, the ruleset or the size of game changes, which has to bind the list again.
void check_army_unbound(benchmark::State& state, const std::string& rules) {
    Army army = seleucids(rules, state.range(0));
    while (state.KeepRunning()) {
        army.game.budget = army.game.budget.value_or(Points()) + Points::from_thousandths(1);
        benchmark::DoNotOptimize(muster::check_army(army));
    }
}

const bool check_registered = [] {
    for (const char* rules :
         {"milgamex", "ancient-battlefields", "abc", "wrg7", "micro-wrg", "ancients-d6"}) {
        const std::string name = std::string("check/") + rules;
        add_benchmark(name, check_army, rules)->Arg(20)->Arg(200);
        add_benchmark(name + "/first", check_army_unbound, rules)->Arg(20);
    }
    return true;
}();

}  // namespace
}  // namespace muster::test
