// What the organiser decides, and what a club carries from night to night.
#include <gmock/gmock.h>

#include <set>

#include "importers/xml/xml.h"
#include "model/armies/army_edits.h"
#include "model/armies/check.h"
#include "model/armies/totals.h"
#include "model/club/cautions.h"
#include "model/club/club_nights.h"
#include "model/club/largest_night.h"
#include "model/club/night_figures.h"
#include "model/club/own_armies.h"
#include "model/core/lookup.h"
#include "model/generator/generator.h"
#include "templates/packs/pack.h"
#include "tests/support/fixtures.h"

namespace muster::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Catalogue lists_called(const std::vector<std::string>& ids) {
    return mapped(ids, starter_list);
}

Catalogue classical_lists() {
    return lists_called({"gauls", "republican-romans", "epirots", "later-carthaginians", "samnites",
                         "seleucids", "athenians", "spartans", "thebans", "spanish"});
}

Night evening_for(int players, int points = 200) {
    Night night{.name = "Friday", .seed = 3, .format = {milgamex(), Points(points)}};
    set_players(night, players_typed(std::to_string(players)));
    return night;
}

const Army& army_led_by(const Night& night, std::string_view player, int round = 1) {
    for (const Game& game : night.games) {
        for (const SideId side : both_sides) {
            if (game.round == round && contains(game.players[side], std::string(player))) {
                return game.scenario.sides[side].army;
            }
        }
    }
    throw Error(std::string(player) + " has no game.");
}

GameRecord game_between(const std::string& one, const std::string& other, Result result,
                        BySide<int> points = {}) {
    return {.players = {{{{one}, {other}}}}, .result = result, .victory_points = points};
}

TEST(Organiser, AnArmyThatIsTooLargeIsCutDownToTheTableAndTheyAreTold) {
    Night night = evening_for(2, 300);
    night.format.rules = starter_rules("micro-wrg");
    bring_army(night, "Player 1", micro_macedonians());
    roll_night(night, lists_called({"later-achaemenid-persians"}), 1);
    for (const Side& side : night.games.at(0).scenario.sides) {
        EXPECT_LE(totals_of(side.army).points, Points(300));
        EXPECT_GT(totals_of(side.army).points, Points(260));
    }
    EXPECT_EQ(night.players[0].army, micro_macedonians());
    EXPECT_THAT(cautions_of(night), ElementsAre(HasSubstr("cut down")));
}

TEST(Organiser, ListsWithNoDatesOrNoEnemiesDoNotTurnUpAsContemporaries) {
    ArmyList dated = *small_list();
    dated.id = "mine";
    dated.period = {Year{-300}, Year{-100}};
    ArmyList undated = *small_list();
    undated.period = {};
    Catalogue lists = lists_called({"gauls", "republican-romans"});
    append(lists, {Snapshot(dated), Snapshot(undated)});
    Night night = evening_for(4);
    roll_night(night, lists, 2);
    for (const GameRecord& game : record_of(night).games) {
        EXPECT_THAT(game.lists, testing::Each(testing::AnyOf("gauls", "republican-romans")));
    }
    night.period = {Year{1800}, Year{1815}};
    EXPECT_THAT(error_of([&] { roll_night(night, lists, 1); }), HasSubstr("Widen the period"));
    night = evening_for(2);
    choose_list(night, "Player 1", Snapshot(undated));
    roll_night(night, lists, 1);
    EXPECT_THAT(night.games.at(0).notes, ElementsAre(HasSubstr("no dates")));
}

TEST(Organiser, ATableHasTheListsOrTheScenarioThatWereChosenInEachRound) {
    Night night = evening_for(4);
    roll_night(night, classical_lists(), 1);
    choose_table(night, classical_lists(), 1, 1,
                 {.lists = {starter_list("vikings"), starter_list("anglo-saxons")}});
    choose_table(night, classical_lists(), 1, 2, {.scenario = Snapshot(starter_scenario("heraclea"))});
    add_round(night, classical_lists(), Pairing::fresh);
    EXPECT_THAT(record_of(night).games.at(2).lists, ElementsAre("vikings", "anglo-saxons"));
    EXPECT_EQ(night.games.at(3).scenario.sides, starter_scenario("heraclea").sides);
    EXPECT_EQ(read_as<Night>(write_xml(night)), night);
}

