#include "importers/typed/typed_army.h"

#include <fmt/core.h>

#include <map>

#include "importers/glossary.h"
#include "importers/troop_index.h"
#include "importers/typed/typed_post.h"
#include "importers/typed/typed_stats.h"
#include "model/armies/army_edits.h"
#include "model/armies/roles.h"
#include "model/armies/totals.h"
#include "model/core/ceilings.h"
#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster {
namespace {

using Texts = std::vector<std::string>;

constexpr auto command_words = names("command", "wing", "centre", "center", "reserve", "flank", "group",
                                     "division", "vanguard", "rearguard");

class ArmyReader {
public:
    ArmyReader(Army army, const std::string& file, Warnings& warnings)
        : army_(std::move(army)), rules_(*army_.rules), troops_(army_), file_(file), warnings_(warnings) {}

    Army read(const std::vector<PostLine>& lines) {
        army_.name.clear();
        army_.game.budget.reset();
        army_.commands.resize(1);
        const PostLine* last_total = nullptr;
        for (const PostLine& line : lines) {
            line_ = &line;
            if (line.sense == Sense::unit) {
                add(line.typed);
                last_total = nullptr;
            } else {
                pass(line, &line == lines.data());
                last_total = line.sense == Sense::total && line.typed.points ? &line : last_total;
            }
        }
        std::erase_if(army_.commands, [](const Command& command) { return command.units.empty(); });
        for (const auto& [role, line] : unplaced_) {
            line_ = line;
            place(*role);
        }
        if (give_general_if_missing(army_)) {
            keep_typed_points();
            warnings_.push_back({"No general is named, so he is with the first unit.", file_});
        }
        take_needed_choices(army_);
        if (const Points total = totals_of(army_).points;
            last_total != nullptr && has_points(rules_) && last_total->typed.points != total) {
            line_ = last_total;
            doubt(fmt::format("this says {} points, but the units come to {}.",
                              last_total->typed.points->text(), total.text()));
        }
        return std::move(army_);
    }

private:
    void doubt(const std::string& message) {
        warnings_.push_back(
            {fmt::format("Check {}: {}", in_quotes(line_->typed.name), message), file_, line_->number});
    }

    void pass(const PostLine& line, bool is_first) {
        const bool is_short =
            line.sense == Sense::words && words(line.text).size() <= 10 && !line.text.ends_with('.');
        const std::string heading = line.text.substr(0, line.text.find_last_not_of(": ") + 1);
        if (is_short && words(heading).size() <= 4 && has_any(heading, command_words)) {
            army_.commands.push_back({heading});
        } else if (is_short && army_.name.empty() && count_ == 0 && (is_first || !description_in(heading))) {
            army_.name = heading;
            const Period years = Period::found_in(heading);
            army_.year = years.from == years.to ? years.from : std::nullopt;
        } else if (is_short && !line.text.ends_with(':') && count_ > 0 && line.typed.phrases.size() < 3 &&
                   words(heading).size() <= 4 && description_in(heading)) {
            warnings_.push_back(
                {fmt::format("Passed over {}, which has no number. If it is a unit, put one before it.",
                             in_quotes(line.text)),
                 file_, line.number});
        } else {
            warnings_.push_back({fmt::format("Passed over {}, as {}.", in_quotes(line.text),
                                             line.sense == Sense::total ? "a total" : "prose"),
                                 file_, line.number});
        }
    }

    /// The role that some words name, and whether they are nothing else.
    [[nodiscard]] std::pair<const Role*, bool> role_in(const std::string& text) const {
        std::pair<const Role*, std::string> best;
        for (const Role& role : rules_.roles) {
            for (const std::string& phrase : {slug(role.name), role.id, replace_all(role.id, "-", "")}) {
                best = role.general && phrase.size() > best.second.size() && has_phrase(text, phrase)
                           ? std::pair(&role, phrase)
                           : best;
            }
        }
        for (const std::string_view word : general_words) {
            if (best.first == nullptr && has_phrase(text, word)) {
                const Role* vacant = vacant_general(army_, false);
                best = {vacant != nullptr ? vacant : general_role(rules_), std::string(word)};
            }
        }
        return {best.first, best.first != nullptr && slug(text).size() <= best.second.size() + 1};
    }

