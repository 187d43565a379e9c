// How many random armies a second, each built and passed by the checker.
#include <benchmark/benchmark.h>

#include "model/armies/army_edits.h"
#include "model/generator/generator.h"
#include "tests/bench/named.h"
#include "tests/support/fixtures.h"

namespace muster::test {
namespace {

void generate(benchmark::State& state, const std::string& rules) {
    Generator generator(new_army(starter_rules(rules), starter_list("seleucids")));
    Seed seed = 0;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(generator.generate(++seed));
    }
    state.SetItemsProcessed(static_cast<std::int64_t>(seed));
}

const bool generator_registered = [] {
    for (const char* rules :
         {"milgamex", "ancient-battlefields", "abc", "wrg7", "micro-wrg", "ancients-d6"}) {
        add_benchmark(std::string("generate/") + rules, generate, rules);
    }
    return true;
}();

}  // namespace
}  // namespace muster::test
