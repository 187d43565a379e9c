#include "model/playtest/playtest.h"

#include "model/armies/random_army.h"
#include "model/playtest/engines.h"

#include <fmt/core.h>

#include <atomic>
#include <cmath>
#include <future>
#include <span>
#include <thread>

namespace muster {
namespace {

Winner play_game(Fight& fight, Engine& engine, const PlaytestOptions& options, int index) {
    fight.begin(seed_in_series(options.seed, index));
    const bool b_is_first =
        options.first == FirstMove::alternate ? index % 2 == 1 : options.first == FirstMove::b;
    return engine.play(b_is_first ? 1 : 0);
}

/// Of a game that was drawn.
bool has_timed_out(const Fight& fight) {
    return fight.strength(0) + fight.strength(1) > 0;
}

void add(Playtest& whole, const Playtest& part) {
    const auto add_each = [](auto& sums, const auto& more) {
        std::ranges::transform(sums, more, sums.begin(), std::plus<>());
    };
    whole.games += part.games;
    whole.timed_out += part.timed_out;
    add_each(whole.wins, part.wins);
    add_each(whole.lengths, part.lengths);
    add_each(whole.survivals, part.survivals);
    add_each(whole.heat, part.heat);
}

/// Games that threads take in batches. Each has the seed of its place, so it matters not who plays it.
class Series {
public:
    Series(const Contest& contest, const PlaytestOptions& options)
        : contest_(contest),
          options_(options),
          games_(options.games.value_or(usual_games(contest))),
          batch_(contest.scenario.field.board.kind == BoardKind::sectors ? 256 : 4) {}

    [[nodiscard]] int batches() const { return (games_ + batch_ - 1) / batch_; }

    void stop() { next_ = games_; }

    void tell(const Progress& progress) const {
        report(progress, static_cast<std::size_t>(std::min(next_.load(), games_)),
               static_cast<std::size_t>(games_));
    }

    Playtest play() {
        Fight fight(contest_);
        const std::unique_ptr<Engine> engine = engine_for(fight);
        Playtest counts{.lengths = std::vector<std::int64_t>(static_cast<std::size_t>(contest_.turn_limit)),
                        .survivals = std::vector<std::int64_t>(contest_.fighters.size())};
        for (int first = next_.fetch_add(batch_); first < games_; first = next_.fetch_add(batch_)) {
            for (int index = first; index < std::min(first + batch_, games_); ++index) {
                count(fight, play_game(fight, *engine, options_, index), counts);
            }
        }
        counts.heat = fight.heat();
        return counts;
    }

private:
    void count(const Fight& fight, Winner winner, Playtest& counts) const {
        ++counts.games;
        if (winner) {
            ++counts.wins[*winner];
        } else if (has_timed_out(fight)) {
            ++counts.timed_out;
        }
        ++counts.lengths[static_cast<std::size_t>(fight.turn() - 1)];
        for (const std::size_t unit : contest_.units()) {
            counts.survivals[unit] += fight.piece(unit).presence == Presence::lost ? 0 : 1;
        }
    }

    const Contest& contest_;
    const PlaytestOptions& options_;
    int games_;
    int batch_;
    std::atomic<int> next_ = 0;
};

}  // namespace

Estimate Estimate::of(std::int64_t count, std::int64_t games) {
    constexpr double z = 1.959964;
    if (games == 0) {
        return {};
    }
    const auto trials = static_cast<double>(games);
    const double share = static_cast<double>(count) / trials;
    const double middle = share + z * z / (2 * trials);
    const double spread = z * std::sqrt((share * (1 - share) + z * z / (4 * trials)) / trials);
    const double scale = 1 + z * z / trials;
    return {share, std::clamp((middle - spread) / scale, 0.0, share),
            std::clamp((middle + spread) / scale, share, 1.0)};
}

int Playtest::median_length() const {
    int turns = 0;
    for (std::int64_t ended = 0; 2 * ended < games; ++turns) {
        ended += lengths.at(static_cast<std::size_t>(turns));
    }
    return turns;
}

int usual_games(const Contest& contest) {
    return contest.scenario.field.board.kind == BoardKind::sectors ? 10'000 : 2000;
}

Playtest run_playtest(const Contest& contest, const PlaytestOptions& options, const Progress& progress) {
    Series series(contest, options);
    const int cores = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    // This thread only reports. What it allocates lies among the contest's own memory, and writing there
    // would slow every other.
    std::vector<std::future<Playtest>> players(static_cast<std::size_t>(
        std::clamp(options.threads > 0 ? options.threads : cores, 1, std::max(1, series.batches()))));
    try {
        for (std::future<Playtest>& player : players) {
            player = std::async(std::launch::async, [&series] { return series.play(); });
        }
        do {
            series.tell(progress);
        } while (players.front().wait_for(std::chrono::milliseconds(20)) != std::future_status::ready);
    } catch (...) {
        series.stop();
        throw;
    }
    Playtest whole = players.front().get();
    for (std::future<Playtest>& player : std::span(players).subspan(1)) {
        add(whole, player.get());
    }
    while (!whole.lengths.empty() && whole.lengths.back() == 0) {
        whole.lengths.pop_back();
    }
    return whole;
}

SampleGame sample_game(const Contest& contest, const PlaytestOptions& options, int index, Script script) {
    Fight fight(contest, true, std::move(script));
    const Winner winner = play_game(fight, *engine_for(fight), options, index);
    const std::string_view draw =
        has_timed_out(fight) ? "The turn limit makes it a draw." : "Both armies are gone, which is a draw.";
    fight.say(nowhere, winner ? fmt::format("Side {} ({}) wins.", side_letter(*winner),
                                            contest.scenario.sides.at(*winner).name)
                              : draw);
    return {winner, fight.steps()};
}

std::vector<Footprint> footprints_at(const Contest& contest, const Step& step) {
    Scenario scenario = contest.scenario;
    std::vector<UnitRef> present;
    for (const std::size_t unit : contest.units()) {
        const UnitRef ref = contest.fighters[unit].unit;
        if (const Token& piece = step.pieces.at(unit); piece.is_present()) {
            Placement& placement = scenario.sides.at(ref.side).placements[ref.id];
            placement.at = contest.ground.cell(piece.space);
            placement.facing = piece.facing;
            present.push_back(ref);
        }
    }
    std::vector<Footprint> units = footprints_of(scenario, present);
    for (Footprint& unit : units) {
        unit.stance = Stance::deployed;
        unit.secret = false;
    }
    return units;
}

}  // namespace muster
