#include "model/club/rivals.h"

#include <fmt/core.h>

#include <unordered_map>

#include "model/collections/likeness.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/generator/settings.h"
#include "model/lists/wars.h"

namespace muster {
namespace {

bool name_each_other(const ArmyList& one, const ArmyList& other) {
    return contains(one.enemies, other.id) || contains(other.enemies, one.id);
}

bool names_enemies(const ArmyList& list) {
    return !list.enemies.empty() || !std::ranges::all_of(list.wars, &War::is_civil);
}

bool has_dates(const Period& period) {
    return period.from || period.to;
}

/// Lists that name no enemies were at least neighbours if they share a theme.
bool are_strangers(const ArmyList& one, const ArmyList& other) {
    return (!one.themes.empty() || !other.themes.empty()) &&
           std::ranges::find_first_of(one.themes, other.themes) == one.themes.end();
}

/// Lists that were written for the table's rules go before the rest, and those for other rules after.
int strangeness(const ArmyList& list, const Ruleset& rules) {
    return list.written_for.empty() ? 1 : 2 * static_cast<int>(!is_written_for(list, rules));
}

/// From 0, if the figures are painted as most of the list's army, to 24, if they could only pass for it.
int unlikeness(const ArmyList& list, const HoldingFinder& finder) {
    int painted = 0;
    int all = 0;
    for (const Troop& troop : list.troops) {
        const std::vector<HoldingFit> fits = finder.fits_for(need_of(&list, troop));
        const int weight = troop.share.value_or(1);
        all += weight;
        painted += !fits.empty() && fits.front().likeness <= Likeness::words ? weight : 0;
    }
    return 24 - std::min(24, 36 * painted / std::max(all, 1));
}

Rivals rivals_in(const ArmyList& one, const ArmyList& other, const Period& years) {
    const std::vector<War> all = wars_between(one, other);
    Rivals rivals{.years = years,
                  .wars = filtered(all, [&](const War& war) { return war.years.overlaps(years); })};
    if (!all.empty()) {
        rivals.enmity = rivals.wars.empty() ? Enmity::at_other_times : Enmity::in_these_years;
    } else if (name_each_other(one, other)) {
        rivals.enmity = Enmity::in_these_years;
    }
    return rivals;
}

/// Which lists name which, so that only those pairs are searched for wars.
class Mentions {
public:
    void add(const ArmyList& list) {
        by_id_[list.id].itself.push_back(count_);
        for (const std::string& id : enemies_of(list)) {
            by_id_[id].naming.push_back(count_);
        }
        ++count_;
    }

    /// For each that was added: whether it is this list, names it, or is named by it.
    [[nodiscard]] std::vector<bool> linked_to(const ArmyList& list) const {
        std::vector<bool> linked(count_);
        const auto mark = [&](const std::string& id, std::vector<std::size_t> Places::* which) {
            if (const auto found = by_id_.find(id); found != by_id_.end()) {
                std::ranges::for_each(found->second.*which, [&](std::size_t place) { linked[place] = true; });
            }
        };
        mark(list.id, &Places::itself);
        mark(list.id, &Places::naming);
        for (const std::string& id : enemies_of(list)) {
            mark(id, &Places::itself);
        }
        return linked;
    }

private:
    struct Places {
        std::vector<std::size_t> itself;
        std::vector<std::size_t> naming;
    };

    std::unordered_map<std::string, Places> by_id_;
    std::size_t count_ = 0;
};

class RivalFinder {
public:
    RivalFinder(const Night& night, const Catalogue& lists, const Wanted& wanted)
        : night_(night),
          lists_(lists),
          wanted_(wanted),
          period_(common_years(night.period, wanted.period)),
          lead_(wanted.is_settled(SideId::b) ? SideId::b : SideId::a) {}

