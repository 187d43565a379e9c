// Commands claim only what they checked, and neither leak nor overwrite.
#include <filesystem>

#include "importers/platform/platform.h"
#include "model/core/text.h"
#include "tests/app/cli/cli_fixture.h"

namespace muster::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::Not;

std::string epirots(const std::string& agema, const std::string& more = {}) {
    return "<army format='1' name='Wing' rules='milgamex' list='epirots'><unit troop='Phalangites' "
           "figures='32'/><unit troop='Agema' figures='12' " +
           agema + "</unit>" + more + "</army>";
}

TEST_F(Cli, AUnitThatDiffersFromItsListIsNotLegalUntilThatIsWaived) {
    const std::string cheat =
        "type='SHC' grade='A'><under rules='milgamex' points='1' per='unit'><stat id='ucv' "
        "value='99'/></under>";
    EXPECT_EQ(muster({"check", scratch.write("plain.xml", epirots(">"))}), 0) << out;
    EXPECT_EQ(muster({"check", scratch.write("cheat.xml", epirots(cheat))}), 1);
    EXPECT_THAT(out, AllOf(HasSubstr("Agema differs from the list"), HasSubstr("UCV 99 in place of"),
                           HasSubstr("1 point in place of 48")));
    EXPECT_EQ(muster({"mend", scratch.path("cheat.xml")}), 0) << err;

    const std::string waived =
        scratch.write("waived.xml", epirots(cheat, "<waiver finding='altered#2'>Agreed</waiver>"));
    EXPECT_EQ(muster({"check", waived}), 0);
    EXPECT_EQ(muster({"print", waived, "-o", scratch.path("roster.pdf")}), 0);
    EXPECT_THAT(pdf_text(scratch.path("roster.pdf")),
                AllOf(HasSubstr("UCV 99 in place of"), HasSubstr("Agreed")));
}

TEST_F(Cli, WhatTheRulesLeaveToThePlayerIsNoAlteration) {
    const std::string text = replace_all(
        epirots("><under rules='ancient-battlefields'><stat id='quality' value='green'/></under>"),
        "milgamex", "ancient-battlefields");
    EXPECT_THAT(json({"show", scratch.write("green.xml", text)}).dump(),
                AllOf(HasSubstr("green"), Not(HasSubstr("altered"))));
}

TEST_F(Cli, AMisspeltListIsRefusedAndARosterSaysWhatWasChecked) {
    EXPECT_EQ(muster({"check", scratch.write("typo.csv", "Troop,Army list\nAgema,epirot\n")}), 2);
    EXPECT_THAT(err, HasSubstr("Did you mean epirots?"));
    const std::string roster = scratch.write(
        "a.ros",
        "<roster name='R'><costLimits><costLimit name='pts' "
        "value='9'/></costLimits><forces><force><selections><selection name='Crew' type='unit'><costs><cost "
        "name='pts' value='5'/></costs></selection></selections></force></forces></roster>");
    EXPECT_EQ(muster({"check", roster}), 0);
    EXPECT_THAT(out, AllOf(HasSubstr("Only its points are checked"), Not(HasSubstr("Legal"))));
    EXPECT_EQ(json({"check", roster})["checked"], Json::array({"points"}));
}

TEST_F(Cli, EveryCopyIsWrittenInOneStepAndNamedForItsReader) {
    ASSERT_EQ(muster({"export", "trebia", "--side", "each", "-o", scratch.path("t.txt")}), 0) << err;
    EXPECT_THAT(out, AllOf(HasSubstr("t-umpire.txt, the umpire's copy"),
                           HasSubstr("t-romans.txt, the copy for Romans")));
    const std::string umpires = read_file(scratch.path("t-umpire.txt"));
    EXPECT_THAT(umpires, AllOf(HasSubstr("This is the umpire's copy"), HasSubstr("ambush")));
    EXPECT_THAT(read_file(scratch.path("t-romans.txt")),
                AllOf(Not(HasSubstr("umpire's copy")), Not(HasSubstr("In ambush"))));
    EXPECT_EQ(json({"print", "trebia", "--side", "each", "-o", scratch.path("t.pdf")})["copies"].size(), 3);
}

