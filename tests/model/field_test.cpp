#include <gmock/gmock.h>

#include "model/armies/army_edits.h"
#include "model/scenarios/footprint.h"
#include "model/scenarios/gesture.h"
#include "model/scenarios/scenario_edits.h"
#include "tests/support/arbitrary.h"
#include "tests/support/fixtures.h"

namespace muster::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr UnitRef hastati{0, UnitId{2}};
constexpr UnitRef plataeans{0, UnitId{1}};

Vec centre(const Scenario& scenario, const char* cell) {
    return centre_of(scenario.field.board, Cell::parse(cell).value());
}

Footprint footprint(const Scenario& scenario, UnitRef unit) {
    const std::vector<Footprint> all = footprints_of(scenario);
    return *std::ranges::find(all, unit, &Footprint::unit);
}

Scenario stroked(const Scenario& scenario, const std::string& terrain, const std::vector<Vec>& path) {
    Gesture gesture = Gesture::paint(scenario, {terrain, Length::near_mm(20)}, path.front());
    for (const Vec position : path) {
        gesture.drag_to(position);
    }
    return gesture.result();
}

TEST(Boards, ReadBackAsTheyAreWritten) {
    for (const char* text : {"square:10x6", "hex:200x200", "table:72x48in", "table:1000x80.5cm"}) {
        EXPECT_EQ(Board::parse(text).text(), text);
    }
    EXPECT_THAT(error_of([] { Board::parse("hex:201x9"); }), HasSubstr("at most 200 x 200"));
    EXPECT_THAT(error_of([] { Board::parse("table:1001x80cm"); }), HasSubstr("10 m"));
    for (const char* text : {"", "hex", "hex:0x3", "table:72x48", "round:3x3", "square:3x3x3"}) {
        EXPECT_THAT(error_of([&] { Board::parse(text); }), HasSubstr("is not a board")) << text;
    }
}

TEST(Boards, EveryPointOfACellBelongsToThatCell) {
    EXPECT_EQ(holds_for_any([] {
                  const Board board = Board::parse(any_number(0, 1) == 0 ? "hex:60x40" : "square:60x40");
                  const Cell cell{any_number(0, 39), any_number(0, 59)};
                  const Vec middle = centre_of(board, cell);
                  const auto near_corner = [&](Vec corner) {
                      return cell_at(board, middle + (corner - middle) * 0.98) == cell;
                  };
                  return Cell::parse(cell.text()) == cell &&
                         std::ranges::all_of(outline_of(board, cell), near_corner);
              }),
              "");
}

TEST(Painting, AFastStrokeSkipsNoCellAndOpenGroundErases) {
    const Scenario empty = new_scenario(battlefields(), Board::parse("square:10x6"));
    const Scenario painted = stroked(empty, "forest", {centre(empty, "A2"), centre(empty, "J2")});
    EXPECT_EQ(painted.field.cells.size(), 10U);
    EXPECT_EQ(terrain_at(painted.field, centre(empty, "E2")), "forest");
    EXPECT_EQ(stroked(painted, "open", {centre(empty, "J2"), {-500, centre(empty, "A2").y}}), empty);
}

TEST(Painting, OnATableAStrokeIsAStripAndALoopIsAnArea) {
    const Scenario empty = new_scenario(milgamex(), Board::parse("table:60x60cm"));
    const Scenario strip = stroked(empty, "river", {{100, 100}, {300, 100}, {300, 300}, {100, 300}});
    EXPECT_EQ(terrain_at(strip.field, {150, 105}), "river");
    EXPECT_EQ(terrain_at(strip.field, {200, 200}), "");
    const Scenario loop =
        stroked(empty, "woods", {{100, 100}, {300, 100}, {300, 300}, {100, 300}, {100, 110}});
    EXPECT_EQ(terrain_at(loop.field, {200, 200}), "woods");
    EXPECT_EQ(stroked(loop, "open", {{200, 200}}), empty);
}

TEST(Painting, AClickBesideTheTableLeavesNothing) {
    const Scenario empty = new_scenario(milgamex(), Board::parse("table:60x60cm"));
    EXPECT_EQ(stroked(empty, "woods", {{-50, 100}, {-60, 200}}), empty);
    EXPECT_EQ(terrain_at(stroked(empty, "river", {{-50, 100}, {200, 100}}).field, {1, 100}), "river");
}

TEST(Dragging, AUnitKeepsItsGripAndAClickMovesNothing) {
    const Scenario heraclea = starter_scenario("heraclea");
    const Vec grip = footprint(heraclea, hastati).centre + Vec{50, 2};
    ASSERT_EQ(unit_at(heraclea, grip), hastati);
    Gesture gesture = Gesture::carry(heraclea, hastati, grip);
    gesture.drag_to(grip);
    EXPECT_EQ(gesture.result(), heraclea);
    gesture.drag_to(grip + Vec{-20, -100});
    EXPECT_EQ(footprint(gesture.result(), hastati).centre,
              (footprint(heraclea, hastati).centre + Vec{-20, -100}));
}

