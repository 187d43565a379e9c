#include "model/playtest/checks.h"

#include "model/core/error.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/scenarios/special_rules.h"

#include <fmt/core.h>

namespace muster {
namespace {

constexpr int legendary_shift = 2;

bool is_about_commander(const Selector& selector) {
    return std::ranges::any_of(selector.clauses,
                               [](const Clause& clause) { return clause.stat == "commander"; });
}

}  // namespace

UnitModifiers::UnitModifiers(const Scenario& scenario, std::size_t side, const Profile& unit, Check check)
    : by_terrain_(scenario.rules->terrain.size() + 1) {
    const Ruleset& rules = *scenario.rules;
    const Army& army = scenario.sides.at(side).army;
    const auto take = [&](const std::vector<Modifier>& modifiers, const std::string& source,
                          std::optional<std::size_t> terrain) {
        for (const Modifier& modifier : modifiers) {
            const std::optional<Situation> situation = from_name<Situation>(modifier.situation);
            if ((situation || modifier.situation.empty()) && contains(modifier.tables, name_of(check)) &&
                matches(modifier.when, unit)) {
                add({{join_present({source, modifier.text}, ": "), modifier.amount},
                     situation,
                     terrain,
                     is_about_commander(modifier.when)});
            }
        }
    };
    take(rules.modifiers, {}, {});
    for (const Trait* nation : nation_traits(rules, unit.nation)) {
        take(nation->modifiers, nation->name, {});
    }
    for (const Trait& benefit : rules.benefits) {
        if (contains(army.benefits, benefit.id)) {
            take(benefit.modifiers, benefit.name, {});
        }
    }
    for (std::size_t terrain = 0; terrain < rules.terrain.size(); ++terrain) {
        take(rules.terrain[terrain].modifiers, rules.terrain[terrain].name, terrain);
    }
    for (const SpecialRule& rule : scenario.special_rules) {
        if (rule.modifies == name_of(check) && is_for(rule, {side, unit.unit->id})) {
            add({{rule.name, rule.amount}});
        }
    }
    add({{"Legendary general", legendary_shift}, Situation::favoured});
}

void UnitModifiers::add(Part part) {
    const auto count_when = [this](Situation situation, int amount) {
        heeded_.set(situation);
        by_situation_.at(static_cast<std::size_t>(situation)) += amount;
    };
    if (part.situation && part.terrain) {
        return;
    }
    part.is_commanders = part.is_commanders && !part.situation && !part.terrain;
    if (part.situation) {
        count_when(*part.situation, part.applied.amount);
    }
    if (part.is_commanders) {
        count_when(Situation::commander_lost, -part.applied.amount);
    }
    for (std::size_t terrain = 0; terrain < by_terrain_.size() && !part.situation; ++terrain) {
        by_terrain_[terrain] += part.terrain.value_or(terrain) == terrain ? part.applied.amount : 0;
    }
    parts_.push_back(std::move(part));
}

std::vector<Applied> UnitModifiers::explain(Situations now, std::size_t terrain) const {
    std::vector<Applied> applied;
    for (const Part& part : parts_) {
        const bool has_lapsed = part.is_commanders && now.has(Situation::commander_lost);
        if (!has_lapsed && (!part.situation || now.has(*part.situation)) &&
            part.terrain.value_or(terrain) == terrain) {
            applied.push_back(part.applied);
        }
    }
    return applied;
}

Chart::Chart(const DiceTable& table) : table_(&table) {
    for (const TableRow& row : table.rows) {
        const std::optional<Verdict> verdict = from_name<Verdict>(row.value);
        if (!verdict) {
            throw Error(
                fmt::format("The playtest does not know what {} means on the {} table. Give that row the "
                            "value of one of the original table's rows.",
                            in_quotes(row.name), table.name));
        }
        verdicts_.push_back(*verdict);
    }
    for (int modifier = -reach; modifier <= reach; ++modifier) {
        const std::vector<Chance> rows = chances(table, modifier);
        chances_.emplace_back();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            chances_.back().at(static_cast<std::size_t>(verdicts_[row])) +=
                static_cast<double>(rows[row].ways) /
                static_cast<double>(std::max<std::int64_t>(rows[row].out_of, 1));
        }
    }
}

std::vector<std::string> unknown_modifiers(const Ruleset& rules, const std::vector<Check>& checks) {
    std::vector<std::string> texts;
    const auto look_through = [&](const std::vector<Modifier>& modifiers, bool may_have_situation) {
        for (const Modifier& modifier : modifiers) {
            const bool is_known = modifier.situation.empty() ||
                                  (may_have_situation && from_name<Situation>(modifier.situation));
            if (!is_known && std::ranges::any_of(checks, [&](Check check) {
                    return contains(modifier.tables, name_of(check));
                })) {
                texts.push_back(modifier.text.empty() ? modifier.situation : modifier.text);
            }
        }
    };
    look_through(rules.modifiers, true);
    for (const std::vector<Trait>* traits : {&rules.nations, &rules.benefits}) {
        for (const Trait& trait : *traits) {
            look_through(trait.modifiers, true);
        }
    }
    for (const TerrainType& terrain : rules.terrain) {
        look_through(terrain.modifiers, false);
    }
    return texts;
}

}  // namespace muster