TEST_F(Cli, TextHasCommandsBriefingsOrdersAndObjectives) {
    const std::string file = scratch.write(
        "s.xml",
        "<scenario format='1' name='Ford' rules='wrg7' board='table:72x48in'><mark kind='objective' "
        "points='300,300'>The mill</mark>"
        "<side name='Red'><army><command name='Van' order='attack'><briefing>Ride hard.</briefing><unit "
        "name='Horse' type='HC'/></command></army></side><side name='Blue'><army/></side></scenario>");
    ASSERT_EQ(muster({"export", file, "--side", "a", "-o", scratch.path("a.md")}), 0) << err;
    EXPECT_THAT(read_file(scratch.path("a.md")),
                AllOf(HasSubstr("Ride hard"), HasSubstr("Attack"), HasSubstr("The mill")));
    ASSERT_EQ(muster({"export", file, "--side", "b", "-o", scratch.path("b.md")}), 0);
    EXPECT_THAT(read_file(scratch.path("b.md")),
                AllOf(Not(HasSubstr("Ride hard")), Not(HasSubstr("Attack"))));
}

TEST_F(Cli, ContactDetailsReachNoHandoutAndNamesKeepTheirMarks) {
    const std::string sheet = scratch.write(
        "p.csv",
        "Hà,ha@example.org,01632 960001\nHạ,hb@example.org,01632 960002\nカイ <kai@example.org>\nガイ\n");
    const std::string night =
        json({"club-night", "--players", sheet, "--rules", "abc", "--seed", "1"}).dump();
    EXPECT_THAT(night, AllOf(HasSubstr("\"Hà\""), HasSubstr("\"Hạ\""), HasSubstr("\"カイ\""),
                             HasSubstr("\"ガイ\""), Not(HasSubstr("example.org")), Not(HasSubstr("960001"))));
}

TEST_F(Cli, APlayerWhoNamesAListGetsAnArmyOfIt) {
    const Json game = json({"club-night", "--players", scratch.write("p.csv", "Name,Army\nIda,Gauls\nJo,\n"),
                            "--rules", "abc", "--seed", "1"})["games"][0];
    EXPECT_EQ(game["scenario"]["sides"][game["sides"][0][0] == "Ida" ? 0U : 1U]["army"]["list"], "gauls");
}

TEST_F(Cli, NoFileThatWasReadIsOverwritten) {
    const std::string mine = scratch.write("mine.xml", epirots(">"));
    const std::string rules = scratch.path("rules.xml");
    ASSERT_EQ(muster({"export", "abc", "-o", rules}), 0);
    const std::string before = read_file(mine) + read_file(rules);
    for (const Arguments& command :
         {Arguments{"club-night", "--players", "Ida,Jo", "--bring", "Ida=" + mine, "-o", mine},
          Arguments{"club-night", "--players", scratch.write("p.csv", "Name,Army\nIda,mine.xml\nJo,\n"), "-o",
                    mine},
          Arguments{"club-night", "--players", "2", "--table", "1:rules=" + rules, "-o", rules}}) {
        EXPECT_EQ(muster(command), 2) << command[3];
        EXPECT_THAT(err, HasSubstr("That is the original"));
    }
    EXPECT_EQ(read_file(mine) + read_file(rules), before);
}