TEST(Dragging, ANearMissStillPicksUpAThinUnit) {
    const Scenario heraclea = starter_scenario("heraclea");
    const Vec front = footprint(heraclea, hastati).centre - Vec{0, 7.5};
    EXPECT_EQ(unit_at(heraclea, front - Vec{0, 4}), hastati);
    EXPECT_FALSE(unit_at(heraclea, front - Vec{0, 10}));
}

TEST(Footprints, ComeFromBasesAndFormation) {
    Scenario scenario = starter_scenario("heraclea");
    EXPECT_EQ(footprint(scenario, hastati).size, (Vec{160, 15}));
    set_formation(scenario, hastati, "block");
    EXPECT_EQ(footprint(scenario, hastati).size, (Vec{80, 30}));
    set_formation(scenario, hastati, "march-column");
    set_scale(scenario, {.basing = "25mm"});
    EXPECT_EQ(footprint(scenario, hastati).size, (Vec{60, 80}));
}

TEST(Deployment, EveryStarterScenarioIsLegalWithEveryUnitPlaced) {
    for (const Document& document : starters()) {
        EXPECT_THAT(broken_rules(document), IsEmpty()) << id_of(document);
        EXPECT_THAT(broken_rules(document, Severity::warning), IsEmpty()) << id_of(document);
    }
}

TEST(Deployment, UnitsMayNotStackOrStandInImpassableTerrain) {
    Scenario scenario = starter_scenario("marathon");
    place_unit(scenario, plataeans, centre(scenario, "E7"));
    EXPECT_THAT(broken_rules(scenario), ElementsAre("overlap"));
    place_unit(scenario, plataeans, centre(scenario, "M5"));
    EXPECT_THAT(broken_rules(scenario), ElementsAre("impassable"));
    withdraw_unit(scenario, plataeans);
    EXPECT_THAT(broken_rules(scenario), IsEmpty());
    EXPECT_THAT(broken_rules(scenario, Severity::warning), ElementsAre("not-placed"));
}

TEST(Deployment, OnATableUnitsMayTouchButNotOverlapOrOverhang) {
    Scenario scenario = starter_scenario("heraclea");
    const Vec principes = footprint(scenario, {0, UnitId{3}}).centre;
    place_unit(scenario, hastati, principes - Vec{0, 15});
    EXPECT_THAT(broken_rules(scenario), IsEmpty());
    turn_unit(scenario, hastati, -1);
    EXPECT_EQ(footprint(scenario, hastati).facing, 345);
    EXPECT_THAT(broken_rules(scenario), testing::Contains("overlap"));
    place_unit(scenario, hastati, {40, 300});
    EXPECT_THAT(broken_rules(scenario), ElementsAre("off-board"));
}

TEST(Deployment, UnitsBroughtOnFindFreeGroundOnTheirOwnHalf) {
    for (const char* id : {"heraclea", "marathon"}) {
        Scenario scenario = starter_scenario(id);
        for (const std::size_t side : {0U, 1U}) {
            scenario.sides.at(side).placements.clear();
            for (const Unit* unit : units_of(scenario.sides.at(side).army)) {
                bring_on(scenario, {side, unit->id});
            }
        }
        EXPECT_THAT(broken_rules(scenario), IsEmpty()) << id;
        EXPECT_THAT(broken_rules(scenario, Severity::warning), IsEmpty()) << id;
        for (const Footprint& unit : footprints_of(scenario)) {
            EXPECT_EQ(unit.centre.y > extent(scenario.field.board).y / 2, unit.unit.side == 0);
        }
    }
}

TEST(Scenarios, ARemovedUnitLeavesTheField) {
    Scenario scenario = starter_scenario("heraclea");
    edit_army(scenario, 0, [](Army& army) { remove_units(army, {hastati.id}); });
    EXPECT_FALSE(scenario.sides[0].placements.contains(hastati.id));
    EXPECT_THAT(broken_rules(scenario), ElementsAre("required-units", "proportion"));
}

TEST(Scenarios, LendTheirYearToTheirArmiesAndRefuseAnArmyForOtherRules) {
    Scenario scenario = starter_scenario("heraclea");
    edit_army(scenario, 0, [](Army& army) { add_unit(army, "african-elephants"); });
    EXPECT_THAT(broken_rules(scenario), ElementsAre("not-in-list"));
    EXPECT_THAT(error_of([&] { set_army(scenario, 0, new_army(battlefields(), {})); }),
                HasSubstr("is for Ancient Battlefields"));
}

}  // namespace
}  // namespace muster::test
