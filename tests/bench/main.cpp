// Runs the benchmarks, and prints each one's target beside it.
#include <benchmark/benchmark.h>

#include <string_view>

namespace {

/// The first whose name starts a benchmark's is that benchmark's.
const std::vector<std::pair<std::string_view, std::string_view>> targets{
    {"action", "times_usual at most 15"},
    {"check", "20 units under 50 us; 200 units at most 12 times that"},
    {"catalogue/check_hail_caesar", "under 200 us"},
    {"catalogue/check_clash", "under 1200 us"},
    {"catalogue/generate", "200 a second"},
    {"catalogue/import", "under 3 s"},
    {"catalogue/open", "under 200 ms"},
    {"command", "times_usual at most 15"},
    {"generate", "10k a second"},
    {"growth", "times_a_tenth at most 15"},
    {"import", "times_raw at most 4"},
    {"map/undo", "under 5000 us"},
    {"map/drag", "under 8000 us"},
    {"map/whole", "none"},
    {"map", "under 16000 us"},
    {"own_game/edit", "under 16000 us"},
    {"own_game/1000_armies", "under 1 s"},
    {"balance_zama", "under 4 s"},
    {"fair_night", "under 3 s"},
    {"playtest_sectors", "500k games a second; two_threads_ratio at least 1.7"},
    {"playtest_battlefields", "10k games a second; two_threads_ratio at least 1.7"},
    {"print/roster", "other_is_times at least 20; under 40 MB"},
    {"print/3_turns", "other_is_times at most 12"},
    {"print/50", "other_is_times at most 12"},
    {"club/open", "under 100 ms"},
    {"club/next_night", "times_first at most 1.25"},
    {"club/cupboard", "under 1 s"},
    {"night/200", "under 300 MB"},
    {"night/16_beside_chromium", "other_is_times at least 4"},
    {"night/16_beside_160", "other_is_times at most 12; other_MB under 200"},
    {"start/beside_tiled", "times_other under 1; MB under other_MB"},
    {"start/10000", "times_other at most 1.5"},
    {"search", "times_1000 at most 1.5; under 20000 us"},
};

class WithTargets final : public benchmark::ConsoleReporter {
public:
    WithTargets() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& reports) override {
        std::vector<Run> runs = reports;
        for (Run& run : runs) {
            for (const auto& [start, target] : targets) {
                if (run.report_label.empty() && run.benchmark_name().starts_with(start)) {
                    run.report_label = "| target: " + std::string(target);
                }
            }
        }
        ConsoleReporter::ReportRuns(runs);
    }
};

}  // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    WithTargets reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    benchmark::Shutdown();
    return 0;
}
