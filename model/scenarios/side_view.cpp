#include "model/scenarios/side_view.h"

#include "model/core/lookup.h"
#include "model/scenarios/deploy.h"

namespace muster {

Scenario side_view(Scenario scenario, std::size_t viewer) {
    Side& enemy = scenario.sides.at(1 - viewer);
    enemy.concealed = true;
    const bool behind_screens = scenario.roll && scenario.roll->die && scenario.roll->first == First::both;
    if (set_up_of(scenario).secret || behind_screens) {
        enemy.placements.clear();
    }
    enemy.army.notes.clear();
    enemy.army.waivers.clear();

    // The enemy gets a copy of the rules in which secret statistics do not exist, so none can be derived.
    Ruleset public_rules = *scenario.rules;
    std::erase_if(public_rules.stats, [](const Stat& stat) { return stat.secret; });
    const auto is_secret = [&](const TypedStat& typed) {
        return find_id(public_rules.stats, typed.id) == nullptr;
    };
    for (Command& command : enemy.army.commands) {
        for (Unit& unit : command.units) {
            unit.notes.clear();
            for (Override& typed : unit.overrides) {
                std::erase_if(typed.stats, is_secret);
            }
        }
    }
    enemy.army.rules = Snapshot(std::move(public_rules));
    return scenario;
}

}  // namespace muster
