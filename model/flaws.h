// Ways in which a document contradicts itself, such as naming a statistic that its ruleset lacks.
// A finding is about the game; a flawed document cannot be used at all.
#pragma once

#include "model/core/error.h"
#include "model/scenarios/scenario.h"

namespace muster {

struct Collection;
struct Night;

struct Flaw {
    /// The kind of part at fault, named as in Muster's XML, and its id if it has one.
    std::string part;
    std::string id;
    std::string message;
};

std::vector<Flaw> flaws_of(const Ruleset& rules);
std::vector<Flaw> flaws_of(const ArmyList& list);
std::vector<Flaw> flaws_of(const Army& army);
std::vector<Flaw> flaws_of(const Scenario& scenario);
std::vector<Flaw> flaws_of(const Collection& collection);
std::vector<Flaw> flaws_of(const Night& night);

/// The flaws in a list's typed values for one ruleset.
std::vector<Flaw> flaws_under(const ArmyList& list, const Ruleset& rules);

/// Throws the first flaw, so that no work is built on a document that cannot be used.
template <class T>
void refuse_flaws(const T& document) {
    if (const std::vector<Flaw> flaws = flaws_of(document); !flaws.empty()) {
        throw Error(flaws.front().message);
    }
}

/// `ids` lead from a ruleset through its bases and back to it.
std::string variant_cycle_text(const std::vector<std::string>& ids);

/// Why the ruleset cannot take this typed statistic; empty when it can.
std::string stat_flaw(const Ruleset& rules, const TypedStat& typed);

}  // namespace muster
