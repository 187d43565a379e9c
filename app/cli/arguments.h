// The command line, parsed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/core/decimal.h"
#include "model/core/year.h"
#include "model/dice/dice.h"

namespace muster::cli {

struct Request {
    /// A command's name, or "help" or "version".
    std::string command;
    /// For "help", the text to show.
    std::string help;
    std::string library;
    /// The THINGs, paths or search words.
    std::vector<std::string> things;
    std::string rules;
    /// For "convert", where `rules` is what the THING is read with.
    std::string target_rules;
    std::string list;
    std::string output;
    std::string nation;
    std::string set_up;
    std::vector<std::string> sheets;
    std::string side;
    std::string board;
    std::string region;
    std::string type;
    std::string enemy_of;
    std::string ally_of;
    /// Each like "a:foot=40000".
    std::vector<std::string> men;
    std::string density;
    std::string home;
    std::string at_home;
    /// Each like "a:hill,woods".
    std::vector<std::string> pieces;
    bool symmetric = false;
    std::vector<std::string> dice;
    std::string place;
    std::string anchor;
    std::string mirror;
    std::string backdrop;
    std::optional<int> ratio;
    std::string paper = "a4";
    std::string ink = "colour";
    std::string group = "command";
    /// For "print": whose briefing.
    std::string briefed_command;
    bool duplex = false;
    std::optional<Points> points;
    std::optional<int> scale;
    std::optional<Year> year;
    std::optional<int> legendary;
    std::optional<Seed> seed;
    int count = 1;
    bool save = false;
};

/// Throws `Error` for bad usage.
Request parse_arguments(const std::vector<std::string>& arguments);

}  // namespace muster::cli
