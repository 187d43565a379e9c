// The editor's actions, by real keys, at the usual size and at ten times that.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <ctime>
#include <thread>

#include "model/core/text.h"
#include "tests/bench/named.h"
#include "tests/bench/workload.h"

namespace muster::test {
namespace {

/// The keys are in xdotool's notation. Only the last of them is timed; with none, the editor's start is.
struct KeyedAction {
    std::string document;
    std::string name;
    std::string keys;
};

class RunningEditor {
public:
    RunningEditor(const Workload& workload, const std::string& document)
        : process_(trim(run_program({"sh", "-c",
                                     workload.afresh(fmt::format(R"(
            mkdir gtk-3.0
            printf '[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\n' >gtk-3.0/settings.ini
            XDG_CONFIG_HOME=$PWD muster-editor {} >/dev/null & echo $!)",
                                                                 document))})
                            .output)) {
        run_program({"timeout", "30", "xdotool", "search", "--sync", "--onlyvisible", "--pid", process_});
    }

    RunningEditor(const RunningEditor&) = delete;
    RunningEditor& operator=(const RunningEditor&) = delete;

    ~RunningEditor() { run_program({"kill", "-KILL", process_}); }

    /// Waits for it to fall quiet, and returns the processor time that its threads have used.
    [[nodiscard]] double seconds_at_rest() const {
        double before = -1;
        double now = seconds_used();
        while (now - before > 0.001) {
            std::this_thread::sleep_for(std::chrono::milliseconds(250));
            before = std::exchange(now, seconds_used());
        }
        return now;
    }

private:
    [[nodiscard]] double seconds_used() const {
        clockid_t clock{};
        timespec used{};
        if (clock_getcpuclockid(std::stoi(process_), &clock) != 0 || clock_gettime(clock, &used) != 0) {
            throw std::runtime_error("The editor has ended.");
        }
        return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
    }

    std::string process_;
};

double action_seconds(const Workload& workload, const KeyedAction& action) {
    const RunningEditor editor(workload, action.document);
    double before = 0;
    double after = editor.seconds_at_rest();
    for (const std::string& key : words(action.keys)) {
        run_program({"xdotool", "key", key});
        before = std::exchange(after, editor.seconds_at_rest());
    }
    return after - before;
}

void time_action(benchmark::State& state, const KeyedAction& action) {
    while (state.KeepRunning()) {
        try {
            const double usual = action_seconds(usual_workload(), action);
            const double tenfold = action_seconds(tenfold_workload(), action);
            state.SetIterationTime(usual);
            state.counters = {{"tenfold_ms", tenfold * 1000}, {"times_usual", tenfold / usual}};
        } catch (const std::runtime_error& error) {
            state.SkipWithError(error.what());
        }
    }
}

const std::vector<KeyedAction> keyed_actions{
    {"army", "open", ""},
    {"army", "take_a_unit", "Return"},
    {"army", "undo", "Return ctrl+z"},
    {"army", "save", "Return ctrl+s"},
    {"army", "findings", "F7"},
    {"army", "complete", "ctrl+m"},
    {"army", "reroll", "ctrl+shift+m"},
    {"army", "make_legal", "ctrl+u"},
    {"army", "allies", "ctrl+shift+l"},
    {"army", "own_unit", "ctrl+shift+a"},
    {"army", "headcounts", "ctrl+h"},
    {"army", "refight", "ctrl+shift+r"},
    {"army", "history", "ctrl+shift+h"},
    {"army", "print_view", "shift+F6"},
    {"army", "new_army", "ctrl+n"},
    {"army", "random_army", "ctrl+r"},
    {"army", "new_scenario", "ctrl+shift+n"},
    {"army", "new_night", "ctrl+shift+c"},
    {"army", "search", "ctrl+f a"},
    {"army", "odds", "F9"},
    {"army", "manual", "F1"},
    {"army", "start_page", "alt+Home"},
    {"battle", "open", ""},
    {"battle", "select_all", "ctrl+a"},
    {"battle", "turn_all", "ctrl+a r"},
    {"battle", "take_off_all", "ctrl+a Delete"},
    {"battle", "deploy_for_me", "ctrl+a Delete ctrl+1"},
    {"battle", "undo", "ctrl+a Delete ctrl+z"},
    {"battle", "save", "ctrl+a r ctrl+s"},
    {"battle", "zoom", "plus"},
    {"battle", "map_only", "F11"},
    {"battle", "roll", "ctrl+d"},
    {"battle", "random_terrain", "ctrl+shift+t Return"},
    {"battle", "set_up", "ctrl+t"},
    {"battle", "add_turn", "ctrl+shift+k"},
    {"battle", "refight", "ctrl+shift+r"},
    {"battle", "builder", "F6"},
    {"battle", "details", "F6 F6 F6"},
    {"battle", "briefings", "F6 F6 F6 F6"},
    {"battle", "playtest_view", "shift+F6 shift+F6"},
    {"battle", "print_view", "shift+F6"},
    {"troops", "open", ""},
    {"troops", "grid", "F6"},
    {"troops", "add_troop", "F6 ctrl+Return"},
    {"troops", "every_part", "F6 F6 F6"},
    {"troops", "print_view", "shift+F6"},
    {"cupboard", "open", ""},
    {"night", "open", ""},
    {"night", "save_a_copy", "ctrl+shift+s"},
    {"night", "print_view", "shift+F6"},
    {"club", "open", ""},
    {"club", "print_view", "shift+F6"},
};

const bool actions_registered = [] {
    for (const KeyedAction& action : keyed_actions) {
        add_benchmark(fmt::format("action/{}/{}", action.document, action.name), time_action, action)
            ->UseManualTime()
            ->Iterations(1);
    }
    return true;
}();

}  // namespace
}  // namespace muster::test
