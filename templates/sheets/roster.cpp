#include <fmt/core.h>

#include "model/armies/headcounts.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/rules/distances.h"
#include "model/scenarios/special_rules.h"
#include "templates/map/counters.h"
#include "templates/sheets/house_style.h"
#include "templates/sheets/scenario_notes.h"
#include "templates/sheets/sheets.h"
#include "templates/sheets/tick_boxes.h"
#include "templates/wording.h"

namespace muster {
namespace {

/// An army of up to this many units has room on its page for wider rows.
constexpr std::size_t roomy_units = 12;

class Roster {
public:
    Roster(const Army& army, const std::optional<Posting>& posting, double width)
        : army_(army),
          rules_(*army.rules),
          posting_(posting),
          width_(width),
          profiles_(posting ? profiles_in_play(posting->scenario, posting->side) : profiles_of(army)),
          totals_(totals_of(army, profiles_)),
          factor_(distance_factor(rules_, army.scale)) {
        // Statistics that only generals have would leave a column nearly empty, so they go beside the name
        // instead.
        for (const Stat& stat : rules_.stats) {
            const auto has_it = [&](const Profile& unit) {
                return (!unit.general || profiles_.size() == 1) && find_id(unit.stats, stat.id) != nullptr;
            };
            (std::ranges::any_of(profiles_, has_it) ? stats_ : side_stats_).push_back(&stat);
        }
        for (const DiceTable& table : rules_.tables) {
            if (!table.heading.empty()) {
                checks_.push_back(&table);
            }
        }
    }

    [[nodiscard]] Strips top() const {
        const std::string kicker =
            posting_ ? fmt::format("{} · side {}", posting_->scenario.name, posting_->side == 0 ? 'A' : 'B')
                     : "Army roster";
        const std::string facts =
            join_present({rules_.name, army_.list ? army_.list->name + " list" : "",
                          army_.year ? army_.year->text() : "", totals_text(army_, totals_)},
                         " · ");
        return banner(kicker, army_.name, facts, width_,
                      posting_ ? side_colour(posting_->side) : ink::accent);
    }

    [[nodiscard]] Strips body(const std::vector<Finding>& findings) const {
        Strips strips = profiles_.empty() ? paragraph({{"This army has no units yet.", type::aside}}, width_)
                                          : lay_out(units(), width_);
        if (posting_) {
            const auto& [scenario, side] = *posting_;
            Strips briefing = briefing_notes(scenario.sides.at(side), width_);
            stack(briefing, start_notes(scenario, side, width_), 0.6);
            stack(briefing, special_rule_notes(scenario, side, width_), 0.6);
            stack(strips, section("Briefing", std::move(briefing), width_));
        }
        stack(strips, section("In play", play_notes(), width_));
        stack(strips, section(verdict(findings), finding_notes(findings), width_));
        if (findings.empty()) {
            stack(strips,
                  paragraph({{"Legal. ", type::strong}, {"The army keeps every limit.", type::cell}}, width_),
                  3);
        }
        stack(strips, section("Notes", paragraphs(army_.notes, type::cell, width_), width_));
        stack(strips, paragraph(key(), width_), 3);
        return strips;
    }

private:
    [[nodiscard]] Table units() const {
        Table table{.columns = {{"", Align::left}, {"Unit", Align::left, true}},
                    .padding = profiles_.size() > roomy_units ? 0.7 : 1.6};
        if (rules_.sized) {
            append(table.columns,
                   {{"Figs", Align::right}, {capitalised(rules_.nouns.of(Measure::bases)), Align::right}});
        }
        for (const Stat* stat : stats_) {
            table.columns.push_back({stat->heading, Align::centre, true});
        }
        for (const DiceTable* check : checks_) {
            table.columns.push_back({check->heading, Align::centre, true});
        }
        if (has_points(rules_)) {
            table.columns.push_back({"Points", Align::right});
        }

        std::optional<std::size_t> command;
        for (const Profile& unit : profiles_) {
            if (command != unit.command && shows_commands(army_)) {
                const Run title{command_title(army_, unit.command), {9.5, Face::bold, ink::accent}};
                table.rows.push_back(
                    {.below = paragraph({title}, width_ - 2 * cell_margin), .keep_with_next = true});
            }
            command = unit.command;
            table.rows.push_back(unit_row(unit));
        }
        for (const Choice* choice :
             has_points(rules_) ? priced_choices(army_) : std::vector<const Choice*>()) {
            Table::Row& row = table.rows.emplace_back(Table::Row{std::vector<Runs>(table.columns.size())});
            row.cells[1] = {{choice->name, type::strong}};
            row.cells.back() = {{choice->points.text(), type::cell}};
        }
        if (rules_.sized || has_points(rules_)) {
            table.rows.back().keep_with_next = true;
            table.rows.push_back(total_row(table.columns.size()));
        }
        return table;
    }

