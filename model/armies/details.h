// What another program knew about a unit, as lines to read.
#pragma once

#include "model/armies/army.h"

namespace muster {

struct DetailLine {
    /// 0 for the unit's own, and one more for each option that it lies within.
    int depth = 0;
    std::string name;
    std::string text;
};

/// An option and its profile of the same name share a line, and what has been said is not said again.
std::vector<DetailLine> detail_lines(const std::vector<Detail>& details);

/// "50 PL, 785 pts"
std::string costs_text(const std::vector<Detail::Cost>& costs);

}  // namespace muster
