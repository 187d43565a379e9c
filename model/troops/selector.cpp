#include "model/troops/selector.h"

#include <fmt/core.h>

#include <span>

#include "model/core/error.h"
#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster {
namespace {

constexpr std::string_view stat_prefix = "stat.";

std::string_view yes_or_no(bool value) {
    return value ? "yes" : "no";
}

/// Empty for facets whose values come from data.
std::span<const std::string_view> closed_values(Facet facet) {
    static constexpr auto answers = names("yes", "no");
    switch (facet) {
        case Facet::type:
            return names_of<TroopType>;
        case Facet::arm:
            return names_of<Arm>;
        case Facet::order:
            return names_of<Order>;
        case Facet::training:
            return names_of<Training>;
        case Facet::grade:
            return names_of<Grade>;
        case Facet::weapon:
            return names_of<Weapon>;
        case Facet::armour:
            return names_of<Armour>;
        case Facet::column:
            return names_of<Column>;
        case Facet::shield:
        case Facet::alone:
        case Facet::listed:
        case Facet::sized:
            return answers;
        default:
            return {};
    }
}

Clause parse_clause(std::string_view text) {
    const std::size_t equals = text.find('=');
    Clause clause;
    if (equals != std::string_view::npos) {
        clause.values = words(text.substr(equals + 1), ",");
    }
    if (clause.values.empty()) {
        throw Error(fmt::format("{} is not a test such as type=HI,MI.", in_quotes(text)));
    }

    std::string_view key = text.substr(0, equals);
    clause.negated = key.ends_with('!');
    key = trim(key.substr(0, key.size() - (clause.negated ? 1 : 0)));
    if (key.starts_with(stat_prefix)) {
        clause.facet = Facet::stat;
        clause.stat = key.substr(stat_prefix.size());
        return clause;
    }
    const auto facet = from_name<Facet>(key);
    if (!facet || facet == Facet::stat) {
        throw Error(fmt::format("{} cannot be tested. Use one of: {}.ID.", in_quotes(key),
                                join(names_of<Facet>, ", ")));
    }
    clause.facet = *facet;
    const auto allowed = closed_values(*facet);
    for (const std::string& value : clause.values) {
        if (!allowed.empty() && !contains(allowed, value)) {
            throw Error(fmt::format("{} is not a known {}. Use one of: {}.", in_quotes(value), key,
                                    join(allowed, ", ")));
        }
    }
    return clause;
}

bool describes(const Clause& clause, const Description& description) {
    const auto is = [&](std::string_view value) { return contains(clause.values, value); };
    switch (clause.facet) {
        case Facet::type:
            return is(name_of(description.type));
        case Facet::arm:
            return is(name_of(arm_of(description.type)));
        case Facet::order:
            return is(name_of(order_of(description.type)));
        case Facet::training:
            return is(name_of(description.training));
        case Facet::grade:
            return is(name_of(description.grade));
        case Facet::armour:
            return is(name_of(armour_of(description)));
        case Facet::shield:
            return is(yes_or_no(description.shield));
        default:
            return std::ranges::any_of(description.weapons,
                                       [&](Weapon weapon) { return is(name_of(weapon)); });
    }
}

bool has_value(const Clause& clause, const Subject& subject) {
    const auto is = [&](std::string_view value) { return contains(clause.values, value); };
    switch (clause.facet) {
        case Facet::troop:
            return is(subject.troop);
        case Facet::column:
            return subject.column && is(name_of(*subject.column));
        case Facet::listed:
            return is(yes_or_no(subject.column.has_value()));
        case Facet::sized:
            return is(yes_or_no(subject.sized));
        case Facet::alone:
            return is(yes_or_no(subject.alone));
        case Facet::role:
            return is(subject.role);
        case Facet::contingent:
            return is(subject.contingent);
        case Facet::nation:
            return is(subject.nation);
        case Facet::choice:
            return is(subject.choice);
        case Facet::stat: {
            const StatValue* stat = find_id(subject.stats, clause.stat);
            return stat != nullptr && is(stat->text);
        }
        default:
            return subject.description != nullptr && describes(clause, *subject.description);
    }
}

}  // namespace

Selector Selector::parse(std::string_view text) {
    Selector selector;
    for (const std::string& clause : words(text, ";")) {
        selector.clauses.push_back(parse_clause(clause));
    }
    return selector;
}

Selector Selector::where(Facet facet, std::vector<std::string> values) {
    Selector selector;
    selector.clauses.push_back({.facet = facet, .values = std::move(values)});
    return selector;
}

std::string Selector::text() const {
    std::vector<std::string> parts;
    for (const Clause& clause : clauses) {
        const std::string key = clause.facet == Facet::stat ? std::string(stat_prefix) + clause.stat
                                                            : std::string(name_of(clause.facet));
        parts.push_back(fmt::format("{}{}{}", key, clause.negated ? "!=" : "=", join(clause.values, ",")));
    }
    return join(parts, "; ");
}

bool matches(const Selector& selector, const Subject& subject) {
    return std::ranges::all_of(
        selector.clauses, [&](const Clause& clause) { return has_value(clause, subject) != clause.negated; });
}

}  // namespace muster
