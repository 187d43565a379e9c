#include "tests/support/fixtures.h"

#include "db/starter.h"
#include "importers/read.h"
#include "model/armies/army_edits.h"

namespace muster::test {
namespace {

template <class T>
T starter(const std::string& id) {
    for (const Document& document : starters()) {
        if (id_of(document) == id) {
            return std::get<T>(document);
        }
    }
    throw Error("There is no starter " + id);
}

}  // namespace

const std::vector<Document>& starters() {
    static const std::vector<Document> documents = starter_documents();
    return documents;
}

const Snapshot<Ruleset>& milgamex() {
    static const Snapshot rules(starter<Ruleset>("milgamex"));
    return rules;
}

const Snapshot<Ruleset>& battlefields() {
    static const Snapshot rules(starter<Ruleset>("ancient-battlefields"));
    return rules;
}

Scenario starter_scenario(const std::string& id) {
    return starter<Scenario>(id);
}

Sources starter_sources() {
    return {.ruleset = [](const std::string& id) { return Snapshot(starter<Ruleset>(id)); },
            .list = [](const std::string& id) { return Snapshot(starter<ArmyList>(id)); }};
}

Document read(std::string_view bytes, const Sources& sources) {
    Warnings warnings;
    return read_document(bytes, "file", sources, warnings);
}

Snapshot<ArmyList> small_list(const std::string& extra) {
    return Snapshot(read_as<ArmyList>(R"(<list format="1" name="Small" from="-100" to="100">
        <troop name="Legion" column="required" type="HI" grade="B" weapons="HTW" shield="yes" min="12" max="24"/>
        <troop name="Auxilia" type="LMI" weapons="JLS"/>
        <troop name="Horse" type="HC"/>
        <troop name="Marines" column="limited" type="LMI"/>
        <troop name="Allies" column="limited" type="LI"/>
        <troop name="Guard" column="special" type="HI" grade="A"/>
        <troop name="Engines" column="special" type="Art"/>)" +
                                      extra + "</list>"));
}

Army army_of(const Snapshot<ArmyList>& list, const std::vector<std::pair<std::string, int>>& units) {
    Army army = new_army(milgamex(), list);
    army.game.budget.reset();
    for (const auto& [troop, size] : units) {
        resize_unit(army, add_unit(army, troop), size);
    }
    return army;
}

std::vector<std::string> broken_rules(const Document& document, Severity severity) {
    std::vector<std::string> rules;
    for (const Finding& finding : check(document)) {
        if (finding.severity == severity && !finding.waived) {
            rules.push_back(finding.rule);
        }
    }
    return rules;
}

std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace muster::test
