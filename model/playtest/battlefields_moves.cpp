#include "model/playtest/battlefields_moves.h"

#include "model/core/lookup.h"

#include <utility>

namespace muster {
namespace {

// The policy's weights for a charge, in modifiers to Battle.
constexpr double general_as_target = 3;
constexpr double no_target = -10'000;
constexpr double engaged_target = 1;
constexpr double least_for_charge = -2;
constexpr double least_for_general = 5;
/// For each turn, of either side, that has had no combat.
constexpr double impatience = 0.5;

// And for a march, in spaces gained.
constexpr double straying = 1.5;
constexpr double general_exposed = 2.5;
constexpr double ground_weight = 0.1;
constexpr double inertia = 0.01;
/// After so many turns with no combat, units no longer wait for each other, or on good ground for the enemy.
constexpr int patience = 16;

}  // namespace

bool Manoeuvres::may_step(std::size_t unit, Space from, std::size_t way) const {
    const auto is_held = [&](std::size_t beside) {
        const std::size_t other = fight_.unit_in(ground_.next(from, beside % ground_.ways()));
        return other != nowhere && other != unit;
    };
    const bool is_diagonal = ground_.ways() == 8 && way % 2 == 1;
    return fight_.is_free(ground_.next(from, way)) &&
           (!is_diagonal || !is_held(way - 1) || !is_held(way + 1));
}

int Manoeuvres::allowance(std::size_t unit, bool is_all_open) const {
    const int move = fight_.fighter(unit).move;
    return is_all_open ? move : std::min(move, 1);
}

/// The unit's own space comes first. A move ends where it meets the enemy.
void Manoeuvres::find_stops(std::size_t unit) {
    const Token& piece = fight_.piece(unit);
    stops_.assign(1, {piece.space, piece.facing, 0, ground_.is_open(piece.space)});
    for (std::size_t done = 0; done < stops_.size();) {
        const Stop from = stops_[done++];
        if (from.is_in_contact || from.steps >= allowance(unit, from.is_all_open) + spare_steps_) {
            continue;
        }
        for (std::size_t way = 0; way < ground_.ways(); ++way) {
            const Space to = ground_.next(from.space, way);
            if (!may_step(unit, from.space, way) ||
                std::ranges::find(stops_, to, &Stop::space) != stops_.end()) {
                continue;
            }
            const Stop stop{to, ground_.bearing(way), from.steps + 1, from.is_all_open && ground_.is_open(to),
                            approach_.steps(to) == 0};
            if (stop.steps <= allowance(unit, stop.is_all_open) + spare_steps_) {
                stops_.push_back(stop);
            }
        }
    }
}

void Manoeuvres::go(std::size_t unit, const Stop& stop, std::string_view how) {
    Regiment& regiment = array_[unit];
    spare_steps_ -= std::max(0, stop.steps - allowance(unit, stop.is_all_open));
    regiment.deed = stop.is_in_contact ? Deed::charge : Deed::move;
    regiment.marks.set(Situation::charged, stop.is_in_contact);
    regiment.marks.set(Situation::busy, stop.steps > 1);
    fight_.move(unit, stop.space, stop.facing, how);
}

void Manoeuvres::disengage(std::size_t unit) {
    const std::size_t side = fight_.fighter(unit).side;
    const Token piece = fight_.piece(unit);
    const Verdict verdict = fight_.check(Check::disengage, unit, array_.situations(unit));
    if (verdict != Verdict::pass && verdict != Verdict::withdraw) {
        return;
    }
    find_stops(unit);
    std::optional<Stop> best;
    double best_worth = 0;
    for (const Stop& stop : stops_) {
        const bool is_backward = stop.steps == 1 && angle_between(piece.facing, stop.facing) > 90;
        if (stop.steps == 0 || stop.is_in_contact || (verdict == Verdict::withdraw && !is_backward)) {
            continue;
        }
        const double worth = 2 * array_.distance_to(stop.space, 1 - side) -
                             std::min(array_.distance_to(stop.space, side, unit), 3) + fight_.whim();
        if (!best || worth > best_worth) {
            best = stop;
            best_worth = worth;
        }
    }
    if (!best) {
        fight_.say(unit, "has no way out, and fights on");
        return;
    }
    array_.each_enemy(piece.space, side, [&](std::size_t enemy, std::size_t /*way*/) {
        array_[enemy].marks.set(Situation::enemy_disengaged);
    });
    best->facing = verdict == Verdict::withdraw ? piece.facing : (best->facing + 180) % 360;
    go(unit, *best, verdict == Verdict::withdraw ? "withdraws to" : "breaks off to");
    array_[unit].deed = Deed::disengage;
}

void Manoeuvres::order_in_combat(std::size_t unit) {
    const Regiment& regiment = array_[unit];
    const Fighter& fighter = fight_.fighter(unit);
    const bool has_orders = regiment.licence == Licence::orders;
    const bool saves_general = has_orders && fighter.general && fight_.strength(fighter.side) > 1 &&
                               regiment.marks.has(Situation::losing);
    if (regiment.licence == Licence::disengage || saves_general) {
        disengage(unit);
    } else if (has_orders || regiment.licence == Licence::attack) {
        const Token& piece = fight_.piece(unit);
        const auto worth = [&](int facing) {
            return fight_.modifier(Check::battle, unit, array_.contact(fighter.side, piece.space, facing));
        };
        int best = piece.facing;
        double best_worth = worth(best) + 0.5;
        array_.each_enemy(piece.space, fighter.side, [&](std::size_t /*enemy*/, std::size_t way) {
            if (const double turned = worth(ground_.bearing(way)) + fight_.whim(); turned > best_worth) {
                best = ground_.bearing(way);
                best_worth = turned;
            }
        });
        if (best != piece.facing) {
            fight_.move(unit, piece.space, best, "turns to face the enemy at");
        }
    }
}

void Manoeuvres::reinforce(std::size_t unit) {
    const std::size_t side = fight_.fighter(unit).side;
    std::size_t best = nowhere;
    double best_need = 0;
    array_.each_enemy(fight_.piece(unit).space, 1 - side, [&](std::size_t ally, std::size_t /*way*/) {
        const Situations marks = array_[ally].marks;
        if (approach_.steps(fight_.piece(ally).space) != 0 || marks.has(Situation::reinforced)) {
            return;
        }
        if (const double need = 1 + (fight_.fighter(ally).general ? 2 : 0) +
                                (marks.has(Situation::losing) ? 1 : 0) + fight_.whim();
            need > best_need) {
            best = ally;
            best_need = need;
        }
    });
    if (best != nowhere) {
        array_[best].marks.set(Situation::reinforced);
        array_[unit].deed = Deed::reinforce;
        fight_.say(unit, "reinforces", best);
    }
}

void Manoeuvres::carry_on(std::size_t unit) {
    const Token& piece = fight_.piece(unit);
    Stop stop{piece.space, piece.facing, 0, ground_.is_open(piece.space)};
    const std::array<std::size_t, 2> ways = ground_.ways_towards(piece.facing);
    const std::size_t way = ways.at(fight_.whim() < fight_.whim() ? 0 : 1);
    while (!stop.is_in_contact && may_step(unit, stop.space, way)) {
        const Space to = ground_.next(stop.space, way);
        const bool is_all_open = stop.is_all_open && ground_.is_open(to);
        if (stop.steps >= allowance(unit, is_all_open)) {
            break;
        }
        stop = {to, piece.facing, stop.steps + 1, is_all_open, approach_.steps(to) == 0};
    }
    if (stop.steps > 0) {
        go(unit, stop, "carries on to");
    }
}

double Manoeuvres::charge_worth(std::size_t unit, Stop& stop, int range) const {
    const Fighter& fighter = fight_.fighter(unit);
    double best = no_target;
    array_.each_enemy(stop.space, fighter.side, [&](std::size_t enemy, std::size_t way) {
        const Situations own = array_.contact(fighter.side, stop.space, ground_.bearing(way)) |
                               array_[unit].marks | Situations{Situation::charged};
        const double worth = fighter.to(Check::battle).sum(own, ground_.terrain(stop.space)) -
                             fight_.modifier(Check::battle, enemy, array_[enemy].marks) +
                             (fight_.fighter(enemy).general ? general_as_target : 0) +
                             (array_.is_in_combat(enemy) ? engaged_target : 0) + fight_.whim();
        if (worth > best && ground_.distance(fight_.piece(unit).space, fight_.piece(enemy).space) <= range) {
            best = worth;
            stop.facing = ground_.bearing(way);
        }
    });
    return best;
}

double Manoeuvres::march_worth(std::size_t unit, const Stop& stop, bool is_compelled) const {
    const Fighter& fighter = fight_.fighter(unit);
    const int steps = approach_.steps(stop.space);
    double worth = std::min(approach_.steps(fight_.piece(unit).space) - steps, 3) + fight_.whim();
    if (!is_compelled && fight_.strength(fighter.side) > 1 && quiet_ < patience) {
        const bool is_alone = array_.distance_to(stop.space, fighter.side, unit) > 2;
        worth -= (is_alone ? straying : 0) + (fighter.general && steps < 2 ? general_exposed : 0);
    }
    return worth + ground_weight * fighter.to(Check::battle).sum({}, ground_.terrain(stop.space));
}

void Manoeuvres::seek_battle(std::size_t unit, bool is_compelled) {
    const Fighter& fighter = fight_.fighter(unit);
    const bool is_wary = fighter.general && fight_.strength(fighter.side) > 1;
    const double least = (is_wary ? least_for_general : least_for_charge) - impatience * quiet_;
    // A unit that is out of control goes for the nearest enemy, and not the best.
    const int range = is_compelled ? array_.distance_to(fight_.piece(unit).space, 1 - fighter.side)
                                   : Approach::out_of_reach;
    find_stops(unit);
    Stop best = stops_.front();
    double best_worth = march_worth(unit, best, is_compelled) + inertia;
    for (std::size_t place = 1; place < stops_.size(); ++place) {
        Stop stop = stops_[place];
        double worth =
            stop.is_in_contact ? charge_worth(unit, stop, range) : march_worth(unit, stop, is_compelled);
        if (stop.is_in_contact) {
            worth += is_compelled || worth >= least ? 1000 : -1000;
        }
        if (worth > best_worth) {
            best = stop;
            best_worth = worth;
        }
    }
    if (best.steps == 0) {
        if (!is_compelled) {
            reinforce(unit);
        }
        return;
    }
    if (!best.is_in_contact) {
        best.facing = facing_onward(best);
    }
    go(unit, best, best.is_in_contact ? "charges to" : "moves to");
}

/// The way that leads nearest to the enemy, with the least turn from the last step.
int Manoeuvres::facing_onward(const Stop& stop) const {
    int best = stop.facing;
    double least = Approach::out_of_reach;
    for (std::size_t way = 0; way < ground_.ways(); ++way) {
        if (const Space ahead = ground_.next(stop.space, way); ahead != nowhere) {
            // Of the three squares ahead that are as near as each other, the straight one is the middle.
            const double cost = approach_.steps(ahead) + (ground_.ways() == 8 && way % 2 == 1 ? 0.5 : 0) +
                                angle_between(stop.facing, ground_.bearing(way)) / 1000.0 + fight_.whim();
            best = cost < least ? ground_.bearing(way) : best;
            least = std::min(least, cost);
        }
    }
    return best;
}

void Manoeuvres::carry_out(std::size_t side, int quiet) {
    quiet_ = quiet;
    spare_steps_ = contains(fight_.contest().scenario.sides[side].army.benefits, "master-tactician") ? 1 : 0;
    is_holding_ = quiet + 1 == array_.moment() && quiet < patience &&
                  holds_better_ground(fight_, side, [this](std::size_t unit) {
                      return fight_.modifier(Check::battle, unit, {}) >
                             fight_.fighter(unit)
                                 .to(Check::battle)
                                 .sum({}, fight_.contest().scenario.rules->terrain.size());
                  });
    approach_.survey(side);
    order_.clear();
    for (const std::size_t unit : fight_.contest().units(side)) {
        if (fight_.piece(unit).is_present()) {
            array_[unit].marks.clear({Situation::reinforced, Situation::busy});
            order_.emplace_back(approach_.steps(fight_.piece(unit).space) + fight_.whim(), unit);
        }
    }
    // Those in combat go first, so that every Disengage check comes before any other move.
    std::ranges::sort(order_);
    for (const auto& [steps, unit] : order_) {
        const Deed last = std::exchange(array_[unit].deed, Deed::wait);
        const Licence licence = array_[unit].licence;
        if (approach_.steps(fight_.piece(unit).space) == 0) {
            order_in_combat(unit);
        } else if ((licence == Licence::orders && !is_holding_) || licence == Licence::attack) {
            seek_battle(unit, licence == Licence::attack);
        } else if (licence == Licence::carry_on && last == Deed::reinforce) {
            reinforce(unit);
        } else if (licence == Licence::carry_on && (last == Deed::move || last == Deed::charge)) {
            carry_on(unit);
        }
    }
}

}  // namespace muster
