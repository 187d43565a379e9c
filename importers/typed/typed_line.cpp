#include "importers/typed/typed_line.h"

#include <fmt/core.h>

#include "importers/glossary.h"
#include "model/core/ceilings.h"
#include "model/core/error.h"
#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::size_t none = std::string::npos;

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

int count_in(std::string_view number, int most) {
    const std::optional<int> count = parse_int(number);
    if (!count || count > most) {
        throw Error(fmt::format("{} is past the limit of {} here.", in_quotes(number), most));
    }
    return *count;
}

std::string tidy(std::string_view text) {
    const std::string spaced = join(words(text), " ");
    const std::size_t first = spaced.find_first_not_of(" :;,.=@-");
    return first == none ? "" : spaced.substr(first, spaced.find_last_not_of(" :;,.=@-") + 1 - first);
}

/// A number and the word after it, as in "16figs" or "33 pts".
struct Amount {
    std::string number;
    std::string noun;
    std::size_t end = 0;
};

Amount amount_at(const std::string& text, std::size_t start) {
    std::size_t end = std::min(text.find_first_not_of(digits, start), text.size());
    if (end + 1 < text.size() && (text[end] == '.' || text[end] == ',') && is_digit(text[end + 1])) {
        end = std::min(text.find_first_not_of(digits, end + 1), text.size());
    }
    const std::string typed = text.substr(start, end - start);
    const bool has_thousands = typed.size() > 4 && typed[typed.size() - 4] == ',' && typed[0] != '0';
    Amount amount{replace_all(typed, ",", has_thousands ? "" : ".")};
    const std::size_t word = std::min(text.find_first_not_of(' ', end), text.size());
    for (amount.end = word; amount.end < text.size() && is_letter(text[amount.end]);) {
        ++amount.end;
    }
    amount.noun = fold(text.substr(word, amount.end - word));
    // "figures/crewmen"
    if (amount.end < text.size() && text[amount.end] == '/') {
        amount.end = std::min(text.find_first_of(" ,)", amount.end), text.size());
    }
    return amount;
}

/// Returns whether the amount is a size or a cost.
bool take_amount(const Amount& amount, TypedLine& line) {
    const auto is = [&](auto nouns) {
        return std::ranges::any_of(nouns, [&](std::string_view noun) {
            return amount.noun == noun ||
                   (noun.size() > 4 && amount.noun[0] == noun[0] && is_misspelling(amount.noun, noun));
        });
    };
    if (is(names("pts", "pt", "ptz", "pst", "pnts", "points", "point"))) {
        line.points = Points::parse(amount.number);
        return line.points.has_value();
    }
    int* size = is(names("base", "bases", "stands", "elements", "element")) ? &line.size.bases : nullptr;
    size = is(names("fig", "figs", "figures", "figure", "men")) ? &line.size.figures : size;
    size = is(names("models")) ? &line.size.models : size;
    if (size != nullptr) {
        *size = count_in(amount.number, ceiling::figures);
    }
    return size != nullptr;
}

/// Takes the sizes and the cost out of the text. A number just after a colon may be a statistic's.
void take_amounts(std::string& text, TypedLine& line) {
    for (std::size_t at = text.find_first_of(digits); at != none; at = text.find_first_of(digits, at)) {
        const Amount amount = amount_at(text, at);
        const bool stands_alone = at == 0 || !is_letter(text[at - 1]);
        const bool is_key =
            amount.end < text.size() && text[amount.end] == ':' && amount.noun.starts_with('p');
        if (stands_alone && !is_key && take_amount(amount, line)) {
            text.erase(at, amount.end - at + (text.compare(amount.end, 4, " of ") == 0 ? 3 : 0));
        } else {
            at = std::min(text.find_first_not_of(digits, at + amount.number.size()), text.size());
        }
    }
}

