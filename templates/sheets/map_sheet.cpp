#include <fmt/core.h>

#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/scenarios/deploy.h"
#include "templates/canvas/font.h"
#include "templates/map/counters.h"
#include "templates/map/ground.h"
#include "templates/map/symbols.h"
#include "templates/sheets/house_style.h"
#include "templates/sheets/sheets.h"
#include "templates/wording.h"

namespace muster {
namespace {

Strip map_strip(const Scenario& scenario, Vec area) {
    const Board& board = scenario.field.board;
    area.y = extent(board).y * MapView::fitting(board, area).zoom + 2 * MapView::border;
    const MapView view = MapView::fitting(board, area);
    Strip strip{.height = area.y - 2, .keep_with_next = true};
    draw_ground(strip.drawing, scenario.field, *scenario.rules, view);
    strip.drawing.clip({}, area);
    for (const Footprint& unit : footprints_of(scenario)) {
        draw_counter(strip.drawing, unit, view);
    }
    strip.drawing.unclip();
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
        const std::string text =
            shortened(join_present({terrain.name, terrain_text(terrain, *scenario.rules)}, ": "), type::small,
                      width - 2 * swatch);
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
        append(runs, {{join(scenario.roll->steps, " "), type::cell},
                      {fmt::format(" Seed {}.", scenario.roll->seed), type::aside}});
    } else if (set_up.id != fixed_set_up) {
        runs.push_back({"Not rolled yet.", type::cell});
    }
    return paragraph(runs, width);
}

}  // namespace

std::vector<Page> map_pages(const Scenario& scenario, Paper paper) {
    const Frame frame{paper};
    const double width = frame.width();
    const std::string facts = join_present({scenario.year ? scenario.year->text() : "", scenario.place,
                                            scenario.rules->name, scenario.field.board.long_text()},
                                           " · ");
    const Strips top = banner("Scenario", scenario.name, facts, width);

    Strips below = terrain_key(scenario, width);
    const std::string how_to_read =
        "Pale counters are light troops; a diagonal marks mounted troops, a point the front, and a star a "
        "general.";
    stack(below, paragraph({{join_present({scenario.caption, how_to_read}, " "), type::aside}}, width), 0.5);
    stack(below, section("Forces", unit_key(scenario, width), width));
    stack(below, section("Deployment", deployment(scenario, width), width));

    // The map takes whatever room the text leaves, but never less than half of the page.
    Strips body = paragraphs(scenario.background, type::body, width);
    const double room = frame.height() - height_of(top) - height_of(body) - height_of(below) - 5;
    stack(body, {map_strip(scenario, {width, std::max(room, frame.height() / 2)})}, 2);
    stack(body, std::move(below));
    return flow(frame, top, body, scenario.name + ": map");
}

}  // namespace muster
