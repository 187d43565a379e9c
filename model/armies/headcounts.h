// The numbers of the real army, scaled to the table: 40,000 foot at 1:200 are 200 figures.
#pragma once

#include "model/armies/army.h"

namespace muster {

/// By a house rule, a chariot, elephant or engine model stands for a fifth as many as a figure does.
inline constexpr int models_to_a_figure = 5;

/// One troop's real numbers beside what the army has of it.
struct TroopCount {
    /// As in `Unit::troop`.
    std::string id;
    std::string name;
    Arm arm = Arm::infantry;
    /// 0 when not given.
    int men = 0;
    int units = 0;
    /// Figures, or models.
    int figures = 0;
};

/// A row for each troop of the list, and for any other that the army has units of.
std::vector<TroopCount> troop_counts(const Army& army);

/// "200 figures in 5 units"; under rules with no sizes, "5 units".
std::string on_table_text(const Ruleset& rules, const TroopCount& troop);

/// Reads "40000", "40,000", "40 000" or "40k". Empty text is 0.
std::optional<int> parse_men(std::string_view text);

/// "40,000"
std::string grouped_digits(int men);

/// Reads "200" or "1:200".
std::optional<int> parse_men_per_figure(std::string_view text);

/// 0 forgets the number. Throws `Error` for a troop that is not in `troop_counts`.
void set_men(Army& army, std::string_view troop, int men);

/// Shares men among the army's troops of one arm, in proportion to what they have. Throws `Error` if it has
/// none.
void share_men(Army& army, Arm arm, int men);

/// Resizes, adds and removes the units of each troop that has a headcount, so that they come as near to it as
/// the ruleset allows, in units of the list's sizes where they can. Other troops stay as they are.
void scale_to_table(Army& army, int men_per_figure);

}  // namespace muster
