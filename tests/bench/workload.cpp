#include "tests/bench/workload.h"

#include <fmt/core.h>

#include <cmath>

#include "db/library.h"
#include "model/armies/army_edits.h"
#include "model/armies/totals.h"
#include "model/scenarios/auto_deploy.h"
#include "model/scenarios/random_terrain.h"
#include "model/scenarios/scenario_edits.h"
#include "tests/support/fixtures.h"

namespace muster::test {
namespace {

constexpr std::size_t usual_units = 10;

Army seleucids_of(const Snapshot<Ruleset>& rules, std::size_t units) {
    Army army = new_army(rules, starter_list("seleucids"));
    for (std::size_t unit = 0; unit < units; ++unit) {
        add_unit(army, army.list->troops.at(unit % army.list->troops.size()).id);
    }
    army.id = army.name = "army";
    return army;
}

ArmyList repeated_troops(int times) {
    ArmyList list = *starter_list("seleucids");
    const std::vector<Troop> troops = list.troops;
    for (int copy = 2; copy <= times; ++copy) {
        for (Troop troop : troops) {
            troop.id += std::to_string(copy);
            troop.name += fmt::format(" {}", copy);
            list.troops.push_back(std::move(troop));
        }
    }
    list.id = list.name = "troops";
    return list;
}

/// The field's area grows with the armies.
Scenario battle_of(int times) {
    const double scale = std::sqrt(times);
    Scenario scenario = new_scenario(
        battlefields(),
        Board::parse(fmt::format("hex:{}x{}", std::lround(20 * scale), std::lround(13 * scale))));
    roll_terrain(scenario, {Density::dense, Country::forest}, 1);
    for (const SideId side : both_sides) {
        set_army(scenario, side, seleucids_of(battlefields(), usual_units * static_cast<std::size_t>(times)));
        deploy_for_me(scenario, side);
    }
    scenario.id = scenario.name = "battle";
    return scenario;
}

std::string cupboard_rows(int times) {
    std::string rows = "Troop,Figures,Owner\n";
    for (int owner = 1; owner <= times; ++owner) {
        for (const char* figures :
             {"Greek hoplites,48", "Celtic warband,60", "Roman legionaries,48", "Macedonian pikemen,48",
              "Thracian peltasts,24", "Cretan archers,16", "Skirmishers,24", "Numidian light horse,12",
              "Gallic cavalry,18", "War elephants,2"}) {
            rows += fmt::format("{},Member {}\n", figures, owner);
        }
    }
    return rows;
}

std::string posted_army(int times) {
    std::string text = "My Gauls\n";
    for (int pair = 0; pair < 5 * times; ++pair) {
        text += "48 Warband with javelins\n12 Noble cavalry\n";
    }
    return text;
}

void fill_library(const std::string& path, int times) {
    Army army = seleucids_of(milgamex(), usual_units * static_cast<std::size_t>(times));
    army.game.scale = times;
    // A little over its points, so that there is something to mend.
    army.game.budget = totals_of(army).points - Points(10);
    std::vector<Arrival> arrivals{{army}, {repeated_troops(times)}, {battle_of(times)}};
    const std::vector<ArmyList> lists = starter_lists();
    for (std::size_t copy = 0; copy < 100 * static_cast<std::size_t>(times - 1); ++copy) {
        ArmyList list = lists[copy % lists.size()];
        list.id = fmt::format("copy-{}", copy);
        list.name += fmt::format(" {}", copy);
        arrivals.push_back({std::move(list)});
    }
    Library library(path);
    Warnings warnings;
    library.import(std::move(arrivals), warnings);
    for (int revision = 1; revision < 10 * times; ++revision) {
        Army renamed = std::get<Army>(library.load("army"));
        renamed.commands.front().units.front().name = fmt::format("Guard {}", revision);
        library.save(renamed, revision);
    }
}

}  // namespace

Workload::Workload(int times) : players_(16 * times) {
    scratch_.write("kept/cupboard.csv", cupboard_rows(times));
    scratch_.write("kept/posted.txt", posted_army(times));
    fill_library(scratch_.path("kept/library.db"), times);
    const ProgramResult made = run_program({"sh", "-c", afresh(R"(
        muster import cupboard.csv --collection
        muster club club --members $players --save
        muster club-night --club club --name night --players $players --rounds 3 --seed 1 --save
        muster export troops -o troops.csv 2>/dev/null
        cp ./* ../kept)")});
    if (made.status != 0) {
        throw std::runtime_error("The workload could not be made.");
    }
}

std::string Workload::afresh(const std::string& command) const {
    return fmt::format(R"sh(set -e; cd {}; rm -rf used; cp -r kept used; cd used
        export PATH="$(dirname {}):$PATH" MUSTER_LIBRARY=library.db players={}
        {})sh",
                       shell_command({scratch_.path("")}), shell_command({MUSTER_PROGRAM}), players_,
                       command);
}

const Workload& usual_workload() {
    static const Workload workload(1);
    return workload;
}

const Workload& tenfold_workload() {
    static const Workload workload(10);
    return workload;
}

}  // namespace muster::test
