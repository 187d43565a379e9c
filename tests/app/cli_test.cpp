#include "app/cli/cli.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "importers/platform.h"
#include "tests/support/fixtures.h"
#include "tests/support/scratch.h"

namespace muster::test {
namespace {

using Json = nlohmann::json;
using Arguments = std::vector<std::string>;
using testing::ElementsAre;
using testing::HasSubstr;

struct Cli : testing::Test {
    Scratch scratch;
    std::string library = scratch.path("library/library.db");
    std::string list =
        scratch.write("in/legion.csv",
                      "Troop,Column,Type,Min figures,Max "
                      "figures,Points\nLegionaries,required,HI,12,24,\nMarines,limited,LMI,8,16,1.5\n");
    std::string army = scratch.write("in/army.csv", "Troop,Figures,Count\nLegionaries,24,1\nMarines,9,1\n");
    std::string out;
    std::string err;

    int muster(Arguments arguments) {
        arguments.insert(arguments.begin(), {"--library", library});
        std::ostringstream out_stream;
        std::ostringstream err_stream;
        const int status = cli::run(arguments, out_stream, err_stream);
        out = out_stream.str();
        err = err_stream.str();
        return status;
    }

    Json json(Arguments arguments, int status = 0) {
        arguments.emplace_back("--json");
        EXPECT_EQ(muster(arguments), status) << err;
        return Json::parse(out);
    }
};

/// Whether every key of `part` is in `whole` with that value. An array stands for the start of one.
bool has(const Json& whole, const Json& part) {
    if (!part.is_structured()) {
        return whole == part;
    }
    if (part.is_array()) {
        return whole.size() >= part.size() &&
               std::equal(part.begin(), part.end(), whole.begin(),
                          [](const Json& p, const Json& w) { return has(w, p); });
    }
    const auto items = part.items();
    return std::all_of(items.begin(), items.end(), [&](const auto& item) {
        return whole.contains(item.key()) && has(whole[item.key()], item.value());
    });
}

MATCHER_P(Has, text, "") {
    return has(Json::parse(arg), Json::parse(text));
}

TEST_F(Cli, ListsAndSearchesTheLibrary) {
    json({"rulesets"});
    EXPECT_THAT(out, Has(R"([{"id": "ancient-battlefields", "name": "Ancient Battlefields"}, {"id": "abc"},
        {"id": "ancients-d6"}, {"id": "dba3"}, {"id": "micro-wrg"}, {"id": "milgamex"}, {"id": "triumph"},
        {"id": "wrg7"}])"));
    EXPECT_EQ(json({"lists", "molossians", "--year", "-280"}).size(), 1U);
    EXPECT_THAT(out,
                Has(R"([{"id": "epirots", "from": -297, "to": -272, "enemies": ["republican-romans"]}])"));
    EXPECT_EQ(json({"armies"}), Json::array());
    EXPECT_EQ(muster({"scenarios"}), 0);
    EXPECT_THAT(out, testing::ContainsRegex("heraclea +Heraclea +280 BC"));
}

TEST_F(Cli, FiltersListsByRegionAndTroopTypeAndFollowsEnemiesAndAllies) {
    const auto ids = [&](const Arguments& arguments) {
        std::vector<std::string> found;
        for (const Json& entry : json(arguments)) {
            found.push_back(entry["id"]);
        }
        return found;
    };
    EXPECT_THAT(ids({"lists", "--region", "GREÉCE", "--type", "elephants", "--year", "280BC", "molossians"}),
                ElementsAre("epirots"));
    EXPECT_THAT(ids({"lists", "--region", "italy", "molossians"}), testing::IsEmpty());
    EXPECT_THAT(ids({"lists", "--type", "heavy knights", "--year", "280BC"}), testing::IsEmpty());
    EXPECT_THAT(ids({"lists", "--enemy-of", "epirots"}),
                ElementsAre("antigonid-macedonians", "early-carthaginians", "republican-romans"));
    EXPECT_THAT(ids({"lists", "--ally-of", "epirots"}), ElementsAre("mercenaries", "samnites"));
    EXPECT_EQ(muster({"lists", "--type", "tanks"}), 2);
    EXPECT_EQ(muster({"lists", "--enemy-of", "atlantis"}), 2);
}

TEST_F(Cli, ConvertsAScenarioSaysWhatEachUnitBecameAndLeavesTheOriginal) {
    const Json before = json({"show", "heraclea"});
    const std::string file = scratch.path("abc.xml");
    const Json written = json({"convert", "heraclea", "--rules", "abc", "--board", "sectors", "-o", file});
    EXPECT_THAT(
        out,
        Has(R"({"rules": "abc", "board": "sectors", "changes": [{"side": "Romans", "subject": "Leves", "after": "LI, CV 0, 2 points"}]})"));
    EXPECT_EQ(json({"check", file})["sides"], written["sides"]);
    EXPECT_EQ(json({"show", "heraclea"}), before);

    const std::string bytes = read_file(file);
    EXPECT_EQ(muster({"convert", file, "--rules", "wrg7", "-o", file}), 2);
    EXPECT_EQ(read_file(file), bytes);
    EXPECT_EQ(muster({"convert", "epirots", "--rules", "abc", "-o", scratch.path("list.xml")}), 2);
    EXPECT_EQ(muster({"convert", "heraclea", "-o", scratch.path("same.xml")}), 2);
}

TEST_F(Cli, ScalesHistoricalNumbersToTheTable) {
    const Json scaled = json({"convert", army, "--list", list, "--men", "Legionaries=9,600", "--ratio",
                              "1:200", "-o", scratch.path("large.xml")});
    EXPECT_EQ(scaled["figures"], 48 + 9);
    EXPECT_EQ(
        muster({"convert", "heraclea", "--men", "foot=40000", "--ratio", "200", "-o", scratch.path("x.xml")}),
        2);
    EXPECT_THAT(err, HasSubstr("a:foot=40000"));
}

TEST_F(Cli, ARulesetAddedAsXmlAloneBuildsChecksAndPrintsAnArmy) {
    const std::string rules =
        scratch.write("in/pebbles.xml",
                      R"(<ruleset format="1" id="pebbles" name="Pebbles" sizes="whole-bases" base-name="tray">
        <stat id="clout" name="Clout" kind="number"><case when="order=close" value="4"/><case value="2"/></stat>
        <cost id="trays" per="base"><case value="stat.clout"/></cost>
        <tally id="nerve" name="Nerve" per="base" times="1/2"><text>Lose this many trays and run.</text><case value="1"/></tally>
        <basing id="card" name="Card"><base name="Tray" holds="3" width="5cm" depth="2cm"/></basing>
        <limit id="trays" rule="trays" measure="bases" each="unit" bound="at-most" amount="6"/>
        <section title="Prices"><costs/></section></ruleset>)");
    ASSERT_EQ(muster({"import", rules, list}), 0) << err;
    json({"check", army, "--rules", "pebbles", "--list", "legion"}, 1);
    EXPECT_THAT(
        out,
        Has(R"({"tallies": {"nerve": 6}, "units": [{"bases": 8, "points": 32, "stats": {"clout": 4}}, {"bases": 3, "points": 6}],
        "findings": [{"rule": "trays", "message": "Legionaries: 8 trays, but the most is 6. Remove 2."}]})"));

    const std::string pdf = scratch.path("pebbles.pdf");
    ASSERT_EQ(muster({"print", army, "--rules", "pebbles", "--list", "legion", "--sheets", "roster,qrs", "-o",
                      pdf}),
              0)
        << err;
    EXPECT_THAT(pdf_text(pdf), testing::AllOf(HasSubstr("Trays"), HasSubstr("Legionaries 24 8 4 32"),
                                              HasSubstr("Nerve 6."), HasSubstr("Per tray")));
}

TEST_F(Cli, VariantsImportInAnyOrderButACycleOfThemIsRefusedByName) {
    const auto variant = [&](const std::string& id, const std::string& base) {
        return scratch.write("rules/" + id + ".xml", "<ruleset format='1' id='" + id + "' name='" + id +
                                                         "' based-on='" + base + "'/>");
    };
    EXPECT_EQ(muster({"import", variant("a", "b"), variant("b", "a")}), 2);
    EXPECT_THAT(err, testing::AllOf(HasSubstr("a.xml"), HasSubstr("a is based on b is based on a")));
    EXPECT_EQ(muster({"import", variant("a", "b"), variant("b", "wrg7")}), 0) << err;
    EXPECT_EQ(json({"show", "a"})["based_on"], "b");
    EXPECT_EQ(muster({"import", variant("b", "a")}), 2);
    EXPECT_THAT(err, HasSubstr("b.xml:1: Ruleset \"b\": it is a variant of itself"));
}

TEST_F(Cli, ShowsAListAndAScenario) {
    json({"show", list});
    EXPECT_THAT(out, Has(R"({"id": "legion", "from": null, "to": null, "enemies": [],
        "troops": [{"name": "Legionaries", "column": "required", "min": 12, "max": 24}]})"));
    json({"show", "heraclea"});
    EXPECT_THAT(
        out,
        Has(R"({"name": "Heraclea", "rules": "milgamex", "board": "table:24x24in", "terrain": [{"type": "hill"}], "legal": true,
        "findings": [{"rule": "unit-size", "severity": "warning", "waived": true}],
        "sides": [{"name": "Romans", "army": {"list": "republican-romans", "points": 195, "figures": 95, "legal": true,
                   "units": [{"name": "Leves", "troop": "Leves", "figures": 8, "bases": 4, "points": 8, "general": false,
                              "stats": {"ucv": 12, "move": "3d+1"}, "thresholds": {"ucv": [9, 8, 7]}}]}},
                  {"army": {"points": 211}}]})"));
}

TEST_F(Cli, CheckExitsOneOnlyForAnIllegalArmy) {
    EXPECT_EQ(json({"check", army, "--list", list, "--points", "61.5"})["points"], 61.5);
    json({"check", army, "--list", list, "--points", "61"}, 1);
    EXPECT_THAT(
        out,
        Has(R"({"legal": false, "findings": [{"rule": "points", "severity": "error", "waived": false}]})"));
    EXPECT_EQ(muster({"check", army, "--list", list, "--scale", "2"}), 1);
    EXPECT_THAT(out, HasSubstr("Legionaries: 1 unit, but a required troop needs at least 2. Add 1."));
    EXPECT_EQ(muster({"show", army, "--list", "epirots"}), 0);
}

TEST_F(Cli, RandomPrintsTheSeedThatRepeatsIt) {
    const Json first =
        json({"random", "--rules", "ancient-battlefields", "--nation", "persians", "--count", "3"});
    ASSERT_EQ(first["armies"].size(), 3U);
    EXPECT_EQ(first["armies"][0]["units"][0]["stats"].size(), 3U);
    EXPECT_EQ(json({"random", "--rules", "ancient-battlefields", "--nation", "persians", "--count", "3",
                    "--seed", first["seed"].dump()}),
              first);
}

TEST_F(Cli, ARandomArmyCanBeKeptInAFile) {
    const std::string file = scratch.path("random.xml");
    const Json rolled = json({"random", "--rules", "ancient-battlefields", "--legendary", "2", "--seed",
                              "9007199254740991", "-o", file});
    EXPECT_EQ(json({"check", file}), rolled["armies"][0]);
}

TEST_F(Cli, DeployRollsAndCanSaveTheRoll) {
    EXPECT_EQ(json({"deploy", "marathon", "--seed", "1234567", "--count", "4"})["rolls"].size(), 4U);
    EXPECT_THAT(out, Has(R"({"seed": 1234567, "rolls": [{"die": 4, "first": "both", "steps": []}]})"));
    json({"deploy", "heraclea"});
    EXPECT_THAT(out, Has(R"({"rolls": [{"die": null, "first": "both"}]})"));
    const Json saved = json({"deploy", "heraclea", "--set-up", "segment", "--save"});
    EXPECT_EQ(json({"show", saved["saved"]})["roll"], saved["rolls"][0]);
}

TEST_F(Cli, RollsTerrainThenDeploysOnItWithARealDie) {
    const std::string field = scratch.path("field.xml");
    const std::string ready = scratch.path("ready.xml");
    const Json rolled = json({"terrain", "marathon", "--home", "forest", "--seed", "7", "-o", field});
    EXPECT_EQ(json({"terrain", "marathon", "--home", "forest", "--seed", "7"})["terrain"],
              rolled.at("terrain"));
    EXPECT_NE(read_as<Scenario>(read_file(field)).field.cells, starter_scenario("marathon").field.cells);
    json({"deploy", field, "--dice", "5", "--place", "both", "-o", ready});
    EXPECT_THAT(out, Has(R"({"rolls": [{"die": 5, "first": "b"}]})"));
    EXPECT_EQ(muster({"check", ready}), 0) << out;
    EXPECT_EQ(read_as<Scenario>(read_file(ready)).roll.value().die, 5);
}

TEST_F(Cli, ResizesMirrorsAndAddsABackdrop) {
    const std::string file = scratch.path("wider.xml");
    json({"convert", "surmarriti-6x6", "--board", "square:8x6", "--anchor", "top-left", "--mirror", "left",
          "--backdrop", scratch.write("map.gif", red_dot_gif()), "-o", file});
    const Field field = read_as<Scenario>(read_file(file)).field;
    EXPECT_EQ(field.cells.at({0, 7}), "village");
    EXPECT_EQ(field.backdrop.value().image->bytes, red_dot_gif());
    EXPECT_EQ(muster({"convert", "marathon", "--backdrop", army, "-o", file}), 2);
    EXPECT_THAT(err, HasSubstr("army.csv: This is not a PNG"));
}

TEST_F(Cli, PrintsTheSheetsAskedFor) {
    const std::string file = scratch.path("pack.pdf");
    EXPECT_EQ(json({"print", "heraclea", "-o", file}), (Json{{"file", file}, {"pages", 5}}));
    EXPECT_EQ(json({"print", "--sheets", "roster,map", "heraclea", army, "--list", list, "--side", "b",
                    "--paper", "Letter", "-o", file})["pages"],
              3);
    EXPECT_THAT(pdf_text(file), HasSubstr("Marines 9"));
}

TEST_F(Cli, RandomArmiesKeepToAListAndACollectionOrExitWithWhyNot) {
    const std::string owned = scratch.write("in/owned.csv", "Troop;Figures\nLegionaries;36\nMarines;9\n");
    json({"random", "--list", list, "--points", "200", "--collection", owned, "--seed", "1"});
    EXPECT_THAT(out, Has(R"({"seed": 1, "armies": [{"legal": true, "figures": 46}]})"));
    EXPECT_EQ(json({"random", "--list", list, "--points", "20"}, 1)["error"]["message"],
              "Required troops cost 24; the budget is 20.");
    json({"check", army, "--list", list, "--collection",
          scratch.write("in/few.csv", "Type,Figures\nHI,24\nLMI,8\n")});
    EXPECT_THAT(out, Has(R"({"missing": [{"troop": "Marines", "figures": 1}]})"));
    EXPECT_EQ(json({"random", "--complete", army, "--list", list, "--keep", "2", "--points",
                    "100"})["armies"][0]["units"][0]["figures"],
              9);
    EXPECT_EQ(json({"mend", army, "--list", list, "--points", "55"})["changes"].size(), 1U);
    json({"import", "--collection", owned});
    EXPECT_THAT(out, Has(R"({"imported": [{"id": "owned", "kind": "collection"}]})"));
    EXPECT_EQ(json({"show", "owned"})["holdings"].size(), 2U);
}

TEST_F(Cli, AClubNightIsRolledSavedScoredAndPrinted) {
    const std::string players = scratch.write(
        "in/players.csv", "Friday's list\r\nNo;Player\r\n1;Ann\r\n2;Zoë\r\n\r\n3;Smith, J\r\n4;Bob\r\n");
    const std::string file = scratch.path("night.pdf");
    const Json first = json({"club-night", "--players", players, "--rules", "abc", "--points", "20", "--seed",
                             "5", "--name", "Friday", "--save", "-o", file});
    EXPECT_THAT(
        out,
        Has(R"({"seed": 5, "saved": "friday", "games": [{"round": 1, "table": 1, "scenario": {"legal": true}}, {"table": 2}]})"));
    EXPECT_EQ(run_program({"qpdf", "--check", file}).status, 0);
    EXPECT_THAT(pdf_text(file), testing::AllOf(HasSubstr("Smith, J: round 1"), HasSubstr("Seed 5")));
    const Json second = json({"club-night", "friday", "--result", "1=a", "--result", "2=draw", "--next",
                              "standings", "--save", "-o", file});
    EXPECT_EQ(second["games"].size(), 4U);
    EXPECT_EQ(second["standings"][0]["player"], first["games"][0]["players"][0]);
    EXPECT_THAT(pdf_text(file),
                testing::AllOf(HasSubstr("Ann: round 2"), testing::Not(HasSubstr("Ann: round 1"))));
    EXPECT_EQ(json({"show", "friday"})["games"], second["games"]);
}

TEST_F(Cli, WritesAMapAsSvg) {
    const std::string file = scratch.path("map.svg");
    json({"print", "trebia", "--side", "b", "--ink", "saving", "-o", file});
    EXPECT_THAT(read_file(file), testing::AllOf(HasSubstr("<svg xmlns"), HasSubstr(">River Trebia</text>"),
                                                testing::Not(HasSubstr("Mago"))));
    json({"export", "trebia", "-o", file});
    EXPECT_THAT(read_file(file), HasSubstr("Mago"));
    EXPECT_EQ(muster({"export", "epirots", "-o", file}), 2);
    EXPECT_THAT(err, HasSubstr("only a scenario has a map"));
}

TEST_F(Cli, AnExportedScenarioOpensInAnotherLibrary) {
    const std::string file = scratch.path("wrongly named.txt");
    json({"export", "heraclea", "-o", scratch.path("h.xml")});
    const Json original = json({"show", "heraclea"});
    scratch.write("wrongly named.txt", read_file(scratch.path("h.xml")));
    library = scratch.path("other.db");
    EXPECT_EQ(json({"show", file}), original);
}

TEST_F(Cli, ImportTakesFilesThatReferToEachOtherInAnyOrder) {
    const std::string xml = scratch.write(
        "a.xml", "<army format='1' name='Tenth' list='legion'><unit troop='Legionaries'/></army>");
    json({"import", xml, list});
    EXPECT_THAT(
        out,
        Has(R"({"imported": [{"id": "legion", "kind": "list", "name": "Legion"}, {"id": "tenth", "kind": "army"}], "warnings": []})"));
    EXPECT_EQ(json({"check", "tenth"})["list"], "legion");

    scratch.write("in/legion.csv", "Troop,Column,Type,Points\nLegionaries,required,HI,5\n");
    json({"import", xml, list});
    EXPECT_EQ(json({"check", "tenth"})["points"], 80);
}

TEST_F(Cli, BadInputNamesFileLineAndCauseAndStoresNothing) {
    const std::string bad = scratch.write("in/bad.csv", "Troop,Figures\nLegionaries,many\n");
    const Json before = json({"lists"});
    const Json error = json({"import", scratch.path("in")}, 2)["error"];
    EXPECT_EQ(error["file"], bad);
    EXPECT_EQ(error["line"], 2);
    EXPECT_THAT(err, HasSubstr(bad + ":2: Column B (Figures): \"many\" is not a number"));
    EXPECT_EQ(json({"lists"}), before);
}

TEST_F(Cli, BadUsageExitsTwoAndSaysWhatToDo) {
    const std::string pdf = scratch.path("x.pdf");
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"muster"}, "is not a command"},
        {{"show"}, "muster show --help"},
        {{"show", "herac"}, "Did you mean: "},
        {{"show", "heraclea", "marathon"}, "marathon"},
        {{"check", "epirots"}, "Only an army or a scenario"},
        {{"check", army, "--list", "heraclea"}, "is a scenario, but a list is needed"},
        {{"check", army, "--points", "-5"}, "--points takes"},
        {{"check", army, "--scale", "0"}, "from 1 to 100"},
        {{"lists", "--year", "0"}, "no year 0"},
        {{"random", "--rules", "milgamex", "--nation", "romans"}, "no dice tables"},
        {{"club-night", "--rules", "abc"}, "at least two players"},
        {{"club-night", "--players", "Ann,ann"}, "Two players are called"},
        {{"print", "heraclea", "-o", scratch.path("x.png")}, "End it in .pdf"},
        {{"random", "--rules", "ancient-battlefields", "--nation", "vikings"}, "Choose from: egyptians"},
        {{"deploy", "marathon", "--seed", "9007199254740992"}, "below 2^53"},
        {{"deploy", "epirots"}, "a scenario is needed"},
        {{"print", "heraclea", "--paper", "a3", "-o", pdf}, "a4, letter"},
        {{"print", "heraclea", "-o", library}, "not a PDF"},
        {{"print", army, "--list", list, "-o", list}, "not a PDF"},
        {{"export", "heraclea", "-o", scratch.path("x.doc")},
         ".xml, .csv, .txt, .md, .bbcode, .html or .pdf"},
        {{"export", "heraclea", "-o", scratch.path("x.csv")}, "Use .xml"}};
    for (const auto& [arguments, message] : cases) {
        EXPECT_THAT(json(arguments, 2)["error"]["message"].get<std::string>(), HasSubstr(message));
        EXPECT_THAT(err, HasSubstr(message));
    }
    EXPECT_THAT(scratch.names(), ElementsAre("in", "library"));
}

