// The room that the window gives to the work: panes, banners, the library and the manual.
#include <gmock/gmock.h>
#include <wx/listctrl.h>
#include <wx/treectrl.h>

#include "app/editor/army/troop_column.h"
#include "app/editor/print/page_strip.h"
#include "app/editor/shell/manual_html.h"
#include "app/editor/shell/manual_window.h"
#include "db/library.h"
#include "importers/platform/platform.h"
#include "model/armies/army_edits.h"
#include "tests/app/editor/window/ask.h"
#include "tests/app/editor/window/user.h"
#include "tests/support/fixtures.h"
#include "tests/support/scratch.h"

namespace muster::test::user {
namespace {

struct WindowPanes : testing::Test {
    Scratch scratch;
    std::string library = scratch.path("library.db");
};

template <class Control = wxWindow>
Control* named(const std::string& name) {
    return dynamic_cast<Control*>(wxWindow::FindWindowByName(editor::to_wx(name)));
}

bool is_on_show(const std::string& name) {
    return ask([&] { return named(name) != nullptr && named(name)->IsShownOnScreen(); });
}

wxRect place_of_control(const std::string& name) {
    control(name);
    return ask([&] { return named(name)->GetScreenRect(); });
}

double maps_share() {
    const wxRect map = place_of_control("Map");
    return map.width * map.height / (1366.0 * 768);
}

void expect_dialog_over_window() {
    wait_until("the dialog to be over the window", [] {
        return ask([] {
            const wxRect dialog = wxTopLevelWindows.GetLast()->GetData()->GetScreenRect();
            return std::abs(dialog.x + dialog.width / 2 - 1366 / 2) < 20;
        });
    });
}

TEST_F(WindowPanes, TheMapHasTwoThirdsOfTheScreenAndNearlyAllOfItAtOneKey) {
    EXPECT_TRUE(runs_editor(library, [] {
        open("Heraclea");
        const double usual = maps_share();
        EXPECT_GE(usual, 0.65);
        press("F11");
        wait_until("the map to fill the window", [] { return maps_share() >= 0.88; });
        press("F11");
        wait_until("the panes to come back", [&] { return maps_share() == usual; });
        quit();
    }));
}

TEST_F(WindowPanes, PanesFoldAndAreRemembered) {
    ASSERT_TRUE(runs_editor(library, [] {
        open("Heraclea");
        sees("Verdict", "Legal, 2 waived");
        EXPECT_FALSE(is_on_show("Findings") || is_on_show("Library") || is_on_show("Set-up"));
        click(control("Verdict"));
        sees("Findings", "Hoplites");
        click(control("Terrain heading"));
        click(control("Deployment heading"));
        press("F4");
        quit();
    }));
    EXPECT_TRUE(runs_editor(library, [] {
        sees("Findings", "Hoplites");
        EXPECT_TRUE(is_on_show("Library") && is_on_show("Set-up") && is_on_show("Forces"));
        EXPECT_FALSE(is_on_show("Terrain"));
        press("F8");
        EXPECT_FALSE(is_on_show("Forces"));
        quit();
    }));
}

TEST_F(WindowPanes, ABannerMovesNothingAndGoesWhenThingsMoveOn) {
    EXPECT_TRUE(runs_editor(library, [] {
        open("Heraclea");
        const wxRect map = place_of_control("Map");
        press("ctrl+d");
        press("ctrl+s");
        sees("Notice", "yours is saved as");
        EXPECT_EQ(place_of_control("Map"), map);
        drag({on_map({300, 372}), on_map({300, 340})});
        EXPECT_FALSE(is_on_show("Notice"));
        crash();
    }));
}

TEST_F(WindowPanes, TheBuilderShowsEightTroopsAColumnAndRenamesAUnitInPlace) {
    EXPECT_TRUE(runs_editor(library, [] {
        open("Heraclea");
        press("F6");
        const int room = place_of_control("required troops").height;
        EXPECT_GE(
            room / ask([] { return named<editor::TroopCards>("required troops")->GetItemRect(0).height; }),
            8);
        click(row("Units", "Laevinus"));
        press("F2");
        sees("New name", "Laevinus");
        type("The consul\n");
        sees("Units", "> The consul ★");
        press("alt+a");
        press("k");
        scenario_when("no list",
                      [](const Scenario& scenario) { return !scenario.sides[SideId::a].army.list; });
        sees("Totals", "8 units, 95 figures, 195 points");
        crash();
    }));
}

TEST_F(WindowPanes, UnitsNamesHaveRoomBesideThreeStatistics) {
    EXPECT_TRUE(runs_editor(library, [] {
        open("Zama");
        press("F6");
        sees("Units", "Veteran");
        EXPECT_GE(ask([] { return named<wxListCtrl>("Units")->GetColumnWidth(0); }), 130);
        crash();
    }));
}

TEST_F(WindowPanes, TheStartPagesKeyWorksFromATroopsCardAndALongDropDownOpens) {
    EXPECT_TRUE(runs_editor(library, [] {
        open("Heraclea");
        press("F6");
        click(add_button("required", 0));
        press("alt+Home");
        control("Open Heraclea, 280 BC");
        press("ctrl+n");
        wait_for_window("New army");
        const std::string first = text_of("List");
        click(control("List"));
        press("Down Down Return");
        wait_until("another list", [&] { return text_of("List") != first; });
        crash();
    }));
}

TEST_F(WindowPanes, ManyFindingsAreWaivedWithOneDialogAndOneUndoStep) {
    Army army = army_of(small_list(), {{"legion", 24}});
    for (const char* name : {"Gauls", "Germans", "Greeks"}) {
        add_own_unit(army, name, {});
    }
    army.name = "Strangers";
    Library(library).save(army, 0);
    EXPECT_TRUE(runs_editor(library, [] {
        open("Strangers");
        show_findings();
        click(row("Findings", "Germans"));
        click(control("Waive…"));
        wait_for_window("Waive finding");
        expect_dialog_over_window();
        click(control("Historical order of battle"));
        click(control("All like findings"));
        accept_dialog();
        sees("Verdict", "3 waived");
        click(row("Findings", "Gauls"));
        press("ctrl+a");
        click(control("Unwaive"));
        sees("Verdict", "3 errors");
        click(control("Waive as historical"));
        sees("Findings", "(Historical order of battle)");
        press("ctrl+z");
        sees("Verdict", "3 errors");
        choose("Basing", "15 mm figures");
        sees("Distances", "halved");
        crash();
    }));
}

TEST_F(WindowPanes, TheLibraryIsBrowsedByPeriodAndRegionWithTheKeyboard) {
    EXPECT_TRUE(runs_editor(library, [] {
        const auto selected = [] {
            return ask([] {
                const auto* tree = named<wxTreeCtrl>("Library");
                return editor::from_wx(tree->GetItemText(tree->GetSelection()));
            });
        };
        press("ctrl+f");
        press("Down");
        EXPECT_THAT(selected(), testing::StartsWith("Scenarios ("));
        while (!selected().starts_with("Medieval")) {
            press("Down");
        }
        press("Return");
        press("Down");
        EXPECT_EQ(selected(), "France (1)");
        press("Down");
        press("Return");
        wait_for_window("Agincourt – Muster");
        quit();
    }));
}

TEST_F(WindowPanes, ThePreviewShowsWholePagesAndTheOddsOpenOverTheWindow) {
    EXPECT_TRUE(runs_editor(library, [] {
        open("Heraclea");
        click(view_tab("Print"));
        sees("Page count", "pages");
        EXPECT_TRUE(ask([] {
            const auto* strip = named<editor::PageStrip>("Preview");
            return strip->GetClientRect().Contains(strip->page_box(0));
        }));
        press("F9");
        wait_for_window("Odds");
        expect_dialog_over_window();
        crash();
    }));
}

/// Each link between the manual's pages that leads to no page, heading or picture.
std::vector<std::string> broken_links() {
    const std::filesystem::path folder = editor::ManualWindow::find_folder();
    const auto html_of = [&](const std::filesystem::path& file) {
        return editor::manual_html(read_file(file.string()), folder, 700);
    };
    std::vector<std::string> broken;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        const std::string html = file.path().extension() == ".md" ? html_of(file) : "";
        if (html.find(R"(width="0")") != std::string::npos) {
            broken.push_back(file.path().filename().string() + ": a picture");
        }
        for (std::size_t at = html.find("href=\""); at != std::string::npos;
             at = html.find("href=\"", at + 1)) {
            const std::string link = html.substr(at + 6, html.find('"', at + 6) - at - 6);
            const std::size_t hash = link.find('#');
            const std::filesystem::path page = hash == 0 ? file.path() : folder / link.substr(0, hash);
            if (!link.starts_with("http") &&
                (!exists(page) ||
                 (hash != std::string::npos &&
                  html_of(page).find("name=\"" + link.substr(hash + 1) + '"') == std::string::npos))) {
                broken.push_back(file.path().filename().string() + ": " + link);
            }
        }
    }
    return broken;
}

TEST_F(WindowPanes, HelpOpensTheManualAtThePageForTheViewAndEveryLinkLeadsSomewhere) {
    EXPECT_TRUE(runs_editor(library, [] {
        open("Heraclea");
        press("F1");
        wait_for_window("Scenarios – Muster manual");
        EXPECT_THAT(ask(broken_links), testing::IsEmpty());
        EXPECT_THAT(text_of("Contents"), testing::StartsWith("Build a historical scenario\n"));
        EXPECT_THAT(ask([] { return editor::manual_html("![](images/field.png)", MUSTER_DOCS, 683); }),
                    testing::HasSubstr(R"(width="683" height="373")"));
        press("Escape");
        wait_for_window("Heraclea – Muster");
        click(view_tab("Playtest"));
        press("F1");
        wait_for_window("Playtests and odds – Muster manual");
        click(row("Contents", "Run a club night"));
        wait_for_window("Run a club night – Muster manual");
        press("alt+Left");
        wait_for_window("Playtests and odds – Muster manual");
        crash();
    }));
}

}  // namespace
}  // namespace muster::test::user