/// Takes "each" or "@" out of "3 pts each" and "@ 4 pts = 64", and any total that follows them.
void take_rate(std::string& text, TypedLine& line) {
    for (const std::string_view mark :
         {" each", " ea.", " per figure", " per fig", " a figure", " apiece", "@"}) {
        const std::size_t at = line.points ? text.find(mark) : none;
        if (at != none && (at + mark.size() == text.size() || !is_letter(text[at + mark.size()]))) {
            text.erase(at, mark.size());
            line.is_each = true;
        }
    }
    if (const std::size_t equals = line.is_each ? text.rfind('=') : none; equals != none) {
        // Where the total has its own "pts", it has been taken already.
        line.points = Points::parse(trim(text.substr(equals + 1))).value_or(*line.points);
        line.is_each = false;
        text.erase(equals);
    }
}

/// Among statistics, "m=3d", "pnts;4" and "bmf 4" are slips for a colon.
std::string with_colons(std::string text) {
    if (std::ranges::count(text, ':') + std::ranges::count(text, '=') < 3) {
        return text;
    }
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        const std::size_t before = text.find_last_of(",;", at - 1);
        const std::string_view key =
            before == none ? "" : trim(std::string_view(text).substr(before + 1, at - before - 1));
        const bool is_slip =
            text[at] == '=' || ((text[at] == ';' || text[at] == ' ') && is_digit(text[at + 1]));
        if (is_slip && !key.empty() && key.size() <= 5 && is_letter(text[at - 1]) &&
            std::ranges::all_of(key, is_letter)) {
            text[at] = ':';
        }
    }
    return text;
}

void take_asides(std::string& text, TypedLine& line) {
    for (std::size_t open = text.find('('); open != none; open = text.find('(', open)) {
        const std::size_t close = std::min(text.find(')', open), text.size());
        const std::string aside = tidy(text.substr(open + 1, close - open - 1));
        line.asides.insert(line.asides.end(), aside.empty() ? 0 : 1, aside);
        text[open] = ' ';
        text.erase(open + 1, close - open);
    }
}

/// Takes "2x", "3 units of" and a leading number off the name, and "x2" off its end.
void take_counts(TypedLine& line) {
    std::vector<std::string> parts = words(line.name);
    const auto is_number = [&](std::size_t at) {
        return at < parts.size() && parts[at].find_first_not_of(digits) == none;
    };
    const auto most = static_cast<int>(ceiling::units);
    if (const std::size_t sign = parts.empty() ? 0 : parts[0].find_first_not_of(digits);
        sign != 0 && sign != none && fold(parts[0])[sign] == 'x') {
        const std::string first = parts[0];
        parts[0] = first.substr(0, sign);
        parts.insert(parts.begin() + 1, {"x", first.substr(sign + 1)});
        std::erase(parts, "");
    }
    if (is_number(0) && parts.size() > 2 && contains(names("x", "units", "unit"), fold(parts[1]))) {
        line.copies = count_in(parts[0], most);
        parts.erase(parts.begin(), parts.begin() + (parts[2] == "of" ? 3 : 2));
    }
    if (is_number(0) && parts.size() > 1) {
        line.lead = count_in(parts[0], ceiling::figures);
        parts.erase(parts.begin());
    }
    if (parts.size() > 2 && is_number(parts.size() - 1) && parts[parts.size() - 2] == "x") {
        parts[parts.size() - 2] += parts.back();
        parts.pop_back();
    }
    if (parts.size() > 1 && parts.back().size() > 1 && parts.back()[0] == 'x' &&
        parts.back().find_first_not_of(digits, 1) == none) {
        line.copies = count_in(parts.back().substr(1), most);
        parts.pop_back();
    }
    line.name = tidy(join(parts, " "));
}

/// "6 Thessalians, upgraded to HC 59" ends in its points.
void take_bare_points(TypedLine& line) {
    std::string& last = line.phrases.empty() ? line.name : line.phrases.back();
    const std::size_t start = last.rfind(' ') + 1;
    if (line.is_counted() && !line.points && line.facts.empty() && (start > 0 || !line.phrases.empty()) &&
        !last.empty() && is_digit(last[start])) {
        line.points = Points::parse(last.substr(start));
        last = line.points ? tidy(last.substr(0, start)) : last;
    }
    std::erase(line.phrases, "");
}

