#include "templates/pack.h"

#include <gmock/gmock.h>

#include "model/armies/army_edits.h"
#include "model/armies/random_army.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/rules/rule_values.h"
#include "model/rules/ruleset_edits.h"
#include "model/scenarios/deploy.h"
#include "model/scenarios/scenario_edits.h"
#include "templates/canvas/font.h"
#include "tests/support/fixtures.h"

namespace muster::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string text_of(const std::vector<Page>& pages) {
    std::string all;
    for (const Page& page : pages) {
        for (const Drawing::Text& text : page.drawing.texts()) {
            all += text.text + " ";
        }
    }
    return join(words(replace_all(all, "\u00A0", " ")), " ");
}

std::string printed(const Document& document, SheetKind sheet) {
    return text_of(make_pack({document}, {.sheets = {sheet}}));
}

/// From the baseline to the height of a capital.
Polygon box_of(const Drawing::Text& text) {
    const Vec size{text_width(text.text, text.style), cap_height * text.style.mm()};
    return rectangle(text.start + rotated({size.x / 2, -size.y / 2}, text.degrees), size, text.degrees);
}

/// Each text that leaves the printable area or lies on another.
std::vector<std::string> misplaced_text(const std::vector<Page>& pages) {
    constexpr double unprintable = 8;
    std::vector<std::string> faults;
    for (const Page& page : pages) {
        const Polygon printable =
            rectangle(page.size * 0.5, page.size - Vec{2 * unprintable, 2 * unprintable});
        std::vector<Polygon> earlier;
        for (const Drawing::Text& text : page.drawing.texts()) {
            const Polygon box = box_of(text);
            if (!std::ranges::all_of(box, [&](Vec corner) { return encloses(printable, corner); }) ||
                std::ranges::any_of(earlier,
                                    [&](const Polygon& other) { return overlap(box, other, 0.05); })) {
                faults.push_back(page.title + ": " + text.text);
            }
            earlier.push_back(box);
        }
    }
    return faults;
}

Army army_of_size(std::size_t units, const std::string& name = "Legion") {
    Army army = army_of(small_list(), {});
    enlist(army, std::vector<Unit>(units, {.name = name, .troop = "legion"}));
    return army;
}

TEST(Pack, AScenarioHasAMapARosterForEachSideAndAReferenceOnOneSheet) {
    for (const Paper paper : every<Paper>()) {
        std::vector<std::string> titles;
        for (const Page& page :
             make_pack({starter_scenario("heraclea"), starter_scenario("marathon")}, {.paper = paper})) {
            titles.push_back(page.title);
        }
        EXPECT_THAT(titles,
                    ElementsAre("Heraclea: map", "Heraclea: Romans", "Heraclea: Epirots", "Marathon: map",
                                "Marathon: Athenians", "Marathon: Persians", HasSubstr("Milgamex"),
                                HasSubstr("Milgamex"), HasSubstr("Battlefields"), HasSubstr("Battlefields")));
    }
}

TEST(Pack, NoTextOfAnyStarterLeavesThePageOrOverlaps) {
    for (const Paper paper : every<Paper>()) {
        EXPECT_THAT(misplaced_text(make_pack(starters(), {.paper = paper})), IsEmpty());
    }
}

TEST(Pack, AWrgRosterShowsRolesUpgradesTheCampAndEachTally) {
    Army army = micro_macedonians();
    set_choice(army, "camp", true);
    EXPECT_THAT(
        printed(army, SheetKind::roster),
        AllOf(HasSubstr("Elements"), HasSubstr("Companions C-in-C"),
              HasSubstr("Thessalians Armoured (HC) Reg B HC, JLS"), HasSubstr("Camp 60"), HasSubstr("563†"),
              HasSubstr("Scouting points 42 (outscouts 14 or fewer)"), HasSubstr("Demoralised at 8")));
}

TEST(Pack, AHouseVariantsReferenceListsItsChangesAndItsOwnTablesHoweverWide) {
    Ruleset club = variant_of(*starter_rules("wrg7"));
    set_value(club, 0, "1500");
    add_table(club, "Casualties", Cells(30, std::vector<std::string>(20, "123")));
    EXPECT_THAT(printed(club, SheetKind::qrs),
                AllOf(HasSubstr("This is a house variant."), HasSubstr("1600 1500†"),
                      HasSubstr("Casualties 123 123")));
    EXPECT_THAT(misplaced_text(make_pack({club}, {})), IsEmpty());
}