TEST(Organiser, PlayersKeepTheirArmiesAndNoFigureIsOnTwoTables) {
    Night night = evening_for(4, 150);
    night.keeps_armies = true;
    night.collection = Collection{.name = "Club",
                                  .stand_ins = true,
                                  .holdings = {{"", TroopType::hi, 420},
                                               {"", TroopType::li, 140},
                                               {"", TroopType::hc, 90},
                                               {"", TroopType::lc, 50}}};
    roll_night(night, classical_lists(), 3);
    for (const Player& player : night.players) {
        EXPECT_EQ(army_led_by(night, player.name, 3).commands, army_led_by(night, player.name).commands);
    }
    for (const BySide<Allotment>& table : figures_for_tables(night)) {
        EXPECT_THAT(table[SideId::a].picks, Not(IsEmpty()));
        EXPECT_THAT(table[SideId::b].missing, IsEmpty());
    }
}

TEST(Organiser, IsToldWhatIsShortAndOfferedANightThatRolls) {
    Night night = evening_for(4);
    night.collection =
        Collection{.name = "Club",
                   .stand_ins = true,
                   .holdings = {{"", TroopType::hi, 260}, {"", TroopType::li, 70}, {"", TroopType::hc, 36}}};
    const Catalogue lists = lists_called({"athenians", "spartans", "thebans"});
    night.format.points = Points(400);
    try {
        roll_or_offer(night, lists, 1);
        FAIL() << "The figures stretched.";
    } catch (const NightTooLarge& failure) {
        EXPECT_THAT(failure.what(), testing::AllOf(HasSubstr("is short of"), HasSubstr("all 4 players at")));
        night.format.points = failure.points().value();
    }
    roll_night(night, lists, 1);
    EXPECT_THAT(cautions_of(night), IsEmpty());
}

TEST(Organiser, IsOfferedASmallerGameForBothOfTwoPlayers) {
    Night night = evening_for(2);
    night.collection =
        Collection{.name = "Club",
                   .stand_ins = true,
                   .holdings = {{"", TroopType::hi, 130}, {"", TroopType::li, 35}, {"", TroopType::hc, 18}}};
    night.format.points = Points(400);
    EXPECT_THAT(
        error_of([&] { roll_or_offer(night, lists_called({"athenians", "spartans", "thebans"}), 1); }),
        HasSubstr("is both players at"));
}

TEST(Organiser, ThreeRoundsForEightTakeAtMostSeventyPagesAndALaterRoundNoReference) {
    Night night = evening_for(8, 600);
    roll_night(night, classical_lists(), 3);
    EXPECT_LE(make_pack({night}, {}).size(), 70U);
    EXPECT_THAT(mapped(make_pack({night}, {.round = 2}), &Page::title),
                Not(Contains(HasSubstr("quick reference"))));
    EXPECT_THAT(mapped(make_pack({night}, {.sheets = {SheetKind::standings}}), &Page::title),
                ElementsAre("Friday: standings"));
}

TEST(Season, GoesByTheClubsOwnScoresAndTieBreaks) {
    const NightRecord night{.games = {game_between("Ann", "Bob", Result::a, {6, 5}),
                                      game_between("Bob", "Cat", Result::a, {20, 0}),
                                      game_between("Cat", "Dev", Result::draw, {4, 4})}};
    const auto table = [&](const Scoring& scoring) {
        return mapped(standings_of({}, {&night}, scoring), [](const Standing& one) {
            return std::to_string(one.place) + " " + one.player + " " + one.score.text();
        });
    };
    const Decimal half = Decimal::from_thousandths(500);
    EXPECT_THAT(table({Decimal(1), half, {}, {}, {TieBreak::head_to_head}}),
                ElementsAre("1 Ann 1", "2 Bob 1", "3 Cat 0.5", "3 Dev 0.5"));
    EXPECT_THAT(table({Decimal(1), half, {}, {}, {TieBreak::wins, TieBreak::margin}}),
                ElementsAre("1 Bob 1", "2 Ann 1", "3 Dev 0.5", "4 Cat 0.5"));
    EXPECT_THAT(table({Decimal(3), Decimal(2), Decimal(1), half}),
                ElementsAre("1 Bob 16.5", "2 Ann 6", "3 Cat 5", "4 Dev 4"));
}

TEST(Season, NobodyMeetsAnOpponentAgainWhileThereIsAnotherWhoeverComes) {
    Club club{.id = "club", .name = "Club", .format = {milgamex()}};
    enrol_members(club, players_typed("12"));
    std::set<std::pair<std::string, std::string>> met;
    for (Seed seed = 0; seed < 5; ++seed) {
        std::vector<std::string> present = current_members(club);
        Dice(seed).shuffle(present);
        present.resize(10);
        Night night = night_for(club, seed);
        set_players(night, present);
        recall_past(night, club);
        NightRecord record;
        for (const Seats& seats : pair_next_round(night, PairedBy::lot)) {
            EXPECT_TRUE(met.insert(std::minmax(seats[SideId::a][0], seats[SideId::b][0])).second) << seed;
            record.games.push_back({.players = seats});
        }
        club.nights.emplace_back(record);
    }
}

