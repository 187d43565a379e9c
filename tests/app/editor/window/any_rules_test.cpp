// Building, converting, and editing lists and rulesets, through the real window.
#include <gmock/gmock.h>

#include "db/library.h"
#include "model/armies/totals.h"
#include "tests/app/editor/window/user.h"
#include "tests/support/fixtures.h"
#include "tests/support/scratch.h"

namespace muster::test::user {
namespace {

struct AnyRules : testing::Test {
    Scratch scratch;
    std::string library = scratch.path("library.db");
};

void answer(const std::string& keys, const std::string& dialog, const std::function<void()>& fill_in) {
    press(keys);
    wait_for_window(dialog);
    fill_in();
    press("ctrl+Return");
    wait_for_window("Muster");
}

TEST_F(AnyRules, AnArmyWithAlliesAndCommandsIsBuiltFromTheKeyboardAlone) {
    ASSERT_TRUE(runs_editor(library, [] {
        open("epirots");
        answer("ctrl+n", "New army", [] { choose("Rules", "WRG 7th Edition"); });
        press("Return");
        press("ctrl+shift+d");
        sees("Units", "Phalangites ★ 28 296†\n> Phalangites 2 28 206†");
        answer("alt+Return", "Unit details", [] { type("Chaonians"); });
        press("ctrl+Up");
        sees("Units", "> Chaonians 28 206†\nPhalangites ★");

        answer("ctrl+shift+l", "Allies and mercenaries", [] { press("space"); });
        sees("limited figures", "0 of 56 figures");
        answer("ctrl+shift+a", "Add a unit of your own", [] { type("Camp followers"); });
        show_findings();
        sees("Findings", "Camp followers: no such troop is in the Epirots list");
        press("ctrl+g");
        sees("Findings", "Command 1: no general leads it");
        press("ctrl+shift+g");
        sees("Units", "Command 1\n× Camp followers 16 58†\n> Sub-general ★ 1 50†");
        answer("ctrl+shift+o", "Options", [] { press("space"); });
        sees("Totals", "670† of 1600 points");
        press("ctrl+s");
        quit();
    }));
    const auto saved = std::get<Army>(Library(library).load("epirots-army"));
    EXPECT_EQ(saved.list->contingents.at(0).source, "mercenaries");
    EXPECT_EQ(saved.commands.size(), 2U);
}

TEST_F(AnyRules, HeracleaIsRefoughtScaledAndLendsAUnitToAnotherArmy) {
    ASSERT_TRUE(runs_editor(library, [] {
        open("heraclea");
        answer("ctrl+shift+r", "Refight under", [] {
            choose("Rules", "Micro-WRG");
            sees("Changes", "Cut from 28");
        });
        wait_for_window("Heraclea (Micro-WRG) – Muster");
        answer("ctrl+h", "Historical numbers", [] {
            type("500\t");
            type("40,000\n");
            sees("Headcounts", "Hastati 9,412 20 figures in 1 unit");
        });
        click(view_tab("B: Epirots"));
        click(row("Units", "Agema"));
        press("ctrl+c");
        press("ctrl+s");
        answer("ctrl+n", "New army", [] { choose("Rules", "Ancient Battlelines Clash"); });
        press("ctrl+v");
        sees("Units", "Agema 4 HC");
        press("ctrl+q");
        wait_for_window("Unsaved changes");
        quit("alt+d");
    }));
    EXPECT_EQ(Library(library).load("heraclea"), Document(starter_scenario("heraclea")));
    EXPECT_EQ(
        std::get<Scenario>(Library(library).load("heraclea-micro-wrg")).sides[SideId::a].army.men_per_figure,
        500);
}

TEST_F(AnyRules, AListIsTypedInWithAFlawThatIsAFindingAndIsSavedMidCell) {
    ASSERT_TRUE(runs_editor(library, [] {
        press("ctrl+l");
        type("Spearmen\t\thi\t\t\tspear\t\ty\t24-12\n");
        sees("Verdict", "1 flaw");
        show_findings();
        sees("Findings", "its minimum size, 24, is above its maximum, 12");
        type("8-24\n");
        press("ctrl+Return");
        type("Knights\n");
        press("alt+Right");
        press("alt+Right");
        sees("Troops", "Spearmen required HI regular C LTS yes 8 24\nKnights limited MI");
        click(control("Add limit…"));
        wait_for_window("Limit");
        choose("Troops", "Knights");
        choose("Proportion", "Half as many as");
        choose("Other troops", "Spearmen");
        sees("Sentence", "At most 1 Knights unit for every 2 Spearmen units.");
        click(control("Accept"));
        wait_for_window("Muster");
        sees("Limits", "for every 2 Spearmen units.");
        click(control("Add troop"));
        type("Archers");
        press("ctrl+s");
        quit();
    }));
    const auto saved = std::get<ArmyList>(Library(library).load("new-list"));
    EXPECT_EQ(saved.troops.at(2).name, "Archers");
    EXPECT_EQ(saved.limits.size(), 1U);
}

TEST_F(AnyRules, AClubMakesAHouseVariantChangesACostAndPastesATable) {
    ASSERT_TRUE(runs_editor(library, [] {
        open("wrg 7th");
        click(control("Make a house variant"));
        wait_for_window("house rules – Muster");
        type("command factor regular\t\t\t");
        type("12\n");
        sees("Values", "Regular; not El 12 † 10");
        copy_text("Weapon\tHI\tLI\nPike\t3\t4\n");
        click(control("Paste a table…"));
        wait_for_window("Paste a table");
        sees("Reading", "1 row and 3 columns");
        type("Weapon factors\n");
        wait_for_window("Muster");
        sees("Own tables", "Weapon factors");
        press("ctrl+s");
        quit();
    }));
    Army army = army_under("wrg7", "<unit name='Foot' type='MI' figures='8'/>");
    army.rules = Library(library).sources().ruleset("wrg-7th-edition-house-rules");
    EXPECT_EQ(totals_of(army).points, Points(36));
    EXPECT_EQ(army.rules->reference.back().title, "Weapon factors");
}

TEST_F(AnyRules, TheLibraryIsFilteredAndAListsEnemyIsFollowed) {
    EXPECT_TRUE(runs_editor(library, [] {
        click(control("Year filter"));
        type("216 BC");
        choose("Troop type filter", "Elephants");
        choose("Region filter", "Africa");
        open("spearmen");
        sees("List name", "Later Carthaginians");
        click(row("Enemies and allies", "Republican Romans"));
        press("Return");
        sees("List name", "Republican Romans");
        sees("Enemies and allies", "Epirots");
        quit();
    }));
}

}  // namespace
}  // namespace muster::test::user
