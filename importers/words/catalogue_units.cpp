#include "importers/words/catalogue_units.h"

#include <algorithm>
#include <map>

#include "importers/words/troop_names.h"
#include "model/core/lookup.h"
#include "model/core/names.h"
#include "model/core/per_thread.h"
#include "model/core/text.h"

namespace muster::catalogues {
namespace {

/// Whether the last word of any of the names is one of these.
template <class Words>
bool any_ends_in(const std::vector<std::string>& titles, const Words& endings) {
    return std::ranges::any_of(titles, [&](const std::string& title) {
        const std::string plain = slug(title);
        return !plain.starts_with("non-") && !plain.starts_with("no-") &&
               contains(endings, plain.substr(plain.rfind('-') + 1));
    });
}

Description guess_from(const Clues& clues) {
    std::string name = clues.name;
    for (const std::string& kind : clues.kinds) {
        if (guess_troops(name, Slips::refused).clue < guess_troops(kind, Slips::refused).clue) {
            name += " " + kind;
        }
    }
    Description description = guess_troops(name, Slips::refused).description;
    const bool rides = any_ends_in(clues.kinds, names("cavalry", "mounted")) ||
                       any_ends_in(clues.gear, names("horse", "horses", "warhorse", "pony", "mounted"));
    if (rides && arm_of(description.type) == Arm::infantry) {
        description = guess_troops("Mounted " + name, Slips::refused).description;
    }
    if (any_ends_in(clues.kinds, names("skirmish", "skirmisher", "skirmishers")) &&
        !comes_in_models(description.type)) {
        description.type = is_mounted(description.type) ? TroopType::lc : TroopType::li;
    }
    for (const std::string& item : clues.gear) {
        const Description plain = guess_troops("Troops", Slips::refused).description;
        const Description armed = guess_troops("Troops with " + item, Slips::refused).description;
        for (const Weapon weapon : armed.weapons != plain.weapons ? armed.weapons : std::vector<Weapon>()) {
            add_once(description.weapons, weapon);
        }
        description.shield = description.shield || (armed.shield && !plain.shield);
    }
    return description;
}

}  // namespace

Description describe_unit(const Clues& clues) {
    // Random armies ask about the same few units over and over.
    constexpr std::size_t most_known = 4096;
    auto& known = per_thread<std::map<Clues, Description>>();
    if (const auto found = known.find(clues); found != known.end()) {
        return found->second;
    }
    if (known.size() >= most_known) {
        known.clear();
    }
    return known[clues] = guess_from(clues);
}

}  // namespace muster::catalogues
