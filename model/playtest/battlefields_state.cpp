#include "model/playtest/battlefields_state.h"

namespace muster {
namespace {

constexpr int very_far = 1000;

}  // namespace

void Array::reset() {
    const Contest& contest = fight_.contest();
    regiments_.assign(contest.fighters.size(), {});
    moment_ = 0;
    for (const std::size_t unit : contest.units()) {
        if (contest.fighters[unit].general) {
            generals_[contest.fighters[unit].side] = unit;
        }
    }
}

void Array::advance(std::size_t side) {
    ++moment_;
    for (const std::size_t unit : fight_.contest().units(side)) {
        Regiment& regiment = regiments_[unit];
        regiment.marks.clear({Situation::rallied, Situation::excellent_morale, Situation::shaken});
        regiment.marks = regiment.marks | regiment.coming;
        regiment.coming = {};
        regiment.licence = Licence::orders;
    }
}

int Array::distance_to(Space space, std::size_t side, std::size_t except) const {
    int least = very_far;
    for (const std::size_t other : fight_.contest().units(side)) {
        if (other != except && fight_.piece(other).is_present()) {
            least = std::min(least, ground_.distance(space, fight_.piece(other).space));
        }
    }
    return least;
}

/// A unit that has just left the field counts, from where it stood, for whether the nearest has broken.
Array::Nearest Array::nearest(std::size_t unit, std::size_t side) const {
    int standing = very_far;
    int broken = very_far + 1;
    for (const std::size_t other : fight_.contest().units(side)) {
        const bool has_broken = moment_ - regiments_[other].broke_at <= 2;
        if (other != unit && (has_broken || fight_.piece(other).is_present())) {
            const int distance = ground_.distance(fight_.piece(unit).space, fight_.piece(other).space);
            standing = fight_.piece(other).is_present() ? std::min(standing, distance) : standing;
            broken = has_broken ? std::min(broken, distance) : broken;
        }
    }
    return {standing, broken <= standing};
}

Situations Array::contact(std::size_t side, Space space, int facing) const {
    using enum Situation;
    Situations now;
    each_enemy(space, side, [&](std::size_t enemy, std::size_t way) {
        now.set(now.has(in_combat) ? outnumbered : in_combat);
        const int bearing = ground_.bearing(way);
        if (const Arc own = arc_of(facing, bearing); own != Arc::front) {
            now.set(own == Arc::rear ? attacked_in_rear : flanked);
        }
        if (const Arc theirs = arc_of(fight_.piece(enemy).facing, (bearing + 180) % 360);
            theirs != Arc::front) {
            now.set(theirs == Arc::rear ? attacking_rear : flanking);
        }
        if (fight_.fighter(enemy).superior) {
            now.set(enemy_superior);
        }
    });
    return now;
}

Situations Array::situations(std::size_t unit) const {
    using enum Situation;
    const std::size_t side = fight_.fighter(unit).side;
    const Token& piece = fight_.piece(unit);
    const Regiment& regiment = regiments_[unit];
    const Nearest ally = nearest(unit, side);
    const Nearest enemy = nearest(unit, 1 - side);
    Situations now =
        regiment.marks | (enemy.distance == 1 ? contact(side, piece.space, piece.facing) : Situations());
    if (now.has(in_combat)) {
        now.set(busy);
        now.clear({harassed});
    } else {
        now.set(regiment.deed == Deed::wait || regiment.deed == Deed::reinforce ? waiting : moving);
        now.clear({winning, losing});
    }
    const Token& chief = fight_.piece(generals_[side]);
    now.set(far_from_general, !chief.is_present() || ground_.distance(piece.space, chief.space) > 4);
    now.set(isolated, ally.distance > 2);
    now.set(no_enemy_near, enemy.distance > 2);
    now.set(friend_broke, ally.has_broken);
    now.set(enemy_broke, enemy.has_broken);
    now.set(opening_turns, fight_.turn() <= 2);
    return now;
}

}  // namespace muster
