#include "model/core/ceilings.h"
#include "model/flaw_list.h"

namespace muster {
namespace {

class ListCheck {
public:
    explicit ListCheck(const ArmyList& list) : list_(list) {}

    std::vector<Flaw> run() {
        flaws_.about("list", list_.id);
        if (list_.troops.size() > ceiling::troops) {
            flaws_.add(fmt::format("a list may have at most {} troops.", ceiling::troops));
            return flaws_.take();
        }
        check_period(list_.period);
        flaws_.distinct(list_.troops, "troop");
        flaws_.distinct(list_.contingents, "contingent");
        flaws_.distinct(list_.limits, "limit");
        for (const Choice& choice : list_.choices) {
            check_choice(choice);
        }
        for (const Contingent& contingent : list_.contingents) {
            flaws_.about("contingent", contingent.id);
            check_condition(contingent.available);
        }
        for (const Troop& troop : list_.troops) {
            flaws_.about("troop", troop.id);
            flaws_.check_sizes(troop);
            flaws_.refer(list_.contingents, troop.contingent, "contingent");
            check_condition(troop.available);
        }
        for (const Limit& limit : list_.limits) {
            flaws_.about("limit", limit.id);
            check_selector(limit.counted.of);
            if (limit.compared) {
                check_selector(limit.compared->of);
            }
            check_condition(limit.when);
        }
        return flaws_.take();
    }

private:
    void check_period(const Period& period) {
        flaws_.require(!period.from || !period.to || period.from <= period.to,
                       "its dates end before they start.");
    }

    void check_choice(const Choice& choice) {
        flaws_.about("choice", choice.id);
        flaws_.require(choices_.insert(choice.id).second, "another has the same id.");
        flaws_.require(choice.min <= choice.max.value_or(choice.min), "its minimum is above its maximum.");
        for (const Choice& option : choice.options) {
            check_choice(option);
        }
    }

    void check_selector(const Selector& selector) {
        for (const Clause& clause : selector.clauses) {
            for (const std::string& value : clause.values) {
                if (clause.facet == Facet::troop) {
                    flaws_.refer(list_.troops, value, "troop");
                }
                if (clause.facet == Facet::contingent) {
                    flaws_.refer(list_.contingents, value, "contingent");
                }
            }
        }
    }

    void check_condition(const Condition& condition) {
        check_period(condition.years);
        check_selector(condition.present);
        flaws_.require(condition.test != Test::chosen || choices_.contains(condition.choice),
                       fmt::format("there is no choice {}.", in_quotes(condition.choice)));
        for (const Condition& part : condition.parts) {
            check_condition(part);
        }
    }

    const ArmyList& list_;
    std::set<std::string> choices_;
    FlawList flaws_;
};

}  // namespace

std::vector<Flaw> flaws_of(const ArmyList& list) {
    return ListCheck(list).run();
}

}  // namespace muster
