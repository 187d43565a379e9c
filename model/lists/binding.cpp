#include "model/lists/binding.h"

#include <fmt/core.h>

#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster {
namespace {

Quantity troop_quantity(const Troop& troop, Measure measure) {
    return {measure, Selector::where(Facet::troop, {troop.id}), troop.name};
}

Condition availability(const ArmyList& list, const Troop& troop) {
    const Contingent* contingent = find_id(list.contingents, troop.contingent);
    return all_of({troop.available, contingent != nullptr ? contingent->available : Condition()});
}

void add_unit_counts(std::vector<Limit>& limits, const Troop& troop, const Condition& available, int scale) {
    const UnitRange range = unit_range(troop.column, scale);
    if (range.min == 0 && !range.max) {
        return;
    }
    const std::string rule = fmt::format("{}-units", name_of(troop.column));
    limits.push_back({
        .id = fmt::format("{}/{}", rule, troop.id),
        .rule = rule,
        .counted = troop_quantity(troop, Measure::units),
        .bound = range.max ? Bound::at_most : Bound::at_least,
        .amount = Decimal(range.max.value_or(range.min)),
        .when = range.max ? Condition() : available,
        .because =
            fmt::format("a {} troop {}", name_of(troop.column), range.max ? "allows" : "needs at least"),
    });
}

void add_unit_sizes(std::vector<Limit>& limits, const Troop& troop, bool strict) {
    const Measure measure = comes_in_models(troop.description.type) ? Measure::models : Measure::figures;
    for (const auto& [bound, size] :
         {std::pair(Bound::at_least, troop.min_size), {Bound::at_most, troop.max_size}}) {
        if (!size) {
            continue;
        }
        limits.push_back({
            .id = fmt::format("unit-size/{}", name_of(bound)),
            .rule = "unit-size",
            .counted = troop_quantity(troop, measure),
            .bound = bound,
            .amount = Decimal(*size),
            .each = Scope::unit,
            .severity = strict ? Severity::error : Severity::warning,
            .because = fmt::format("the list {} {}", strict ? "demands" : "recommends",
                                   bound == Bound::at_least ? "at least" : "at most"),
        });
    }
}

void add_availability(std::vector<Limit>& limits, const Troop& troop, const Condition& available) {
    if (available.is_always()) {
        return;
    }
    limits.push_back({
        .id = "not-in-list/" + troop.id,
        .rule = "not-in-list",
        .counted = troop_quantity(troop, Measure::units),
        .when = negation(available),
        .message =
            "the list does not offer them with this army's year and choices. Remove them, or change those.",
    });
}

Limit figure_cap(Column column) {
    std::vector<std::string> others;
    for (const Column other : capping_columns(column)) {
        others.emplace_back(name_of(other));
    }
    const std::string name(name_of(column));
    const std::string others_name = column == Column::limited ? "required or standard" : "other";
    return {
        .id = name + "-figures",
        .rule = name + "-figures",
        .counted = {Measure::figures, Selector::where(Facet::column, {name}), name + " troops"},
        .compared = Quantity{Measure::figures, Selector::where(Facet::column, others), others_name},
        .because = column == Column::limited ? "the required and standard troops allow"
                                             : "the rest of the army allows",
    };
}

Limit only_listed_troops(const ArmyList& list) {
    static const Selector unlisted = Selector::parse("listed=no; alone=no");
    return {
        .id = "not-in-list",
        .rule = "not-in-list",
        .counted = {Measure::units, unlisted},
        .each = Scope::unit,
        .message = fmt::format("no such troop is in the {} list. Remove the unit, or check its spelling.",
                               list.name),
    };
}

Limit only_in_period(const ArmyList& list) {
    return {
        .id = "year",
        .rule = "year",
        .when = negation({.test = Test::years, .years = list.period}),
        .severity = Severity::warning,
        .message = fmt::format("its year is outside the list's dates, {}.", list.period.text()),
    };
}

/// `open` holds when the army has taken the option that these choices sit under.
void add_choices(std::vector<Limit>& limits, const Choice& choice, const Condition& open) {
    if (choice.options.empty()) {
        return;
    }
    const Quantity taken{Measure::choices, Selector::where(Facet::choice, ids_of(choice.options)),
                         choice.name};
    const auto add = [&](std::string_view name, Bound bound, int amount, Condition when) {
        limits.push_back({.id = fmt::format("choice/{}/{}", choice.id, name),
                          .rule = "choice",
                          .counted = taken,
                          .bound = bound,
                          .amount = Decimal(amount),
                          .when = std::move(when)});
    };
    if (choice.min > 0) {
        add("min", Bound::at_least, choice.min, open);
    }
    if (choice.max) {
        add("max", Bound::at_most, *choice.max, open);
    }
    if (!open.is_always()) {
        add("closed", Bound::at_most, 0, negation(open));
    }
    for (const Choice& option : choice.options) {
        add_choices(limits, option, {.test = Test::chosen, .choice = option.id});
    }
}

bool goes_by_size(const Limit& limit) {
    const Measure measure = limit.counted.measure;
    return limit.each == Scope::unit &&
           (measure == Measure::figures || measure == Measure::bases || measure == Measure::models);
}

bool goes_by_points(const Limit& limit) {
    return limit.counted.measure == Measure::points ||
           (limit.compared && limit.compared->measure == Measure::points);
}

std::vector<Limit> list_limits(const ArmyList& list, int scale) {
    std::vector<Limit> limits;
    for (const Troop& troop : list.troops) {
        const Condition available = availability(list, troop);
        add_unit_counts(limits, troop, available, scale);
        add_availability(limits, troop, available);
        add_unit_sizes(limits, troop, list.strict_sizes);
    }
    limits.push_back(figure_cap(Column::limited));
    limits.push_back(figure_cap(Column::special));
    append(limits, list.limits);
    for (const Choice& choice : list.choices) {
        add_choices(limits, choice, {});
    }
    limits.push_back(only_listed_troops(list));
    limits.push_back(only_in_period(list));
    return limits;
}

}  // namespace

