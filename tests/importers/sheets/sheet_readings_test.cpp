// Sheets whose headings could mean two things, and sheets of several armies.
#include <gmock/gmock.h>

#include "importers/read.h"
#include "importers/sheets/csv.h"
#include "importers/sheets/players.h"
#include "importers/sheets/troop_grid.h"
#include "model/armies/army_edits.h"
#include "model/armies/totals.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "tests/support/fixtures.h"

namespace muster::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// "2 units, 36 figures, 90 points"
std::string sum_of(const Army& army) {
    int figures = 0;
    for (const Profile& unit : profiles_of(army)) {
        figures += unit.size.figures;
    }
    return join(std::vector{counted(static_cast<std::int64_t>(unit_count(army)), "unit"),
                            counted(figures, "figure"), totals_of(army).points.text() + " points"},
                ", ");
}

std::string sum_of(const std::string& sheet) {
    return sum_of(read_as<Army>(sheet));
}

std::string refusal_of(const std::string& sheet) {
    return error_of([&] { read(sheet); });
}

TEST(SheetNumbers, ANumberIsFiguresOrUnitsAsItsSizeMakesPlain) {
    EXPECT_EQ(sum_of("Troop,Number,Type\nHoplites,24,HI\n"), "1 unit, 24 figures, 48 points");
    EXPECT_EQ(sum_of("Troop,Count,Type\nHoplites,24,HI\nSlingers,12,LI\n"), "2 units, 36 figures, 60 points");
    EXPECT_EQ(sum_of("Qty,Type,Description\n3,HI,Hastati\n1,LI,Leves\n"), "4 units, 60 figures, 108 points");
    EXPECT_EQ(sum_of("Troop,Units,Type\nHastati,2,HI\n"), "2 units, 32 figures, 64 points");
    EXPECT_EQ(sum_of("No.,Troop,Type,Figures\n1,A,HI,8\n2,B,HI,8\n3,C,HI,8\n"),
              "3 units, 24 figures, 48 points");
    EXPECT_EQ(profiles_of(read_as<Army>("Troop,Number,Type\nPikes,32,HI\nTuskers,3,El\n")).at(1).size.models,
              3);
    EXPECT_THAT(refusal_of("Troop,Qty,Type\nHoplites,6,HI\nSlingers,8,LI\n"),
                HasSubstr("could be figures or units"));
    EXPECT_THAT(sum_of("Troop,Number of units,Type\nHoplites,24,HI\n"), HasSubstr("24 units"));
}

TEST(SheetNumbers, APriceIsForAFigureAUnitOrARow) {
    const std::vector<std::pair<std::string, std::string>> sheets{
        {"Troop,Type,Figures,Points\nHoplites,HI,24,72\n", "72"},
        {"Troop,Type,Figures,Points\nHoplites,HI,24,3\n", "72"},
        {"Troop,Type,Figures,Points\nHoplites,HI,30,12\nNobles,HC,8,26\n", "568"},
        {"Troop,Type,Figures,Points\nHoplites,HI,12,14\nTotal,,12,14\n", "14"},
        {"Troop,Type,Figures,Points,Total\nHoplites,HI,12,14,168\n", "168"},
        {"Troop,Type,Figures,Points per figure\nHoplites,HI,2,72\n", "144"},
        {"Troop,Type,Figures,Pts/unit\nHoplites,HI,24,3\n", "3"},
        {"Troop,Type,Bases,Cost per base\nHoplites,HI,4,7\n", "28"},
        {"Troop,Type,Figures,Count,Points\nHoplites,HI,24,3,50\n", "150"},
        {"Troop,Type,Figures,Count,Points\nHoplites,HI,24,3,144\n", "144"},
        {"Troop,Type,Figures,Count,Total points\nHoplites,HI,24,3,100\n", "100"},
        {"Troop,Type,Figures,Points\nHoplites,HI,18,3.33333333333333\n", "60"}};
    for (const auto& [sheet, points] : sheets) {
        EXPECT_EQ(totals_of(read_as<Army>(sheet)).points.text(), points) << sheet;
    }
    EXPECT_THAT(refusal_of("Side,Troop,Type,Figures,Count,Points\nA,Pikes,HI,24,3,50\nB,Pikes,HI,24,3,144\n"),
                HasSubstr("those above for another"));
    EXPECT_THAT(refusal_of("Troop,Type,Figures,Points\nHoplites,HI,12,14\n"),
                HasSubstr("each figure or of the whole unit"));
}