void take_piece(const std::string& piece, TypedLine& line) {
    const std::size_t colon = piece.find(':');
    if (colon != none) {
        line.facts.push_back({tidy(piece.substr(0, colon)), std::string(trim(piece.substr(colon + 1)))});
    } else if (!line.facts.empty() && is_digit(piece[0])) {
        // The rest of "1x7", 1x2"", or of a decimal comma.
        std::string& value = line.facts.back().value;
        value += (parse_int(value) && parse_int(piece) ? "." : ", ") + piece;
    } else if (!tidy(piece).empty()) {
        line.phrases.push_back(tidy(piece));
    }
}

}  // namespace

TypedLine take_apart(std::string_view typed) {
    TypedLine line;
    std::string text(typed);
    for (const auto& [from, to] : {std::pair("×", "x"),
                                   {"\u00A0", " "},
                                   {"–", "-"},
                                   {"—", "-"},
                                   {"\t", ", "},
                                   {"”", "\""},
                                   {"“", "\""},
                                   {"½", ".5"}}) {
        text = replace_all(text, from, to);
    }
    // "16Phalangites"
    if (const std::size_t name = text.find_first_not_of(digits);
        name > 0 && name != none && name + 4 < text.size() && text[name] != 'X' && text[name] >= 'A' &&
        text[name] <= 'Z' && text[name + 1] >= 'a' && text[name + 2] >= 'a' && text[name + 3] >= 'a') {
        text = fmt::format("{} {}", text.substr(0, name), text.substr(name));
    }
    text = with_colons(std::move(text));
    take_amounts(text, line);
    take_rate(text, line);
    take_asides(text, line);
    std::vector<std::string> pieces = words(text, ",;");
    if (pieces.empty()) {
        return line;
    }
    // In "C-in-C, 5 Companions" the unit comes second.
    const auto starts_counted = [](const std::string& piece) {
        return is_digit(piece[0]) && piece.find(' ') != none && piece.find(':') == none;
    };
    if (pieces.size() > 1 && !is_digit(pieces[0][0]) && line.size == Size() && starts_counted(pieces[1])) {
        std::swap(pieces[0], pieces[1]);
    }
    line.name = pieces[0].substr(0, pieces[0].find(':'));
    if (std::string rest(trim(pieces[0].substr(std::min(line.name.size() + 1, pieces[0].size()))));
        !rest.empty()) {
        // So it does in "General: 5 Companions".
        if (starts_counted(rest) && !is_digit(pieces[0][0])) {
            std::swap(line.name, rest);
        }
        pieces.insert(pieces.begin() + 1, rest);
    }
    for (const std::string& piece : std::span(pieces).subspan(1)) {
        take_piece(piece, line);
    }
    take_counts(line);
    take_bare_points(line);
    if (line.is_each && line.points < Points(ceiling::figures)) {
        line.points = *line.points * line.copies.value_or(line.lead.value_or(std::max(1, line.size.figures)));
    }
    return line;
}

std::string_view without_bullet(std::string_view line) {
    line = trim(line);
    for (const std::string_view bullet : {"- ", "* ", "+ ", "•", "·", "– "}) {
        line = line.starts_with(bullet) ? trim(line.substr(bullet.size())) : line;
    }
    const std::size_t after = line.find_first_not_of(digits);
    const bool is_numbered =
        after > 0 && after <= 3 && (line.substr(after, 2) == ". " || line.substr(after, 2) == ") ");
    return is_numbered ? trim(line.substr(after + 2)) : line;
}

std::string without_markup(std::string_view line) {
    constexpr auto tags =
        names("b", "i", "u", "p", "br", "li", "ul", "ol", "em", "strong", "list", "size", "color", "font",
              "quote", "code", "url", "div", "span", "h1", "h2", "h3", "*");
    std::string text;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const bool opens = line[at] == '[' || line[at] == '<';
        const std::size_t close = opens ? line.find(line[at] == '[' ? ']' : '>', at) : none;
        const std::vector<std::string> tag = close != none
                                                 ? words(fold(line.substr(at + 1, close - at - 1)), " =/")
                                                 : std::vector<std::string>();
        if (!tag.empty() && contains(tags, tag[0])) {
            at = close;
        } else {
            text += line[at];
        }
    }
    text.erase(0, text.find_first_not_of("#> "));
    return replace_all(replace_all(replace_all(replace_all(text, "**", ""), "__", ""), "&quot;", "\""),
                       "&nbsp;", " ");
}

}  // namespace muster
