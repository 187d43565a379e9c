#include "model/troops/troop.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/core/text.h"

namespace muster {

const Override* override_for(const std::vector<Override>& overrides, std::string_view rules) {
    const auto found = std::ranges::find(overrides, rules, &Override::rules);
    return found == overrides.end() ? nullptr : &*found;
}

int usual_size(TroopType type) {
    if (comes_in_models(type)) {
        return 2;
    }
    return arm_of(type) == Arm::infantry && order_of(type) == Order::close ? 16 : 12;
}

int usual_size(const Troop& troop) {
    if (troop.usual_size) {
        return *troop.usual_size;
    }
    const int size = std::max(usual_size(troop.description.type), troop.min_size.value_or(1));
    return std::min(size, troop.max_size.value_or(size));
}

std::string size_text(const Troop& troop) {
    const std::string_view noun = comes_in_models(troop.description.type) ? "model" : "figure";
    if (!troop.max_size) {
        return troop.min_size ? "at least " + counted(*troop.min_size, noun) : "";
    }
    const std::string most = counted(*troop.max_size, noun);
    if (!troop.min_size) {
        return "up to " + most;
    }
    return troop.min_size == troop.max_size ? most : fmt::format("{}–{}", *troop.min_size, most);
}

}  // namespace muster
