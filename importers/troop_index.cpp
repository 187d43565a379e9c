#include "importers/troop_index.h"

#include "model/core/text.h"

namespace muster {

TroopIndex::TroopIndex(const Army& army) {
    const std::vector<const Troop*> troops = troops_on_offer(army);
    for (const Troop* troop : troops) {
        troops_.emplace(troop->id, troop);
    }
    for (const Troop* troop : troops) {
        troops_.emplace(slug(troop->name), troop);
    }
}

const Troop* TroopIndex::find(const std::string& typed) const {
    auto found = troops_.find(typed);
    if (found == troops_.end() && !typed.empty()) {
        found = troops_.find(slug(typed));
    }
    return found == troops_.end() ? nullptr : found->second;
}

}  // namespace muster