TEST_F(Cli, EveryCommandsHelpHasExamples) {
    for (const std::string command :
         {"rulesets", "lists", "armies", "scenarios", "show", "check", "random", "mend", "club-night",
          "terrain", "deploy", "print", "import", "export"}) {
        EXPECT_EQ(muster({command, "--help"}), 0);
        EXPECT_THAT(out, HasSubstr("Examples:\n  muster " + command));
    }
    EXPECT_EQ(muster({"--version"}), 0);
    EXPECT_EQ(out, "muster " MUSTER_VERSION "\n");
}

TEST_F(Cli, AWriteThatFailsHalfWayLeavesTheOldFileWhole) {
    ASSERT_EQ(muster({"lists"}), 0);
    const std::string file = scratch.write("pack.pdf", "the old pack");
    const ProgramResult result = run_program({"bash", "-c", R"(ulimit -f 64; "$@" 2>&1)", "-", MUSTER_PROGRAM,
                                              "print", "heraclea", "--library", library, "-o", file});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.output, HasSubstr("pack.pdf: Cannot write the file"));
    EXPECT_EQ(read_file(file), "the old pack");
    EXPECT_THAT(scratch.names(), ElementsAre("in", "library", "pack.pdf"));
}

TEST_F(Cli, RunsFromAnyFolderWhereAPathBeatsAnId) {
    scratch.write("in/heraclea", read_file(army));
    const ProgramResult result = run_program({"env", "-C", scratch.path("in"),
                                              "MUSTER_LIBRARY=", "XDG_DATA_HOME=" + scratch.path("data"),
                                              MUSTER_PROGRAM, "show", "heraclea", "--list", list, "--json"});
    EXPECT_EQ(Json::parse(result.output)["figures"], 33);
    EXPECT_TRUE(std::filesystem::exists(scratch.path("data/muster/library.db")));
}

