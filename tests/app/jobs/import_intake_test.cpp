#include <gmock/gmock.h>

#include <sstream>
#include "app/cli/cli.h"
#include "app/jobs/import_intake.h"
#include "app/jobs/output.h"
#include "importers/platform/platform.h"
#include "model/club/night_edits.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/rules/ruleset_edits.h"
#include "model/scenarios/scenario_edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/scratch.h"

namespace muster::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Intake : testing::Test {
    Scratch scratch;
    Library library{scratch.path("library.db")};
    Warnings warnings;

    std::vector<std::string> import(const std::vector<std::string>& paths) {
        warnings.clear();
        return ids_of(library.import(read_offer({paths}, library.sources(), warnings), warnings));
    }

    std::string muster(std::vector<std::string> arguments, int status = 0) const {
        arguments.insert(arguments.begin(), {"--library", library.path()});
        std::ostringstream out;
        EXPECT_EQ(cli::run(arguments, out, out), status) << out.str();
        return out.str();
    }
};

TEST_F(Intake, AFolderGivesWhatItCanAndNamesWhatItSkips) {
    EXPECT_THAT(import({sample("meshwesh")}), ElementsAre("triumph-900-5a", "triumph-910a", "triumph-911a"));
    std::vector<std::string> skipped;
    for (const Notice& warning : warnings) {
        if (warning.message.starts_with("Skipped")) {
            skipped.push_back(warning.file);
        }
    }
    EXPECT_THAT(skipped, ElementsAre(sample("meshwesh/notes.txt")));
    import({sample("dba/groups.csv"), sample("dba/armies.csv")});
    EXPECT_EQ(library.find("dba-i-92")->period.text(), "800–500 BC");
}

TEST_F(Intake, ImportingAgainUpdatesAndNeverOverwritesAnEdit) {
    const std::string text = read_file(sample("meshwesh/array.json"));
    const std::vector<std::string> ids = import({sample("meshwesh/array.json")});
    const std::size_t count = library.search({}).size();
    EXPECT_EQ(import({scratch.write("moved.json", replace_all(text, "Slingers", "Stone throwers"))}), ids);
    EXPECT_EQ(library.find(ids[0])->revision, 2);

    auto edited = std::get<ArmyList>(library.load(ids[0]));
    edited.about = "Mine";
    library.save(edited, 2);
    EXPECT_EQ(import({scratch.path("moved.json")}), ids);
    EXPECT_THAT(warnings.back().message, HasSubstr("keeps any edits"));
    EXPECT_EQ(library.search({}).size(), count);

    const std::vector<std::string> newer =
        import({scratch.write("moved.json", replace_all(text, "Slingers", "Darters"))});
    EXPECT_THAT(newer, ElementsAre(ids[0] + "-2", ids[1]));
    EXPECT_EQ(import({scratch.path("moved.json")}), newer);
    EXPECT_EQ(std::get<ArmyList>(library.load(ids[0])), edited);
}

TEST_F(Intake, OneBadFileLeavesTheLibraryUntouched) {
    const std::size_t count = library.search({}).size();
    scratch.write("in/a.csv", read_file(sample("dba/armies.csv")));
    scratch.write("in/b", read_file(sample("meshwesh/a1")).substr(0, 500));
    EXPECT_THAT(error_of([&] { import({scratch.path("in")}); }),
                HasSubstr(scratch.path("in/b") + ":1: The JSON is broken"));
    EXPECT_EQ(library.search({}).size(), count);
}

TEST_F(Intake, TwoPastesDoNotReplaceEachOther) {
    for (const char* text : {"2 Chariots", "3 Chariots", "2 Chariots"}) {
        library.import(read_offer({.pasted = text}, library.sources(), warnings), warnings);
    }
    EXPECT_THAT(ids_of(library.search({Kind::army})), ElementsAre("pasted", "pasted-2"));
}

