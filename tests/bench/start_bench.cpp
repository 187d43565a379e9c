// Starting the editor, beside Tiled and with a large library, and searching that library.
#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <set>
#include <thread>

#include "db/library.h"
#include "tests/bench/named.h"
#include "tests/support/fixtures.h"
#include "tests/support/scratch.h"

// These come last, since they define common words as macros.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace muster::test {
namespace {

using Arguments = std::vector<std::string>;
using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Whether the middle of the screen has anything drawn on it, as against an empty window's background.
bool is_painted(Display* display) {
    constexpr int width = 400;
    constexpr int height = 60;
    XImage* image =
        XGetImage(display, XDefaultRootWindow(display), 440, 350, width, height, XAllPlanes(), ZPixmap);
    std::set<unsigned long> colours;
    for (int pixel = 0; pixel < width * height && colours.size() < 3; pixel += 7) {
        colours.insert(image->f.get_pixel(image, pixel % width, pixel / width));
    }
    image->f.destroy_image(image);
    return colours.size() >= 3;
}

struct StartCost {
    double seconds = 0;
    double megabytes = 0;
};

/// From the program's launch until it has painted its document. Its memory is the most used by a little
/// later.
StartCost start_of(Arguments program) {
    using namespace std::chrono_literals;
    const std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(nullptr), XCloseDisplay);
    if (!display) {
        throw std::runtime_error("There is no display.");
    }
    // The last program's picture stays on a root window that has no background.
    std::this_thread::sleep_for(200ms);
    XSetWindowBackground(display.get(), XDefaultRootWindow(display.get()), 0);
    XClearWindow(display.get(), XDefaultRootWindow(display.get()));
    if (is_painted(display.get())) {
        throw std::runtime_error("The display has other windows on it. Use ./run bench.");
    }
    std::vector<char*> words;
    for (std::string& word : program) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);
    const Clock::time_point start = Clock::now();
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        execvp(words[0], words.data());
        _exit(1);
    }
    while (!is_painted(display.get()) && seconds_since(start) < 5) {
        std::this_thread::sleep_for(3ms);
    }
    const double seconds = seconds_since(start);
    std::this_thread::sleep_for(400ms);
    const std::string status = run_program({"grep", "VmHWM", fmt::format("/proc/{}/status", child)}).output;
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    if (status.empty() || seconds >= 5) {
        throw std::runtime_error(program.front() + " failed, or is not installed.");
    }
    return {seconds, std::stod(status.substr(status.find(':') + 1)) / 1024};
}

void compare_starts(benchmark::State& state, const Arguments& first, const Arguments& second) {
    start_of(first);
    start_of(second);
    StartCost own;
    StartCost other;
    while (state.KeepRunning()) {
        const StartCost one = start_of(first);
        const StartCost two = start_of(second);
        state.SetIterationTime(one.seconds);
        own = {own.seconds + one.seconds, one.megabytes};
        other = {other.seconds + two.seconds, two.megabytes};
    }
    state.counters = {
        {"MB", own.megabytes}, {"other_MB", other.megabytes}, {"times_other", own.seconds / other.seconds}};
}

/// The starter documents, and numbered copies of the starter lists up to so many in all. Each size is made
/// once.
const std::string& library_of(std::size_t documents) {
    static const Scratch scratch;
    static std::map<std::size_t, std::string> paths;
    const auto [made, is_new] = paths.emplace(documents, scratch.path(fmt::format("{}.db", documents)));
    if (is_new) {
        Library library(made->second);
        const std::vector<ArmyList> lists = starter_lists();
        std::vector<Arrival> arrivals;
        for (std::size_t number = library.search({}).size(); number < documents; ++number) {
            ArmyList list = lists[number % lists.size()];
            list.id = fmt::format("copy-{}", number);
            list.name += fmt::format(" {}", number);
            arrivals.push_back({std::move(list)});
        }
        Warnings warnings;
        library.import(std::move(arrivals), warnings);
    }
    return made->second;
}

Arguments editor_with(std::size_t documents) {
    return {MUSTER_EDITOR, "--library", library_of(documents), "heraclea"};
}

void beside_tiled(benchmark::State& state) {
    Scratch scratch;
    const std::string map = scratch.write("field.tmx", R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="36" height="24" tilewidth="32" tileheight="32">
 <objectgroup id="1" name="Units"><object id="1" name="Line" x="100" y="300" width="900" height="100"/></objectgroup>
</map>)");
    // Tiled would otherwise look for news and updates as it starts.
    scratch.write("mapeditor.org/tiled.conf", "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");
    compare_starts(state, editor_with(0),
                   {"env", "XDG_CONFIG_HOME=" + scratch.path(""), "tiled", "--new-instance", map});
}

void large_library(benchmark::State& state) {
    compare_starts(state, editor_with(10'000), editor_with(1000));
}

/// As the editor's search box does it: the first 201 of each kind.
void search(benchmark::State& state, const std::string& text) {
    Library small(library_of(1000));
    Library large(library_of(10'000));
    const auto timed = [&](Library& library) {
        const Clock::time_point start = Clock::now();
        benchmark::DoNotOptimize(library.search({.text = text, .limit = 201}));
        return seconds_since(start);
    };
    std::array<double, 2> seconds{};
    while (state.KeepRunning()) {
        const double taken = timed(large);
        state.SetIterationTime(taken);
        seconds = {seconds[0] + taken, seconds[1] + timed(small)};
    }
    state.counters["times_1000"] = seconds[0] / seconds[1];
}

const bool start_registered = [] {
    benchmark::RegisterBenchmark("start/beside_tiled", beside_tiled)->UseManualTime()->Iterations(8);
    benchmark::RegisterBenchmark("start/10000_beside_1000", large_library)->UseManualTime()->Iterations(8);
    for (const auto& [name, text] : {std::pair("everything", ""),
                                     {"rare_word", "volturnus"},
                                     {"common_word", "cavalry"},
                                     {"one_letter", "a"}}) {
        add_benchmark(fmt::format("search/{}", name), search, text)->UseManualTime()->Iterations(100);
    }
    return true;
}();

}  // namespace
}  // namespace muster::test
