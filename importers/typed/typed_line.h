// One line of an order of battle as people type it, taken apart without regard to any ruleset.
#pragma once

#include "model/armies/army.h"

namespace muster {

struct TypedLine {
    /// The 2 of "2x Hoplites" or "Hoplites x2".
    std::optional<int> copies;
    /// A number that starts the line. The rules decide what it counts.
    std::optional<int> lead;
    std::string name;
    /// From words such as "4 bases (16 figs)".
    Size size;
    /// For the whole line.
    std::optional<Points> points;
    /// The points were typed as "each", and have been multiplied up.
    bool is_each = false;
    /// Such as "UCV: 21".
    std::vector<TypedStat> facts;
    /// The other pieces between commas, and whatever is in brackets.
    std::vector<std::string> phrases;
    std::vector<std::string> asides;

    /// Whether it has a number that a unit would have.
    [[nodiscard]] bool is_counted() const { return copies || lead || size != Size(); }
};

/// Throws `Error` for a count past the limits.
TypedLine take_apart(std::string_view typed);

/// Without a bullet or a list's number, such as "- " or "1. ".
std::string_view without_bullet(std::string_view line);

/// Without the tags of BBCode or HTML, or Markdown's emphasis and quoting.
std::string without_markup(std::string_view line);

}  // namespace muster