TEST_F(Cli, ABackupKeepsItsLinkAndModeAndIsNeverOfALibraryThatIsNotThere) {
    ASSERT_EQ(muster({"import", list}), 0);
    const std::string backup = scratch.path("old.db");
    ASSERT_EQ(muster({"backup", backup}), 0);
#ifdef __linux__
    fs::permissions(backup, fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read);
    const fs::perms mode = fs::status(backup).permissions();
    fs::create_symlink(backup, scratch.path("link.db"));
    EXPECT_EQ(muster({"backup", scratch.path("link.db"), "--replace"}), 0) << err;
    EXPECT_TRUE(fs::is_symlink(scratch.path("link.db")));
    EXPECT_EQ(fs::status(backup).permissions(), mode);
#endif

    const std::string good = read_file(backup);
    library = scratch.path("typo.db");
    EXPECT_EQ(muster({"backup", backup, "--replace"}), 2);
    EXPECT_FALSE(fs::exists(library));
    ASSERT_EQ(muster({"lists"}), 0);
    EXPECT_EQ(muster({"backup", backup, "--replace"}), 2);
    EXPECT_EQ(read_file(backup), good);
}

TEST_F(Cli, EmptyingTheBinLeavesNoTrace) {
    ASSERT_EQ(muster({"import", scratch.write("gone.csv", "Troop,Type,Notes\nPikes,HI,Xyzzyplugh\n"), list}),
              0);
    ASSERT_EQ(muster({"delete", "gone"}), 0);
    ASSERT_EQ(muster({"delete", "legion"}), 0);
    EXPECT_EQ(muster({"bin", "--empty", "gone"}), 0) << err;
    EXPECT_EQ(json({"bin"}).size(), 1);
    EXPECT_THAT(fold(utf8(code_points(read_file(library)))), Not(HasSubstr("xyzzyplugh")));
    EXPECT_EQ(muster({"restore", "gone"}), 2);
    EXPECT_EQ(muster({"bin", "--empty"}), 0);
    EXPECT_EQ(json({"bin"}).size(), 0);
}

TEST_F(Cli, AnotherArmyFromTheSamePathReplacesNothing) {
    ASSERT_EQ(muster({"import", scratch.write("army.csv", "Troop,Type\nHastati,HI\nLeves,LI\n")}), 0);
    ASSERT_EQ(muster({"import", scratch.write("army.csv", "Troop,Type\nHastati,HI\nLeves,LI\nEquites,HC\n")}),
              0);
    EXPECT_EQ(json({"armies"}).size(), 1);
    ASSERT_EQ(muster({"import", scratch.write("army.csv", "Troop,Type\nWarband,LMI\nChariots,LCh\n")}), 0);
    EXPECT_EQ(json({"armies"}).size(), 2);
}

TEST_F(Cli, AFilesNameCannotCommandTheTerminal) {
    EXPECT_EQ(muster({"check", scratch.path("a\x1B[2Jb.csv")}), 2);
    EXPECT_THAT(err, AllOf(HasSubstr("a\\u001b[2Jb.csv"), Not(HasSubstr("\x1B"))));
    // Windows allows no escape in a file's name, but does allow this other start of a command.
    EXPECT_EQ(muster({"export", "heraclea", "-o", scratch.path("c\u009B2J.txt")}), 0);
    EXPECT_THAT(out, AllOf(HasSubstr("c\\u009b2J.txt"), Not(HasSubstr("\u009B"))));
}

TEST_F(Cli, ALongSeriesIsWrittenAsItIsMade) {
    struct Brief : std::streambuf {
        std::streamsize xsputn(const char* /*text*/, std::streamsize count) override {
            largest = std::max(largest, count);
            total += count;
            return count;
        }

        int_type overflow(int_type letter) override { return letter; }

        std::streamsize largest = 0;
        std::streamsize total = 0;
    } counter;

    std::ostream stream(&counter);
    std::ostringstream errors;
    ASSERT_EQ(cli::run({"--library", library, "random", "--rules", "abc", "--list", "gauls", "--count", "200",
                        "--json"},
                       stream, errors),
              0);
    EXPECT_LT(50 * counter.largest, counter.total);
}

}  // namespace
}  // namespace muster::test
