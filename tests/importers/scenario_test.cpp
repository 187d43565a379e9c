// Scenario files: pictures, bad input, and copying from a field.
#include <gmock/gmock.h>

#include "app/jobs/clipboard.h"
#include "db/library.h"
#include "importers/image.h"
#include "importers/xml/xml.h"
#include "model/core/text.h"
#include "model/field/stamp.h"
#include "tests/support/fixtures.h"
#include "tests/support/hand.h"
#include "tests/support/scratch.h"

namespace muster::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Backdrop, IsDecodedAndSurvivesAFileAndTheLibrary) {
    Scenario scenario = starter_scenario("marathon");
    scenario.field.backdrop = backdrop_for(scenario.field.board, checked_image(red_dot_gif(), "map.gif"));
    EXPECT_THAT(pixels_of(*scenario.field.backdrop->image), ElementsAre(255, 0, 0));
    EXPECT_EQ(read_as<Scenario>(write_xml(scenario)), scenario);
    const Scratch scratch;
    Library library(scratch.path("library.db"));
    EXPECT_EQ(std::get<Scenario>(library.load(library.save(scenario, 0).id)).field, scenario.field);
}

TEST(Backdrop, AnUnreadableOrHugePictureIsRefusedByName) {
    const auto refusal = [](const std::string& bytes) {
        return error_of([&] { checked_image(bytes, "map.png"); });
    };
    EXPECT_THAT(refusal("%PDF-1.4"), HasSubstr("map.png: This is not a PNG"));
    EXPECT_THAT(refusal(""), HasSubstr("map.png: This is not a PNG"));
    EXPECT_THAT(refusal("\x89PNG\r\n\x1A\n"), HasSubstr("damaged"));
    EXPECT_THAT(refusal(red_dot_gif().replace(6, 4, "\x10\x27\x10\x27")), HasSubstr("10000 × 10000"));
}

TEST(ScenarioFile, BadContentIsRefusedByName) {
    const std::string clean = write_xml(starter_scenario("heraclea"));
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(<feature terrain="woods" points="1,1 9,9"/>)", "woods"},
        {R"(<feature terrain="woods" points="1,1 50,50 90,90"/>)", "woods"},
        {R"(<feature terrain="lava" points="1,1 90,9 40,80"/>)", "lava"},
        {R"(<mark kind="arrow" points="5,5"/>)", "arrow"},
        {R"(<mark kind="objective" points="5,5" side="c"/>)", "side"},
        {R"(<special-rule name="Lost" side="a" modifies="bmf" amount="1" units="77"/>)", "no unit 77"},
        {R"(<side name="Samnites"><army/></side>)", "needs 2 sides"}};
    for (const auto& [extra, message] : cases) {
        const std::string text = replace_all(clean, "</scenario>", extra + "</scenario>");
        EXPECT_THAT(error_of([&] { read(text); }), HasSubstr(message)) << extra;
    }
    EXPECT_THAT(error_of([&] { read(replace_all(clean, R"(<place unit="1")", R"(<place unit="99")")); }),
                HasSubstr("Romans has no unit with that id"));
}

TEST(FieldClipboard, CarriesUnitsAndShapesToAScenarioUnderOtherRules) {
    const Scenario heraclea = starter_scenario("heraclea");
    Scenario trebia = starter_scenario("trebia");
    const Selection units =
        paste_onto_field(trebia, copy_as_text(heraclea, {{{1, UnitId{8}}}}), starter_sources(), {900, 600});
    EXPECT_EQ(footprint(trebia, units.units.at(0)).type, footprint(heraclea, {1, UnitId{8}}).type);
    const std::size_t before = trebia.field.features.size();
    const Selection shape =
        paste_onto_field(trebia, copy_as_text(heraclea, {.piece = Piece()}), starter_sources(), {900, 600});
    EXPECT_EQ(shape.piece, (Piece{Piece::Kind::feature, before}));
}

}  // namespace
}  // namespace muster::test
