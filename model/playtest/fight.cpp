#include "model/playtest/fight.h"

#include "model/core/text.h"
#include "model/scenarios/deploy.h"

#include <fmt/core.h>

namespace muster {

Fight::Fight(const Contest& contest, bool is_recorded, Script script)
    : contest_(contest),
      is_recorded_(is_recorded),
      script_(std::move(script)),
      pieces_(contest.fighters.size()),
      occupants_(contest.ground.size(), nowhere),
      heat_(contest.ground.size()) {}

const Opening& Fight::roll_opening() {
    int ways = 0;
    for (const Opening& opening : contest_.openings) {
        ways += opening.ways;
    }
    int left = dice_.die(ways);
    return *std::ranges::find_if(contest_.openings,
                                 [&](const Opening& opening) { return (left -= opening.ways) <= 0; });
}

void Fight::begin(Seed seed) {
    dice_ = Dice(seed);
    opening_ = &roll_opening();
    turn_ = 0;
    awaited_ = 0;
    strength_ = {};
    steps_.clear();
    std::ranges::fill(occupants_, nowhere);
    const bool keeps_to_ways = contest_.system == System::clash;
    for (const std::size_t unit : contest_.units()) {
        const Start& start = opening_->starts[unit];
        pieces_[unit] = {start.space, keeps_to_ways ? (start.facing + 45) / 90 % 4 * 90 : start.facing};
        if (start.space == nowhere) {
            continue;
        }
        ++strength_[fighter(unit).side];
        if (start.turn == 0) {
            put(unit, start.space);
        } else {
            pieces_[unit].presence = Presence::awaited;
            ++awaited_;
        }
    }
    if (is_recorded_) {
        say(nowhere, opening_->first ? "Units that were not placed deploy. " +
                                           outcome_text(contest_.scenario, *opening_->first)
                                     : "The armies start where they were placed.");
        for (const std::size_t unit : contest_.units()) {
            if (pieces_[unit].is_present()) {
                steps_.back().text += fmt::format(" {} is at {}.", fighter(unit).name, place_text(unit));
            }
        }
    }
}

/// On sectors its side's reserve area; on a grid, the nearest free space to where it was placed.
Space Fight::entry_for(std::size_t unit) const {
    const Board& board = contest_.scenario.field.board;
    const Space wanted = pieces_[unit].space;
    if (board.kind == BoardKind::sectors) {
        return ground().space({fighter(unit).side == 0 ? board.rows - 1 : 0, ground().cell(wanted).column});
    }
    Space best = nowhere;
    for (Space space = 0; space < ground().size(); ++space) {
        if (is_free(space) && ground().are_joined(wanted, space) &&
            (best == nowhere || ground().distance(wanted, space) < ground().distance(wanted, best))) {
            best = space;
        }
    }
    return best;
}

void Fight::begin_turn(int turn, std::size_t side) {
    turn_ = turn;
    side_ = side;
    has_arrivals_ = false;
    if (awaited_ == 0) {
        return;
    }
    for (const std::size_t unit : contest_.units(side)) {
        const bool is_due =
            pieces_[unit].presence == Presence::awaited && opening_->starts[unit].turn <= turn;
        if (const Space entry = is_due ? entry_for(unit) : nowhere; entry != nowhere) {
            put(unit, entry);
            --awaited_;
            has_arrivals_ = true;
            say(unit, is_recorded_ ? "arrives at " + place_text(unit) : "");
        }
    }
}

std::string Fight::place_text(std::size_t unit) const {
    constexpr auto points = names("up", "up and right", "right", "down and right", "down", "down and left",
                                  "left", "up and left");
    const int facing = pieces_[unit].facing;
    const int point = facing / 90 * 2 + (facing % 90 == 0 ? 0 : 1);
    const std::string cell = ground().cell(pieces_[unit].space).text();
    return contest_.scenario.field.board.kind == BoardKind::sectors
               ? cell
               : fmt::format("{}, facing {}", cell, points.at(static_cast<std::size_t>(point)));
}

void Fight::put(std::size_t unit, Space space) {
    pieces_[unit].space = space;
    pieces_[unit].presence = Presence::present;
    occupants_[space] = unit;
}

void Fight::lift(std::size_t unit) {
    occupants_[pieces_[unit].space] = nowhere;
}

void Fight::move(std::size_t unit, Space to, int facing, std::string_view how) {
    lift(unit);
    put(unit, to);
    pieces_[unit].facing = facing;
    if (is_recorded_) {
        say(unit, fmt::format("{} {}", how, place_text(unit)));
    }
}

void Fight::exchange(std::size_t unit, std::size_t other) {
    const Space from = pieces_[unit].space;
    put(unit, pieces_[other].space);
    put(other, from);
    say(unit, "changes places with", other);
}

void Fight::lose(std::size_t unit, std::string_view how) {
    lift(unit);
    pieces_[unit].presence = Presence::lost;
    --strength_[fighter(unit).side];
    say(unit, how);
}

Verdict Fight::check(Check check, std::size_t unit, Situations now) {
    const int rolled = roll(check, unit);
    const Verdict verdict = contest_.chart(check).verdict(rolled, modifier(check, unit, now));
    if (is_recorded_) {
        record(unit, nowhere, "checks " + contest_.chart(check).table().name,
               {check, rolled, fighter(unit).to(check).explain(now, ground().terrain(pieces_[unit].space)),
                verdict});
    }
    return verdict;
}

void Fight::record(std::size_t unit, std::size_t target, std::string_view action, Throw thrown) {
    int total = thrown.roll;
    for (const Applied& applied : thrown.modifiers) {
        total += applied.amount;
    }
    const DiceTable& table = contest_.chart(thrown.check).table();
    const bool is_natural =
        table.naturals && (thrown.roll == table.dice.lowest() || thrown.roll == table.dice.highest());
    add_step(unit, target, action);
    Step& step = steps_.back();
    step.text.pop_back();
    step.text += fmt::format(": rolls {}{}{}. {}.", is_natural ? "a natural " : "", thrown.roll,
                             total == thrown.roll || is_natural
                                 ? ""
                                 : fmt::format(", {} makes {}", signed_text(total - thrown.roll),
                                               replace_all(signed_text(total), "+", "")),
                             row_for(table, thrown.roll, total - thrown.roll).name);
    step.thrown = std::move(thrown);
}

void Fight::add_step(std::size_t unit, std::size_t target, std::string_view text) {
    const auto name = [this](std::size_t place) {
        return place == nowhere ? std::string() : fighter(place).name;
    };
    steps_.push_back(
        {turn_,
         side_,
         unit,
         target,
         join_present({name(unit), std::string(text), name(target)}, " ") + (unit == nowhere ? "" : "."),
         {},
         pieces_});
}

}  // namespace muster
