// Ancient Battlefields: the turn, and its phases of checks.
#include "model/core/lookup.h"
#include "model/playtest/battlefields_moves.h"
#include "model/playtest/engines.h"

namespace muster {
namespace {

class BattlefieldsEngine final : public Engine {
public:
    explicit BattlefieldsEngine(Fight& fight)
        : fight_(fight),
          contest_(fight.contest()),
          array_(fight),
          manoeuvres_(fight, array_),
          now_(contest_.fighters.size()) {}

    Winner play(std::size_t first_side) override {
        array_.reset();
        quiet_ = 0;
        for (int turn = 1; turn <= contest_.turn_limit; ++turn) {
            for (const std::size_t side : {first_side, 1 - first_side}) {
                fight_.begin_turn(turn, side);
                if (!take_turn(side)) {
                    return 1 - side;
                }
            }
        }
        return std::nullopt;
    }

private:
    /// Returns false if the side's general is routed.
    bool take_turn(std::size_t side) {
        const Army& army = contest_.scenario.sides[side].army;
        favours_ = army.legendary ? 1 + static_cast<int>(contains(army.benefits, "insight")) : 0;
        array_.advance(side);
        call_roll(side);
        check_morale();
        if (!rally()) {
            return false;
        }
        call_roll(side);
        for (const std::size_t unit : active_) {
            now_[unit] = array_.situations(unit);
        }
        check_discipline(Check::momentum, Licence::carry_on);
        skirmish(side);
        check_cohesion();
        check_discipline(Check::aggression, Licence::attack);
        send_orders();
        manoeuvres_.carry_out(side, quiet_);
        fight_battles(side);
        for (const std::size_t unit : active_) {
            array_[unit].marks.clear({Situation::charged, Situation::harassed, Situation::enemy_disengaged});
        }
        return true;
    }

    /// The side's units on the field, the general's first.
    void call_roll(std::size_t side) {
        active_.clear();
        for (const std::size_t unit : contest_.units(side)) {
            if (fight_.piece(unit).is_present()) {
                active_.insert(unit == array_.general(side) ? active_.begin() : active_.end(), unit);
            }
        }
    }

    void bind(std::size_t unit, Licence licence) {
        array_[unit].licence = std::max(array_[unit].licence, licence);
    }

    /// A legendary general gives his bonus to the first Morale or Battle checks of his turn.
    Situations with_favour(Situations now) {
        now.set(Situation::favoured, favours_ > 0);
        --favours_;
        return now;
    }

    void check_morale() {
        for (const std::size_t unit : active_) {
            if (!array_.is_in_combat(unit)) {
                continue;
            }
            Regiment& regiment = array_[unit];
            const Verdict verdict = fight_.check(Check::morale, unit, with_favour(array_.situations(unit)));
            regiment.coming.set(Situation::excellent_morale, verdict == Verdict::excellent);
            regiment.coming.set(Situation::shaken, verdict == Verdict::shaken);
            if (verdict == Verdict::shaken) {
                bind(unit, Licence::disengage);
            } else if (verdict == Verdict::panic) {
                bind(unit, Licence::stand);
                regiment.broke_at = array_.moment();
            }
        }
    }

    bool rally() {
        return std::ranges::all_of(active_, [this](std::size_t unit) {
            if (array_[unit].broke_at != array_.moment()) {
                return true;
            }
            if (fight_.check(Check::rally, unit, array_.situations(unit)) == Verdict::rallies) {
                array_[unit].coming.set(Situation::rallied);
                return true;
            }
            fight_.lose(unit, "is routed");
            return !fight_.fighter(unit).general;
        });
    }

    void check_discipline(Check check, Licence on_failure) {
        for (const std::size_t unit : active_) {
            if (fight_.check(check, unit, now_[unit]) == Verdict::fail) {
                bind(unit, on_failure);
            }
        }
    }

    /// The nearest enemy in range that is neither in combat nor harassed yet.
    std::size_t skirmish_target(std::size_t unit, std::size_t side) {
        std::size_t best = nowhere;
        double least = 3;
        for (const std::size_t enemy : contest_.units(1 - side)) {
            const int distance =
                fight_.piece(enemy).is_present()
                    ? contest_.ground.distance(fight_.piece(unit).space, fight_.piece(enemy).space)
                    : 3;
            if (distance <= 2 && !array_[enemy].marks.has(Situation::harassed) &&
                !array_.is_in_combat(enemy)) {
                const double remoteness = distance + fight_.whim();
                best = remoteness < least ? enemy : best;
                least = std::min(least, remoteness);
            }
        }
        return best;
    }

    void skirmish(std::size_t side) {
        for (const std::size_t unit : active_) {
            const bool may =
                !now_[unit].has(Situation::in_combat) && !now_[unit].has(Situation::no_enemy_near);
            const std::size_t target = may ? skirmish_target(unit, side) : nowhere;
            if (target != nowhere && fight_.check(Check::skirmish, unit, now_[unit]) == Verdict::harass) {
                array_[target].marks.set(Situation::harassed);
                fight_.say(unit, "harasses", target);
            }
        }
    }

    void check_cohesion() {
        for (const std::size_t unit : active_) {
            const bool is_lost = fight_.check(Check::cohesion, unit, now_[unit]) == Verdict::lost;
            array_[unit].marks.set(Situation::disordered, is_lost);
            now_[unit].set(Situation::disordered, is_lost);
        }
    }

    /// The Communications and Initiative phases.
    void send_orders() {
        unreached_.clear();
        for (const std::size_t unit : active_) {
            if (fight_.check(Check::communications, unit, now_[unit]) == Verdict::fail) {
                unreached_.push_back(unit);
            }
        }
        for (const std::size_t unit : unreached_) {
            const Verdict verdict = now_[unit].has(Situation::commander_lost)
                                        ? Verdict::none
                                        : fight_.check(Check::initiative, unit, now_[unit]);
            if (verdict != Verdict::pass) {
                bind(unit, verdict == Verdict::attack ? Licence::attack : Licence::no_orders);
            }
        }
    }

    void fight_battles(std::size_t side) {
        ++quiet_;
        for (const std::size_t fighting : {side, 1 - side}) {
            for (const std::size_t unit : contest_.units(fighting)) {
                Situations& marks = array_[unit].marks;
                if (!fight_.piece(unit).is_present() || !array_.is_in_combat(unit)) {
                    marks.clear({Situation::winning, Situation::losing});
                    continue;
                }
                const Situations now = array_.situations(unit);
                const bool wins = fight_.check(Check::battle, unit,
                                               fighting == side ? with_favour(now) : now) == Verdict::winning;
                marks.set(Situation::winning, wins);
                marks.set(Situation::losing, !wins);
                marks.clear({Situation::fresh, Situation::harassed});
                if (!marks.has(Situation::commander_lost) &&
                    fight_.check(Check::survival, unit, now) == Verdict::killed) {
                    marks.set(Situation::commander_lost);
                }
                fight_.warm(fight_.piece(unit).space);
                quiet_ = 0;
            }
        }
    }

    Fight& fight_;
    const Contest& contest_;
    Array array_;
    Manoeuvres manoeuvres_;
    /// Each active unit's situations, from the Momentum phase until it moves.
    std::vector<Situations> now_;
    std::vector<std::size_t> active_;
    std::vector<std::size_t> unreached_;
    int favours_ = 0;
    int quiet_ = 0;
};

}  // namespace

std::unique_ptr<Engine> battlefields_engine(Fight& fight) {
    return std::make_unique<BattlefieldsEngine>(fight);
}

}  // namespace muster
