#include "importers/typed/typed_post.h"

#include "importers/glossary.h"
#include "importers/sources.h"
#include "model/core/error.h"
#include "model/core/lookup.h"
#include "model/core/text.h"

#include <fmt/core.h>

namespace muster {
namespace {

using Texts = std::vector<std::string>;

constexpr std::size_t longest_unit_line = 600;

/// What a number counts in "3 comments" and "12 March 2014".
constexpr auto other_things =
    names("bc", "bce", "ad", "ce", "turn", "turns", "minutes", "hours", "days", "years", "comments",
          "replies", "likes", "january", "february", "march", "april", "may", "june", "july", "august",
          "september", "october", "november", "december");

Sense sense_of(const std::string& text, const TypedLine& line) {
    constexpr std::size_t most_name_words = 7;
    const Texts name = words(slug(line.name), "-");
    if (name.empty()) {
        return line.points ? Sense::total : Sense::words;
    }
    const bool sums_up = has_any(line.name, names("total", "subtotal", "totals", "sum", "altogether")) ||
                         contains(names("units", "pts", "points"), name[0]);
    if (sums_up || (text.find('=') != std::string::npos && line.phrases.size() > 1 && !line.lead &&
                    line.facts.size() < 3)) {
        return Sense::total;
    }
    const bool ends_sentence = text.ends_with('.') || text.ends_with('!') || text.ends_with('?');
    const bool is_sentence = name.size() > most_name_words || contains(other_things, name[0]) ||
                             (ends_sentence && name.size() > 3 && !line.points && line.size == Size()) ||
                             has_any(line.name, names("was", "were", "is", "are", "i", "we", "had", "have",
                                                      "will", "would", "they", "it", "my"));
    const bool is_general = has_any(line.name, general_words) && name.size() < 3;
    return line.facts.size() > 2 || (!is_sentence && (line.is_counted() || is_general ||
                                                      (line.points && description_in(line.name))))
               ? Sense::unit
               : Sense::words;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// Whether a line of statistics was wrapped, and goes on in the next.
bool runs_on(const std::string& line, std::string_view rest) {
    const std::string_view next =
        line.size() < longest_unit_line && trim(line).ends_with(',') ? trim(take_line(rest)) : "";
    const std::size_t colon = next.find(':');
    return colon <= 5 && line.find(':') != std::string::npos &&
           next.find("bases") == std::string_view::npos && next.find("fig") == std::string_view::npos;
}

/// A line may hold several units, as in "16 Hoplites, 12 Peltasts", or several lines of HTML.
Texts parts_of(const std::string& line) {
    std::string broken = line;
    for (const char* tag : {"<br>", "<br/>", "<br />", "</p>", "</li>"}) {
        broken = replace_all(broken, tag, "\n");
    }
    if (broken != line) {
        return words(broken, "\n");
    }
    const Texts pieces = line.size() > longest_unit_line ? Texts() : words(line, ",;");
    const bool are_units = pieces.size() > 1 && std::ranges::all_of(pieces, [](const std::string& piece) {
                               return parse_int(piece.substr(0, piece.find_first_of(" x"))) &&
                                      description_in(piece) && piece.find(':') == std::string::npos;
                           });
    return are_units ? pieces : Texts{line};
}

PostLine read_line(const std::string& typed, int number, const std::string& file) {
    const bool is_long = typed.size() > longest_unit_line;
    PostLine line{number, is_long ? utf8(code_points(typed.substr(0, longest_unit_line)))
                                  : std::string(without_bullet(without_markup(typed)))};
    try {
        line.typed = is_long ? TypedLine() : take_apart(line.text);
    } catch (const Error& error) {
        // In prose, a large number is only a number.
        if (words(line.text).size() < 8 && description_in(line.text)) {
            throw Error(error.what(), file, number);
        }
    }
    line.sense = sense_of(line.text, line.typed);
    return line;
}

}  // namespace

bool has_phrase(const std::string& text, std::string_view phrase) {
    return ("-" + slug(text) + "-").find(fmt::format("-{}-", phrase)) != std::string::npos;
}

std::string wording_of(const TypedLine& line) {
    return line.name + ", " + join(line.phrases, ", ");
}

bool is_plainly_unit(const TypedLine& line) {
    return line.is_counted() &&
           (line.facts.size() > 1 || line.points || line.size != Size() || description_in(wording_of(line)));
}

std::vector<PostLine> lines_of(std::string_view text, const std::string& file) {
    std::vector<PostLine> lines;
    for (int number = 1; !text.empty() && lines.size() <= most_lines; ++number) {
        const int first = number;
        std::string typed(take_line(text));
        while (runs_on(typed, text)) {
            typed += fmt::format(" {}", trim(take_line(text)));
            ++number;
        }
        for (const std::string& part : trim(typed).empty() ? Texts() : parts_of(typed)) {
            if (PostLine line = read_line(part, first, file);
                !slug(line.text).empty() && !line.text.starts_with("```")) {
                lines.push_back(std::move(line));
            }
        }
    }
    return lines;
}

std::string rules_by_style(const std::vector<PostLine>& lines) {
    int with_facts = 0;
    int with_figures = 0;
    int units = 0;
    int largest = 0;
    Points total;
    for (const PostLine& line : lines) {
        if (line.sense == Sense::unit) {
            ++units;
            with_facts += line.typed.facts.size() > 1 || line.typed.size != Size() ? 1 : 0;
            with_figures += line.typed.lead > 6 || line.typed.points > Points(15) ? 1 : 0;
            largest = std::max(largest, line.typed.lead.value_or(0));
            total += line.typed.points.value_or(Points());
        }
    }
    // Nobody fields a dozen units of one type.
    const bool counts_figures = 2 * with_figures > units || largest >= 12;
    if (2 * with_facts > units || (counts_figures && total == Points())) {
        return std::string(default_ruleset);
    }
    if (counts_figures) {
        return total > Points(700) ? "wrg7" : "micro-wrg";
    }
    return "abc";
}

}  // namespace muster