    /// By its name, then by a name that differs only in its ending or by a slip.
    const Troop* troop_called(const std::string& typed) {
        const std::string name = replace_all(slug(typed), "foot", "infantry");
        for (const std::string& spelling : {typed, name, name + "s", replace_all(name, "horse", "cavalry")}) {
            if (const Troop* troop = troops_.find(spelling)) {
                return troop;
            }
        }
        const std::vector<const Troop*> offered = troops_on_offer(army_);
        const auto near = std::ranges::find_if(offered, [&](const Troop* troop) {
            return name.size() > 5 && is_misspelling(name, slug(troop->name));
        });
        if (near != offered.end() &&
            description_in(typed).value_or((*near)->description).type == described_by((*near)->name).type) {
            doubt(fmt::format("taken as {}.", (*near)->name));
            return *near;
        }
        return nullptr;
    }

    /// The one troop of the list that shares the most words with the line.
    [[nodiscard]] const Troop* likeliest_in_list(const TypedLine& line) const {
        const auto stems = [](const std::string& text) {
            Texts all = words(slug(text), "-");
            std::ranges::for_each(
                all, [](std::string& word) { word.erase(word.size() - (word.ends_with('s') ? 1 : 0)); });
            return all;
        };
        const Texts typed = stems(line.name);
        std::multimap<std::ptrdiff_t, const Troop*, std::greater<>> ranked;
        for (const Troop& troop : army_.list->troops) {
            const Texts own = stems(troop.name);
            const auto shared =
                std::ranges::count_if(own, [&](const std::string& word) { return contains(typed, word); });
            if (shared > 0 &&
                (contains(own, typed.back()) || contains(typed, own.back()) ||
                 own.front() == typed.front()) &&
                arm_of(description_in(line.name).value_or(troop.description).type) ==
                    arm_of(troop.description.type)) {
                ranked.emplace(shared, &troop);
            }
        }
        return !ranked.empty() && ranked.count(ranked.begin()->first) == 1 ? ranked.begin()->second : nullptr;
    }

    /// In "Spearmen, heavy foot" the type is the later part, and the first is the unit's own name.
    Unit raise(TypedLine& line) {
        const Troop* troop = nullptr;
        for (auto phrase = line.phrases.begin();
             phrase != line.phrases.end() && troop == nullptr && line.facts.empty() && !army_.list;) {
            troop = troop_called(*phrase);
            phrase = troop != nullptr ? line.phrases.erase(phrase) : phrase + 1;
        }
        troop = troop != nullptr ? troop : troop_called(line.name);
        if (troop == nullptr && army_.list) {
            troop = likeliest_in_list(line);
            doubt(troop != nullptr ? fmt::format("taken as {}.", troop->name)
                                   : "the list has no such troop.");
        }
        const std::string name = capitalised(line.name);
        Unit unit = troop != nullptr ? raise_unit(army_, *troop)
                                     : Unit{.troop = name, .description = described_by(wording_of(line))};
        unit.name = name;
        if (!line.points && name.size() > 3 && parse_int(name.substr(name.size() - 2)) > 9) {
            doubt("its name ends in a number. If that is its cost, write it apart, as in 45 pts.");
        }
        // What is typed describes the unit better than a troop that only shares its name.
        if (!line.facts.empty() && !army_.list) {
            unit.overrides.clear();
        }
        if (troop == nullptr && line.facts.empty() && !description_in(wording_of(line))) {
            doubt(fmt::format("nothing says what they are, so they are taken as: {}.",
                              long_text(*unit.description)));
        }
        for (const Upgrade& upgrade :
             troop != nullptr && army_.list ? troop->upgrades : std::vector<Upgrade>()) {
            if (unit.upgrades.empty() &&
                (has_phrase(wording_of(line), slug(upgrade.name)) ||
                 (upgrade.type && has_phrase(wording_of(line), slug(name_of(*upgrade.type)))))) {
                unit.upgrades.push_back(upgrade.id);
            }
        }
        return unit;
    }

