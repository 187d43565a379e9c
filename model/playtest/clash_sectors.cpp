// Ancient Battlelines Clash on three sectors.
#include "model/playtest/clash_combat.h"
#include "model/playtest/engines.h"

namespace muster {
namespace {

constexpr std::size_t sectors = 3;

/// The sectors next to each, and then the far one.
constexpr std::array<std::array<std::size_t, 2>, sectors> others{{{1, 2}, {0, 2}, {1, 0}}};

/// From the front.
enum class Rank : std::size_t { primary, reserve, area };

constexpr Space space_of(std::size_t side, Rank rank, std::size_t sector) {
    const auto back = static_cast<std::size_t>(rank);
    return (side == 0 ? 3 + back : 2 - back) * sectors + sector;
}

class SectorEngine final : public Engine {
public:
    explicit SectorEngine(Fight& fight) : fight_(fight), combat_(fight) {}

    Winner play(std::size_t first_side) override {
        closed_ = nowhere;
        fill_gaps(first_side);
        fill_gaps(1 - first_side);
        return play_clash(fight_, first_side, [this](std::size_t side) { activate(side); });
    }

private:
    [[nodiscard]] std::size_t primary(std::size_t side, std::size_t sector) const {
        return fight_.unit_in(space_of(side, Rank::primary, sector));
    }

    [[nodiscard]] std::size_t reserve(std::size_t side, std::size_t sector) const {
        return fight_.unit_in(space_of(side, Rank::reserve, sector));
    }

    /// Whether a side's unit in one sector may attack into another: the facing one, else the next, else the
    /// far one.
    [[nodiscard]] bool reaches(std::size_t side, std::size_t from, std::size_t into) const {
        const bool is_far = from != 1 && into != 1 && from != into;
        return primary(1 - side, into) != nowhere && (from == into || primary(1 - side, from) == nowhere) &&
               (!is_far || primary(1 - side, 1) == nowhere);
    }

    /// `unit` need not be the primary of `from` yet.
    [[nodiscard]] Attack attack_by(std::size_t unit, std::size_t from, std::size_t into) const {
        const std::size_t side = fight_.fighter(unit).side;
        Attack attack{unit, primary(1 - side, into), space_of(side, Rank::primary, from),
                      space_of(1 - side, Rank::primary, into)};
        attack.closes_to = attack.at;
        if (from == into) {
            attack.is_helped = std::ranges::any_of(others[into], [&](std::size_t other) {
                return primary(side, other) != nowhere && reaches(side, other, into);
            });
        } else if (const std::size_t holder = primary(side, into); holder != nowhere) {
            attack.is_faced = false;
            attack.on_flank = true;
            attack.joins_melee =
                fight_.fighter(holder).range == 0 && fight_.fighter(attack.target).range == 0;
        }
        return attack;
    }

    /// The same few attacks are weighed in every game, so their worths are remembered.
    [[nodiscard]] double worth_of(const Attack& attack) const {
        const std::size_t pair = attack.unit * 2 * most_playtest_units + attack.target;
        const std::size_t manner =
            (attack.on_flank ? 4U : 0U) + (attack.is_helped ? 2U : 0U) + (attack.joins_melee ? 1U : 0U);
        const std::size_t key =
            ((pair * sectors + attack.from % sectors) * sectors + attack.at % sectors) * 8 + manner;
        auto& [known, worth] = worths_[key % worths_.size()];
        if (known != key) {
            known = key;
            worth = combat_.worth(attack);
        }
        return worth;
    }

    void activate(std::size_t side) {
        if (fight_.has_arrivals()) {
            fill_gaps(side);
        }
        std::optional<Attack> best;
        double best_worth = 0;
        for (std::size_t from = 0; from < sectors; ++from) {
            for (std::size_t into = 0; into < sectors && from != closed_ && primary(side, from) != nowhere;
                 ++into) {
                if (!reaches(side, from, into) || fight_.fighter(primary(side, from)).move == 0) {
                    continue;
                }
                const Attack attack = attack_by(primary(side, from), from, into);
                if (const double worth = worth_of(attack) + fight_.whim(); !best || worth > best_worth) {
                    best = attack;
                    best_worth = worth;
                }
            }
        }
        closed_ = nowhere;
        if (best) {
            combat_.resolve(*best);
            settle(best->target);
            settle(best->unit);
        }
    }

    /// What follows an attack for one of its two units.
    void settle(std::size_t unit) {
        const Fighter& fighter = fight_.fighter(unit);
        const std::size_t sector = fight_.piece(unit).space % sectors;
        if (!fight_.piece(unit).is_present()) {
            closed_ = fighter.is(Breed::el, Breed::sch) ? sector : closed_;
            fill_gaps(fighter.side);
        } else if (const std::size_t relief = reserve(fighter.side, sector);
                   fighter.is(Breed::lc, Breed::lch, Breed::li) && relief != nowhere &&
                   promise(relief, sector) > promise(unit, sector)) {
            fight_.exchange(unit, relief);
        }
    }

    /// What the unit could expect against the enemy who faces a sector, or with none, its combat value.
    [[nodiscard]] double promise(std::size_t unit, std::size_t sector) const {
        const Fighter& fighter = fight_.fighter(unit);
        return primary(1 - fighter.side, sector) == nowhere ? fighter.value
                                                            : worth_of(attack_by(unit, sector, sector));
    }

    /// The most promising unit in the reserve area, or failing that among the next sectors' reserves.
    std::size_t best_spare(std::size_t side, std::size_t sector) {
        std::size_t best = nowhere;
        double best_worth = 0;
        for (const std::size_t unit : fight_.contest().units(side)) {
            const Space space = fight_.piece(unit).space;
            const bool is_in_area = space == space_of(side, Rank::area, space % sectors);
            const bool is_next = space == space_of(side, Rank::reserve, space % sectors) &&
                                 (space % sectors == 1) != (sector == 1);
            if (!fight_.piece(unit).is_present() || (!is_in_area && !is_next)) {
                continue;
            }
            if (const double worth = promise(unit, sector) + (is_in_area ? 1000 : 0) + fight_.whim();
                best == nowhere || worth > best_worth) {
                best = unit;
                best_worth = worth;
            }
        }
        return best;
    }

    void fill_gaps(std::size_t side) {
        for (const bool takes_spares : {false, true}) {
            for (const std::size_t sector : {1U, 0U, 2U}) {
                const Space front = space_of(side, Rank::primary, sector);
                if (!fight_.is_free(front) || !fight_.ground().is_passable(front)) {
                    continue;
                }
                if (const std::size_t unit = takes_spares ? best_spare(side, sector) : reserve(side, sector);
                    unit != nowhere) {
                    fight_.move(unit, front, fight_.piece(unit).facing, "moves up to");
                }
            }
        }
    }

    Fight& fight_;
    ClashCombat combat_;
    /// No attack has the key 0, since no unit attacks itself.
    mutable std::array<std::pair<std::size_t, double>, 4093> worths_{};
    /// Where an EL or SCH was lost in the last activation.
    std::size_t closed_ = nowhere;
};

}  // namespace

std::unique_ptr<Engine> sector_engine(Fight& fight) {
    return std::make_unique<SectorEngine>(fight);
}

}  // namespace muster
