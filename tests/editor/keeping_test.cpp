// Crashes, history, the bin, updates and what is remembered, through the real window.
#include <gmock/gmock.h>

#include <filesystem>
#include <thread>

#include "db/library.h"
#include "model/core/lookup.h"
#include "tests/editor/user.h"
#include "tests/support/fixtures.h"
#include "tests/support/scratch.h"

namespace muster::test::user {
namespace {

struct KeepingEditor : testing::Test {
    Scratch scratch;
    std::string library = scratch.path("library.db");
};

void open(const std::string& name) {
    press("ctrl+f");
    type(name + "\n");
}

void confirm(const std::string& dialog, const std::function<void()>& look) {
    wait_for_window(dialog);
    look();
    accept_dialog();
    wait_for_window("Muster");
}

TEST_F(KeepingEditor, WorkThatWasKilledInMidEditComesBack) {
    const auto has_roll = [](const Scenario& scenario) { return scenario.roll.has_value(); };
    ASSERT_TRUE(runs_editor(library, [&] {
        open("Marathon");
        press("ctrl+d");
        scenario_when("the roll", has_roll);
        std::this_thread::sleep_for(std::chrono::seconds(2));
        crash();
    }));
    for (const bool crashes_again : {true, false}) {
        ASSERT_TRUE(runs_editor(library, [&] {
            sees("Notice", "unsaved changes to \"Marathon\" are back");
            scenario_when("the recovered roll", has_roll);
            if (crashes_again) {
                crash();
            }
            press("ctrl+s");
            sees("Notice", "yours is saved as");
            quit();
        }));
    }
    EXPECT_TRUE(has_roll(std::get<Scenario>(Library(library).load("marathon-copy"))));
    EXPECT_FALSE(std::filesystem::exists(library + "-unsaved"));
}

TEST_F(KeepingEditor, AnArmyTakesAnUpdateGoesBackARevisionAndComesOutOfTheBin) {
    {
        Library stored(library);
        ArmyList list = *small_list();
        list.id = stored.save(list, 0).id;
        Army army = army_of(Snapshot(list), {{"legion", 24}});
        army.name = "Ninth";
        stored.save(army, 0);
        find_id(list.troops, "legion")->overrides = {{"milgamex", Points(5)}};
        stored.save(list, 1);
    }
    ASSERT_TRUE(runs_editor(library, [&] {
        open("Ninth");
        sees("Notice", "differs from the copy");
        const std::string before = text_of("Totals");
        click(control("Offer"));
        confirm("Update", [] { sees("Effects", "120 points"); });
        sees("Totals", "120");
        press("ctrl+s");
        press("ctrl+shift+h");
        confirm("History", [] {
            sees("Differences", "version of its list");
            click(row("Revisions", "1 "));
            sees("Differences", "First saved");
        });
        sees("Totals", before);
        press("alt+l");
        press("m");
        sees("Notice", "is in the bin");
        click(control("Offer"));
        wait_for_window("Bin");
        accept_dialog();
        wait_for_window("Ninth – Muster");
        sees("Totals", before);
        quit();
    }));
    EXPECT_EQ(Library(library).find("ninth")->revision, 3);
}

TEST_F(KeepingEditor, PaperAndRecentDocumentsAreRemembered) {
    ASSERT_TRUE(runs_editor(library, [&] {
        open("Zama");
        click(view_tab("Print"));
        choose("Paper", "Letter");
        press("ctrl+w");
        quit();
    }));
    ASSERT_TRUE(runs_editor(library, [&] {
        press("alt+l");
        press("r");
        press("1");
        wait_for_window("Zama – Muster");
        click(view_tab("Print"));
        sees("Paper", "Letter");
        quit();
    }));
}

}  // namespace
}  // namespace muster::test::user