    std::vector<Rivals> find(Dice& dice) {
        if (wanted_.is_settled(SideId::a) && wanted_.is_settled(SideId::b)) {
            return {settled_rivals()};
        }
        // With a thousand lists there are far more pairs than any table could try.
        constexpr std::size_t plenty = 5000;
        const std::vector<Candidate> seconds = candidates();
        for (const Candidate& second : seconds) {
            mentions_.add(*second.list);
        }
        std::vector<Candidate> firsts = wanted_.is_settled(lead_) ? std::vector{settled(lead_)} : seconds;
        dice.shuffle(firsts);
        std::ranges::stable_sort(firsts, {}, [&](const Candidate& first) {
            return std::tuple(!first.is_on_theme, first.list ? strangeness(*first.list, *wanted_.rules) : 0,
                              first.unlikeness);
        });
        for (auto first = firsts.begin(); first != firsts.end() && ranked_.size() < plenty; ++first) {
            pair_off(*first, seconds, dice);
        }
        dice.shuffle(ranked_);
        std::ranges::stable_sort(ranked_, {}, &Rank::demerits);
        return mapped(ranked_, [this](const Rank& rank) { return std::move(found_[rank.place]); });
    }

private:
    struct Candidate {
        /// Empty for a player's own army that has none.
        Snapshot<ArmyList> list;
        /// In which it can play.
        Period years;
        bool is_dated = false;
        bool is_on_theme = true;
        int unlikeness = 0;
    };

    struct Rank {
        int demerits = 0;
        /// Among those found.
        std::size_t place = 0;
    };

    [[nodiscard]] bool is_on_theme(const ArmyList& list) const {
        if (!night_.region.empty() &&
            fold(list.region + " " + join(list.themes, " ")).find(fold(trim(night_.region))) ==
                std::string::npos) {
            return false;
        }
        if (night_.theme.empty()) {
            return true;
        }
        std::string text =
            join(names(list.name, list.region, list.about, list.home_terrain, join(list.themes, " ")), " ");
        for (const Troop& troop : list.troops) {
            text += fmt::format(" {} {}", troop.name, long_name(troop.description.type));
        }
        text = fold(text);
        return std::ranges::all_of(words(fold(night_.theme), " ,"), [&](const std::string& word) {
            return text.find(word) != std::string::npos;
        });
    }

    [[nodiscard]] std::vector<Candidate> candidates() const {
        const bool is_painted = wanted_.stock && !std::ranges::all_of(wanted_.stock->holdings,
                                                                      &std::string::empty, &Holding::troop);
        const std::optional<HoldingFinder> finder =
            is_painted ? std::optional(HoldingFinder(*wanted_.stock)) : std::nullopt;
        std::vector<Candidate> all;
        for (const Snapshot<ArmyList>& list : lists_) {
            if (!list->for_hire && has_troops(*list) && suits(*list, *wanted_.rules)) {
                all.push_back({list, common_years(list->period, period_), has_dates(list->period),
                               is_on_theme(*list), finder ? unlikeness(*list, *finder) : 0});
            }
        }
        return all;
    }

    /// An army with no year plays in those in which its list offers all of its troops, upgrades and choices.
    [[nodiscard]] Candidate settled(SideId side) const {
        if (const std::optional<Army>& kept = wanted_.kept[side]) {
            const Period years =
                kept->year || !kept->list ? Period{kept->year, kept->year} : years_of_service(*kept);
            return {kept->list, years, has_dates(years)};
        }
        const Snapshot<ArmyList>& list = wanted_.lists[side];
        const Period years = common_years(list->period, period_);
        return {list, is_empty(years) ? list->period : years, has_dates(list->period)};
    }

    /// An army's copy of its list may be older than the wars in the catalogue's. `list` may be empty.
    [[nodiscard]] const ArmyList& with_wars(const Snapshot<ArmyList>& list) const {
        static const ArmyList unlisted;
        if (!list) {
            return unlisted;
        }
        const auto newer = std::ranges::find_if(
            lists_, [&](const Snapshot<ArmyList>& each) { return each->id == list->id; });
        return list->wars.empty() && newer != lists_.end() && !(*newer)->wars.empty() ? **newer : *list;
    }

    [[nodiscard]] Rivals settled_rivals() const {
        const Candidate one = settled(SideId::a);
        const Candidate other = settled(SideId::b);
        const Period years = common_years(one.years, other.years);
        Rivals rivals = is_empty(years) ? Rivals{.timing = Timing::apart}
                                        : rivals_in(with_wars(one.list), with_wars(other.list), years);
        rivals.lists = {one.list, other.list};
        rivals.timing = one.is_dated && other.is_dated ? rivals.timing : Timing::unknown;
        return rivals;
    }

