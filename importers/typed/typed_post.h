// Pasted text as lines, each of which is a unit, a total or only words.
#pragma once

#include "importers/typed/typed_line.h"
#include "model/core/ceilings.h"

#include <algorithm>

namespace muster {

inline constexpr std::size_t most_lines = 5 * ceiling::units;
inline constexpr auto general_words = names("general", "commander", "leader", "c-in-c", "cinc");

enum class Sense { unit, total, words };

struct PostLine {
    int number = 0;
    std::string text;
    TypedLine typed;
    Sense sense = Sense::words;
};

/// Whether the text has these whole words, which are given as a slug.
bool has_phrase(const std::string& text, std::string_view phrase);

bool has_any(const std::string& text, const auto& phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return has_phrase(text, phrase); });
}

/// Its name and phrases.
std::string wording_of(const TypedLine& line);

/// Whether it could be nothing but a unit.
bool is_plainly_unit(const TypedLine& line);

/// Stops just past `most_lines`. Throws `Error` for a count past the limits.
std::vector<PostLine> lines_of(std::string_view text, const std::string& file);

/// Statistics are Milgamex's style, figures and points WRG's, and a few units of each type ABC's.
std::string rules_by_style(const std::vector<PostLine>& lines);

}  // namespace muster
