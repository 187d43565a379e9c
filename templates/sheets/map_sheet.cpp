#include <fmt/core.h>

#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/scenarios/deploy.h"
#include "model/scenarios/side_view.h"
#include "templates/canvas/font.h"
#include "templates/map/counters.h"
#include "templates/map/margins.h"
#include "templates/map/scene.h"
#include "templates/map/terrain_art.h"
#include "templates/sheets/house_style.h"
#include "templates/sheets/scenario_notes.h"
#include "templates/sheets/sheets.h"
#include "templates/wording.h"

namespace muster {
namespace {

Strip map_strip(const Scenario& scenario, Vec area) {
    const Board& board = scenario.field.board;
    area.y -= compass_room.y;
    area.y = extent(board).y * MapView::fitting(board, area).zoom + 2 * MapView::border;
    const MapView view = MapView::fitting(board, area);
    const Scene scene = Scene::of(scenario);
    const Bounds frame{view.origin, view.to_canvas(extent(board))};
    Strip strip{.height = frame.high.y + compass_room.y, .keep_with_next = true};
    draw_ground(strip.drawing, scene, view, scene.whole());
    strip.drawing.clip({}, area);
    draw_pieces(strip.drawing, scene, view, scene.whole().grown(extent(board).x));
    strip.drawing.unclip();
    draw_coordinates(strip.drawing, board, view, frame);
    draw_compass_and_scale(strip.drawing, board, scenario.field.north, view.zoom,
                           frame.high + Vec{-compass_room.x, 0.3});
    return strip;
}

/// The terrain that is on the map, flowing across the page.
Strips terrain_key(const Scenario& scenario, double width) {
    constexpr double swatch = 4.2;
    Strips strips;
    double x = width;
    for (const TerrainType& terrain : scenario.rules->terrain) {
        if (!has_terrain(scenario.field, terrain.id)) {
            continue;
        }
        const std::string text = shortened(
            join_present({terrain.name, replace_all(terrain_text(terrain, *scenario.rules), "*", "")}, ": "),
            type::small, width - 2 * swatch);
        const double needed = swatch + 1.5 + text_width(text, type::small);
        if (x + needed > width) {
            strips.push_back({.height = swatch + 1});
            x = 0;
        }
        draw_swatch(strips.back().drawing, terrain.look, {x, 0}, swatch);
        strips.back().drawing.write(text, {x + swatch + 1.5, 3}, type::small, 0);
        x += needed + 5;
    }
    return strips;
}

Strips unit_key(const Scenario& scenario, double width) {
    Table table{.columns = {{}, {.grows = true}}, .padding = 0.8};
    for (std::size_t index = 0; index < scenario.sides.size(); ++index) {
        const Side& side = scenario.sides.at(index);
        const TextStyle tag_style{9, Face::bold, side_colour(index)};
        Runs units;
        int number = 0;
        for (const Unit* unit : units_of(side.army)) {
            const std::string name = replace_all(unit->name, " ", unit->name.size() < 30 ? "\u00A0" : " ");
            if (!units.empty()) {
                units.back().text += ", ";
            }
            append(units, {{unit_tag(index, ++number), tag_style},
                           {"\u00A0" + name +
                                (side.concealed || side.placements.contains(unit->id) ? "" : " (not placed)"),
                            type::cell}});
        }
        table.rows.push_back({{{{side.name, tag_style}}, units}});
    }
    return lay_out(table, width);
}

Strips deployment(const Scenario& scenario, double width) {
    const SetUp set_up = set_up_of(scenario);
    Runs runs{{marked(set_up.name, set_up.house) + ". ", type::strong}};
    if (scenario.roll) {
        append(runs, {{join(texts_of(*scenario.roll), " "), type::cell},
                      {" " + seed_text(*scenario.roll), type::aside}});
    } else if (set_up.id != fixed_set_up) {
        const SetUpRun trial = run_set_up(scenario, 0);
        const bool is_settled = trial.throws.empty() && set_up.tally.empty();
        runs.push_back({is_settled ? outcome_text(scenario, trial.roll.first) : "Not run yet.", type::cell});
    }
    Strips strips = paragraph(runs, width);
    stack(strips, start_notes(scenario, std::nullopt, width), 0.6);
    if (!scenario.terrain_log.empty()) {
        stack(strips,
              paragraph({{"Terrain. ", type::strong}, {join(scenario.terrain_log, " "), type::cell}}, width),
              0.6);
    }
    return strips;
}

std::string kicker(const Scenario& scenario) {
    for (std::size_t side = 0; side < scenario.sides.size(); ++side) {
        if (scenario.sides.at(1 - side).concealed) {
            return "Scenario, as seen by " + scenario.sides.at(side).name;
        }
    }
    const bool has_secrets =
        map_has_secrets(scenario) || std::ranges::any_of(scenario.special_rules, &SpecialRule::secret);
    return has_secrets ? "Scenario, for the umpire only" : "Scenario";
}

Strips victory(const Scenario& scenario, double width) {
    const std::string limit =
        scenario.turn_limit ? fmt::format("The game ends after turn {}.", *scenario.turn_limit) : "";
    return paragraphs(join_present({scenario.victory, limit}, " "), type::cell, width);
}

}  // namespace

std::vector<Page> map_pages(const Scenario& scenario, Paper paper) {
    const Frame frame{paper};
    const double width = frame.width();
    const std::string facts = join_present({scenario.year ? scenario.year->text() : "", scenario.place,
                                            scenario.rules->name, scenario.field.board.long_text()},
                                           " · ");
    const Strips top = banner(kicker(scenario), scenario.name, facts, width);

    Strips below = terrain_key(scenario, width);
    const std::string how_to_read =
        "Pale counters are light troops; a diagonal marks mounted troops, a point the front, and a star a "
        "general. The small sign is the troops' weapon or mount.";
    stack(below, paragraph({{join_present({scenario.caption, how_to_read}, " "), type::aside}}, width), 0.5);
    stack(below, section("Forces", unit_key(scenario, width), width));
    Strips rules = section("Deployment", deployment(scenario, width), width);
    stack(rules, section("Special rules", special_rule_notes(scenario, std::nullopt, width), width));
    stack(rules, section("Victory", victory(scenario, width), width));
    stack(rules, section("Sources", paragraphs(scenario.sources, type::small, width), width));

    // The map takes whatever room the text leaves. The rules go overleaf if they would leave it too little.
    Strips body = paragraphs(scenario.background, type::body, width);
    const double room = frame.height() - height_of(top) - height_of(body) - height_of(below) - 5;
    const double least = frame.height() * 0.44;
    const double beside_rules = room - height_of(rules);
    stack(body, {map_strip(scenario, {width, std::max(beside_rules >= least ? beside_rules : room, least)})},
          2);
    stack(body, std::move(below));
    stack(body, std::move(rules));
    return flow(frame, top, body, scenario.name + ": map");
}

}  // namespace muster
