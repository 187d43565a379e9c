// One press, drag and release on the field. It works on its own copy of the scenario, which becomes a single
// edit.
#pragma once

#include "model/scenarios/scenario.h"

namespace muster {

struct Brush {
    /// A terrain id. Empty, or one that looks open, erases.
    std::string terrain;
    /// The width of a stroke on a table.
    Length width;
};

bool erases(const Brush& brush, const Ruleset& rules);

class Gesture {
public:
    /// Paints cells on a grid. On a table it lays a strip, or fills the area if the stroke ends where it
    /// began.
    static Gesture paint(Scenario scenario, Brush brush, Vec at);
    /// Carries a unit, from the field or onto it.
    static Gesture carry(Scenario scenario, UnitRef unit, Vec at);

    void drag_to(Vec position);

    /// The scenario as it would be if released now.
    [[nodiscard]] const Scenario& result() const { return scenario_; }

    /// For the Undo menu: "Paint Forest".
    [[nodiscard]] const std::string& name() const { return name_; }

private:
    Gesture(Scenario scenario, Vec at) : scenario_(std::move(scenario)), last_(at) {}

    void paint_cells(Vec to);
    void erase_pieces(Vec to);
    void extend_feature(Vec to);

    Scenario scenario_;
    std::string name_;
    Vec last_;
    Brush brush_;
    bool has_feature_ = false;
    std::optional<UnitRef> unit_;
    /// From the pointer to the carried unit's centre.
    Vec grip_;
};

}  // namespace muster