    /// How far two are from being enemies at war. Unset if they cannot meet.
    [[nodiscard]] std::optional<int> distance(const Candidate& first, const ArmyList& one,
                                              const Candidate& second, Enmity enmity) const {
        const ArmyList& other = *second.list;
        const bool is_asked_for = wanted_.is_settled(lead_);
        if (enmity != Enmity::none) {
            return enmity == Enmity::in_these_years ? 0 : 1;
        }
        if (!second.is_dated) {
            return is_asked_for || (!first.is_dated && !has_dates(period_)) ? std::optional(3) : std::nullopt;
        }
        if (!first.is_dated && !is_asked_for) {
            return std::nullopt;
        }
        if (are_strangers(one, other)) {
            return 2;
        }
        if (names_enemies(one) && names_enemies(other)) {
            return is_asked_for || night_.collection ? std::optional(2) : std::nullopt;
        }
        // A book's lists may name no enemies, and would then never be played under its own rules.
        return is_written_for(one, *wanted_.rules) && is_written_for(other, *wanted_.rules) ? 0 : 2;
    }

    /// Lower for a list that suits the rules and the figures, and that nobody has had lately.
    [[nodiscard]] int drawbacks(const ArmyList& list, const Candidate& candidate, SideId side) const {
        constexpr int had_lately = 1000;
        const auto uses = wanted_.in_use.find(list.id);
        return (uses != wanted_.in_use.end() ? 2 * uses->second : 0) + strangeness(list, *wanted_.rules) +
               candidate.unlikeness + (contains(wanted_.stale[side], list.id) ? had_lately : 0);
    }

    void pair_off(const Candidate& first, const std::vector<Candidate>& seconds, Dice& dice) {
        constexpr int far = 100'000;
        const ArmyList& one = with_wars(first.list);
        const int first_drawbacks = drawbacks(one, first, lead_);
        const std::vector<bool> linked = mentions_.linked_to(one);
        for (std::size_t place = 0; place < seconds.size(); ++place) {
            const Candidate& second = seconds[place];
            // Most pairs end here, before anything is built for them.
            if (!first.years.overlaps(second.list->period) || (!first.is_on_theme && !second.is_on_theme) ||
                (!linked[place] && !distance(first, one, second, Enmity::none))) {
                continue;
            }
            const Period years = common_years(first.years, second.list->period);
            if (is_empty(years)) {
                continue;
            }
            Rivals rivals = linked[place] ? rivals_in(one, *second.list, years) : Rivals{.years = years};
            const bool have_met = rivals.enmity == Enmity::in_these_years;
            const std::optional<int> apart = distance(first, one, second, rivals.enmity);
            if (!apart || (!have_met && one.id == second.list->id && seconds.size() > 1)) {
                continue;
            }
            rivals.lists[lead_] = first.list;
            rivals.lists[other_side(lead_)] = second.list;
            rivals.timing = first.is_dated && second.is_dated ? Timing::shared : Timing::unknown;
            const int luck = dice.die(2) - 1;
            // A civil war needs twice as many of one nation's figures.
            const int mirror = wanted_.stock && one.id == second.list->id ? 12 : 0;
            ranked_.push_back({*apart * far + mirror + first_drawbacks +
                                   drawbacks(*second.list, second, other_side(lead_)) +
                                   3 * static_cast<int>(first.is_on_theme != second.is_on_theme) +
                                   luck * static_cast<int>(!have_met),
                               found_.size()});
            found_.push_back(std::move(rivals));
        }
    }

    const Night& night_;
    const Catalogue& lists_;
    const Wanted& wanted_;
    Period period_;
    /// The side that is settled, if one is.
    SideId lead_;
    Mentions mentions_;
    std::vector<Rivals> found_;
    std::vector<Rank> ranked_;
};

}  // namespace

std::vector<Rivals> rivals_for(const Night& night, const Catalogue& lists, const Wanted& wanted, Dice& dice) {
    return RivalFinder(night, lists, wanted).find(dice);
}

Period common_years(Period one, const Period& other) {
    one.from = std::max(one.from, other.from);
    one.to = one.to && other.to ? std::min(one.to, other.to) : std::max(one.to, other.to);
    return one;
}

bool is_empty(const Period& period) {
    return period.from && period.to && *period.from > *period.to;
}

}  // namespace muster
