// A table that turns a roll into a result.
#pragma once

#include <vector>

#include "model/dice/dice.h"

namespace muster {

struct TableRow {
    int from = 0;
    int to = 0;
    /// What the result means to Muster: a statistic's value, a side, a benefit.
    std::string value;
    std::string name;
    std::string text;

    bool operator==(const TableRow&) const = default;
};

struct DiceTable {
    std::string id;
    std::string name;
    /// When set, rosters show each unit's standing modifier to this table under this heading.
    std::string heading;
    Roll dice;
    bool house = false;
    /// In rising order, with no gap or overlap, and never empty.
    std::vector<TableRow> rows;

    bool operator==(const DiceTable&) const = default;
};

/// A total past either end of the table takes the end row.
const TableRow& row_for(const DiceTable& table, int total);

struct Chance {
    std::int64_t ways = 0;
    /// 0 when the dice have too many outcomes to count.
    std::int64_t out_of = 0;

    bool operator==(const Chance&) const = default;
};

/// The exact chance of each row, in the table's order.
std::vector<Chance> chances(const DiceTable& table, int modifier = 0);

}  // namespace muster
