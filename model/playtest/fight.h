// One game in progress: where the units are, the dice, and the record that is kept of it.
#pragma once

#include "model/playtest/contest.h"

#include <functional>

namespace muster {

enum class Presence { absent, awaited, present, lost };

struct Token {
    /// For a lost unit, where it fell.
    Space space = nowhere;
    int facing = 0;
    Presence presence = Presence::absent;

    [[nodiscard]] bool is_present() const { return presence == Presence::present; }
};

struct Throw {
    Check check = Check::combat;
    int roll = 0;
    std::vector<Applied> modifiers;
    Verdict verdict = Verdict::nothing;
};

/// One event of a recorded game.
struct Step {
    /// 0 for the deployment.
    int turn = 0;
    std::size_t side = 0;
    /// Places among the fighters, or `nowhere`.
    std::size_t unit = nowhere;
    std::size_t target = nowhere;
    std::string text;
    std::optional<Throw> thrown;
    /// The field just after it.
    std::vector<Token> pieces;
};

/// Gives the roll for a unit's check, in place of the dice.
using Script = std::function<int(Check, std::size_t)>;

class Fight {
public:
    /// The contest must outlive it. With `is_recorded` it keeps the steps of the latest game.
    explicit Fight(const Contest& contest, bool is_recorded = false, Script script = {});

    /// Sets up a new game.
    void begin(Seed seed);
    /// Starts one side's part of a turn, and brings on its units that are due.
    void begin_turn(int turn, std::size_t side);

    [[nodiscard]] const Contest& contest() const { return contest_; }

    [[nodiscard]] const Ground& ground() const { return contest_.ground; }

    [[nodiscard]] const Fighter& fighter(std::size_t unit) const { return contest_.fighters[unit]; }

    [[nodiscard]] const Token& piece(std::size_t unit) const { return pieces_[unit]; }

    [[nodiscard]] int turn() const { return turn_; }

    /// Whether any unit has come on in this part of the turn.
    [[nodiscard]] bool has_arrivals() const { return has_arrivals_; }

    /// How many of a side's units are on the field or still to come.
    [[nodiscard]] int strength(std::size_t side) const { return strength_[side]; }

    /// `nowhere` for an empty space, and for `nowhere`.
    [[nodiscard]] std::size_t unit_in(Space space) const {
        return space == nowhere ? nowhere : occupants_[space];
    }

    [[nodiscard]] bool is_free(Space space) const { return space != nowhere && occupants_[space] == nowhere; }

    /// The same as `unit_in`, for the enemies of a side.
    [[nodiscard]] std::size_t enemy_in(Space space, std::size_t side) const {
        const std::size_t unit = unit_in(space);
        return unit != nowhere && (unit < contest_.first_of_b) == (side == 1) ? unit : nowhere;
    }

    /// `how` is for the record: "charges to".
    void move(std::size_t unit, Space to, int facing, std::string_view how);
    void exchange(std::size_t unit, std::size_t other);
    void lose(std::size_t unit, std::string_view how);

    /// The unit's modifiers to a check where it stands.
    [[nodiscard]] int modifier(Check check, std::size_t unit, Situations now) const {
        return fighter(unit).to(check).sum(now, ground().terrain(pieces_[unit].space));
    }

    /// Rolls with those modifiers.
    Verdict check(Check check, std::size_t unit, Situations now);

    /// For a roll whose modifiers the caller works out. It records the roll itself, with `record`.
    int roll(Check check, std::size_t unit) {
        return script_ ? script_(check, unit) : dice_.roll(contest_.chart(check).table().dice);
    }

    void record(std::size_t unit, std::size_t target, std::string_view action, Throw thrown);

    /// Less than any real difference between two choices. It breaks ties, so that no flank or side is
    /// favoured.
    double whim() { return dice_.die(1 << 10) * 1e-7; }

    /// Counts a roll of combat in a space.
    void warm(Space space) { ++heat_[space]; }

    /// Over every game so far.
    [[nodiscard]] const std::vector<std::int64_t>& heat() const { return heat_; }

    [[nodiscard]] bool is_recorded() const { return is_recorded_; }

    /// Records the unit's name and then `text`, and the name of any target.
    void say(std::size_t unit, std::string_view text, std::size_t target = nowhere) {
        if (is_recorded_) {
            add_step(unit, target, text);
        }
    }

    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }

private:
    const Opening& roll_opening();
    [[nodiscard]] Space entry_for(std::size_t unit) const;
    /// "C4, facing up", as on the map.
    [[nodiscard]] std::string place_text(std::size_t unit) const;
    void put(std::size_t unit, Space space);
    void lift(std::size_t unit);
    void add_step(std::size_t unit, std::size_t target, std::string_view text);

    const Contest& contest_;
    bool is_recorded_;
    Script script_;
    Dice dice_{0};
    const Opening* opening_ = nullptr;
    int turn_ = 0;
    std::size_t side_ = 0;
    int awaited_ = 0;
    bool has_arrivals_ = false;
    std::array<int, 2> strength_{};
    std::vector<Token> pieces_;
    std::vector<std::size_t> occupants_;
    std::vector<std::int64_t> heat_;
    std::vector<Step> steps_;
};

/// The side that won; unset for a draw.
using Winner = std::optional<std::size_t>;

/// Plays the game that the fight has just begun, to its end.
class Engine {
public:
    virtual ~Engine() = default;
    virtual Winner play(std::size_t first_side) = 0;
};

}  // namespace muster
