// The words that people type in spreadsheets, and what they mean. Case, accents and punctuation do not
// matter.
#pragma once

#include "model/troops/troop.h"

namespace muster::sheets {

enum class Heading {
    unit,
    troop,
    column,
    type,
    training,
    grade,
    weapons,
    armour,
    shield,
    min,
    max,
    usual,
    figures,
    bases,
    models,
    count,
    points,
    per,
    general,
    command,
    nation,
    notes,
    required,
    standard,
    limited,
    special
};

/// As Muster writes them.
constexpr auto enum_names(Heading /*tag*/) {
    return names("Unit", "Troop", "Column", "Type", "Training", "Grade", "Weapons", "Armour", "Shield",
                 "Min figures", "Max figures", "Usual figures", "Figures", "Bases", "Models", "Count",
                 "Points", "Points per", "General", "Command", "Nation", "Notes", "Required", "Standard",
                 "Limited", "Special");
}

/// Defined for Heading, Column, TroopType, Training, Grade, Weapon, Armour and Per.
template <NamedEnum E>
std::optional<E> meaning_of(std::string_view typed);

std::optional<bool> yes_or_no(std::string_view typed);

/// Whether a cell opens a row of totals.
bool is_total(std::string_view typed);

/// The default description, changed by what a troop's name gives away: "Numidian light cavalry", "LI
/// Barbarian Allies".
Description described_by(std::string_view name);

}  // namespace muster::sheets