Binding bind_list(const ArmyList* list, const Ruleset& rules, const GameSize& size) {
    Binding binding;
    if (list != nullptr) {
        binding.limits = list_limits(*list, size.scale);
    }
    if (size.budget) {
        binding.limits.push_back({.id = "points",
                                  .rule = "points",
                                  .counted = {Measure::points},
                                  .amount = *size.budget,
                                  .because = "the budget is"});
    }
    if (!rules.sized && std::erase_if(binding.limits, goes_by_size) > 0) {
        binding.relaxed.push_back(fmt::format(
            "Units have no size in {}, so size limits lapse and each unit counts as its troop's usual size.",
            rules.name));
    }
    if (!has_points(rules) && std::erase_if(binding.limits, goes_by_points) > 0) {
        binding.relaxed.push_back(fmt::format("{} has no points, so limits in points lapse.", rules.name));
    }
    append(binding.limits, rules.limits);
    return binding;
}

UnitRange unit_range(Column column, int scale) {
    switch (column) {
        case Column::required:
            return {scale, std::nullopt};
        case Column::limited:
            return {0, 2 * scale};
        case Column::special:
            return {0, scale};
        default:
            return {};
    }
}

std::vector<Column> capping_columns(Column column) {
    switch (column) {
        case Column::limited:
            return {Column::required, Column::standard};
        case Column::special:
            return {Column::required, Column::standard, Column::limited};
        default:
            return {};
    }
}

std::string column_rule_text(Column column, int scale) {
    const UnitRange range = unit_range(column, scale);
    if (range.max) {
        return fmt::format("Up to {} of each", counted(*range.max, "unit"));
    }
    return range.min > 0 ? fmt::format("At least {} of each", counted(range.min, "unit"))
                         : "Any number of units";
}

}  // namespace muster