TEST(SheetNumbers, RowsThatWereNotTakenAreLeftOut) {
    EXPECT_EQ(sum_of("Troop,Type,Figures,Count\nPikes,HI,16,2\nBows,LI,0,0\nHorse,MC,6,0\nSlings,LI,0,\n"),
              "2 units, 32 figures, 64 points");
}

TEST(SheetNumbers, MinAndMaxAloneAreAListsCounts) {
    const auto list = read_as<ArmyList>("Troop,Min,Max\nSpearmen,2,6\nSlingers,0,2\n");
    EXPECT_EQ(list.troops.at(0).column, Column::required);
    EXPECT_EQ(list.troops.at(1).column, Column::standard);
    EXPECT_THAT(broken_rules(army_of(Snapshot(list), {{"spearmen", 24}})), testing::IsEmpty());
    EXPECT_THAT(broken_rules(army_of(Snapshot(list), {{"spearmen", 28}})), ElementsAre("troop-maximum"));
}

TEST(SheetParts, EachArmyOrListIsADocument) {
    for (const char* sheet :
         {"Army,Troop,Type,Figures\nRomans,Hastati,HI,16\n,Leves,LI,8\nGauls,Warband,LMI,24\n",
          "Side,Troop,Type,Figures\nRomans,Hastati,HI,16\nGauls,Warband,LMI,24\nRomans,Leves,LI,8\n",
          "Romans\nTroop,Type\nHastati,HI\nLeves,LI\n\nGauls\nTroop,Type\nWarband,LMI\n",
          "Troop,Type,Figures\nRomans\nHastati,HI,16\nLeves,LI,8\nTotal,,24\nGauls\nWarband,LMI,24\n",
          "Army list,Troop,Column\nRomans,Foot,req\nRomans,Leves,std\nGauls,Foot,req\n"}) {
        Warnings warnings;
        std::vector<std::string> found;
        for (const Reading& reading : read_documents(sheet, "both.csv", starter_sources(), warnings)) {
            const auto* list = std::get_if<ArmyList>(&reading.document);
            found.push_back(id_of(reading.document) +
                            std::to_string(list != nullptr ? list->troops.size()
                                                           : unit_count(std::get<Army>(reading.document))));
        }
        EXPECT_THAT(found, ElementsAre("romans2", "gauls1")) << sheet;
    }
    const auto army = read_as<Army>("Troop,Type,Figures\nLeft wing\nHorse,HC,6\nCentre\nPikes,HI,32\n");
    ASSERT_EQ(army.commands.size(), 2);
    EXPECT_EQ(army.commands[1].name, "Centre");
}

TEST(SheetCells, ErrorsAreRefusedAndQuotedWordsKept) {
    for (const std::string value : {"#N/A", "#REF!", "#DIV/0!", "#WERT!", "Err:502", "#####"}) {
        EXPECT_THAT(refusal_of("Troop,Type,Figures\nPikes,HI," + value + "\n"),
                    HasSubstr(":2: Column C (Figures): \"" + value + "\" is a spreadsheet's error"));
    }
    const auto army = read_as<Army>("Troop\tFigures\n\"Old\" guard\t12\nPikes\t16\n");
    EXPECT_EQ(unit_count(army), 2);
    EXPECT_EQ(units_of(army).front()->name, "\"Old\" guard");
    EXPECT_THAT(refusal_of("Hoplites,24,72\nSlingers,12,20\n"), HasSubstr("No row of headings"));
}

