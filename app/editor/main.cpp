#include <CLI/CLI.hpp>

#include "app/editor/shell/launch.h"
#include "model/core/error.h"

namespace {

int start(int argc, char** argv) {
    // Arguments are read before wx sees them, because it garbles any that are not ASCII in the C locale.
    muster::editor::Launch launch;
    CLI::App arguments("The Muster editor.", "muster-editor");
    arguments.allow_windows_style_options(false);
    arguments.set_version_flag("--version", "muster-editor " MUSTER_VERSION);
    arguments.add_option("--library", launch.library,
                         "The library; else $MUSTER_LIBRARY, else the one in your data folder");
    arguments.add_option("THING", launch.things, "Ids in the library, or files, to open");
    try {
        arguments.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return arguments.exit(error) == 0 ? 0 : 2;
    }
    return muster::editor::run(launch);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return start(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "muster-editor: " << muster::notice_of(error).text() << '\n';
        return 2;
    }
}
