// The small signs that say what troops are, on maps, cards and counters.
#pragma once

#include "model/troops/description.h"
#include "templates/canvas/canvas.h"

namespace muster {

/// A line drawing in a square from -1 to 1.
Path troop_symbol(std::optional<TroopType> type, std::optional<Weapon> first_weapon);

inline Path troop_symbol(const Description& troops) {
    return troop_symbol(troops.type,
                        troops.weapons.empty() ? std::nullopt : std::optional(troops.weapons.front()));
}

/// For a legend: "Pikes".
std::string_view troop_symbol_name(std::optional<TroopType> type, std::optional<Weapon> first_weapon);

}  // namespace muster
