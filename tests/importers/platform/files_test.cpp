#include "importers/platform/platform.h"

#include <gmock/gmock.h>

#include <filesystem>

#include "tests/support/fixtures.h"
#include "tests/support/scratch.h"

namespace muster::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

#ifdef __linux__
TEST(Files, ReplacingOneKeepsItsPermissionsAndAnyLinkToIt) {
    Scratch scratch;
    const std::string file = scratch.write("army.xml", "old");
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink(file, scratch.path("link.xml"));
    write_file(scratch.path("link.xml"), "new");
    EXPECT_EQ(read_file(file), "new");
    EXPECT_TRUE(fs::is_symlink(scratch.path("link.xml")));
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_THAT(scratch.names(), testing::ElementsAre("army.xml", "link.xml"));
}
#endif

TEST(Files, AFailureNamesTheFileAndTheCause) {
    Scratch scratch;
    EXPECT_THAT(error_of([&] { write_file(scratch.path("nowhere/a.pdf"), "x"); }),
                HasSubstr(scratch.path("nowhere/a.pdf") + ": Cannot write the file: No such file"));
    EXPECT_THAT(error_of([&] { write_file(scratch.path(""), "x"); }), HasSubstr("Is a directory"));
    EXPECT_THAT(error_of([&] { read_file(scratch.path("")); }), HasSubstr("Is a directory"));
}

TEST(Files, AStoredTimeIsShownInTheUsersZoneAndOtherTextIsLeft) {
    const std::string shown = local_time_text("2026-03-15T12:30:59Z");
    EXPECT_EQ(shown.size(), std::string("2026-03-15 12:30").size());
    EXPECT_THAT(shown, testing::StartsWith("2026-03-1"));
    EXPECT_LT(shown, local_time_text("2026-03-15T12:31:00Z"));
    for (const char* other : {"", "yesterday", "2026-03-15"}) {
        EXPECT_EQ(local_time_text(other), other);
    }
}

TEST(Files, SixtyFourMegabytesIsTheMostThatIsRead) {
    Scratch scratch;
    const std::string file = scratch.write("big.csv", "");
    fs::resize_file(file, 64 << 20);
    EXPECT_EQ(read_file(file).size(), 64U << 20U);
    fs::resize_file(file, (64 << 20) + 1);
    EXPECT_THAT(error_of([&] { read_file(file); }), HasSubstr("limit of 64 MB"));
}

}  // namespace
}  // namespace muster::test
