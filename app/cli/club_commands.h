// The commands that make armies and club nights.
#pragma once

#include "app/cli/commands.h"
#include "db/library.h"

namespace muster::cli {

struct Context {
    const Request& request;
    Library& library;
    const Sources& sources;
    Warnings& warnings;
};

/// Carries out -o, if it was given.
void write_if_asked(const Context& context, const Document& document, Outcome& outcome);

/// `start` is the army of --complete.
Outcome random_armies(const Context& context, std::optional<Army> start);
Outcome mend_army(const Context& context, Army army);

/// `saved` is a night to carry on with.
Outcome club_night(const Context& context, std::optional<Night> saved);
Outcome show_night(const Night& night);
Outcome show_collection(const Context& context, const Collection& owned);

/// Those of --collection, as one; unset if there are none.
std::optional<Collection> given_collection(const Context& context);

/// Says what an army lacks of the given collection, if there is one.
void add_shortage(const Context& context, const Army& army, std::string& text, Json& json);

}  // namespace muster::cli
