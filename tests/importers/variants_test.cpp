#include <gmock/gmock.h>

#include "importers/sheets/rows.h"
#include "importers/xml/xml.h"
#include "model/armies/army_edits.h"
#include "model/core/lookup.h"
#include "model/rules/rule_values.h"
#include "model/rules/ruleset_edits.h"
#include "tests/support/fixtures.h"

namespace muster::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string variant_xml(const std::string& content, const std::string& attributes = {}) {
    return "<ruleset format='1' id='club' name='Club' based-on='wrg7' " + attributes + ">\n" + content +
           "</ruleset>";
}

std::size_t place_of(const Ruleset& rules, const std::string& section, const std::string& subject) {
    const std::vector<RuleValue> values = values_of(rules);
    return static_cast<std::size_t>(std::ranges::find_if(values,
                                                         [&](const RuleValue& v) {
                                                             return v.section.starts_with(section) &&
                                                                    v.subject.starts_with(subject);
                                                         }) -
                                    values.begin());
}

TEST(Variants, MicroWrgIsStatedAndWrittenAsItsDifferences) {
    const Snapshot<Ruleset> micro = starter_rules("micro-wrg");
    EXPECT_EQ(micro->base, starter_rules("wrg7"));
    EXPECT_EQ(micro->stats, micro->base->stats);
    EXPECT_THAT(
        write_split_xml(*micro).document,
        AllOf(HasSubstr("based-on=\"wrg7\""), HasSubstr("<remove part=\"role\""), Not(HasSubstr("<stat"))));
    EXPECT_EQ(read_as<Ruleset>(write_xml(*micro), {}), *micro);
    EXPECT_EQ(read_as<Army>(write_xml(micro_macedonians()), {}), micro_macedonians());
}

TEST(Variants, ReplaceInPlaceAppendRemoveAndUnset) {
    const auto club = read_as<Ruleset>(variant_xml(R"(<remove part="role" id="garrison"/>
        <remove part="limit" id="camp/garrison"/><remove part="limit" id="camp/needed"/>
        <cost id="models" per="model"><case value="9"/></cost><cost id="tax" per="unit"><case value="1"/></cost>)",
                                                   "usual-budget=''"));
    EXPECT_THAT(ids_of(club.costs), ElementsAre("figures", "models", "command", "generals", "tax"));
    EXPECT_EQ(club.costs[1].formula.cases.at(0).value, "9");
    EXPECT_EQ(find_id(club.roles, "garrison"), nullptr);
    EXPECT_EQ(club.usual_budget, std::nullopt);
    EXPECT_EQ(read_as<Ruleset>(write_xml(club)), club);
}

TEST(Variants, OfAnyRulesetSurviveWithTheirPartsInAnyOrder) {
    for (const Snapshot<Ruleset>& rules : every_starter_ruleset()) {
        Ruleset variant = variant_of(*rules);
        std::ranges::reverse(variant.terrain);
        std::ranges::reverse(variant.modifiers);
        variant.boards.pop_back();
        variant.random_army.reset();
        variant.about.clear();
        EXPECT_EQ(read_as<Ruleset>(write_xml(variant), {}), variant) << rules->id;
    }
}

TEST(Variants, TakeTheValuesThatListsTypedForTheirBase) {
    Army army = new_army(Snapshot(variant_of(*milgamex())), starter_list("epirots"));
    add_unit(army, "agema");
    EXPECT_EQ(stat_number(profiles_of(army)[0], "ucv"), Decimal(30));
}

TEST(Variants, AFaultIsRefusedWithItsPlace) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"<remove part='limit' id='nothing'/>", "file:2: There is no limit \"nothing\""},
        {"<remove part='limits'/>", "file:2: A ruleset has no part \"limits\""},
        {"<cost id='x' per='unit'><case value='stat.luck'/></cost>",
         R"(file:2: Cost "x": there is no earlier statistic "luck")"},
        {"<limit id='x' measure='units' of='troop=tanks' bound='at-most'/>",
         R"(file:2: Limit "x": there is no troop "tanks")"},
        {"<limit id='x' measure='commands' bound='at-least' amount='7'/>",
         "file:2: Limit \"x\": the minimum, 7, is above the maximum, 6."},
        {"<limit id='x' measure='units' bound='at-most'><when><chosen choice='fort'/></when></limit>",
         "there is no choice \"fort\""},
        {"<table id='x' name='X' dice='D6-D6'><row from='-4' to='5' name='All'/></table>",
         "file:2: Table \"x\": no row covers a roll of -5."},
        {"<role id='cinc' name='A'/><role id='cinc' name='B'/>", "another has the same id"},
        {"<remove part='role' id='cinc'/>", "there is no role \"cinc\""}};
    for (const auto& [content, message] : faults) {
        EXPECT_THAT(error_of([xml = variant_xml(content)] { read(xml); }), HasSubstr(message));
    }
    EXPECT_THAT(error_of([] { read("<ruleset format='1' id='a' name='A' based-on='a'/>"); }),
                AllOf(HasSubstr("file:1:"), HasSubstr("a is based on a")));
}

