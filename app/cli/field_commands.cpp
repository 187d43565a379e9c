#include <fmt/core.h>

#include "app/cli/commands.h"
#include "app/cli/field_options.h"
#include "app/cli/plain_text.h"
#include "app/jobs/transfer.h"
#include "model/core/text.h"
#include "model/scenarios/deploy.h"
#include "model/scenarios/scenario_edits.h"

namespace muster::cli {
namespace {

Scenario scenario_for_terrain(const Context& context) {
    const Request& request = context.request;
    const auto board = request.board.empty() ? std::nullopt : std::optional(Board::parse(request.board));
    if (!request.things.empty()) {
        return std::get<Scenario>(
            convert(context.open_as<Scenario>(request.things[0]), {.board = board}).result);
    }
    const Snapshot<Ruleset> rules = context.sources.rules_for_unnamed();
    if (!board && rules->boards.empty()) {
        throw Error(fmt::format("{} suggests no board. Give one with --board.", rules->name));
    }
    Scenario scenario = new_scenario(rules, board ? *board : rules->boards.front().board);
    scenario.name = "Random battlefield";
    return scenario;
}

}  // namespace

Outcome deploy_scenario(const Context& context) {
    const Request& request = context.request;
    if ((request.save || !request.output.empty()) && request.count > 1) {
        throw Error("A scenario keeps one roll, so --save and -o cannot go with --count.");
    }
    const int revision = revision_of_thing(context);
    auto scenario = context.open_as<Scenario>(request.things.at(0));
    if (!request.set_up.empty()) {
        choose_set_up(scenario, request.set_up);
    }
    const Seed seed = request.seed.value_or(fresh_seed());
    Outcome outcome{fmt::format("{}: {}, seed {}\n", scenario.name, set_up_of(scenario).name, seed),
                    {{"seed", seed}, {"rolls", Json::array()}}};
    for (int index = 0; index < request.count; ++index) {
        const DeployRoll roll =
            run_set_up(scenario, seed_in_series(seed, index), parse_thrown(request.dice)).roll;
        outcome.text += join(texts_of(roll), request.count > 1 ? " " : "\n") + "\n";
        outcome.json["rolls"].push_back(roll_json(roll));
        scenario.roll = roll;
    }
    place_sides(scenario, request, context.warnings);
    if (!request.place.empty()) {
        outcome.json["scenario"] = document_json(scenario, check(scenario));
    }
    write_if_asked(context, scenario, outcome);
    save_if_asked(context, scenario, revision, outcome);
    return outcome;
}

Outcome roll_terrain(const Context& context) {
    Scenario scenario = scenario_for_terrain(context);
    const Seed seed = context.request.seed.value_or(fresh_seed());
    lay_terrain(scenario, context.request, seed);
    Outcome outcome{field_text(scenario), document_json(scenario, check(scenario))};
    outcome.json["seed"] = seed;
    write_if_asked(context, scenario, outcome);
    return outcome;
}

}  // namespace muster::cli