TEST_F(Intake, ImportedListsMeetTheirEnemiesOnAClubNight) {
    import({sample("dba/armies.csv")});
    const Catalogue lists = library.lists();
    int historical = 0;
    for (Seed seed = 1; seed <= 10; ++seed) {
        Night night{.name = "Friday", .seed = seed, .format = {starter_rules("dba3")}};
        set_players(night, {"Ann", "Bob"});
        roll_night(night, lists, 1);
        const Side& one = night.games.at(0).scenario.sides[SideId::a];
        const Side& other = night.games.at(0).scenario.sides[SideId::b];
        const bool have_met = contains(one.army.list->enemies, other.army.list->id) ||
                              contains(other.army.list->enemies, one.army.list->id);
        historical += have_met ? 1 : 0;
        EXPECT_EQ(have_met, night.games[0].scenario.background.find("contemporaries") == std::string::npos);
        for (const Side* side : {&one, &other}) {
            EXPECT_THAT(side->army.list->id, HasSubstr("dba-"));
            EXPECT_EQ(unit_count(side->army), 12);
        }
    }
    EXPECT_GE(historical, 5);
}

TEST_F(Intake, AScenarioUnderHouseRulesOpensInAnotherLibrary) {
    Ruleset house = variant_of(*milgamex());
    house.usual_budget = Points(123);
    const Scenario scenario =
        new_scenario(library.sources().ruleset(library.save(house, 0).id), Board::parse("table:48x24in"));
    export_to_file(library, scenario, library.sources(), scratch.path("s.xml"), warnings);
    Library other(scratch.path("other.db"));
    const Entry entry =
        other.import(read_offer({{scratch.path("s.xml")}}, other.sources(), warnings), warnings).at(0);
    EXPECT_EQ(std::get<Scenario>(other.load(entry.id)).rules, scenario.rules);
}

TEST_F(Intake, TheCommandLinePreviewsAndCorrectsAsTheEditorDoes) {
    const std::string file = scratch.write("fen.csv", "Wer,Spalte\nZorgs,req\n");
    EXPECT_THAT(muster({"import", file}, 2), HasSubstr("No row of headings"));
    EXPECT_THAT(muster({"import", file, "--headings", "Troop,Column", "--dry-run"}),
                HasSubstr("Zorgs  required  Reg C MI"));
    EXPECT_FALSE(library.find("fen"));
    EXPECT_THAT(muster({"import", file, "--headings", "Troop,Column", "--set", "Zorgs=ltd", "--dry-run"}),
                HasSubstr("has no Type cell"));
    EXPECT_THAT(muster({"import", file, "--headings", "Troop,Column", "--set", "zorgs=light horse", "--set",
                        "Zorgs=ltd"}),
                testing::Not(HasSubstr("has no Type cell")));
    const Troop troop = std::get<ArmyList>(library.load("fen")).troops.at(0);
    EXPECT_EQ(std::pair(troop.description.type, troop.column), std::pair(TroopType::lc, Column::limited));
    for (const char* name : {"fen.txt", "fen.md", "fen.bbcode", "fen.html"}) {
        muster({"export", "fen", "-o", scratch.path(name)});
        EXPECT_THAT(read_file(scratch.path(name)), HasSubstr("Zorgs"));
    }
}

TEST_F(Intake, ACorrectionIsAnEditThatImportingAgainKeeps) {
    const std::string file = scratch.write("in/navy.csv", "Troop,Column,Type\nMarines,limited,LMI\n");
    muster({"import", file, "--set", "Marines=HI"});
    EXPECT_THAT(muster({"import", file}), HasSubstr("keeps any edits"));
    muster({"import", file, "--set", "Marines=HI"});
    EXPECT_EQ(std::get<ArmyList>(library.load("navy")).troops[0].description.type, TroopType::hi);
    EXPECT_FALSE(library.find("navy-2"));
}

TEST_F(Intake, NotesInAMeshweshFolderAreSkippedAndNamed) {
    scratch.write("lists/a1", read_file(sample("meshwesh/a1")));
    scratch.write("lists/README.txt", "My lists\n2 Roman armies, infantry heavy\n");
    EXPECT_EQ(import({scratch.path("lists")}).size(), 1);
    EXPECT_THAT(messages_of(warnings), testing::Contains(HasSubstr("not a Meshwesh list")));
    scratch.write("lists/own/navy.csv", "Troop,Column,Type\nMarines,limited,LMI\n");
    EXPECT_THAT(import({scratch.path("lists")}), testing::Contains("navy"));
}

}  // namespace
}  // namespace muster::test