TEST(SheetCells, NamesAreRightInTheirOwnEncoding) {
    // "Княжеская дружина" and "Городское ополчение" in Windows-1251.
    const auto russian = read_as<Army>(
        "Troop;Type\n\xCA\xED\xFF\xE6\xE5\xF1\xEA\xE0\xFF "
        "\xE4\xF0\xF3\xE6\xE8\xED\xE0;HC\n\xC3\xEE\xF0\xEE\xE4\xF1\xEA\xEE\xE5 "
        "\xEE\xEF\xEE\xEB\xF7\xE5\xED\xE8\xE5;MI\n");
    EXPECT_EQ(units_of(russian).front()->name, "Княжеская дружина");
    const auto polish = read_as<Army>(
        "Troop;Type\nChor\xB9giew krakowska, ci\xEA\xBFka jazda;HK\n\xA3ucznicy ksi\xB9\xBF\xEA"
        "cy z Ma\xB3opolski;LI\nPiechota ch\xB3opska ze \x8Cl\xB9ska;MI\n");
    EXPECT_EQ(units_of(polish).back()->name, "Piechota chłopska ze Śląska");
    EXPECT_EQ(units_of(read_as<Army>("Troop,Type\nSe\xF1ores,HK\nPeones,MI\n")).front()->name, "Señores");
    for (const std::string rows : {"Fu\xA7knechte,HI\nSch\x9Ftzen,HI\n", "\"Citt\xE0\",HI\nLevy,MI\n",
                                   "\"\xDE"
                                   "egnar\",HI\nLevy,MI\n"}) {
        EXPECT_THAT(refusal_of("Troop,Type\n" + rows), HasSubstr("encoding cannot be made out"));
    }
}

TEST(ArmyAsCsv, GoesOnFollowingItsListAndKeepsNamelessCommands) {
    Army army = army_of(starter_list("epirots"), {{"phalangites", 32}});
    army.commands.resize(3);
    add_unit(army, "agema", 1);
    add_unit(army, "phalangites", 2);
    Warnings warnings;
    const auto back = read_as<Army>(write_csv(army, *milgamex(), warnings));
    EXPECT_EQ(back.commands.size(), 3);
    EXPECT_EQ(prices_of(back), prices_of(army));
    for (const Unit* unit : units_of(back)) {
        EXPECT_THAT(unit->overrides, testing::IsEmpty()) << unit->name;
    }
    EXPECT_THAT(refusal_of("Troop,Army list\nAgema,epirot\n"), HasSubstr("Column B (Army list)"));
}

TEST(PastedTroops, TakeTheRulesetsOwnWordsAndSayWhatWasLeftOut) {
    ArmyList list{.id = "mine", .name = "Mine"};
    Warnings warnings;
    const auto paste = [&](const std::string& text) {
        sheets::TroopGrid(list, *milgamex()).paste(list, list.troops.size(), 0, text, warnings);
    };
    paste(
        "Troop\tType\tWeapon\tTraining\tArmour\tFigures\tPoints\tPaint\nEquites\tHC\tSs\tRa\tmetal+"
        "sh\t8\t32\tred\nLeves\tLI\tLtt\tIa\tnone\t8\t24\t\n");
    paste("Troop\tType\tSpecial\tPoints\nFunditores\tLI\tShoot twice\t1\n");
    paste("Staves\tstd\tLI\tirr\tC\tSS\n");
    const Army army = army_of(Snapshot(list), {{"equites", 8}, {"leves", 8}});
    const std::vector<Profile> units = profiles_of(army);
    EXPECT_EQ(find_id(units[0].stats, "weapon")->text, "Ss");
    EXPECT_EQ(find_id(units[1].stats, "weapon")->text, "Ltt");
    EXPECT_EQ(short_text(list.troops[0].description), "Reg A HC, Sh");
    EXPECT_EQ(list.troops[1].description.training, Training::irregular);
    EXPECT_THAT(prices_of(army), ElementsAre("32", "24"));
    EXPECT_EQ(list.troops.at(2).notes, "Shoot twice");
    EXPECT_THAT(list.troops.at(3).description.weapons, ElementsAre(Weapon::staff_sling));
    EXPECT_THAT(messages_of(warnings), Contains(HasSubstr("\"Paint\" means nothing")));
    EXPECT_THAT(notice_of(std::out_of_range("map::at")).text(), testing::Not(HasSubstr("map::at")));
}