TEST(Variants, AListThatTypesAStatisticItsRulesetLacksIsRefusedWithItsPlace) {
    EXPECT_THAT(
        error_of([] {
            small_list(
                R"(<troop name="Odd" type="MI"><under rules="abc"><stat id="luck" value="7"/></under></troop>)");
        }),
        AllOf(HasSubstr("file:8: Troop \"odd\""), HasSubstr("no statistic \"luck\"")));
}

TEST(HouseValues, AChangedCostRepricesArmiesAndIsMarkedUntilItIsPutBack) {
    Ruleset club = variant_of(*starter_rules("wrg7"));
    const Ruleset untouched = club;
    const std::size_t place = place_of(club, "Cost: Command factor", "Regular");
    set_value(club, place, "12,5");
    const RuleValue changed = values_of(club).at(place);
    EXPECT_EQ(std::tie(changed.value, changed.house, changed.was), std::tuple("12.5", true, "10"));
    Army army = army_under("wrg7", "<unit name='Foot' type='MI' figures='8'/>");
    army.rules = Snapshot(club);
    EXPECT_THAT(prices_of(army), ElementsAre("36.5"));

    EXPECT_THAT(error_of([&] { set_value(club, place, "cheap"); }), HasSubstr("\"cheap\" is not a number"));
    set_value(club, place, "10");
    EXPECT_EQ(club, untouched);
}

TEST(HouseValues, EveryValueOfEveryRulesetTakesItsOwnTextBack) {
    for (const Snapshot<Ruleset>& rules : every_starter_ruleset()) {
        Ruleset copy = *rules;
        std::size_t place = 0;
        for (const RuleValue& value : values_of(*rules)) {
            set_value(copy, place++, value.value);
        }
        EXPECT_GT(place, 40U);
        EXPECT_EQ(copy, *rules) << rules->id;
    }
}

TEST(HouseValues, AGapInATableIsAFindingAndTheDraftIsKeptButNotUsed) {
    Ruleset club = variant_of(*starter_rules("abc"));
    set_value(club, place_of(club, "Table: Combat", "No effect"), "4");
    EXPECT_EQ(check(club).at(0).message, "Table \"combat\": no row covers a roll of 3.");
    EXPECT_EQ(read_as<Ruleset>(write_xml(club)), club);
    EXPECT_THAT(error_of([&] { refuse_draft(club); }), HasSubstr("no row covers a roll of 3"));
}

TEST(HouseValues, AnAddedCostAppliesToTheTroopsThatItPicks) {
    Ruleset club = variant_of(*starter_rules("abc"));
    add_cost(club, {.of = Selector::parse("arm=elephants"), .name = "elephants"}, Points(2), Per::unit);
    Army army = new_army(Snapshot(club), {});
    add_unit(army, "el");
    add_unit(army, "hi");
    EXPECT_THAT(prices_of(army), ElementsAre("6", "3"));
}

TEST(PastedTables, CellsFromASpreadsheetBecomeAGridOfEvenRows) {
    Ruleset club = variant_of(*milgamex());
    add_table(club, "Weapon factors",
              sheets::pasted_cells("\tHI\tLI\r\nPike, braced\t+3\t\r\n\r\nBow\t1\t\"2\"\r\n"));
    EXPECT_EQ(club.reference.back().parts.at(0).rows,
              (Cells{{"", "HI", "LI"}, {"Pike, braced", "+3", ""}, {"Bow", "1", "2"}}));
    EXPECT_THAT(own_sections(club), ElementsAre("Weapon factors"));
    EXPECT_THAT(check(club), IsEmpty());
    EXPECT_EQ(read_as<Ruleset>(write_xml(club)), club);
}

TEST(PastedTables, OnesHeadedByDiceBecomeDiceTablesAndLeaveWithTheirSection) {
    Ruleset club = variant_of(*milgamex());
    const Ruleset before = club;
    add_table(club, "Weather", sheets::pasted_cells("2d6\tSky\n4 or less\tRain\n5–9\tCloud\n10+\tSun\n"));
    EXPECT_THAT(chances(club.tables.back()), ElementsAre(Chance{6, 36}, Chance{24, 36}, Chance{6, 36}));
    add_table(club, "Weather", sheets::pasted_cells("D6\tSky\n1-3\tRain\n3-6\tSun\n"));
    EXPECT_THAT(check(club).at(0).message, HasSubstr("two rows cover a roll of 3"));
    remove_section(club, "Weather");
    EXPECT_EQ(club, before);
}

}  // namespace
}  // namespace muster::test
