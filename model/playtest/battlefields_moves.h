// Ancient Battlefields: the Orders, Disengage and Movement phases, and the policy that gives the orders.
#pragma once

#include "model/playtest/approach.h"
#include "model/playtest/battlefields_state.h"

namespace muster {

class Manoeuvres {
public:
    Manoeuvres(Fight& fight, Array& array)
        : fight_(fight), ground_(fight.ground()), array_(array), approach_(fight) {}

    /// Each of the side's units does what its licence allows. `quiet` is how many turns have had no combat.
    void carry_out(std::size_t side, int quiet);

private:
    /// A space that a unit can reach, and its last step there.
    struct Stop {
        Space space = nowhere;
        int facing = 0;
        int steps = 0;
        bool is_all_open = true;
        bool is_in_contact = false;
    };

    [[nodiscard]] bool may_step(std::size_t unit, Space from, std::size_t way) const;
    [[nodiscard]] int allowance(std::size_t unit, bool is_all_open) const;
    void find_stops(std::size_t unit);
    void go(std::size_t unit, const Stop& stop, std::string_view how);

    void order_in_combat(std::size_t unit);
    void disengage(std::size_t unit);
    void carry_on(std::size_t unit);
    void reinforce(std::size_t unit);
    /// What a charge to this stop is worth, in modifiers to Battle. Its target must start within `range`.
    /// Turns the stop to face it.
    double charge_worth(std::size_t unit, Stop& stop, int range) const;
    double march_worth(std::size_t unit, const Stop& stop, bool is_compelled) const;
    [[nodiscard]] int facing_onward(const Stop& stop) const;
    void seek_battle(std::size_t unit, bool is_compelled);

    Fight& fight_;
    const Ground& ground_;
    Array& array_;
    Approach approach_;
    std::vector<Stop> stops_;
    std::vector<std::pair<double, std::size_t>> order_;
    /// A master tactician's extra space, until it is used.
    int spare_steps_ = 0;
    int quiet_ = 0;
    /// The side has the better ground, and waits to be attacked.
    bool is_holding_ = false;
};

}  // namespace muster
