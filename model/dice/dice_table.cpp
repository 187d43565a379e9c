#include "model/dice/dice_table.h"

namespace muster {

const TableRow& row_for(const DiceTable& table, int total) {
    for (const TableRow& row : table.rows) {
        if (total <= row.to) {
            return row;
        }
    }
    return table.rows.back();
}

std::vector<Chance> chances(const DiceTable& table, int modifier) {
    std::vector<Chance> result(table.rows.size());
    std::int64_t outcomes = 0;
    for (const auto& [total, ways] : ways_to_roll(table.dice)) {
        const auto row = static_cast<std::size_t>(&row_for(table, total + modifier) - table.rows.data());
        result[row].ways += ways;
        outcomes += ways;
    }
    for (Chance& chance : result) {
        chance.out_of = outcomes;
    }
    return result;
}

}  // namespace muster
