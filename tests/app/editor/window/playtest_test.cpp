// Playtests and odds, through the real window.
#include <gmock/gmock.h>

#include "tests/app/editor/window/user.h"
#include "tests/support/scratch.h"

namespace muster::test::user {
namespace {

struct PlaytestEditor : testing::Test {
    Scratch scratch;
    std::string library = scratch.path("library.db");
};

void open_playtest(const std::string& scenario) {
    press("ctrl+f");
    type(scenario + "\n");
    click(view_tab("Playtest"));
}

TEST_F(PlaytestEditor, AnAuthorPlaytestsBalancesAndStepsThroughAGame) {
    ASSERT_TRUE(runs_editor(library, [&] {
        open_playtest("Surmarriti");
        sees("Verdict", "Uneven: side B");
        sees("Caveat", "This is an estimate");
        click(control("Balance this"));
        sees("Remedy", "Side A then wins");
        click(control("Make these changes"));
        click(view_tab("Results", "Playtest pages"));
        sees("Verdict", "Even: ");
        press("ctrl+z");
        sees("Verdict", "Uneven: side B");
        click(view_tab("Sample", "Playtest pages"));
        click(row("Steps", "rolls"));
        sees("Map caption", "Turn 1, side A. ");
        press("F9");
        wait_for_window("Odds");
        sees("Chances", "1/3");
        choose("Rules", "Ancients D6");
        choose("Table", "Melee");
        choose("Saves", "Armour rating 4");
        sees("Chances", "3/4");
        press("Escape");
        wait_for_window("Muster");
        quit();
    }));
}

TEST_F(PlaytestEditor, OtherRulesAreOfferedAConversionAndALongRunCanBeCancelled) {
    ASSERT_TRUE(runs_editor(library, [&] {
        open_playtest("Heraclea");
        sees("Playtest status", "Press Playtest to try a conversion");
        click(control("Playtest"));
        sees("Playtest status", "This is a conversion");
        choose("Games", "100,000");
        click(control("Cancel"));
        sees("Playtest status", "Cancelled");
        quit();
    }));
}

}  // namespace
}  // namespace muster::test::user