TEST_F(Cli, LoadsNoGuiLibrary) {
    EXPECT_THAT(run_program({"ldd", MUSTER_PROGRAM}).output,
                testing::AllOf(HasSubstr("sqlite"), testing::Not(testing::ContainsRegex("wx|gtk|X11"))));
}

TEST_F(Cli, PlaytestsAScenarioOrTwoArmies) {
    const Json one = json({"playtest", "surmarriti", "--games", "500", "--seed", "4", "--threads", "1"});
    EXPECT_EQ(one["wins"]["a"].get<int>() + one["wins"]["b"].get<int>() + one["wins"]["draw"].get<int>(),
              500);
    EXPECT_THAT(out, Has(R"({"seed": 4, "games": 500, "converted": false})"));
    EXPECT_EQ(json({"playtest", "surmarriti", "--games", "500", "--seed", "4", "--threads", "2"}), one);

    const std::string pikes = scratch.write("in/pikes.csv", "Troop\nPhalanx\n");
    const std::string levy = scratch.write("in/levy.csv", "Troop\nMedium infantry\n");
    const Json duel = json({"playtest", pikes, levy, "--rules", "abc", "--board", "sectors", "--seed", "1"});
    EXPECT_NEAR(duel["shares"]["a"]["share"].get<double>(), 0.6, 0.02);

    EXPECT_EQ(muster({"playtest", "heraclea"}), 2);
    EXPECT_THAT(err, HasSubstr("To playtest a conversion, give --rules abc"));
    EXPECT_EQ(muster({"playtest", "heraclea", "--rules", "abc", "--games", "20", "--sample", "2"}), 0) << err;
    EXPECT_THAT(out, testing::AllOf(HasSubstr("This is a conversion from"), HasSubstr("This is an estimate"),
                                    HasSubstr(": rolls ")));
    EXPECT_EQ(muster({"playtest", pikes}), 2);
    EXPECT_THAT(err, HasSubstr("one scenario, or two armies"));
}

