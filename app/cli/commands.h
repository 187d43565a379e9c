// What each command does, by the file that it is in.
#pragma once

#include "app/cli/context.h"

namespace muster::cli {

Outcome carry_out(const Request& request, Warnings& warnings);

// show_commands.cpp
Outcome list_documents(const Context& context, Kind kind);
Outcome show_thing(const Context& context);
Outcome check_thing(const Context& context);

// army_commands.cpp
Outcome random_armies(const Context& context);
Outcome mend_army(const Context& context);
Outcome show_collection(const Context& context, const Collection& owned);
/// Those of --collection, as one; unset if there are none.
std::optional<Collection> given_collection(const Context& context);
/// Says what an army lacks of the given collection, if there is one.
void add_shortage(const Context& context, const Army& army, std::string& text, Json& json);

// night_commands.cpp
Outcome club_night(const Context& context);
Outcome show_night(const Night& night);

// field_commands.cpp
Outcome deploy_scenario(const Context& context);
Outcome roll_terrain(const Context& context);

// play_commands.cpp
Outcome playtest_things(const Context& context);
Outcome show_odds(const Context& context);

// file_commands.cpp
Outcome print_things(const Context& context);
Outcome convert_thing(const Context& context);
Outcome export_thing(const Context& context);

// import_command.cpp
Outcome import_paths(const Context& context);

// history_commands.cpp
Outcome show_history(const Context& context);
Outcome restore_document(const Context& context);
Outcome delete_document(const Context& context);
Outcome show_bin(const Context& context);
Outcome update_document(const Context& context);
Outcome back_up_library(const Context& context);

}  // namespace muster::cli
