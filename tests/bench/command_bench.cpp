// Every command as a whole process, at the usual size and at ten times that.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "tests/bench/named.h"
#include "tests/bench/workload.h"

namespace muster::test {
namespace {

/// The quickest of three. A status of 1 is an answer, such as "not legal".
double command_seconds(const Workload& workload, const std::string& command) {
    const std::string timed = fmt::format(
        "start=$EPOCHREALTIME; muster {} >out 2>errors || [[ $? == 1 ]]; echo $start $EPOCHREALTIME",
        command);
    double least = std::numeric_limits<double>::max();
    for (int run = 0; run < 3; ++run) {
        const ProgramResult result =
            run_program({"env", "LC_NUMERIC=C", "bash", "-c", workload.afresh(timed)});
        if (result.status != 0) {
            throw std::runtime_error("It failed.");
        }
        least = std::min(least,
                         std::stod(result.output.substr(result.output.find(' '))) - std::stod(result.output));
    }
    return least;
}

void time_command(benchmark::State& state, const std::string& command) {
    while (state.KeepRunning()) {
        try {
            const double usual = command_seconds(usual_workload(), command);
            const double tenfold = command_seconds(tenfold_workload(), command);
            state.SetIterationTime(usual);
            state.counters = {{"tenfold_ms", tenfold * 1000}, {"times_usual", tenfold / usual}};
        } catch (const std::runtime_error& error) {
            state.SkipWithError(error.what());
        }
    }
}

const bool commands_registered = [] {
    for (const std::string command : {"rulesets",
                                      "lists",
                                      "lists elephants --year 280BC",
                                      "lists --enemy-of epirots",
                                      "armies",
                                      "scenarios",
                                      "collections",
                                      "clubs",
                                      "club-nights",
                                      "show army",
                                      "show troops",
                                      "show battle",
                                      "show night",
                                      "show cupboard",
                                      "check army",
                                      "check battle",
                                      "check posted.txt",
                                      "random --list troops --seed 1",
                                      "random --collection cupboard --seed 1",
                                      "mend army",
                                      "waive battle --historical -o out.xml",
                                      "club club",
                                      "club-night --players $players --seed 1 -o out.pdf",
                                      "club-night night --next fresh --save",
                                      "terrain battle --seed 2 -o out.xml",
                                      "deploy battle --place both --afresh -o out.xml",
                                      "playtest battle --games 100 --seed 1",
                                      "odds melee --rules ancients-d6 --dice $((players * 5 / 8))",
                                      "print army -o out.pdf",
                                      "print troops -o out.pdf",
                                      "print battle -o out.pdf",
                                      "print battle -o out.png",
                                      "print night -o out.pdf",
                                      "convert battle --rules wrg7 -o out.xml",
                                      "import troops.csv",
                                      "export battle -o out.xml",
                                      "export battle -o out.html",
                                      "history army",
                                      "restore army 2",
                                      "delete army",
                                      "bin",
                                      "update battle",
                                      "update night",
                                      "backup out.db",
                                      "describe man"}) {
        add_benchmark("command/" + command, time_command, command)->UseManualTime()->Iterations(1);
    }
    return true;
}();

}  // namespace
}  // namespace muster::test