TEST(Season, WishesAreMetOrTheOrganiserIsTold) {
    Night night = evening_for(4);
    night.players[0].avoids = {"Player 2"};
    night.players[0].period = {Year{-430}, Year{-400}};
    roll_night(night, classical_lists(), 3);
    EXPECT_THAT(cautions_of(night), IsEmpty()) << "though that takes a repeat";
    night.players.resize(2);
    roll_night(night, lists_called({"gauls", "republican-romans"}), 1);
    EXPECT_THAT(cautions_of(night),
                ElementsAre(HasSubstr("would rather not meet Player 2"), HasSubstr("would like 430–400 BC")));
}

TEST(Season, AMemberKeepsTheirResultsUnderANewNameAndAfterLeaving) {
    Club club{.name = "Club", .format = {milgamex()}, .campaign = Campaign()};
    enrol_members(club, {"Ann", "Bob"});
    club.nights.emplace_back(NightRecord{.name = "First", .games = {game_between("Ann", "bob", Result::a)}});
    rename_member(club, "Ann", "Ann Roe");
    remove_member(club, "Bob");
    EXPECT_THAT(mapped(standings_of(club, 1), &Standing::player), ElementsAre("Ann Roe", "Bob"));
    EXPECT_THAT(error_of([&] { add_member(club, "ann"); }), HasSubstr("has results under the name"));
    start_season(club, "");
    EXPECT_EQ(standings_of(club, 2).at(0).won, 0);
    club.scoring.tie_breaks.clear();
    EXPECT_EQ(read_as<Club>(write_xml(club)), club);
}

TEST(Results, TheWinnerHasTheGreaterOfTheVictoryPointsThatComeWithAResult) {
    Game game{.players = {{{{"Bob"}, {"Zoe"}}}}};
    for (const char* typed : {"9-3", "3-9"}) {
        set_result(game, Result::b, typed);
        EXPECT_EQ(game.victory_points.value()[SideId::b], 9);
        EXPECT_EQ(result_text(game), "Zoe won, 9–3");
    }
}

TEST(Campaign, UnitsThatWereLeftOutOfAGameAreNeitherPromotedNorDisbandedAfterIt) {
    Night night = evening_for(2);
    night.format = {milgamex(), Points(300)};
    night.keeps_armies = true;
    Army large = new_army(milgamex(), starter_list("seleucids"));
    large.game.budget = Points(900);
    bring_army(night, "Player 1", Generator(large).generate(1));
    roll_night(night, classical_lists(), 1);
    Player player{"Player 1"};
    carry_army(player, night, player.name, {}, Night{.format = night.format});
    EXPECT_THAT(player.news, testing::Not(testing::Contains(HasSubstr("Disbanded"))));
    EXPECT_LE(totals_of(player.army.value()).points, Points(300));
}

TEST(Campaign, AnArmyTakesItsLossesAndPromotionsAndIsLegalAtFullStrength) {
    for (const char* rules : {"milgamex", "wrg7", "dba3"}) {
        Night night = evening_for(2);
        night.format = {starter_rules(rules)};
        night.keeps_armies = true;
        roll_night(night, classical_lists(), 1);
        night.games[0].result = Result::draw;
        const Army& before = army_led_by(night, "Player 1");
        Player player{"Player 1"};
        carry_army(player, night, player.name, {.after = {{{0, 0}, {2, 1}, {0, 0}}}},
                   Night{.format = night.format});
        const Army& after = player.army.value();
        EXPECT_THAT(player.news, testing::IsSupersetOf({HasSubstr("Lost: "), HasSubstr("Promoted: "),
                                                        HasSubstr("Recruited: ")}))
            << rules;
        EXPECT_EQ(
            std::ranges::count_if(units_of(after),
                                  [](const Unit* unit) { return unit->description && unit->role.empty(); }),
            1)
            << rules;
        EXPECT_EQ(after.list, before.list);
        EXPECT_TRUE(is_legal(check_army(after))) << rules;
        EXPECT_GE(totals_of(after).points * 100, totals_of(before).points * 95) << rules;
    }
}

}  // namespace
}  // namespace muster::test