TEST(PastedTroops, AUnitsPriceIsThatUnitsUnderEveryRuleset) {
    for (const char* id :
         {"milgamex", "wrg7", "micro-wrg", "abc", "ancients-d6", "ancient-battlefields", "triumph", "dba3"}) {
        ArmyList list{.id = "mine", .name = "Mine"};
        Warnings warnings;
        sheets::TroopGrid(list, *starter_rules(id))
            .paste(list, 0, 0, "Troop\tType\tPoints\nHoplites\tHI\t32\n", warnings);
        Army army = new_army(starter_rules(id), Snapshot(list));
        add_unit(army, "hoplites");
        EXPECT_THAT(prices_of(army), ElementsAre("32")) << id;
    }
}

std::string players_in(const std::string& file) {
    Warnings warnings;
    std::vector<std::string> names;
    for (const PlayerRow& row : read_players(file, "players", warnings)) {
        names.push_back(join_present({row.name, row.army}, "="));
    }
    return join(names, "|");
}

TEST(PlayersFile, GivesNamesAndNothingElse) {
    const std::vector<std::pair<std::string, std::string>> files{
        {"Club night, 12 March\n\nIda\nJo\n", "Ida|Jo"},
        {"Coming on Friday:\nIda\nJo\n", "Ida|Jo"},
        {"Name,Coming?\nIda,yes\nKit,no\nReserves,\nJo,\n", "Ida|Jo"},
        {"Attendee,Paid\nIda,yes\nJo,no\n", "Ida|Jo"},
        {"Timestamp,What is your name?,Which army would you like?\n1/2/2026,Ida,Gauls\n2/2/2026,Jo,any\n",
         "Ida=Gauls|Jo"},
        {"Ida, Jo, Kit\nLee, Max, Ned\n", "Ida|Jo|Kit|Lee|Max|Ned"},
        {"Ida Roe, Jo Poe\nKit Doe, Lee Coe\n", "Ida Roe|Jo Poe|Kit Doe|Lee Coe"},
        {"Ida\nJo\nRoe, Kit\n", "Ida|Jo|Roe, Kit"},
        {"Ida;ida@example.org;01632 960001\nJo;jo@example.org;01632 960002\n", "Ida|Jo"},
        {"ida@example.org,Ida,Roe\njo@example.org,Jo,Poe\n", "Ida Roe|Jo Poe"},
        {"Ida,Gauls\nJo,Persians\n", "Ida=Gauls|Jo=Persians"}};
    for (const auto& [file, names] : files) {
        EXPECT_EQ(players_in(file), names) << file;
    }
    EXPECT_THAT(error_of([] { players_in("Roe, Ida\nPoe, Jo\n"); }), HasSubstr("one player or two"));
    EXPECT_THAT(error_of([] { players_in("Wer,Post\nIda,ida@example.org\nJo,jo@example.org\n"); }),
                HasSubstr("none of them is Name"));
}

TEST(Limits, TextPastThemIsRefusedByName) {
    EXPECT_THAT(refusal_of("Troop\n" + std::string(1'200'000, '\n') + "Pikes\n"),
                HasSubstr("more lines than the limit"));
    EXPECT_THAT(refusal_of("Troop\n" + std::string(std::size_t{17} << 20U, ' ') + "Pikes\n"),
                HasSubstr("limit of 16 MB"));
}

}  // namespace
}  // namespace muster::test