TEST(Pack, NorDoesItWithVeryLongNamesAndVeryLargeUnits) {
    for (const std::string& name :
         {std::string(3000, 'W'), join(std::vector<std::string>(400, "Very long"), " ")}) {
        Army army = army_of_size(3, name);
        army.name = name;
        army.notes = name;
        resize_unit(army, UnitId{1}, 100'000);
        set_stat(army, UnitId{2}, "ucv", "5000");
        set_stat(army, UnitId{3}, "weapon", name);
        Scenario scenario = new_scenario(milgamex(), Board::parse("hex:200x200"));
        set_army(scenario, 0, army);
        scenario.name = scenario.background = scenario.caption = name;
        EXPECT_THAT(misplaced_text(make_pack({scenario}, {})), IsEmpty());
    }
}

TEST(Roster, SixteenUnitsFitOnePageAndMoreRepeatTheHeadings) {
    for (const Paper paper : every<Paper>()) {
        for (const std::size_t units : {12U, 16U}) {
            EXPECT_EQ(make_pack({army_of_size(units)}, {.paper = paper}).size(), 1U);
        }
    }
    const std::vector<Page> pages = make_pack({army_of_size(60)}, {});
    ASSERT_GT(pages.size(), 2U);
    for (std::size_t page = 0; page + 1 < pages.size(); ++page) {
        EXPECT_THAT(text_of({pages[page]}), HasSubstr("Unit Figs Bases"));
    }
    EXPECT_THAT(misplaced_text(pages), IsEmpty());
}

TEST(Roster, PrintsDistancesAtTheScenariosScaleAndSaysSo) {
    EXPECT_THAT(printed(starter_scenario("heraclea"), SheetKind::roster),
                AllOf(HasSubstr("Skirmishers 4 2 open ½(3d+1)″ 3½″"), HasSubstr("halved"),
                      HasSubstr("at 59 or less, of 148")));
}

TEST(Roster, MarksTheMoraleThresholdsInBold) {
    std::vector<std::string> bold_boxes;
    const std::vector<Page> pages = make_pack({army_of_size(1)}, {});
    for (const Drawing::Text& text : pages[0].drawing.texts()) {
        if (text.style.face == Face::bold && text.style.points < 7) {
            bold_boxes.push_back(text.text);
        }
    }
    EXPECT_THAT(bold_boxes, ElementsAre("16", "14", "12"));
}

TEST(Roster, SaysWhatIsIllegalWhatIsWaivedAndWhatIsAHouseValue) {
    Army army = army_of(small_list(), {{"marines", 12}});
    waive(army, {"limited-figures", "Agreed at the club."});
    EXPECT_THAT(printed(army, SheetKind::roster),
                AllOf(HasSubstr("Not legal: 1 error"), HasSubstr("Legion: 0 units"),
                      HasSubstr("Agreed at the club."), HasSubstr("12†"), HasSubstr("† A house value")));
}

TEST(Roster, ShowsStandingModifiersAndTheSeed) {
    EXPECT_THAT(printed(starter_scenario("marathon"), SheetKind::roster),
                HasSubstr("Medes Regular Infantry Good −1 0 0 0 0 0 0 −1 0 0"));
    EXPECT_THAT(printed(roll_army(battlefields(), {}, 4711), SheetKind::roster), HasSubstr("4711"));
}

TEST(Reference, IsGeneratedFromTheRuleset) {
    Ruleset rules = *battlefields();
    EXPECT_THAT(printed(rules, SheetKind::qrs),
                AllOf(HasSubstr("1–7 Lost: remove the unit 70%"), HasSubstr("River −4 Battle"),
                      HasSubstr("Modifiers as for Morale")));
    find_id(rules.tables, "rally")->rows = {{1, 4, "", "Lost"}, {5, 10, "", "Rallies"}};
    find_id(rules.terrain, "river")->modifiers[0].amount = -3;
    EXPECT_THAT(printed(rules, SheetKind::qrs),
                AllOf(HasSubstr("1–4 Lost 40%"), HasSubstr("River −3 Battle")));
}

TEST(Reference, FollowsTheScaleAndSaysWhatNeedsTheBook) {
    EXPECT_THAT(printed(*milgamex(), SheetKind::qrs),
                AllOf(HasSubstr("foot archers 9″"), HasSubstr("You need the book for")));
    EXPECT_THAT(printed(starter_scenario("heraclea"), SheetKind::qrs), HasSubstr("foot archers 4½″"));
}

TEST(Map, HasTheDeployRollWithItsSeedAndSaysThatItIsAReconstruction) {
    Scenario scenario = starter_scenario("marathon");
    scenario.roll = roll_deployment(scenario, 1234567);
    EXPECT_THAT(printed(scenario, SheetKind::map),
                AllOf(HasSubstr("Rolled 4 on 1D6"), HasSubstr("Seed 1234567"), HasSubstr("reconstruction")));
}

TEST(Pack, ASidesCopyHasOnlyItsOwnRoster) {
    EXPECT_THAT(text_of(make_pack({starter_scenario("heraclea")}, {.side = 0})),
                AllOf(HasSubstr("of 148"), Not(HasSubstr("of 174")), Not(HasSubstr("inspiring general"))));
}

TEST(Pack, AskingForASheetThatDoesNotExistSaysWhichDo) {
    EXPECT_THAT(error_of([] { make_pack({army_of_size(1)}, {.sheets = {SheetKind::map}}); }),
                HasSubstr("whose sheets are: roster, qrs"));
}

}  // namespace
}  // namespace muster::test
