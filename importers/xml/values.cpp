#include "importers/xml/values.h"

#include <fmt/core.h>

#include <cmath>

#include "model/core/ceilings.h"

namespace muster::xml {
namespace {

template <class T>
T parsed(std::string_view text, std::string_view what) {
    const std::optional<T> value = T::parse(trim(text));
    if (!value) {
        expected(what, text);
    }
    return *value;
}

}  // namespace

void expected(std::string_view what, std::string_view found) {
    throw Error(fmt::format("expected {}, but found {}.", what, in_quotes(found)));
}

std::string encode(const std::string& value) {
    return value;
}

std::string encode(bool value) {
    return value ? "yes" : "no";
}

std::string encode(int value) {
    return std::to_string(value);
}

std::string encode(Seed value) {
    return std::to_string(value);
}

std::string encode(Year value) {
    return std::to_string(value.number);
}

std::string encode(const Point& value) {
    return fmt::format("{},{}", value.x.in_units(LengthUnit::mm).text(),
                       value.y.in_units(LengthUnit::mm).text());
}

void decode(std::string_view text, std::string& value) {
    value = clean_text(text);
}

void decode(std::string_view text, bool& value) {
    const std::string word = fold(text);
    value = word == "yes" || word == "true";
    if (!value && word != "no" && word != "false") {
        expected("yes or no", text);
    }
}

void decode(std::string_view text, int& value) {
    constexpr int largest = 1'000'000;
    const auto number = parse_int(trim(text));
    if (!number || *number > largest || *number < -largest) {
        expected("a whole number of up to a million", text);
    }
    value = *number;
}

void decode(std::string_view text, Seed& value) {
    const std::optional<Seed> seed = parse_seed(trim(text));
    if (!seed) {
        expected("a whole number below 2^53", text);
    }
    value = *seed;
}

void decode(std::string_view text, Decimal& value) {
    value = parsed<Decimal>(text, "a number such as 3.5, with up to 3 decimals");
}

void decode(std::string_view text, Ratio& value) {
    value = parsed<Ratio>(text, "a multiple such as 2 or 1/3");
}

void decode(std::string_view text, Length& value) {
    value = parsed<Length>(text, "a length such as 40mm, 6cm or 2in");
}

void decode(std::string_view text, Year& value) {
    value = parsed<Year>(text, "a year such as 280 BC, -280 or 43 (there is no year 0)");
}

void decode(std::string_view text, Roll& value) {
    value = parsed<Roll>(text, fmt::format("dice such as 1D6+4, at most {} of them", ceiling::dice));
}

void decode(std::string_view text, Selector& value) {
    value = Selector::parse(text);
}

void decode(std::string_view text, Board& value) {
    value = Board::parse(text);
}

void decode(std::string_view text, Cell& value) {
    value = parsed<Cell>(text, "a cell such as C4");
}

void decode(std::string_view text, Point& value) {
    constexpr std::string_view what = "a point in millimetres such as 120,45.5";
    const std::vector<std::string> parts = split(text, ',');
    if (parts.size() != 2) {
        expected(what, text);
    }
    value = {Length::of(parsed<Decimal>(parts[0], what), LengthUnit::mm),
             Length::of(parsed<Decimal>(parts[1], what), LengthUnit::mm)};
    if (std::max(std::abs(value.x.mm()), std::abs(value.y.mm())) > 2 * ceiling::table_side_mm) {
        expected("a point within 20 m of the table's corner", text);
    }
}

}  // namespace muster::xml
