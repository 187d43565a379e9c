#include "model/armies/check.h"

#include <fmt/core.h>

#include <deque>
#include <map>
#include <set>

#include "model/armies/alterations.h"
#include "model/armies/catalogue_check.h"
#include "model/armies/totals.h"
#include "model/core/lookup.h"
#include "model/core/per_thread.h"
#include "model/core/text.h"

namespace muster {
namespace {

using UnitProfiles = std::span<const Profile* const>;

/// Binding costs far more than checking, and an army is checked after every edit. Snapshots never change, and
/// holding them here keeps their addresses from being reused, so the address identifies the content.
const Binding& binding_of(const Army& army) {
    struct Bound {
        Snapshot<Ruleset> rules;
        Snapshot<ArmyList> list;
        GameSize game;
        Binding binding;
    };

    constexpr std::size_t kept = 8;
    auto& recent = per_thread<std::deque<Bound>>();
    for (const Bound& bound : recent) {
        if (bound.rules.get() == army.rules.get() && bound.list.get() == army.list.get() &&
            bound.game == army.game) {
            return bound.binding;
        }
    }
    if (recent.size() == kept) {
        recent.pop_back();
    }
    recent.push_front(
        {army.rules, army.list, army.game,
         bind_list(is_from_catalogue(army) ? nullptr : army.list.get(), *army.rules, army.game)});
    return recent.front().binding;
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

bool any_match(const Selector& selector, UnitProfiles units) {
    return std::ranges::any_of(units, [&](const Profile* unit) { return matches(selector, *unit); });
}

template <class Key>
Decimal count_distinct(const Selector& selector, UnitProfiles units, Key key) {
    std::set<decltype(key(*units.front()))> seen;
    for (const Profile* unit : units) {
        if (matches(selector, *unit)) {
            seen.insert(key(*unit));
        }
    }
    return Decimal(static_cast<int>(seen.size()));
}

class Checker {
public:
    explicit Checker(const Army& army) : army_(army), profiles_(profiles_of(army)) {
        all_ = mapped(profiles_, [](const Profile& unit) { return &unit; });
        by_troop_ = all_;
        std::ranges::sort(by_troop_, {}, [](const Profile* unit) { return std::pair(troop_of(unit), unit); });
    }

    std::vector<Finding> run() {
        const Circumstances circumstances{army_.year, army_.choices, [this](const Selector& selector) {
                                              return any_match(selector, candidates(selector));
                                          }};
        for (const Limit& limit : binding_of(army_).limits) {
            if (limit.when.is_always() || evaluate(limit.when, circumstances) == Truth::yes) {
                check(limit);
            }
        }
        for (const Profile& unit : profiles_) {
            check_make_up(unit);
            if (std::optional<Finding> altered = alteration_of(army_, unit)) {
                findings_.push_back(std::move(*altered));
            }
        }
        if (is_from_catalogue(army_)) {
            append(findings_, catalogue_findings(army_));
        }
        apply_waivers(army_, findings_);
        return std::move(findings_);
    }

private:
    static std::string_view troop_of(const Profile* unit) {
        return unit->own_troop.empty() ? unit->troop : unit->own_troop;
    }

    // Most limits concern one troop. Looking those up keeps checking from growing with list times army.
    [[nodiscard]] UnitProfiles candidates(const Selector& selector) const {
        const std::string* troop = sole_troop(selector);
        if (troop == nullptr) {
            return all_;
        }
        return std::ranges::equal_range(by_troop_, std::string_view(*troop), {}, troop_of);
    }

    [[nodiscard]] Decimal measure(const Quantity& quantity, UnitProfiles units) const {
        Decimal sum;
        switch (quantity.measure) {
            case Measure::commands:
                return count_distinct(quantity.of, units, [](const Profile& p) { return p.command; });
            case Measure::troops:
                return count_distinct(quantity.of, units, [](const Profile& p) { return p.troop; });
            case Measure::contingents:
                return count_distinct(quantity.of, units,
                                      [](const Profile& p) { return p.allied ? p.contingent : ""; });
            case Measure::budget:
                return army_.game.budget ? *army_.game.budget : totals_of(army_, profiles_).points;
            case Measure::choices:
                for (const std::string& choice : army_.choices) {
                    sum += Decimal(matches(quantity.of, {.choice = choice}) ? 1 : 0);
                }
                return sum;
            default:
                for (const Profile* unit : units) {
                    if (matches(quantity.of, *unit)) {
                        sum += contribution(quantity.measure, *unit);
                    }
                }
                return sum;
        }
    }

    /// The bound within `group`. Only points come in fractions, so other bounds round towards what is legal.
    [[nodiscard]] Decimal allowed(const Limit& limit, UnitProfiles group) const {
        const bool is_most = limit.bound == Bound::at_most;
        Decimal bound = limit.amount;
        if (limit.compared) {
            const Decimal other = measure(*limit.compared, group);
            bound += is_most ? limit.times.of_rounded_down(other) : limit.times.of_rounded_up(other);
        }
        if (limit.counted.measure == Measure::points || bound.is_whole()) {
            return bound;
        }
        return Decimal(1) * (is_most ? bound.floor() : bound.ceil());
    }

    /// What no count can say: a part with no unit to join, and a base that is not full.
    void check_make_up(const Profile& unit) {
        const Ruleset& rules = *army_.rules;
        const Role* role = unit.role.empty() ? nullptr : find_id(rules.roles, unit.role);
        if (role != nullptr && role->joins && (!unit.is_part || profiles_[unit.body].alone)) {
            findings_.push_back(
                {"no-parent",
                 unit_key("no-parent", unit.unit->id),
                 Severity::error,
                 fmt::format(
                     "{}: {}, but it follows no unit that it could join. Move it down, or clear its role.",
                     unit.unit->name, fold(role->name)),
                 {unit.unit->id}});
        }
        if (rules.sizing == Sizing::whole_bases && unit.base && !unit.alone &&
            headcount(unit) % unit.base->holds != 0) {
            findings_.push_back(
                {"whole-bases",
                 unit_key("whole-bases", unit.unit->id),
                 Severity::warning,
                 fmt::format("{}: {}, but each {} takes {}. Make it {}.", unit.unit->name,
                             headcount_text(unit), rules.nouns.base, unit.base->holds,
                             divide_rounding_up(headcount(unit), unit.base->holds) * unit.base->holds),
                 {unit.unit->id}});
        }
    }

    void check(const Limit& limit) {
        switch (limit.each) {
            case Scope::army:
                compare(limit, all_, candidates(limit.counted.of));
                break;
            case Scope::unit:
                for (const Profile* const& unit : candidates(limit.counted.of)) {
                    if (matches(limit.counted.of, *unit)) {
                        compare(limit, {&unit, 1}, {&unit, 1});
                    }
                }
                break;
            case Scope::contingent:
                check_contingents(limit);
                break;
            default:
                check_runs(limit, limit.each == Scope::body ? &Profile::body : &Profile::command);
        }
    }

    /// A command's units stand together in the roster, and so do a body's.
    void check_runs(const Limit& limit, std::size_t Profile::* group) {
        for (auto first = all_.begin(); first != all_.end();) {
            const auto end = std::find_if(
                first, all_.end(), [&](const Profile* unit) { return unit->*group != (*first)->*group; });
            const UnitProfiles members(first, end);
            // Like a unit, a body with nothing to count is not what the limit is about.
            if (limit.each == Scope::command || any_match(limit.counted.of, members)) {
                compare(limit, members, members);
            }
            first = end;
        }
    }

    void check_contingents(const Limit& limit) {
        std::map<std::string_view, std::vector<const Profile*>> contingents;
        for (const Profile* unit : all_) {
            if (!unit->contingent.empty()) {
                contingents[unit->contingent].push_back(unit);
            }
        }
        for (const auto& [id, members] : contingents) {
            compare(limit, members, members);
        }
    }

    /// What a finding is about, and its key. A group that is not the army has at least one unit.
    [[nodiscard]] std::pair<std::string, std::string> identify(const Limit& limit, UnitProfiles group) const {
        if (limit.each == Scope::army) {
            return {"", limit.id};
        }
        const Profile& first = *group.front();
        if (limit.each == Scope::unit || limit.each == Scope::body) {
            return {first.unit->name, unit_key(limit.id, first.unit->id)};
        }
        if (limit.each == Scope::command) {
            const std::string& name = army_.commands[first.command].name;
            return {command_title(army_, first.command),
                    name.empty() ? fmt::format("{}@Command {}", limit.id, first.command + 1)
                                 : limit.id + "@" + name};
        }
        const Contingent* known = army_.list ? find_id(army_.list->contingents, first.contingent) : nullptr;
        const std::string name(known != nullptr ? known->name : first.contingent);
        return {name, limit.id + "@" + name};
    }

    /// `counted` is the part of `group` in which to look for what the limit counts.
    void compare(const Limit& limit, UnitProfiles group, UnitProfiles counted) {
        if (!limit.having.clauses.empty() && !any_match(limit.having, group)) {
            return;
        }
        Decimal actual = measure(limit.counted, counted);
        if (limit.each == Scope::army && limit.counted.measure == Measure::points &&
            limit.counted.of.clauses.empty()) {
            actual = totals_of(army_, profiles_).points;
        }
        const Decimal bound = allowed(limit, group);
        if (limit.bound == Bound::at_most ? actual <= bound : actual >= bound) {
            return;
        }

        const auto [subject, key] = identify(limit, group);
        Finding finding{limit.rule, key, limit.severity,
                        breach_text(limit, subject, actual, bound, army_.rules->nouns)};
        finding.excess = std::max(actual - bound, bound - actual);
        for (const Profile* unit : counted) {
            if (matches(limit.counted.of, *unit) && contribution(limit.counted.measure, *unit) != Decimal()) {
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
    std::vector<const Profile*> all_;
    std::vector<const Profile*> by_troop_;
    std::vector<Finding> findings_;
};

}  // namespace

Decimal contribution(Measure measure, const Profile& unit) {
    switch (measure) {
        case Measure::bases:
            return Decimal(unit.counted.bases);
        case Measure::figures:
            return Decimal(unit.counted.figures);
        case Measure::models:
            return Decimal(unit.counted.models);
        case Measure::points:
            return unit.points;
        case Measure::generals:
            return Decimal(unit.general ? 1 : 0);
        default:
            return Decimal(1);
    }
}

std::vector<Finding> check_army(const Army& army) {
    return Checker(army).run();
}

}  // namespace muster
