// The editor, driven through its real window. Run it inside tests/app/editor/window/with-display.
#include <gmock/gmock.h>

#include "db/library.h"
#include "importers/common/image.h"
#include "importers/platform/platform.h"
#include "importers/xml/xml.h"
#include "model/scenarios/deploy.h"
#include "model/scenarios/footprint.h"
#include "tests/app/editor/window/user.h"
#include "tests/support/fixtures.h"
#include "tests/support/hand.h"
#include "tests/support/scratch.h"

namespace muster::test::user {
namespace {

using testing::HasSubstr;

struct Editor : testing::Test {
    Scratch scratch;
    std::string library = scratch.path("library.db");
};

void build_an_army() {
    press("ctrl+n");
    wait_for_window("New army");
    choose("List", "Early Imperial Romans, AD 1–200");
    accept_dialog();
    show_findings();
    sees("Findings", "Legionaries: 0 units, but a required troop needs at least 1.");
    click(add_button("required", 0));
    sees("Verdict", "Legal");
    click(add_button("limited", 0));
    press("Return");
    press("Return");
    sees("limited figures", "36 of 24 figures");
    click(row("Findings", "Marines: 3 units, but a limited troop allows 2. Remove 1."));
    sees("Units", "Legionaries 24 54†\n> × Marines 12 12†\n> × Marines 2 12 12†\n> × Marines 3");

    press("ctrl+z");
    sees("Verdict", "Legal");
    press("ctrl+y");
    sees("Verdict", "Not legal: 2 errors");
    click(row("Units", "Marines 3"));
    press("Delete");
    click(row("Units", "Marines 2"));
    click(control("Unit size"));
    press("ctrl+a");
    type("13");
    click(row("Findings", "Limited troops: 25 figures"));
    click(control("Waive…"));
    wait_for_window("Waive finding");
    type("One stowaway\n");
    wait_for_window("Muster");
    sees("Verdict", "Legal, 1 waived");

    click(control("Army name"));
    press("ctrl+a");
    type("Ninth Legion");
    press("ctrl+s");
    wait_for_window("Ninth Legion – Muster");
}

void paint_and_place() {
    click(row("Terrain", "Woods"));
    drag({on_map({60, 300}), on_map({180, 300})});
    const auto has_wood = [](const Scenario& scenario) {
        return terrain_at(scenario.field, {120, 300}) == "woods";
    };
    scenario_when("a wood", has_wood);
    press("ctrl+z");
    scenario_when("the whole stroke undone",
                  [](const Scenario& scenario) { return scenario == starter_scenario("heraclea"); });
    press("ctrl+shift+z");
    scenario_when("the wood again", has_wood);

    click(control("Select tool"));
    drag({on_map({300, 372}), on_map({300, 300})});
    scenario_when("the Leves moved", [](const Scenario& scenario) {
        return unit_under(scenario, {300, 300}) == UnitRef{SideId::a, UnitId{1}};
    });

    click(view_tab("A: Romans"));
    click(add_button("standard", 2));
    click(view_tab("Field"));
    sees("Findings", "1 unit not yet on the field");
    drag({row("Forces", "Allied foot"), on_map({480, 330})});
    scenario_when("the allies placed", [](const Scenario& scenario) {
        return unit_under(scenario, {480, 330}) == UnitRef{SideId::a, UnitId{9}};
    });
}

Scenario roll_the_deploy_segment() {
    press("F7");
    click(control("Deployment heading"));
    choose("Set-up", "Deploy-segment roll†");
    click(control("Roll"));
    Scenario rolled =
        scenario_when("a roll", [](const Scenario& scenario) { return scenario.roll.has_value(); });
    const DeployRoll& roll = rolled.roll.value();
    sees("Deploy outcome", outcome_text(rolled, roll.first) + " Rolled " + std::to_string(roll.die.value()));
    sees("Deploy outcome", seed_text(roll));
    return rolled;
}

TEST_F(Editor, AUserBuildsAnArmyLaysOutHeracleaRollsPrintsAndFindsItAllAfterARestart) {
    const std::string pdf = scratch.path("pack.pdf");
    const std::string on_screen = scratch.path("on-screen.xml");
    ASSERT_TRUE(runs_editor(library, [&] {
        click(control("Open Heraclea, 280 BC"));
        sees("Forces", "2a Hastati");
        sees("Forces", "8b Elephants");
        build_an_army();
        press("ctrl+Prior");
        wait_for_window("Heraclea – Muster");
        paint_and_place();
        roll_the_deploy_segment();
        answer_file_dialog("ctrl+p", "Export PDF", pdf);
        sees("Notice", "(7 pages)");
        write_file(on_screen, write_xml(scenario_when("anything", [](const Scenario&) { return true; })));
        press("ctrl+q");
        wait_for_window("Unsaved changes");
        quit("alt+s");
    }));

    auto before = read_as<Scenario>(read_file(on_screen));
    const DeployRoll roll = before.roll.value();
    EXPECT_EQ(roll, roll_deployment(before, roll.seed.value()));
    EXPECT_THAT(pdf_text(pdf), testing::AllOf(HasSubstr("Allied foot 16"), HasSubstr("Phalangites 28"),
                                              HasSubstr("Heraclea: map"),
                                              HasSubstr("Set-up seed " + std::to_string(roll.seed.value())),
                                              HasSubstr("Sequence of play")));

    before.id = "heraclea-copy";
    before.name = "Heraclea (copy)";
    EXPECT_TRUE(runs_editor(library, [&] {
        scenario_when("all that was there before",
                      [&](const Scenario& scenario) { return scenario == before; });
        sees("Deploy outcome", seed_text(roll));
        press("ctrl+f");
        type("ninth\n");
        sees("Totals", "3 units, 49 figures, 79† of 600 points");
        show_findings();
        sees("Findings", "(One stowaway)");
        quit();
    }));
}

TEST_F(Editor, AUserMakesAScenarioOnAGridFromNothing) {
    ASSERT_TRUE(runs_editor(library, [] {
        click(control("New scenario…"));
        wait_for_window("New scenario");
        type("Skirmish");
        choose("Rules", "Ancient Battlefields");
        choose("Board", "Squares");
        click(control("Board size"));
        press("ctrl+a");
        type("300 x 6\n");
        sees("Complaint", "at most 200 x 200");
        press("ctrl+a");
        type("8x6\n");
        wait_for_window("Skirmish – Muster");

        const auto cell = [](int row, int column) {
            return on_map(centre_of(Board::parse("square:8x6"), {row, column}));
        };
        click(row("Terrain", "Lake or sea"));
        drag({cell(2, 1), cell(2, 4)});
        click(row("Forces", "1a"));
        click(cell(2, 2));
        sees("Forces", "> 2a");
        click(cell(2, 2));
        show_findings();
        sees("Findings", "in impassable terrain");
        press("Down");
        press("r");
        sees("Forces", " C4\n");
        press("ctrl+d");
        sees("Deploy outcome", "Rolled");
        press("ctrl+s");
        quit();
    }));
    const auto saved = std::get<Scenario>(Library(library).load("skirmish"));
    EXPECT_EQ(saved.field.cells.size(), 4U);
    EXPECT_EQ(saved.sides[SideId::a].placements.at(UnitId{1}), (Placement{Cell{3, 2}, 45}));
    EXPECT_TRUE(saved.roll);
}

void author_terrain() {
    click(row("Terrain", "Woods"));
    click(control("Polygon tool"));
    for (const Vec corner : {Vec{100, 700}, Vec{500, 700}, Vec{300, 1000}}) {
        click(on_map(corner));
    }
    press("Return");
    click(row("Terrain", "Hill"));
    click(control("Blob tool"));
    drag({on_map({1400, 700}), on_map({1900, 1000})});
    click(control("Label tool"));
    click(on_map({1000, 600}));
    type("The gap");
    scenario_when("a wood, a hill and a label", [](const Scenario& scenario) {
        return terrain_at(scenario.field, {300, 800}) == "woods" &&
               terrain_at(scenario.field, {1650, 850}) == "hill" && !scenario.field.labels.empty() &&
               scenario.field.labels[0].text == "The gap";
    });
}

TEST_F(Editor, AUserMakesAScenarioOnATableFromNothing) {
    ASSERT_TRUE(runs_editor(library, [] {
        click(control("New scenario…"));
        wait_for_window("New scenario");
        type("Ambush");
        choose("Rules", "Milgamex Ancient Warfare");
        click(control("Accept"));
        wait_for_window("Ambush – Muster");
        author_terrain();
        click(view_tab("A:"));
        click(add_button("required", 0));
        click(add_button("required", 1));
        click(view_tab("B:"));
        click(add_button("required", 0));
        press("Return");
        click(view_tab("Field"));
        press("ctrl+1");
        press("ctrl+2");
        sees("Verdict", "Legal");
        drag({row("Forces", "1a"), on_map({300, 800})});
        choose("Starts", "In ambush");
        sees("Forces", "ambush");

        choose("View as", "Sumerians");
        EXPECT_THAT(text_of("Forces"), testing::Not(HasSubstr("ambush")));
        click(view_tab("A:"));
        sees("Notice", "View as the umpire");
        choose("View as", "Umpire");
        press("ctrl+t");
        wait_for_window("Secret deployment maps");
        accept_dialog();
        press("ctrl+s");
        quit();
    }));
    const auto saved = std::get<Scenario>(Library(library).load("ambush"));
    EXPECT_EQ(footprints_of(saved).size(), 4U);
    EXPECT_EQ(footprints_of(saved).at(0).stance, Stance::ambush);
    EXPECT_TRUE(saved.roll);
}

TEST_F(Editor, TheChoicesBesideThePreviewDecideWhatIsExported) {
    const std::string pdf = scratch.path("cards.pdf");
    const std::string png = scratch.path("map.png");
    ASSERT_TRUE(runs_editor(library, [&] {
        click(control("Open Heraclea, 280 BC"));
        click(view_tab("Print"));
        sees("Page count", "7 pages");
        click(control("Unit cards"));
        choose("Copy for", "Romans");
        click(control("Both sides of the paper"));
        sees("Page count", "10 pages");
        answer_file_dialog("ctrl+p", "Export PDF", pdf);
        sees("Notice", "(10 pages)");
        press("ctrl+shift+e");
        wait_for_window("Map picture");
        choose("Names", "Generals");
        answer_file_dialog("ctrl+Return", "Export map picture", png);
        sees("Notice", "map.png");
        quit();
    }));
    EXPECT_THAT(pdf_text(pdf),
                testing::AllOf(HasSubstr("Romans, cards"), testing::Not(HasSubstr("Epirots, cards"))));
    EXPECT_GT(checked_image(read_file(png), png)->width, 1500);
}

TEST_F(Editor, AnArmyFromASpreadsheetIsCheckedAgainstTheListThatTheUserPicks) {
    const std::string army = scratch.write("army.csv", "Troop,Figures\nHoplites,16\n");
    EXPECT_TRUE(runs_editor(library, [&] {
        answer_file_dialog("ctrl+o", "Open file", army, "Import preview");
        choose("List", "Epirots, 297–272 BC");
        accept_dialog();
        show_findings();
        sees("Findings", "Phalangites: 0 units");
        click(control("Budget"));
        type("1,000");
        sees("Totals", "40 of 1000 points");
        press("ctrl+s");
        quit();
    }));
}

TEST_F(Editor, ABadFileIsExplainedAndUnsavedWorkIsNeverDroppedUnasked) {
    const std::string bad = scratch.write("bad.csv", "Troop,Column\nGauls,rare\n");
    ASSERT_TRUE(runs_editor(library, [&] {
        answer_file_dialog("ctrl+i", "Import to library", bad, "Import preview");
        sees("Understood", "bad.csv, line 2: Column B");
        press("Escape");
        wait_for_window("Muster");
        press("ctrl+r");
        wait_for_window("Random army");
        choose("Rules", "Ancient Battlefields");
        accept_dialog();
        press("ctrl+q");
        wait_for_window("Unsaved changes");
        press("Escape");
        wait_for_window("Random army – Muster");
        press("ctrl+q");
        wait_for_window("Unsaved changes");
        quit("alt+d");
    }));
    EXPECT_EQ(Library(library).search({}).size(), starters().size());
}

}  // namespace
}  // namespace muster::test::user