    [[nodiscard]] Runs name_cell(const Profile& unit) const {
        std::vector<std::string> remarks;
        for (const Stat* stat : side_stats_) {
            const std::string value = shown_stat(unit, *stat, factor_);
            std::string noun = fold(stat->heading);
            if (value == "1" && noun.ends_with('s')) {
                noun.pop_back();
            }
            remarks.push_back(
                value.empty() || stat->kind != StatKind::number ? value : fmt::format("{} {},", value, noun));
        }
        if (const Role* role = find_id(rules_.roles, unit.role);
            role != nullptr && role->name != unit.unit->name) {
            // A name with capitals inside it, such as C-in-C, keeps them.
            remarks.push_back(capitalised(fold(role->name)) == role->name ? fold(role->name) : role->name);
        }
        const std::string title = join(words(join_present(remarks, " "), ","), ", ");
        const Contingent* contingent =
            army_.list ? find_id(army_.list->contingents, unit.contingent) : nullptr;
        const Trait* nation = unit.nation != army_.nation ? find_id(rules_.nations, unit.nation) : nullptr;
        const bool renamed = unit.entry != nullptr && !unit.unit->name.starts_with(unit.entry->name);
        const std::string aside = join_present(
            {renamed ? unit.entry->name : "", title, join(upgrade_names(unit), ", "),
             contingent != nullptr ? contingent->name : "", nation != nullptr ? nation->name : "",
             has_unit_sizes(rules_) && headcount(unit) != unit.size.figures ? headcount_text(unit) : ""},
            ", ");
        Runs runs{{(unit.is_part ? "+ " : "") + unit.unit->name, type::strong}, {" " + aside, type::aside}};
        // Tick boxes have the description beside them. Without them, sized units need it here for their
        // weapons.
        if (rules_.sized && rules_.tracks.empty() && unit.description != nullptr) {
            runs.push_back({"\n" + short_text(*unit.description), {7.5, Face::italic, ink::grey}});
        }
        return runs;
    }

    [[nodiscard]] Table::Row unit_row(const Profile& unit) const {
        const int number = static_cast<int>(&unit - profiles_.data()) + 1;
        Table::Row row;
        const auto add = [&](std::string text, TextStyle style = type::cell) {
            row.cells.push_back({{std::move(text), style}});
        };
        add(posting_ ? unit_tag(posting_->side, number) : std::to_string(number),
            {9, Face::bold, posting_ ? side_colour(posting_->side) : ink::grey});
        row.cells.push_back(name_cell(unit));
        if (rules_.sized) {
            add(std::to_string(unit.size.figures));
            add(std::to_string(unit.size.bases));
        }
        for (const Stat* stat : stats_) {
            add(shown_stat(unit, *stat, factor_, "–"));
        }
        for (const DiceTable* check : checks_) {
            const int modifier =
                standing_modifier(army_, unit, check->id) +
                (posting_ ? special_modifier(posting_->scenario, {posting_->side, unit.unit->id}, check->id)
                          : 0);
            add(signed_text(modifier), modifier == 0 ? TextStyle{9, Face::regular, ink::grey} : type::strong);
        }
        if (has_points(rules_)) {
            add(marked(unit.points.text(), unit.house_points));
        }
        row.below = tick_boxes(unit, rules_, width_ - 2 * cell_margin);
        stack(row.below, paragraphs(unit_notes(*unit.unit), type::aside, width_ - 2 * cell_margin));
        if (posting_) {
            stack(row.below, paragraphs(modifiers_text(posting_->scenario, {posting_->side, unit.unit->id}),
                                        type::small_strong, width_ - 2 * cell_margin));
        }
        return row;
    }

    [[nodiscard]] Table::Row total_row(std::size_t columns) const {
        Table::Row row{std::vector<Runs>(columns)};
        row.cells[1] = {{"Total", type::strong}};
        if (rules_.sized) {
            row.cells[2] = {{std::to_string(totals_.figures), type::strong}};
        }
        for (const Track& track : rules_.tracks) {
            const auto column =
                static_cast<std::size_t>(std::ranges::find(stats_, track.stat, &Stat::id) - stats_.begin());
            const TrackTotal total = track_total(track, profiles_);
            if (column < stats_.size()) {
                row.cells[column + (rules_.sized ? 4 : 2)] = {
                    {marked(total.start.text(), total.house), type::strong}};
            }
        }
        if (has_points(rules_)) {
            row.cells.back() = {{marked(totals_.points.text(), totals_.house_points), type::strong}};
        }
        return row;
    }

