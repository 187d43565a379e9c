// The editor with no mouse.
#include <gmock/gmock.h>

#include "tests/editor/user.h"
#include "tests/support/hand.h"
#include "tests/support/scratch.h"

namespace muster::test::user {
namespace {

TEST(KeyboardAlone, NoMenuUsesALetterOrAShortcutTwice) {
    const Scratch scratch;
    EXPECT_TRUE(runs_editor(scratch.path("library.db"), [] {
        const std::vector<std::string> keys = menu_keys();
        EXPECT_THAT(keys, testing::IsSupersetOf({"File > s", "Ctrl+S"}));
        for (const std::string& key : keys) {
            EXPECT_EQ(std::ranges::count(keys, key), 1) << key;
        }
        quit();
    }));
}

}  // namespace
}  // namespace muster::test::user
