// A file of players: a name on each line, or a spreadsheet with a Name column and perhaps an Army column.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/core/error.h"

namespace muster {

struct PlayerRow {
    std::string name;
    /// The id or path of an army that they bring. May be empty.
    std::string army;
    int line = 0;
};

/// Throws `Error` for a file with no names.
std::vector<PlayerRow> read_players(std::string_view bytes, const std::string& file, Warnings& warnings);

}  // namespace muster
