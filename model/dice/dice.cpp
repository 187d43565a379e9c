#include "model/dice/dice.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <limits>
#include <random>

#include "model/core/ceilings.h"
#include "model/core/decimal.h"

namespace muster {

Seed fresh_seed() {
    constexpr Seed nine_digits = 1'000'000'000;
    return std::random_device()() % nine_digits;
}

std::optional<Seed> parse_seed(std::string_view text) {
    Seed seed = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, seed);
    return error == std::errc() && stop == end && seed <= ceiling::seed ? std::optional(seed) : std::nullopt;
}

std::optional<Roll> Roll::parse(std::string_view text) {
    constexpr int most_sides = 100;
    constexpr int largest_constant = 1000;
    const std::size_t letter = text.find_first_of("dD");
    const bool has_dice = letter != std::string_view::npos;
    const std::size_t sign = has_dice ? text.find_first_of("+-", letter) : 0;

    const auto count = has_dice ? parse_int(letter == 0 ? "1" : text.substr(0, letter)) : 0;
    const auto sides = has_dice ? parse_int(text.substr(letter + 1, sign - letter - 1)) : Roll().sides;
    const auto plus = sign == std::string_view::npos ? 0 : parse_int(text.substr(sign));
    if (!count || !sides || !plus) {
        return std::nullopt;
    }
    const bool sensible = *count >= (has_dice ? 1 : 0) && *count <= ceiling::dice && *sides >= 2 &&
                          *sides <= most_sides && *plus >= -largest_constant && *plus <= largest_constant;
    return sensible ? std::optional(Roll{*count, *sides, *plus}) : std::nullopt;
}

std::string Roll::text() const {
    if (count == 0) {
        return std::to_string(plus);
    }
    return plus == 0 ? fmt::format("{}D{}", count, sides) : fmt::format("{}D{}{:+}", count, sides, plus);
}

std::map<int, std::int64_t> ways_to_roll(Roll roll) {
    if (std::pow(roll.sides, roll.count) > 1e15) {
        return {};
    }
    std::map<int, std::int64_t> ways{{roll.plus, 1}};
    for (int die = 0; die < roll.count; ++die) {
        std::map<int, std::int64_t> with_one_more;
        for (const auto& [total, count] : ways) {
            for (int face = 1; face <= roll.sides; ++face) {
                with_one_more[total + face] += count;
            }
        }
        ways = std::move(with_one_more);
    }
    return ways;
}

// SplitMix64. It costs nothing to seed, and neighbouring seeds give unrelated rolls.
std::uint64_t Dice::next() {
    state_ += 0x9E3779B97F4A7C15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
}

int Dice::die(int sides) {
    const auto faces = static_cast<std::uint64_t>(sides);
    // Values past the last whole multiple of `faces` would favour the low faces.
    const std::uint64_t fair_end = std::numeric_limits<std::uint64_t>::max() / faces * faces;
    std::uint64_t value = next();
    while (value >= fair_end) {
        value = next();
    }
    return static_cast<int>(value % faces) + 1;
}

int Dice::roll(Roll roll) {
    int total = roll.plus;
    for (int thrown = 0; thrown < roll.count; ++thrown) {
        total += die(roll.sides);
    }
    return total;
}

}  // namespace muster
