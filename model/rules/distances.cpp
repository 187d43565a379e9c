#include "model/rules/distances.h"

#include <fmt/core.h>

#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster {
namespace {

constexpr std::string_view inch_mark = "″";

std::string with_fraction(Decimal amount) {
    constexpr std::int64_t quarter = Decimal::one / 4;
    if (amount.is_whole() || amount.thousandths() % quarter != 0) {
        return amount.text();
    }
    static constexpr auto fractions = names("", "¼", "½", "¾");
    const auto quarters = static_cast<std::size_t>(amount.thousandths() / quarter % 4);
    return fmt::format("{}{}", amount.floor() == 0 ? "" : std::to_string(amount.floor()),
                       fractions.at(quarters));
}

}  // namespace

Ratio distance_factor(const Ruleset& rules, const Scale& scale) {
    const DistanceScale* chosen = distance_scale_for(rules, scale);
    return chosen != nullptr ? chosen->times : Ratio();
}

std::string scale_distances(std::string_view text, Ratio factor) {
    std::string result;
    for (const char c : replace_all(text, inch_mark, "\"")) {
        if (c != '"') {
            result += c;
            continue;
        }
        const std::size_t start = result.find_last_not_of("0123456789.") + 1;
        const auto inches = Decimal::parse(std::string_view(result).substr(start));
        if (inches) {
            result.erase(start).append(with_fraction(factor.of_rounded_down(*inches)));
        }
        result += inches || result.ends_with(')') ? inch_mark : "\"";
    }
    return result;
}

std::string stat_text(const Stat& stat, std::string_view value, Ratio factor) {
    if (const Term* term = find_id(stat.values, value); term != nullptr && stat.closed) {
        return term->name;
    }
    if (stat.kind == StatKind::distance) {
        return scale_distances(value, factor);
    }
    if (stat.kind != StatKind::diced_distance || value.empty()) {
        return std::string(value);
    }

    const std::string dice = replace_all(value, "-", "−");
    if (factor.is_one()) {
        return dice + std::string(inch_mark);
    }
    const std::string multiplier = factor == Ratio{1, 2} ? "½" : factor.text();
    return fmt::format("{}({}){}", multiplier, dice, inch_mark);
}

}  // namespace muster
