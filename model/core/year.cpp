#include "model/core/year.h"

#include <fmt/core.h>

#include "model/core/decimal.h"
#include "model/core/text.h"

namespace muster {
namespace {

constexpr int furthest_year = 9999;

bool take_era(std::string& text, std::string_view era) {
    if (text.ends_with(era)) {
        text.erase(text.size() - era.size());
        return true;
    }
    if (text.starts_with(era)) {
        text.erase(0, era.size());
        return true;
    }
    return false;
}

}  // namespace

std::optional<Year> Year::parse(std::string_view text) {
    std::string digits = fold(text);
    const bool before = take_era(digits, "bce") || take_era(digits, "bc") || take_era(digits, "b.c.");
    const bool has_era =
        before || take_era(digits, "ad") || take_era(digits, "ce") || take_era(digits, "a.d.");
    const auto number = parse_int(trim(digits));
    if (!number || *number == 0 || *number > furthest_year || *number < (has_era ? 1 : -furthest_year)) {
        return std::nullopt;
    }
    return Year{before ? -*number : *number};
}

std::string Year::text() const {
    return number < 0 ? fmt::format("{} BC", -number) : fmt::format("AD {}", number);
}

bool Period::includes(Year year) const {
    return (!from || *from <= year) && (!to || year <= *to);
}

bool Period::overlaps(const Period& other) const {
    return (!from || !other.to || *from <= *other.to) && (!to || !other.from || *other.from <= *to);
}

std::string Period::text() const {
    if (!from) {
        return to ? "until " + to->text() : "";
    }
    if (!to) {
        return "from " + from->text();
    }
    if (*from == *to) {
        return from->text();
    }
    if (to->number < 0) {
        return fmt::format("{}–{}", -from->number, to->text());
    }
    return fmt::format("{}–{}", from->text(), from->number < 0 ? to->text() : std::to_string(to->number));
}

}  // namespace muster
