#include "model/playtest/clash_combat.h"

#include "model/core/lookup.h"

namespace muster {
namespace {

/// The target's attack on the attacker, made from a space.
Attack reply_to(const Attack& attack, Space from) {
    return {attack.target, attack.unit, from, attack.from};
}

}  // namespace

ClashCombat::Manner ClashCombat::manner_of(const Attack& attack) const {
    const bool shoots = fight_.fighter(attack.unit).range > 0 && !attack.joins_melee;
    const bool replies = attack.is_faced && fight_.fighter(attack.target).range >= attack.distance;
    if (shoots) {
        return replies ? Manner::mutual : Manner::shot;
    }
    return replies ? Manner::charge_under_fire : Manner::melee;
}

ClashCombat::Manner ClashCombat::closing_manner(const Attack& reply) const {
    return fight_.fighter(reply.unit).range > 0 ? Manner::mutual : Manner::melee;
}

Situations ClashCombat::situations(const Attack& attack, Manner manner, bool is_attacker) const {
    using enum Situation;
    const Ground& ground = fight_.ground();
    const Fighter& enemy = fight_.fighter(is_attacker ? attack.target : attack.unit);
    const Space own = is_attacker ? attack.from : attack.at;
    const Space other = is_attacker ? attack.at : attack.from;
    Situations now;
    now.set(against_elephants, enemy.is(Breed::el));
    if (is_attacker) {
        now.set(enemy.is(Breed::px) ? flanking_phalanx : flanking,
                attack.on_flank || (attack.is_helped && manner == Manner::melee));
        now.set(difficult_ground, ground.is_difficult(own) || ground.is_difficult(other));
    }
    if (manner != Manner::melee) {
        now.set(shooting_at_infantry, !enemy.mounted);
        return now;
    }
    const bool is_to_front = is_attacker || attack.is_faced;
    now.set(infantry_in_front, is_to_front && !enemy.mounted);
    now.set(mounted_shock, is_to_front && !enemy.is(Breed::cm, Breed::el));
    now.set(against_mounted, enemy.mounted);
    now.set(uphill_or_defending,
            (ground.is_high(own) && !ground.is_high(other)) || (!is_attacker && ground.is_difficult(own)));
    return now;
}

int ClashCombat::modifier(const Attack& attack, Manner manner) const {
    const Fighter& unit = fight_.fighter(attack.unit);
    const Fighter& target = fight_.fighter(attack.target);
    const Ground& ground = fight_.ground();
    const int own = unit.to(manner == Manner::shot ? Check::shooting : Check::combat)
                        .sum(situations(attack, manner, true), ground.terrain(attack.from));
    if (manner == Manner::shot) {
        return own - target.value;
    }
    return own - target.to(Check::combat).sum(situations(attack, manner, false), ground.terrain(attack.at)) +
           (manner == Manner::melee ? unit.value - target.value : 0);
}

std::vector<Applied> ClashCombat::explain(const Attack& attack, Manner manner) const {
    const Fighter& unit = fight_.fighter(attack.unit);
    const Fighter& target = fight_.fighter(attack.target);
    const Ground& ground = fight_.ground();
    std::vector<Applied> applied{{"Combat value", manner == Manner::melee ? unit.value : 0}};
    append(applied, unit.to(manner == Manner::shot ? Check::shooting : Check::combat)
                        .explain(situations(attack, manner, true), ground.terrain(attack.from)));
    applied.push_back({"Target: Combat value", manner == Manner::mutual ? 0 : -target.value});
    if (manner != Manner::shot) {
        for (const Applied& theirs :
             target.to(Check::combat).explain(situations(attack, manner, false), ground.terrain(attack.at))) {
            applied.push_back({"Target: " + theirs.text, -theirs.amount});
        }
    }
    std::erase_if(applied, [](const Applied& part) { return part.amount == 0; });
    return applied;
}

ClashCombat::Losses ClashCombat::losses(const Attack& attack, Manner manner, Verdict verdict) const {
    const Fighter& unit = fight_.fighter(attack.unit);
    const Fighter& target = fight_.fighter(attack.target);
    Losses lost{verdict == Verdict::attacker_routs, verdict == Verdict::defender_routs};
    if (verdict == Verdict::both) {
        lost = {unit.is(Breed::sk) || !target.is(Breed::sk), target.is(Breed::sk) || !unit.is(Breed::sk)};
    }
    lost.unit = lost.unit && !attack.on_flank;
    if (manner == Manner::melee) {
        lost = {lost.unit || (unit.is(Breed::sch) && !lost.target),
                lost.target || (target.is(Breed::sch) && !lost.unit)};
    }
    return lost;
}

double ClashCombat::fight_worth(const Attack& attack, Manner manner) const {
    const int net = modifier(attack, manner);
    double worth = 0;
    for (const Verdict verdict :
         {Verdict::attacker_routs, Verdict::both, Verdict::nothing, Verdict::defender_routs}) {
        const Losses lost = losses(attack, manner, verdict);
        worth += combat_.chance(verdict, net) * (static_cast<int>(lost.target) - static_cast<int>(lost.unit));
    }
    return worth;
}

double ClashCombat::worth(const Attack& attack) const {
    const Manner manner = manner_of(attack);
    if (manner == Manner::melee || manner == Manner::mutual) {
        return fight_worth(attack, manner);
    }
    if (manner == Manner::charge_under_fire) {
        const int net = modifier(reply_to(attack, attack.at), Manner::shot);
        return shooting_.chance(Verdict::target_closes, net) * fight_worth(attack, Manner::melee) -
               shooting_.chance(Verdict::defender_routs, net);
    }
    const int net = modifier(attack, manner);
    double risk = 0;
    if (attack.is_faced && attack.closes_to != nowhere) {
        const Attack reply = reply_to(attack, attack.closes_to);
        risk = fight_worth(reply, closing_manner(reply));
    }
    return shooting_.chance(Verdict::defender_routs, net) -
           shooting_.chance(Verdict::target_closes, net) * (attack.must_close ? risk : std::max(risk, 0.0));
}

Verdict ClashCombat::roll(const Attack& attack, Manner manner) {
    const Check check = manner == Manner::shot ? Check::shooting : Check::combat;
    const int rolled = fight_.roll(check, attack.unit);
    const Verdict verdict = fight_.contest().chart(check).verdict(rolled, modifier(attack, manner));
    fight_.warm(attack.at);
    if (manner != Manner::shot) {
        fight_.warm(attack.from);
    }
    if (fight_.is_recorded()) {
        const std::string_view verb =
            names("attacks", "exchanges shots with", "shoots at").at(static_cast<std::size_t>(manner));
        fight_.record(attack.unit, attack.target,
                      std::string(verb) + (attack.on_flank ? " the flank of" : ""),
                      {check, rolled, explain(attack, manner), verdict});
    }
    return verdict;
}

void ClashCombat::fight(const Attack& attack, Manner manner) {
    const Verdict verdict = roll(attack, manner);
    const Losses lost = losses(attack, manner, verdict);
    const auto lose = [&](std::size_t unit, Verdict own) {
        fight_.lose(unit, verdict == own || verdict == Verdict::both
                              ? "routs"
                              : "is spent, having failed to destroy its enemy");
    };
    if (lost.target) {
        lose(attack.target, Verdict::defender_routs);
    }
    if (lost.unit) {
        lose(attack.unit, Verdict::attacker_routs);
    } else if (verdict == Verdict::both || verdict == Verdict::attacker_routs) {
        fight_.say(attack.unit, attack.on_flank ? "is on the flank, and takes no harm"
                                                : "stands, since skirmishers rout alone");
    }
}

bool ClashCombat::shoot(const Attack& attack) {
    const Verdict verdict = roll(attack, Manner::shot);
    if (verdict == Verdict::defender_routs) {
        fight_.lose(attack.target, "routs");
    }
    return verdict == Verdict::target_closes;
}

void ClashCombat::resolve(const Attack& attack) {
    const Manner manner = manner_of(attack);
    if (manner == Manner::charge_under_fire) {
        fight_.say(attack.unit, "charges", attack.target);
        if (shoot(reply_to(attack, attack.at))) {
            fight(attack, Manner::melee);
        }
    } else if (manner != Manner::shot) {
        fight(attack, manner);
    } else if (shoot(attack) && attack.is_faced && attack.closes_to != nowhere) {
        const Attack reply = reply_to(attack, attack.closes_to);
        if (reply.from != attack.at) {
            fight_.move(reply.unit, reply.from, fight_.piece(reply.unit).facing, "advances to");
        }
        if (attack.must_close || fight_worth(reply, closing_manner(reply)) >= 0) {
            fight(reply, closing_manner(reply));
        } else {
            fight_.say(reply.unit, "chooses not to close");
        }
    }
}

}  // namespace muster