    [[nodiscard]] Strips play_notes() const {
        Strips strips;
        const auto note = [&](const std::string& title, const std::string& text) {
            if (!text.empty()) {
                stack(strips, paragraph({{title + ". ", type::strong}, {text, type::cell}}, width_), 0.6);
            }
        };
        for (const Track& track : rules_.tracks) {
            const Stat& stat = *find_id(rules_.stats, track.stat);
            const TrackTotal total = track_total(track, profiles_);
            const std::string breaks =
                total.breaks_at ? fmt::format("{} {} or less, of {}.", track.breaks_text, *total.breaks_at,
                                              marked(total.start.text(), total.house))
                                : "";
            note(stat.heading, join_present({track.marks_text, breaks,
                                             stat.secret ? "Keep this sheet from your opponent." : ""},
                                            " "));
        }
        if (rules_.sized && !rules_.tracks.empty()) {
            note("Figures", "Strike out a circle for each figure lost.");
        }
        const auto tallies = tally_texts(army_, profiles_);
        for (std::size_t index = 0; index < tallies.size(); ++index) {
            const auto& [name, figures] = tallies[index];
            note(fmt::format("{} {}", name, figures),
                 rules_.tallies[index].text.empty() ? " " : rules_.tallies[index].text);
        }
        note("Options", choice_texts(army_).empty() ? "" : join(choice_texts(army_), ", ") + ".");
        note("Historical numbers", headcounts_text());
        note("Scale", scale_text(rules_, army_.scale));
        for (const Trait* nation : nation_traits(rules_, army_.nation)) {
            note(nation->name, trait_text(*nation, rules_));
        }
        std::vector<std::string> benefits;
        for (const std::string& id : army_.benefits) {
            const Trait& benefit = *find_id(rules_.benefits, id);
            benefits.push_back(fmt::format("{}: {}", benefit.name, trait_text(benefit, rules_)));
        }
        if (army_.legendary || !benefits.empty()) {
            note("Legendary general", join_present({"See the reference sheet.", join(benefits, " ")}, " "));
        }
        if (!checks_.empty()) {
            note("Checks",
                 "The columns hold each unit's standing modifier, with all of the above counted in.");
        }
        if (army_.seed) {
            note("Seed", fmt::format("{} rolled this army.", *army_.seed));
        }
        return strips;
    }

    [[nodiscard]] std::string headcounts_text() const {
        std::vector<std::string> parts;
        for (const TroopCount& troop : troop_counts(army_)) {
            if (troop.men > 0) {
                parts.push_back(fmt::format("{} {}", troop.name, grouped_digits(troop.men)));
            }
        }
        if (parts.empty()) {
            return {};
        }
        return join(parts, ", ") +
               (army_.men_per_figure ? fmt::format(", at 1:{}.", *army_.men_per_figure) : ".");
    }

    [[nodiscard]] Strips finding_notes(const std::vector<Finding>& findings) const {
        Strips strips;
        for (const Finding& finding : findings) {
            const Run marker{finding_status(finding),
                             {8, Face::bold, finding.waived ? ink::grey : ink::accent}};
            stack(strips,
                  hanging(marker, {{finding.message, type::cell}, {" " + finding.reason, type::aside}},
                          width_, 14),
                  0.4);
        }
        return strips;
    }

    /// Only the abbreviations that this roster uses.
    [[nodiscard]] Runs key() const {
        Runs runs;
        const auto explain = [&](const std::string& brief, const std::string& meaning) {
            if (fold(brief) == fold(meaning)) {
                return;
            }
            if (!runs.empty()) {
                runs.back().text += " · ";
            }
            append(runs, {{brief + "\u00A0", {7.5, Face::bold, ink::grey}},
                          {meaning, {7.5, Face::regular, ink::grey}}});
        };
        for (const Stat* stat : stats_) {
            if (stat->heading != stat->name) {
                explain(stat->heading, fold(stat->name));
            }
            for (const Term& term : stat->values) {
                const auto uses_it = [&](const Profile& unit) {
                    const StatValue* value = find_id(unit.stats, stat->id);
                    return value != nullptr && value->text == term.id;
                };
                if (!stat->closed && std::ranges::any_of(profiles_, uses_it)) {
                    explain(term.id, term.name);
                }
            }
        }
        for (const DiceTable* check : checks_) {
            explain(check->heading, fold(check->name));
        }
        return runs;
    }

    const Army& army_;
    const Ruleset& rules_;
    const std::optional<Posting>& posting_;
    double width_;
    std::vector<Profile> profiles_;
    Totals totals_;
    Ratio factor_;
    std::vector<const Stat*> stats_;
    std::vector<const Stat*> side_stats_;
    std::vector<const DiceTable*> checks_;
};

}  // namespace

std::vector<Page> roster_pages(const Army& army, const std::vector<Finding>& findings,
                               const std::optional<Posting>& posting, Paper paper) {
    const Frame frame{paper};
    const Roster roster(army, posting, frame.width());
    return flow(frame, roster.top(), roster.body(findings),
                posting ? fmt::format("{}: {}", posting->scenario.name, army.name) : army.name);
}

}  // namespace muster
