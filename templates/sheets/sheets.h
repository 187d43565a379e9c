// Each kind of sheet, as pages with no feet yet. `make_pack` puts them together.
#pragma once

#include "model/armies/finding.h"
#include "model/scenarios/scenario.h"
#include "templates/layout/flow.h"

namespace muster {

/// Where an army stands in a scenario.
struct Posting {
    const Scenario& scenario;
    std::size_t side = 0;
};

std::vector<Page> roster_pages(const Army& army, const std::vector<Finding>& findings,
                               const std::optional<Posting>& posting, Paper paper);

/// The quick reference sheet, with its distances at `scale`.
std::vector<Page> reference_pages(const Ruleset& rules, const Scale& scale, Paper paper);

std::vector<Page> map_pages(const Scenario& scenario, Paper paper);

/// The list in its four columns.
std::vector<Page> list_pages(const ArmyList& list, Paper paper);

}  // namespace muster
