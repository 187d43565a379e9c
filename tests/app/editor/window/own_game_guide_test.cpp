// docs/own-game.md, followed step by step.
#include <gmock/gmock.h>

#include "db/library.h"
#include "model/lists/list_edits.h"
#include "model/rules/ruleset_edits.h"
#include "tests/app/editor/window/pictures.h"
#include "tests/app/editor/window/user.h"
#include "tests/support/scratch.h"

namespace muster::test::user {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct OwnGameGuide : testing::Test {
    Scratch scratch;
    std::string library = scratch.path("library.db");
};

void add_named(const std::string& dialog, const std::string& name) {
    click(control("Add…"));
    wait_for_window(dialog);
    type(name + "\n");
    wait_for_window("Muster");
    sees("Parts", "> " + name);
}

void type_in_the_rules() {
    click(control("Type in your own rules…"));
    wait_for_window("New ruleset");
    type("Spear and Shield\n");
    wait_for_window("Spear and Shield – Muster");
    click(row("Sections", "Statistics"));
    add_named("Add statistic", "Clash");
    add_named("Add statistic", "Save");
    click(row("Sections", "Special rules"));
    add_named("Add special rule", "Long spears");
    fill_in("Text", "Strike first against a charge.");
    add_named("Add special rule", "Stubborn");
    fill_in("Text", "Reroll one break test.");
    click(row("Sections", "Sequence of play"));
    add_named("Add phase", "Shoot");
    add_named("Add phase", "Fight");
    click(row("Sections", "Reference sheet"));
    add_named("Add section", "Ranges");
    click(control("Add to it"));
    press("Down");
    press("Down");
    press("Down");
    press("Return");
    copy_text("Weapon\tRange\nSling\t12\"\nBow\t18\"\n");
    click(control("Cells"));
    press("ctrl+v");
    sees("Parts", "Table: Weapon, Range");
    sees("Preview note", "1 page");
}

void type_in_the_list() {
    click(control("New list for these rules"));
    wait_for_window("New list – Muster");
    type("Hoplites\t7\t4+\t28\t2\t8\tInfantry\t50%\t\tLong spears\tVeteran +4 (Clash +1, Stubborn)\n");
    press("ctrl+Return");
    type("Elephants\t6/3\t-\t40\t\t\tBeasts\n");
    sees("Troops", "Elephants 6/3 - 40 Beasts");
    click(control("Add limit…"));
    wait_for_window("Limit");
    choose("Proportion", "So many for every so many others");
    choose("Troops", "Elephants");
    choose("Other troops", "Infantry");
    sees("Sentence", "At most 1 Elephants unit for every 3 Infantry units.");
    accept_dialog();
    click(control("Add limit…"));
    wait_for_window("Limit");
    choose("Proportion", "A share of the budget");
    choose("Troops", "Beasts");
    sees("Sentence", "At most 25% of the budget on Beasts.");
    accept_dialog();
    photograph("own-game-list");
    click(view_tab("Every part"));
    sees("Preview note", "1 page");
    press("ctrl+s");
}

TEST_F(OwnGameGuide, ASmallGameFromNothingToItsRosterAndReferenceSheet) {
    const std::string roster = scratch.path("roster.pdf");
    const std::string reference = scratch.path("qrs.pdf");
    ASSERT_TRUE(runs_editor(library, [&] {
        type_in_the_rules();
        type_in_the_list();
        press("ctrl+n");
        wait_for_window("New army");
        accept_dialog();
        click(add_button("infantry", 0));
        click(add_button("infantry", 0));
        click(add_button("beasts", 0));
        show_findings();
        sees("Findings", "Elephants");
        sees("Totals", "96");
        answer_file_dialog("ctrl+p", "Export PDF", roster);
        dismiss_notice("roster.pdf");
        open("Spear and Shield");
        answer_file_dialog("ctrl+p", "Export PDF", reference);
        dismiss_notice("qrs.pdf");
        photograph("own-game-forms");
        crash();
    }));
    EXPECT_THAT(pdf_text(roster),
                AllOf(HasSubstr("Clash Save"), HasSubstr("6/3"), HasSubstr("Strike first against a charge."),
                      Not(HasSubstr("Reroll one break test."))));
    EXPECT_THAT(pdf_text(reference),
                AllOf(HasSubstr("Sequence of play"), HasSubstr("Sling 12"), HasSubstr("Hoplites 7 4+ 28"),
                      HasSubstr("Reroll one break test.")));
}

TEST_F(OwnGameGuide, ADraftBreaksNoOtherView) {
    {
        Library stored(library);
        Ruleset draft = new_ruleset("Half done");
        draft.tracks = {{.stat = "missing"}};
        stored.save(draft, 0);
        ArmyList list = new_list(draft);
        list.name = "Orphans";
        stored.save(list, 0);
        list.name = "Muddle";
        list.troops[0].group = "missing";
        stored.save(list, 0);
    }
    EXPECT_TRUE(runs_editor(library, [] {
        open("Heraclea");
        click(view_tab("Playtest"));
        control("Playtest");
        for (const std::string list : {"Orphans", "Muddle"}) {
            open(list);
            click(view_tab("Edit troops"));
            sees("Troops", "New troop");
            click(view_tab("Every part"));
            sees("Sections", "Groups");
        }
        press("ctrl+r");
        wait_for_window("Random army");
        sees("Complaint", "Half done cannot be used until it is mended");
        crash();
    }));
}

TEST_F(OwnGameGuide, APastedTableWithUnknownColumnsIsOfferedAsANewGame) {
    ASSERT_TRUE(runs_editor(library, [] {
        copy_text(
            "Troop\tClash\tSave\tPoints\tGroup\nHoplites\t7\t4+\t28\tInfantry\nSlingers\t2\t-"
            "\t12\tSkirmishers\n");
        press("ctrl+shift+v");
        wait_for_window("Import preview");
        click(control("Make a new game of it"));
        type("Spear and Shield");
        sees("Documents", "Spear and Shield");
        accept_dialog();
        control("skirmishers troops");
        crash();
    }));
    EXPECT_EQ(std::get<Ruleset>(Library(library).load("spear-and-shield")).stats.size(), 2U);
}

}  // namespace
}  // namespace muster::test::user
