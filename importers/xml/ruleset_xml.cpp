// A ruleset's outline and its statistics, costs and bases. play_xml.cpp has the rest.
#include "importers/xml/parts.h"

namespace muster::xml {
namespace {

void describe_case(Element& element, Case& option) {
    element.optional("when", option.when);
    element.required("value", option.value);
    element.optional("house", option.house);
}

void describe_formula(Element& element, Formula& formula) {
    element.each("case", formula.cases, describe_case);
    element.each("add", formula.additions, describe_case);
}

void describe_stat(Element& element, Stat& stat) {
    element.id(stat.id);
    element.required("name", stat.name);
    element.optional("heading", stat.heading, stat.name);
    element.optional("kind", stat.kind);
    element.optional("secret", stat.secret);
    element.optional("closed", stat.closed);
    element.each("value", stat.values);
    describe_formula(element, stat.formula);
}

void describe_cost(Element& element, Cost& cost) {
    element.required("per", cost.per);
    describe_formula(element, cost.formula);
}

void describe_track(Element& element, Track& track) {
    element.required("stat", track.stat);
    element.optional("marks", track.marks);
    for (const int mark : track.marks) {
        element.within("marks", mark, 1, 100);
    }
    element.optional("breaks-at", track.breaks_at);
    element.within("breaks-at", track.breaks_at, 1, 100);
    element.text("marks", track.marks_text);
    element.text("breaks", track.breaks_text);
}

void describe_base(Element& element, BaseSize& base) {
    element.required("name", base.name);
    element.optional("when", base.when);
    element.required("holds", base.holds);
    element.within("holds", base.holds, 1, 1000);
    element.required("width", base.width);
    element.required("depth", base.depth);
    element.optional("house", base.house);
}

void describe_basing(Element& element, Basing& basing) {
    element.id(basing.id);
    element.required("name", basing.name);
    element.optional("like", basing.like);
    element.optional("times", basing.times);
    element.each("base", basing.bases, describe_base);
}

void describe_distances(Element& element, DistanceScale& scale) {
    element.id(scale.id);
    element.required("name", scale.name);
    element.optional("times", scale.times);
}

void describe_role(Element& element, Role& role) {
    element.id(role.id);
    element.required("name", role.name);
    element.optional("general", role.general);
    describe(element, role.alone);
}

}  // namespace

void describe(Element& element, Term& term) {
    element.required("id", term.id);
    element.required("name", term.name);
    element.text(term.text);
}

void describe(Element& element, Ruleset& rules) {
    element.required("name", rules.name);
    element.id(rules.id);
    element.optional("sized", rules.sized, true);
    element.optional("usual-budget", rules.usual_budget);
    element.text("credit", rules.credit);
    element.text("about", rules.about);
    element.each("stat", rules.stats, describe_stat);
    element.each("cost", rules.costs, describe_cost);
    element.each("track", rules.tracks, describe_track);
    element.each("basing", rules.basings, describe_basing);
    element.each("distances", rules.distance_scales, describe_distances);
    element.each("role", rules.roles, describe_role);
    element.each("limit", rules.limits);
    element.each("troop", rules.troops);
    describe_play(element, rules);
}

}  // namespace muster::xml
