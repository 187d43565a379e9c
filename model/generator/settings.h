// The decisions that come before an army's units: its year, its choices, and which troops it has at all.
// Once they are made, every limit on the whole army is a sum.
#pragma once

#include "model/dice/dice.h"
#include "model/generator/recruits.h"

namespace muster {

struct Setting {
    std::optional<Year> year;
    std::vector<std::string> choices;
    /// For each selector that some limit turns on, whether the army has such a unit.
    std::vector<std::pair<Selector, bool>> presence;

    [[nodiscard]] bool has(const Selector& selector) const;
};

/// `selector`, narrowed to one troop or contingent.
Selector narrowed(Selector selector, Facet facet, std::string_view id);

/// Every setting that keeps what the army has already decided. Each has a number.
class Settings {
public:
    Settings(const Army& army, const std::vector<Limit>& limits);

    [[nodiscard]] std::uint64_t count() const { return count_; }

    /// False if there were too many to number.
    [[nodiscard]] bool is_whole() const { return is_whole_; }

    /// Years that no limit tells apart share a number. `dice` pick one of them.
    [[nodiscard]] Setting at(std::uint64_t number) const;
    [[nodiscard]] std::optional<Year> year_in(std::uint64_t number, Dice& dice) const;

    /// Each year is as likely as the next. An army that has units gets the fewest new choices.
    [[nodiscard]] std::uint64_t any(Dice& dice) const;

private:
    void note(const Condition& condition);
    void note(const Selector& selector);
    void note_distinct(const Army& army, const Quantity& quantity);
    void find_spans(const Army& army);

    std::vector<int> turning_years_;
    std::vector<Period> spans_;
    std::vector<std::vector<std::string>> choices_;
    std::vector<Selector> selectors_;
    /// For each selector, when the troop or contingent that it is about is on offer.
    std::vector<Condition> offers_;
    std::uint64_t count_ = 1;
    bool is_whole_ = true;
    bool is_begun_;
};

/// Any year of a period that has both its ends.
Year any_year_in(const Period& period, Dice& dice);

}  // namespace muster
