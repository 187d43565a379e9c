#include "importers/glossary.h"

#include <numeric>
#include <span>

#include <utility>
#include "importers/sheets/vocabulary.h"
#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster {
namespace {

using sheets::meaning_of;
using Words = std::vector<std::string>;

struct Gloss {
    /// Each is the start of a word.
    Words stems;
    Description description;
};

/// These are Muster's guesses. The first that fits is taken, so peoples come before their weapons.
const std::vector<Gloss>& glossary() {
    using enum TroopType;
    using enum Weapon;
    const auto gloss = [](std::string_view stems, TroopType type, std::vector<Weapon> weapons, bool shield,
                          Grade grade = Grade::c, Training training = Training::regular) {
        return Gloss{words(stems), {type, training, grade, std::move(weapons), {}, shield}};
    };
    constexpr Training irregular = Training::irregular;
    static const std::vector<Gloss> all{
        gloss("scythed", sch, {}, false),
        gloss("chariot", lch, {bow}, false),
        gloss("elephant", el, {javelins}, false),
        gloss("ballist scorpion catapult onager bombard trebuchet artillery", art, {engine}, false),
        gloss("camel dromedar", cm, {javelins}, false),
        gloss("cataphract clibanar", shc, {lance}, false, Grade::b),
        gloss("knight gendarme", hk, {lance}, true, Grade::b, irregular),
        gloss("companion hetairoi agema xystophor", hc, {lance}, false, Grade::a),
        gloss("prodromoi", lc, {lance}, false, Grade::b),
        gloss("thessalian", mc, {javelins}, false, Grade::b),
        gloss("lancer equites", hc, {lance}, false),
        gloss("tarantine numidian", lc, {javelins}, true),
        gloss("hypaspist", lmi, {long_spear}, true, Grade::b),
        gloss("phalang phalanx pikem pezhetair", mi, {pike}, true),
        gloss("hoplit triarii", hi, {long_spear}, true),
        gloss("legionar hastati principes praetorian", hi, {heavy_throwing}, true),
        gloss("huscarl housecarl varangian", hi, {two_handed}, true, Grade::b),
        gloss("halberdier billm", hi, {polearm}, false),
        gloss("cretan", li, {bow}, false),
        gloss("agrianian", li, {javelins}, true, Grade::c, irregular),
        gloss("slinger balear", li, {sling}, false),
        gloss("velit leves psiloi skirmish javelinm", li, {javelins}, false),
        gloss("thracian", lmi, {javelins}, true, Grade::c, irregular),
        gloss("peltast thureophor auxilia", lmi, {javelins}, true),
        gloss("warband warrior", lmi, {javelins}, true, Grade::c, Training::barbarian),
        gloss("crossbowm", lmi, {crossbow}, false),
        gloss("longbowm", lmi, {longbow}, false),
        gloss("archer bowm", lmi, {bow}, false),
        gloss("spearm", mi, {long_spear}, true),
        gloss("swordsm", hi, {side_arm}, true),
        gloss("peasant levy levies militia", mi, {javelins}, false, Grade::d, irregular),
        gloss("horsem", mc, {javelins}, false)};
    return all;
}

const Gloss* gloss_among(const Words& parts) {
    for (const bool allows_slips : {false, true}) {
        for (const Gloss& gloss : glossary()) {
            const auto fits = [&](const std::string& word, const std::string& stem) {
                return word.starts_with(stem) || (allows_slips && stem.size() > 6 && word[0] == stem[0] &&
                                                  (is_misspelling(word.substr(0, stem.size()), stem) ||
                                                   is_misspelling(word.substr(0, stem.size() + 1), stem) ||
                                                   is_misspelling(word.substr(0, stem.size() - 1), stem)));
            };
            if (std::ranges::find_first_of(parts, gloss.stems, fits) != parts.end()) {
                return &gloss;
            }
        }
    }
    return nullptr;
}

/// The longest phrase wins, so that "light cavalry" is not read as "cavalry". It is given too.
std::optional<std::pair<TroopType, std::string>> type_among(const Words& parts) {
    constexpr std::size_t longest_phrase = 3;
    for (std::size_t length = std::min(longest_phrase, parts.size()); length > 0; --length) {
        for (std::size_t start = 0; start + length <= parts.size(); ++start) {
            const std::string phrase = join(std::span(parts).subspan(start, length), " ");
            if (const auto type = meaning_of<TroopType>(phrase)) {
                return std::pair(*type, phrase);
            }
        }
    }
    return std::nullopt;
}

void take_weight(Description& description, const Words& parts) {
    const Arm arm = arm_of(description.type);
    if (contains(parts, "light") && (arm == Arm::infantry || arm == Arm::cavalry)) {
        description.type = arm == Arm::infantry ? TroopType::li : TroopType::lc;
    } else if (contains(parts, "heavy") && description.type == TroopType::lmi) {
        description.type = TroopType::mi;
    }
}

void take_equipment(Description& description, const Words& parts) {
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const std::string& part = parts[index];
        const auto weapon = part.size() > 1 ? meaning_of<Weapon>(part) : std::nullopt;
        if (weapon && !contains(description.weapons, *weapon)) {
            description.weapons.push_back(*weapon);
        }
        if (const auto training = part.size() > 1 ? meaning_of<Training>(part) : std::nullopt) {
            description.training = *training;
            description.grade = meaning_of<Grade>(index + 1 < parts.size() ? parts[index + 1] : "")
                                    .value_or(description.grade);
        }
        description.shield =
            description.shield || meaning_of<sheets::Heading>(part) == sheets::Heading::shield;
    }
}

}  // namespace

std::optional<Description> description_in(std::string_view name) {
    const Words parts = words(slug(name), "-");
    const Gloss* gloss = gloss_among(parts);
    const auto stated = type_among(parts);
    if (gloss == nullptr && !stated) {
        return std::nullopt;
    }
    Description description = gloss != nullptr ? gloss->description : Description();
    // "Infantry" or "horse" only gives the arm, and the rest of the name may say more.
    const bool is_vague =
        stated &&
        contains(names("infantry", "foot", "cavalry", "horse", "cav", "chariots", "chariot"), stated->second);
    if (stated && (gloss == nullptr || !is_vague || arm_of(stated->first) != arm_of(description.type))) {
        description.type = stated->first;
    } else {
        take_weight(description, parts);
    }
    take_equipment(description, parts);
    return description;
}

Description described_by(std::string_view name) {
    Description usual;
    take_equipment(usual, words(slug(name), "-"));
    return description_in(name).value_or(usual);
}

bool is_misspelling(std::string_view one, std::string_view other) {
    const std::size_t slips = std::min<std::size_t>(std::max(one.size(), other.size()) / 5, 2);
    if (one.size() > other.size() + slips || other.size() > one.size() + slips || one.size() > 100) {
        return false;
    }
    // Edit distances to each start of `other`, for the last three starts of `one`. Two letters swapped are
    // one slip.
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> last = row;
    for (std::size_t down = 1; down <= one.size(); ++down) {
        const std::vector<std::size_t> before = std::exchange(last, row);
        row[0] = down;
        for (std::size_t across = 1; across <= other.size(); ++across) {
            row[across] = std::min({last[across] + 1, row[across - 1] + 1,
                                    last[across - 1] + (one[down - 1] == other[across - 1] ? 0 : 1)});
            if (down > 1 && across > 1 && one[down - 1] == other[across - 2] &&
                one[down - 2] == other[across - 1]) {
                row[across] = std::min(row[across], before[across - 2] + 1);
            }
        }
    }
    return row.back() <= slips;
}

}  // namespace muster
