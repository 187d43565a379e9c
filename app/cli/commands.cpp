#include "app/cli/commands.h"

#include <fmt/core.h>

#include <map>

namespace muster::cli {
namespace {

template <Kind Listed>
Outcome list_all(const Context& context) {
    return list_documents(context, Listed);
}

Outcome run_command(const Context& context) {
    static const std::map<std::string_view, Outcome (*)(const Context&)> commands{
        {"rulesets", list_all<Kind::ruleset>},
        {"lists", list_all<Kind::list>},
        {"armies", list_all<Kind::army>},
        {"scenarios", list_all<Kind::scenario>},
        {"collections", list_all<Kind::collection>},
        {"club-nights", list_all<Kind::night>},
        {"show", show_thing},
        {"check", check_thing},
        {"random", random_armies},
        {"mend", mend_army},
        {"club-night", club_night},
        {"terrain", roll_terrain},
        {"deploy", deploy_scenario},
        {"playtest", playtest_things},
        {"odds", show_odds},
        {"print", print_things},
        {"convert", convert_thing},
        {"import", import_paths},
        {"export", export_thing},
        {"history", show_history},
        {"restore", restore_document},
        {"delete", delete_document},
        {"bin", show_bin},
        {"update", update_document},
        {"backup", back_up_library}};
    return commands.at(context.request.command)(context);
}

}  // namespace

Outcome carry_out(const Request& request, Warnings& warnings) {
    if (request.command == "help") {
        return {request.help, {{"help", request.help}}};
    }
    if (request.command == "version") {
        return {fmt::format("muster {}\n", MUSTER_VERSION), {{"version", MUSTER_VERSION}}};
    }
    Library library(request.library.empty() ? default_library_path() : request.library);
    Sources sources = library.sources();
    sources.expects_collection = request.as_collection;
    const Context context{request, library, sources, warnings};
    refuse_overwriting_input(context);
    if (!request.rules.empty()) {
        sources.given_rules = Snapshot(context.open_as<Ruleset>(request.rules));
    }
    if (!request.list.empty()) {
        sources.given_list = Snapshot(context.open_as<ArmyList>(request.list));
    }
    return run_command(context);
}

}  // namespace muster::cli
