#include "model/nights/matchmaker.h"

#include <fmt/core.h>

#include <span>
#include "model/armies/army_edits.h"
#include "model/armies/totals.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/generator/settings.h"
#include "model/scenarios/scenario_edits.h"

namespace muster {
namespace {

/// Armies further short of the size than this, in percent, are not the game that was asked for.
constexpr int most_shortfall = 10;
/// Once there is a match, so many more are tried in the hope of an even one.
constexpr int further_tries = 12;

Period common_years(Period one, const Period& other) {
    one.from = std::max(one.from, other.from);
    one.to = one.to && other.to ? std::min(one.to, other.to) : std::max(one.to, other.to);
    return one;
}

bool is_empty(const Period& period) {
    return period.from && period.to && *period.from > *period.to;
}

bool name_each_other(const ArmyList& one, const ArmyList& other) {
    return contains(one.enemies, other.id) || contains(other.enemies, one.id);
}

/// In points, or under rules with none, in units.
Points size_of(const Army& army) {
    return has_points(*army.rules) ? totals_of(army).points : Points(static_cast<int>(unit_count(army)));
}

bool is_within(Points smaller, Points larger, int percent) {
    return (larger - smaller) * 100 <= smaller * percent;
}

bool is_even(const Match& match) {
    const auto [smaller, larger] = std::minmax({size_of(match.armies[0]), size_of(match.armies[1])});
    return is_within(smaller, larger, most_gap);
}

Army start_for(const Wanted& wanted, const Snapshot<ArmyList>& list, const Match& match) {
    const Scenario table = new_scenario(wanted.rules, wanted.board);
    Army army = new_army(wanted.rules, list);
    army.name = list->name;
    army.year = match.year;
    army.game.budget = wanted.points;
    army.scale = match.millimetres ? scale_for(*wanted.rules, match.millimetres) : table.scale;
    for (const std::optional<Army>& kept : wanted.kept) {
        army.scale = kept ? kept->scale : army.scale;
    }
    take_board_choices(army, wanted.board);
    return army;
}

/// Raises one side at a size, and takes its figures from the stock.
void raise(Match& match, std::size_t side, const Army& start, const Aim& aim,
           std::optional<Collection>& stock, Dice& dice) {
    match.armies.at(side) = Generator(start, stock).generate(static_cast<Seed>(dice.die(1'000'000'000)), aim);
    match.armies.at(side).seed.reset();
    if (stock) {
        take_figures(*stock, match.armies.at(side), std::nullopt);
    }
}

std::string setting_text(const Night& night) {
    return join_present(
        {night.period.text(), night.region.empty() ? "" : "the region " + in_quotes(night.region),
         night.theme.empty() ? "" : "the theme " + in_quotes(night.theme)},
        " and ");
}

}  // namespace

bool Matchmaker::is_on_theme(const ArmyList& list) const {
    if (fold(list.region).find(fold(trim(night_.region))) == std::string::npos) {
        return false;
    }
    std::string text =
        night_.theme.empty() ? "" : join(names(list.name, list.region, list.about, list.home_terrain), " ");
    for (const Troop& troop : night_.theme.empty() ? std::span<const Troop>() : list.troops) {
        text += fmt::format(" {} {}", troop.name, long_name(troop.description.type));
    }
    text = fold(text);
    return std::ranges::all_of(words(fold(night_.theme), " ,"),
                               [&](const std::string& word) { return text.find(word) != std::string::npos; });
}

/// The best first: those that met, then those on the theme, then those that no other table has.
std::vector<Matchmaker::Rivals> Matchmaker::rivals_for(const Wanted& wanted, Dice& dice) const {
    const std::size_t kept_side = wanted.kept[0] ? 0 : 1;
    const std::optional<Army>& kept = wanted.kept.at(kept_side);
    std::vector<std::pair<Snapshot<ArmyList>, bool>> lists;
    for (const Snapshot<ArmyList>& list : lists_) {
        if (!list->for_hire && !list->troops.empty()) {
            lists.emplace_back(list, is_on_theme(*list));
        }
    }
    const ArmyList unlisted;
    std::vector<std::pair<std::pair<bool, std::int64_t>, Rivals>> ranked;
    for (const auto& [first, is_first_on] : kept ? decltype(lists){{kept->list, true}} : lists) {
        const ArmyList& one = first ? *first : unlisted;
        const Period span = kept && kept->year ? Period{kept->year, kept->year}
                                               : common_years(one.period, kept ? Period() : night_.period);
        for (const auto& [second, is_second_on] : lists) {
            Rivals rivals{{first, second}, common_years(span, second->period), name_each_other(one, *second)};
            const bool may_meet = rivals.have_met || kept || one.enemies.empty() || second->enemies.empty() ||
                                  night_.collection;
            if (is_empty(rivals.years) || !may_meet || (!is_first_on && !is_second_on) ||
                (one.id == second->id && lists.size() > 1 && !rivals.have_met)) {
                continue;
            }
            std::swap(rivals.lists[0], rivals.lists.at(kept ? kept_side : 0));
            // A list that names no enemies is as good as any, or it would never be played.
            const bool is_last_resort = !rivals.have_met && !one.enemies.empty() && !second->enemies.empty();
            const auto uses =
                std::ranges::count(wanted.in_use, one.id) + std::ranges::count(wanted.in_use, second->id);
            ranked.push_back({{is_last_resort, 2 * uses + (is_first_on && is_second_on ? 0 : 3) +
                                                   (rivals.have_met ? 0 : dice.die(2) - 1)},
                              rivals});
        }
    }
    dice.shuffle(ranked);
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::vector<Rivals> all;
    for (const auto& entry : ranked) {
        all.push_back(entry.second);
    }
    return all;
}

std::optional<Match> Matchmaker::attempt(const Wanted& wanted, const Rivals& rivals,
                                         std::optional<int> millimetres, Dice& dice) {
    const Period& years = rivals.years;
    Match match{.year = years.from && years.to ? any_year_in(years, dice) : std::max(years.from, years.to),
                .millimetres = millimetres};
    const std::optional<Collection> stock =
        wanted.stock ? std::optional(in_size(*wanted.stock, millimetres)) : std::nullopt;
    // A kept army goes first, since it sets the size.
    const std::size_t first = wanted.kept[1] ? 1 : 0;
    std::optional<Points> size = wanted.points;
    if (std::ranges::any_of(rivals.lists, [&](const Snapshot<ArmyList>& list) {
            return unfieldable_.contains({list.get(), millimetres});
        })) {
        return std::nullopt;
    }
    if (stock && !wanted.kept.at(first)) {
        unfieldable_.emplace(rivals.lists.at(first).get(), millimetres);
    }
    try {
        for (int pass = 0; pass < 2 && (pass == 0 || !is_even(match)); ++pass) {
            std::optional<Collection> left = stock;
            for (const std::size_t side : {first, 1 - first}) {
                if (wanted.kept.at(side)) {
                    match.armies.at(side) = *wanted.kept.at(side);
                } else {
                    Army start = start_for(wanted, rivals.lists.at(side), match);
                    start.game.budget =
                        has_points(*wanted.rules) ? std::max(wanted.points, size) : std::nullopt;
                    raise(match, side, start, {size, 1, wanted.players.at(side), true}, left, dice);
                }
                size = size_of(match.armies.at(side));
                if (pass == 0 && side == first &&
                    *size * 100 >= wanted.points.value_or(Points()) * (100 - most_shortfall)) {
                    unfieldable_.erase({rivals.lists.at(first).get(), millimetres});
                }
            }
        }
    } catch (const NoArmy& failure) {
        refusal_ =
            fmt::format("{} against {}: {}", rivals.lists[0] ? rivals.lists[0]->name : wanted.kept[0]->name,
                        rivals.lists[1] ? rivals.lists[1]->name : wanted.kept[1]->name, failure.what());
        return std::nullopt;
    }
    if (!rivals.have_met) {
        match.notes.emplace_back("These are contemporaries. Neither list names the other as an enemy.");
    }
    return match;
}

Match Matchmaker::match(const Wanted& wanted, Seed seed) {
    if (is_empty(night_.period)) {
        throw Error("The period ends before it starts. Swap its two years.");
    }
    Dice dice(seed);
    const std::vector<Rivals> all = rivals_for(wanted, dice);
    if (all.empty()) {
        const std::string setting =
            wanted.kept[0] || wanted.kept[1] ? "the year of the player's own army" : setting_text(night_);
        throw Error(
            fmt::format("No two lists are enemies or contemporaries{}. Widen the period, region or theme.",
                        setting.empty() ? "" : " for " + setting));
    }
    const bool is_sized_by_own = wanted.kept[0] || wanted.kept[1];
    const Points asked =
        is_sized_by_own ? size_of(*wanted.kept.at(wanted.kept[0] ? 0 : 1)) : wanted.points.value_or(Points());
    const auto smaller = [](const Match& match) {
        return std::min(size_of(match.armies[0]), size_of(match.armies[1]));
    };
    const auto is_playable = [&](const Match& match) {
        return smaller(match) * 100 >= asked * (100 - most_shortfall);
    };
    std::optional<Match> best;
    constexpr int patience = 10;
    int tries_left = further_tries * patience;
    for (const Rivals& rivals : all) {
        for (const std::optional<int> size : wanted.stock && !wanted.millimetres
                                                 ? figure_sizes(*wanted.stock)
                                                 : std::vector{wanted.millimetres}) {
            std::optional<Match> tried = attempt(wanted, rivals, size, dice);
            if (tried && is_even(*tried) && smaller(*tried) * 100 >= asked * (100 - most_gap)) {
                return *tried;
            }
            const auto merit = [&](const Match& match) {
                return std::tuple(is_playable(match), is_even(match), smaller(match));
            };
            best = tried && (!best || merit(*tried) > merit(*best)) ? tried : best;
        }
        // Where figures are short, so is every match, and there is no use in trying them all.
        tries_left -= best && (is_playable(*best) || !wanted.stock) ? patience : 1;
        if (tries_left <= 0 && best) {
            break;
        }
    }
    if (wanted.stock && (!best || !is_playable(*best))) {
        throw NoArmy(
            fmt::format("The collection has too few figures left for two armies{}. Add figures, "
                        "allow stand-ins, or make the armies smaller.",
                        best ? fmt::format(": the best found have {} points", smaller(*best).text()) : ""),
            true);
    }
    if (!best) {
        throw NoArmy(
            "No two lists were found that can field armies of this size. Make them larger. For example, " +
                refusal_,
            true);
    }
    best->notes.emplace_back(is_even(*best) ? "The armies are as large as their lists and the figures allow."
                                            : "The lists allow no armies nearer to each other in size.");
    return *best;
}

}  // namespace muster
