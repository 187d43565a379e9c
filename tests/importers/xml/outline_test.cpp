// The outlines that the forms for rulesets and lists are made from.
#include <gmock/gmock.h>

#include <set>

#include "importers/xml/outline_edits.h"
#include "importers/xml/outline_search.h"
#include "importers/xml/xml.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/lists/list_edits.h"
#include "model/rules/ruleset_edits.h"
#include "tests/support/fixtures.h"

namespace muster::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

std::size_t list_of_kind(const FormPart& part, const std::string& kind) {
    return index_of(part.lists, true, [&](const PartList& list) { return contains(list.kinds, kind); });
}

PartPath add_to(Document& document, const PartPath& parent, const std::string& kind,
                const std::string& name = "Mine") {
    const FormPart outline = outline_of(document);
    return add_part(document, parent, list_of_kind(*part_at(outline, parent), kind), kind, name);
}

void type_in(Document& document, const PartPath& path, const std::string& field, const std::string& value) {
    const FormPart outline = outline_of(document);
    set_field(document, path, index_of(part_at(outline, path)->fields, field, &PartField::name), value);
}

/// Adds one of each kind that the part can hold, and so on inside those.
void fill_with_every_kind(Document& document, const PartPath& path, const std::string& key,
                          std::set<std::string>& tried) {
    const FormPart outline = outline_of(document);
    const FormPart* part = part_at(outline, path);
    ASSERT_NE(part, nullptr) << key << " is not kept";
    for (const PartField& field : part->fields) {
        EXPECT_NE(field_words(key, field.name), nullptr) << key << " " << field.name;
    }
    for (const PartList& list : part->lists) {
        for (const std::string& kind : list.kinds) {
            const PartWords* words = part_words(part->kind, kind);
            ASSERT_NE(words, nullptr) << part->kind << "/" << kind;
            EXPECT_TRUE(!path.empty() || !words->many.empty()) << kind;
            if (tried.insert(join_present({key, kind}, "/")).second) {
                fill_with_every_kind(document, add_to(document, path, kind), words->key, tried);
            }
        }
    }
}

TEST(Outline, SaysAllThatEachStarterDoes) {
    for (const Document& starter : starters()) {
        if (kind_of(starter) < Kind::army) {
            Document taken = starter;
            take_outline(taken, outline_of(starter));
            EXPECT_TRUE(taken == starter) << id_of(starter);
        }
    }
}

TEST(Outline, EveryKindOfPartHasItsWordsAndCanBeAddedAndTheDraftStillSaves) {
    for (Document document : {Document(Ruleset{.id = "mine", .name = "Mine"}), Document(new_list())}) {
        std::set<std::string> tried;
        fill_with_every_kind(document, {}, std::string(name_of(kind_of(document))), tried);
        EXPECT_GT(tried.size(), 30U);
        EXPECT_TRUE(read_stored_xml(write_xml(document), "", starter_sources()) == document);
    }
}

TEST(Outline, AValueThatCannotBeReadIsRefusedInPlainWordsAndChangesNothing) {
    Document document = *milgamex();
    const PartPath table = add_to(document, {}, "table");
    const Document before = document;
    EXPECT_THAT(error_of([&] { type_in(document, table, "dice", "many"); }),
                testing::StartsWith("Expected dice such as"));
    EXPECT_THAT(error_of([&] { type_in(document, table, "name", " "); }), HasSubstr("needs a name"));
    EXPECT_TRUE(document == before);
}

TEST(Outline, RenamingKeepsTheIdThatOtherPartsGoBy) {
    Document document = *starter_list("epirots");
    const std::string id = std::get<ArmyList>(document).troops[0].id;
    type_in(document, {{list_of_kind(outline_of(document), "troop"), 0}}, "name", "Silver <shields> & co");
    EXPECT_EQ(std::get<ArmyList>(document).troops[0].id, id);
    EXPECT_EQ(std::get<ArmyList>(document).troops[0].name, "Silver <shields> & co");
    EXPECT_THAT(check(document), IsEmpty());
}

TEST(Outline, YearsAreShownWithTheirEra) {
    Document document = *starter_list("epirots");
    type_in(document, {}, "from", "-312");
    type_in(document, {}, "to", "43");
    EXPECT_EQ(outline_of(document).value("from"), "312 BC");
    EXPECT_EQ(outline_of(document).value("to"), "AD 43");
    type_in(document, {}, "to", "");
    EXPECT_EQ(std::get<ArmyList>(document).period.text(), "from 312 BC");
}

TEST(Outline, AVariantStaysOneAndATableTakesPastedCells) {
    Document document = variant_of(*milgamex());
    const PartPath grid = add_to(document, add_to(document, {}, "section", "Ranges"), "grid");
    type_in(document, grid, "row", "Weapon\tShort\tLong\r\nBow\t\t18\r\nSling\t6\r\n");
    const auto& rules = std::get<Ruleset>(document);
    EXPECT_EQ(rules.base, milgamex());
    EXPECT_EQ(rules.reference.back().parts.back().rows,
              (Cells{{"Weapon", "Short", "Long"}, {"Bow", "", "18"}, {"Sling", "6", ""}}));
}

TEST(Outline, ACopyOfARulesetCanLoseAndReorderAnyPartAndIsSavedSo) {
    const Document copy = variant_of(*starter_rules("ancient-battlefields"));
    const FormPart outline = outline_of(copy);
    for (std::size_t list = 0; list < outline.lists.size(); ++list) {
        if (outline.lists[list].parts.empty()) {
            continue;
        }
        Document shorter = copy;
        remove_part(shorter, {{list, 0}});
        Document shuffled = copy;
        move_part(shuffled, {{list, 0}}, 1);
        for (const Document& changed : {shorter, shuffled}) {
            EXPECT_TRUE(read_stored_xml(write_xml(changed), "", starter_sources()) == changed)
                << outline.lists[list].kinds.front();
        }
    }
}

TEST(Outline, PartsAreCopiedMovedAndRemoved) {
    Document document = Ruleset{.id = "mine", .name = "Mine"};
    const PartPath first = add_to(document, {}, "stat", "Clash");
    add_to(document, {}, "stat", "Save");
    move_part(document, copy_part(document, first), 1);
    EXPECT_THAT(ids_of(std::get<Ruleset>(document).stats), testing::ElementsAre("clash", "save", "clash-2"));
    remove_part(document, first);
    EXPECT_THAT(mapped(std::get<Ruleset>(document).stats, &Stat::name),
                testing::ElementsAre("Save", "Clash (copy)"));
}

TEST(Outline, SaysWhatUsesAStatisticAndWhereTheFlawIsOnceItHasGone) {
    Document document = *milgamex();
    const FormPart outline = outline_of(document);
    EXPECT_THAT(uses_of(outline, "stat", "ucv"),
                testing::AllOf(Contains(HasSubstr("Boxes that count down")), Contains(HasSubstr("Goal"))));
    EXPECT_THAT(uses_of(outline, "stat", "uc"), IsEmpty());
    remove_part(document, {{list_of_kind(outline, "stat"), index_of(milgamex()->stats, "ucv", &Stat::id)}});
    const FormPart mended = outline_of(document);
    const std::vector<std::string> flawed = mapped(check(document), [&](const Finding& finding) {
        return part_at(mended, path_of(mended, *finding.flaw))->kind;
    });
    EXPECT_THAT(flawed, Contains("track"));
}

}  // namespace
}  // namespace muster::test
