// docs/catalogues.md, followed in the editor.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/jobs/import_intake.h"
#include "db/library.h"
#include "model/armies/check.h"
#include "model/armies/totals.h"
#include "tests/app/editor/window/user.h"
#include "tests/support/scratch.h"

namespace muster::test::user {
namespace {

void build_from_the_catalogue() {
    open("Fenmen");
    click(control("Build an army from this list…"));
    wait_for_window("New army");
    accept_dialog();
    fill_in("Budget", "200");
    sees("On offer", "Cavalry 0 of 0–30%");
    click(row("On offer", "Spearmen"));
    click(control("Add"));
    sees("Totals", "20 of 200 points");
    click(row("Options", "Mail"));
    click(control("Take"));
    sees("Totals", "30 of 200 points");
    sees("Profile", "Save 4+");
    click(row("Options", "Spearman"));
    press("plus");
    sees("Totals", "33.5 of 200 points");
    press("ctrl+z");
    sees("Totals", "30 of 200 points");
    click(control("Complete"));
    sees("Units", "Earl");
    press("ctrl+s");
}

TEST(CatalogueBuilder, AnArmyIsBuiltFromOffersAndOptionsAndThenCompleted) {
    Scratch scratch;
    const std::string path = scratch.path("library.db");
    {
        Library library(path);
        Warnings warnings;
        library.import(read_offer({{sample("catalogue")}}, library.sources(), warnings), warnings);
    }
    ASSERT_TRUE(runs_editor(path, [] {
        build_from_the_catalogue();
        quit();
    }));
    const auto army = std::get<Army>(Library(path).load("fenmen-army"));
    EXPECT_TRUE(is_legal(check_army(army)));
    EXPECT_GE(totals_of(army).points, Points(190));
    EXPECT_EQ(profiles_of(army).at(0).points, Points(30));
}

}  // namespace
}  // namespace muster::test::user