TEST_F(Cli, BalancesAScenarioAndWritesTheRemedy) {
    const std::string even = scratch.path("even.xml");
    EXPECT_FALSE(json({"playtest", "surmarriti", "--seed", "1", "--balance", "-o", even})["balance"].empty());
    EXPECT_EQ(muster({"playtest", even, "--seed", "9"}), 0);
    EXPECT_THAT(out, HasSubstr("\nEven: "));
}

TEST_F(Cli, GivesOdds) {
    json({"odds", "battle", "--rules", "ancient-battlefields", "--tick", "charged", "--modifier", "-1"});
    EXPECT_THAT(out, Has(R"({"modifier": 1, "results": [{"name": "Losing", "fraction": "2/5"}]})"));
    EXPECT_EQ(muster({"club-night", "--players", "2", "--balanced"}), 2);
    EXPECT_THAT(err, HasSubstr("cannot balance"));
}

TEST_F(Cli, KeepsHistoryABinAndBackups) {
    ASSERT_EQ(muster({"import", list, army, "--list", list}), 0) << err;
    scratch.write("in/legion.csv",
                  "Troop,Column,Type,Points\nLegionaries,required,HI,3\nMarines,limited,LMI,1.5\n");
    ASSERT_EQ(muster({"import", list}), 0);
    EXPECT_THAT(err, HasSubstr("stays in the history of legion"));
    EXPECT_EQ(json({"history", "legion"})["revisions"].size(), 2);

    muster({"check", "army"});
    EXPECT_THAT(err, HasSubstr("muster update army"));
    EXPECT_EQ(muster({"update", "army", "--save"}), 0);
    EXPECT_THAT(out, HasSubstr("85.5 points, from"));
    EXPECT_EQ(json({"restore", "army", "1"})["revision"], 3);

    EXPECT_EQ(muster({"backup", scratch.path("copy.db")}), 0);
    EXPECT_EQ(muster({"delete", "army"}), 0);
    EXPECT_EQ(muster({"show", "army"}), 2);
    EXPECT_THAT(err, HasSubstr("It is in the bin"));
    EXPECT_EQ(json({"bin"})[0]["id"], "army");
    EXPECT_EQ(muster({"restore", "army"}), 0);
    library = scratch.path("copy.db");
    EXPECT_EQ(muster({"show", "army"}), 0);
}

}  // namespace
}  // namespace muster::test
