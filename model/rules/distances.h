// Shows a ruleset's distances and statistics at the scale of the game being played.
#pragma once

#include "model/rules/ruleset.h"

namespace muster {

Ratio distance_factor(const Ruleset& rules, const Scale& scale);

/// Multiplies every number that is followed by an inch mark: at 1/2, 7" becomes 3½″.
std::string scale_distances(std::string_view text, Ratio factor);

/// A statistic as players read it: "Veteran", "3d−2″", "½(3d−2)″".
std::string stat_text(const Stat& stat, std::string_view value, Ratio factor);

}  // namespace muster