    /// Returns how many units the line is.
    int take_size(Unit& unit, const TypedLine& line) {
        if (!has_unit_sizes(rules_)) {
            // Where a unit is one base, "4 stands" are four units.
            const int bases = rules_.sized ? std::max(1, line.size.bases) : 1;
            return line.copies.value_or(1) *
                   std::min(line.lead.value_or(bases), static_cast<int>(ceiling::units) + 1);
        }
        if (line.size != Size()) {
            unit.size = line.size;
            if (line.lead > 1) {
                doubt(fmt::format("it gives its own size, so it is one unit. For {0} units, write {0}x.",
                                  *line.lead));
            }
            if (line.size.bases > 0 && line.size.figures % line.size.bases != 0) {
                doubt(fmt::format("{} figures do not go evenly on {} bases. Both stand as typed.",
                                  line.size.figures, line.size.bases));
            }
        } else if (line.lead) {
            unit.size = {*line.lead};
            // A general who is not paid for is often not counted either.
            const Role* role = find_id(rules_.roles, unit.role);
            const Profile profile = profile_of(army_, unit);
            unit.size.figures += role != nullptr && role->free && profile.base && profile.base->holds > 1 &&
                                         (*line.lead + 1) % profile.base->holds == 0
                                     ? 1
                                     : 0;
        }
        return line.lead == 0 ? 0 : line.copies.value_or(1);
    }

    /// Typed points win, but are kept as the unit's own only where the rules give something else.
    void take_points(Unit& unit, Points typed, int copies) {
        const Points derived = profile_of(army_, unit).points;
        if (!has_points(rules_) || derived == typed || derived * copies == typed) {
            return;
        }
        if (override_for(unit.overrides, rules_.id) == nullptr) {
            unit.overrides.push_back({rules_.id});
        }
        unit.overrides.back().points = Ratio{1, copies}.of_rounded_down(typed);
        unit.overrides.back().per = Per::unit;
        if (copies > 1 || !unit.description || !has_unit_sizes(rules_)) {
            doubt(fmt::format("the typed {} points stand, for the whole line. The rules give {}.",
                              typed.text(), (derived * copies).text()));
        }
    }

    /// Being given the general must not change a cost that was typed.
    void keep_typed_points() {
        Unit& first = unit_in(army_, UnitId{1});
        if (first_points_ && profile_of(army_, first).points != first_points_) {
            set_points(army_, first.id, first_points_, Per::unit);
        }
    }

    void add(TypedLine line) {
        const auto [named, is_only_role] = role_in(line.name);
        const bool says_whose = std::ranges::any_of(line.asides, [](const std::string& aside) {
            return fold(aside).starts_with("in ") || fold(aside).starts_with("with ");
        });
        if (is_only_role && (!named->alone || (says_whose && named->in_unit))) {
            unplaced_.insert(
                unplaced_.end(),
                static_cast<std::size_t>(std::min(line.lead.value_or(1), static_cast<int>(ceiling::units))),
                {named, line_});
            refuse_excess(0);
            return;
        }
        const Role* role = named != nullptr
                               ? named
                               : role_in(join(line.phrases, ", ") + ", " + join(line.asides, ", ")).first;
        std::erase_if(line.phrases, [&](const std::string& phrase) {
            return role_in(replace_all(phrase, "with ", "")).second;
        });
        const bool is_alone = is_only_role && line.size.figures <= 1;
        Unit unit = is_alone ? lone_general(*role) : raise(line);
        unit.role = role != nullptr && (is_alone || role->in_unit) ? role->id : "";
        Texts doubts;
        Texts notes = take_statistics(unit, line, rules_, doubts);
        append(notes, line.asides);
        unit.notes = capitalised(join(notes, ", "));
        std::ranges::for_each(doubts, [&](const std::string& text) { doubt(text); });
        const int copies = is_alone ? line.copies.value_or(line.lead.value_or(1)) : take_size(unit, line);
        if (line.points && copies > 0) {
            take_points(unit, *line.points, copies);
        }
        first_points_ =
            count_ == 0 && line.points ? std::optional(profile_of(army_, unit).points) : first_points_;
        enrol(unit, copies);
        if (role != nullptr && unit.role.empty()) {
            enrol(lone_general(*role), 1);
        }
    }

