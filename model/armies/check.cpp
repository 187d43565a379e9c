#include "model/armies/check.h"

#include <fmt/core.h>

#include <map>
#include <set>
#include <unordered_map>

#include "model/armies/profile.h"
#include "model/core/lookup.h"

namespace muster {
namespace {

using Units = std::vector<const Profile*>;

Units picked(const Selector& selector, Units units) {
    std::erase_if(units, [&](const Profile* unit) { return !matches(selector, *unit); });
    return units;
}

/// The troop that a selector is confined to, or null.
const std::string* sole_troop(const Selector& selector) {
    for (const Clause& clause : selector.clauses) {
        if (clause.facet == Facet::troop && !clause.negated && clause.values.size() == 1) {
            return clause.values.data();
        }
    }
    return nullptr;
}

template <class Key>
Decimal count_distinct(const Units& units, Key key) {
    std::set<decltype(key(*units.front()))> seen;
    for (const Profile* unit : units) {
        seen.insert(key(*unit));
    }
    return Decimal(static_cast<int>(seen.size()));
}

Decimal contribution(Measure measure, const Profile& unit) {
    switch (measure) {
        case Measure::bases:
            return Decimal(unit.size.bases);
        case Measure::figures:
            return Decimal(unit.size.figures);
        case Measure::models:
            return Decimal(unit.size.models);
        case Measure::points:
            return unit.points;
        case Measure::generals:
            return Decimal(unit.general ? 1 : 0);
        default:
            return Decimal(1);
    }
}

class Checker {
public:
    explicit Checker(const Army& army) : army_(army), profiles_(profiles_of(army)) {
        for (const Profile& profile : profiles_) {
            all_.push_back(&profile);
            by_troop_[profile.troop].push_back(&profile);
        }
    }

    std::vector<Finding> run() {
        const Circumstances circumstances{army_.year, army_.choices, [this](const Selector& selector) {
                                              return !in_army(selector).empty();
                                          }};
        for (const Limit& limit : bind_list(army_.list.get(), *army_.rules, army_.game).limits) {
            if (evaluate(limit.when, circumstances) == Truth::yes) {
                check(limit);
            }
        }
        apply_waivers(army_, findings_);
        return std::move(findings_);
    }

private:
    // Most limits concern one troop. Looking those up keeps checking linear in the size of list and army.
    Units in_army(const Selector& selector) {
        const std::string* troop = sole_troop(selector);
        return picked(selector, troop != nullptr ? by_troop_[*troop] : all_);
    }

    [[nodiscard]] Decimal measure(const Quantity& quantity, const Units& units) const {
        if (quantity.measure == Measure::commands) {
            return count_distinct(units, [](const Profile& p) { return p.command; });
        }
        if (quantity.measure == Measure::troops) {
            return count_distinct(units, [](const Profile& p) { return p.troop; });
        }
        Decimal sum;
        if (quantity.measure == Measure::choices) {
            for (const std::string& choice : army_.choices) {
                sum += Decimal(matches(quantity.of, {.choice = choice}) ? 1 : 0);
            }
            return sum;
        }
        for (const Profile* unit : units) {
            sum += contribution(quantity.measure, *unit);
        }
        return sum;
    }

    /// The bound within `group`. Only points come in fractions, so other bounds round towards what is legal.
    [[nodiscard]] Decimal allowed(const Limit& limit, const Units& group) const {
        const bool is_most = limit.bound == Bound::at_most;
        Decimal bound = limit.amount;
        if (limit.compared) {
            const Decimal other = measure(*limit.compared, picked(limit.compared->of, group));
            bound += is_most ? limit.times.of_rounded_down(other) : limit.times.of_rounded_up(other);
        }
        if (limit.counted.measure == Measure::points) {
            return bound;
        }
        return Decimal(1) * (is_most ? bound.floor() : bound.ceil());
    }

    void check(const Limit& limit) {
        if (limit.each == Scope::army) {
            compare(limit, all_, in_army(limit.counted.of), limit.id, {});
        } else if (limit.each == Scope::unit) {
            for (const Profile* unit : in_army(limit.counted.of)) {
                compare(limit, {unit}, {unit}, unit_key(limit.id, unit->unit->id), unit->unit->name);
            }
        } else {
            for (const auto& [name, group] : groups(limit.each)) {
                compare(limit, group, picked(limit.counted.of, group), fmt::format("{}@{}", limit.id, name),
                        name);
            }
        }
    }

    [[nodiscard]] std::vector<std::pair<std::string, Units>> groups(Scope scope) const {
        std::map<std::pair<std::size_t, std::string_view>, Units> members;
        for (const Profile* unit : all_) {
            if (scope == Scope::command) {
                members[{unit->command + 1, army_.commands[unit->command].name}].push_back(unit);
            } else if (!unit->contingent.empty()) {
                const Contingent* known =
                    army_.list ? find_id(army_.list->contingents, unit->contingent) : nullptr;
                members[{0, known != nullptr ? known->name : unit->contingent}].push_back(unit);
            }
        }
        std::vector<std::pair<std::string, Units>> named;
        for (auto& [key, units] : members) {
            const auto& [number, name] = key;
            named.emplace_back(name.empty() ? fmt::format("Command {}", number) : std::string(name),
                               std::move(units));
        }
        return named;
    }

    void compare(const Limit& limit, const Units& group, const Units& counted, const std::string& key,
                 std::string_view subject) {
        const Decimal actual = measure(limit.counted, counted);
        const Decimal bound = allowed(limit, group);
        if (limit.bound == Bound::at_most ? actual <= bound : actual >= bound) {
            return;
        }

        Finding finding{limit.rule, key, limit.severity, breach_text(limit, subject, actual, bound)};
        finding.excess = std::max(actual - bound, bound - actual);
        for (const Profile* unit : counted) {
            if (contribution(limit.counted.measure, *unit) != Decimal()) {
                finding.units.push_back(unit->unit->id);
            }
        }
        if (const std::string* troop = sole_troop(limit.counted.of)) {
            finding.troop = *troop;
        }
        findings_.push_back(std::move(finding));
    }

    const Army& army_;
    std::vector<Profile> profiles_;
    Units all_;
    std::unordered_map<std::string_view, Units> by_troop_;
    std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> check_army(const Army& army) {
    return Checker(army).run();
}

}  // namespace muster
