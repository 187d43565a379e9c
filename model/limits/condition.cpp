#include "model/limits/condition.h"

#include "model/core/lookup.h"

namespace muster {
namespace {

Truth truth(bool holds) {
    return holds ? Truth::yes : Truth::no;
}

}  // namespace

Condition negation(Condition condition) {
    Condition result{.test = Test::none};
    result.parts.push_back(std::move(condition));
    return result;
}

Condition all_of(std::vector<Condition> parts) {
    std::erase_if(parts, [](const Condition& part) { return part.is_always(); });
    return {.parts = std::move(parts)};
}

Truth evaluate(const Condition& condition, const Circumstances& circumstances) {
    Truth weakest = Truth::yes;
    Truth strongest = Truth::no;
    for (const Condition& part : condition.parts) {
        const Truth value = evaluate(part, circumstances);
        weakest = std::min(weakest, value);
        strongest = std::max(strongest, value);
    }
    switch (condition.test) {
        case Test::all:
            return weakest;
        case Test::any:
            return strongest;
        case Test::none:
            return strongest == Truth::unknown ? Truth::unknown : truth(strongest == Truth::no);
        case Test::years:
            return circumstances.year ? truth(condition.years.includes(*circumstances.year)) : Truth::unknown;
        case Test::chosen:
            return truth(contains(circumstances.choices, condition.choice));
        case Test::present:
            return truth(circumstances.has_unit(condition.present));
    }
    return Truth::unknown;
}

}  // namespace muster