    void refuse_excess(int more) const {
        if (static_cast<std::size_t>(count_ + more) + unplaced_.size() > ceiling::units) {
            throw Error(fmt::format("An army may have at most {} units.", ceiling::units), file_,
                        line_->number);
        }
    }

    void enrol(const Unit& unit, int copies) {
        refuse_excess(copies);
        if (copies == 0) {
            doubt("its number is 0, so it was left out.");
        }
        for (int copy = 0; copy < copies; ++copy) {
            Unit& added = army_.commands.back().units.emplace_back(unit);
            added.id = UnitId{++count_};
            const int alike = ++names_[unit.name];
            added.name += alike > 1 ? fmt::format(" {}", alike) : "";
            added.role = copy == 0 || (unit.size.figures == 1 && unit.troop.empty()) ? unit.role : "";
        }
    }

    /// A general on a line of his own goes with the unit that the line speaks of, else with the first that is
    /// free.
    void place(const Role& role) {
        const TypedLine& line = line_->typed;
        const std::string hint = "-" + slug(join(line.asides, " ") + " " + join(line.phrases, " "));
        std::vector<const Unit*> free = units_of(army_);
        std::erase_if(free, [](const Unit* unit) { return !unit->role.empty(); });
        if (free.empty()) {
            throw Error(fmt::format("No unit is left for this {} to be with.", fold(role.name)), file_,
                        line_->number);
        }
        const auto meant = std::ranges::find_if(free, [&](const Unit* unit) {
            return std::ranges::any_of(words(slug(unit->name), "-"), [&](const std::string& word) {
                return word.size() > 4 &&
                       hint.find("-" + word.substr(0, word.size() - 1)) != std::string::npos;
            });
        });
        Unit& host = unit_in(army_, (meant != free.end() ? *meant : free.front())->id);
        if (meant == free.end()) {
            doubt(fmt::format("a {} must be with a unit, and is with {}.", fold(role.name), host.name));
        }
        host.role = role.id;
        host.notes =
            join_present({host.notes, line.phrases.empty() ? "" : "with " + line.phrases.front()}, ", ");
        host.notes = capitalised(host.notes);
    }

    Army army_;
    const Ruleset& rules_;
    TroopIndex troops_;
    const std::string& file_;
    Warnings& warnings_;
    const PostLine* line_ = nullptr;
    int count_ = 0;
    /// What the first unit costs, if its line says.
    std::optional<Points> first_points_;
    std::map<std::string, int> names_;
    std::vector<std::pair<const Role*, const PostLine*>> unplaced_;
};

}  // namespace

std::optional<Army> read_typed_army(std::string_view text, const std::string& file, const Sources& sources,
                                    Warnings& warnings) {
    const std::vector<PostLine> lines = lines_of(text, file);
    if (std::ranges::none_of(lines, [](const PostLine& line) {
            return line.sense == Sense::unit && is_plainly_unit(line.typed);
        })) {
        return std::nullopt;
    }
    if (lines.size() > most_lines) {
        throw Error(
            fmt::format("There are too many lines: an army may have at most {} units.", ceiling::units), file,
            lines.back().number);
    }
    const Snapshot<Ruleset> rules =
        sources.given_rules ? sources.given_rules : sources.ruleset(rules_by_style(lines));
    if (!sources.given_rules) {
        warnings.push_back(
            {fmt::format("No rules were given, so it was read under {}, going by its style.", rules->name),
             file});
    }
    Army army = ArmyReader(new_army(rules, sources.given_list), file, warnings).read(lines);
    return unit_count(army) > 0 ? std::optional(std::move(army)) : std::nullopt;
}

}  // namespace muster
