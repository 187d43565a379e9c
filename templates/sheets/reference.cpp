// The quick reference sheet. Its tables are generated from the same data that the dice and the rosters use.
#include <fmt/core.h>

#include "model/armies/army_edits.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/rules/distances.h"
#include "templates/sheets/house_style.h"
#include "templates/sheets/sheets.h"
#include "templates/wording.h"

namespace muster {
namespace {

constexpr TextStyle text_style{9};
constexpr TextStyle lead_style{9, Face::bold};
constexpr double part_gap = 1.2;
/// A section shorter than this stays in one column.
constexpr double tallest_whole_section = 100;

using Modifiers = std::vector<const Modifier*>;

std::string chance_text(Chance chance) {
    if (chance.out_of == 0) {
        return {};
    }
    const bool whole_percent = chance.out_of != 6 && chance.ways * 100 % chance.out_of == 0;
    return whole_percent ? fmt::format("{}%", chance.ways * 100 / chance.out_of)
                         : fmt::format("{}/{}", chance.ways, chance.out_of);
}

class Reference {
public:
    Reference(const Ruleset& rules, const Scale& scale, double width)
        : rules_(rules), scale_(scale), factor_(distance_factor(rules, scale)), width_(width) {}

    Strips body() {
        Strips strips;
        for (const ReferenceSection& each : rules_.reference) {
            Strips content;
            for (const ReferencePart& part : each.parts) {
                stack(content, lay_out_part(part), content.empty() ? 0.3 : part_gap);
            }
            if (height_of(content) < tallest_whole_section) {
                content = kept(std::move(content));
            }
            stack(strips, section(each.title, std::move(content), width_));
        }
        return strips;
    }

private:
    [[nodiscard]] Run run(std::string_view text, const TextStyle& style = text_style) const {
        return {scale_distances(text, factor_), style};
    }

    Strips lay_out_part(const ReferencePart& part) {
        switch (part.kind) {
            case PartKind::text:
                return paragraphs(run(part.text).text, text_style, width_);
            case PartKind::points:
                return points(part.text);
            case PartKind::grid:
                return grid(part.rows);
            case PartKind::table:
                return dice_table(*find_id(rules_.tables, part.table));
            case PartKind::standing:
                return standing();
            case PartKind::sequence:
                return sequence();
            case PartKind::orders:
                return terms(rules_.orders, [](const Term& order) { return order.text; });
            case PartKind::formations:
                return terms(rules_.formations, [](const Formation& formation) { return formation.text; });
            case PartKind::terrain:
                return terms(rules_.terrain,
                             [&](const TerrainType& terrain) { return terrain_text(terrain, rules_); });
            case PartKind::nations:
                return terms(rules_.nations, [&](const Trait& nation) { return trait_text(nation, rules_); });
            case PartKind::benefits:
                return benefits();
            case PartKind::basing:
                return basing();
            case PartKind::troops:
                return troops(part.stats);
        }
        return {};
    }

    [[nodiscard]] Strips points(const std::string& text) const {
        Strips strips;
        for (const std::string& point : words(text, "\n")) {
            stack(strips, hanging({"•", text_style}, {run(point)}, width_, 3), 0.3);
        }
        return strips;
    }

    [[nodiscard]] Strips grid(const std::vector<std::vector<std::string>>& rows) const {
        if (rows.empty()) {
            return {};
        }
        Table table;
        for (const std::string& title : rows.front()) {
            table.columns.push_back(
                {title, table.columns.empty() ? Align::left : Align::right, table.columns.empty()});
        }
        for (std::size_t index = 1; index < rows.size(); ++index) {
            Table::Row& row = table.rows.emplace_back();
            for (const std::string& cell : rows[index]) {
                row.cells.push_back({run(cell)});
            }
        }
        return kept(lay_out(table, width_));
    }

    template <class Item, class Explain>
    [[nodiscard]] Strips terms(const std::vector<Item>& items, Explain explain) const {
        Table table{.columns = {{}, {.grows = true}}};
        for (const Item& item : items) {
            if (const std::string text = explain(item); !text.empty()) {
                table.rows.push_back({{{run(item.name, lead_style)}, {run(text)}}});
            }
        }
        return kept(lay_out(table, width_));
    }

    Strips dice_table(const DiceTable& dice) {
        Table table{.columns = {{dice.dice.text(), Align::centre},
                                {marked(dice.name, dice.house), Align::left, true},
                                {"Chance", Align::right}}};
        const std::vector<Chance> odds = chances(dice);
        for (std::size_t index = 0; index < dice.rows.size(); ++index) {
            const TableRow& row = dice.rows[index];
            const std::string rolls =
                row.from == row.to ? std::to_string(row.from) : fmt::format("{}–{}", row.from, row.to);
            table.rows.push_back(
                {{{run(rolls, lead_style)},
                  {run(row.text.empty() ? row.name : fmt::format("{}: {}", row.name, row.text))},
                  {run(chance_text(odds[index]), {8, Face::regular, ink::grey})}}});
        }
        Strips strips = lay_out(table, width_);
        stack(strips, situations(dice), 0.5);
        return kept(std::move(strips));
    }

    /// A table that has all of an earlier one's many modifiers refers back, and lists only its own.
    Strips situations(const DiceTable& dice) {
        constexpr std::size_t worth_a_reference = 8;
        Modifiers own;
        for (const Modifier& modifier : rules_.modifiers) {
            if (!modifier.situation.empty() && contains(modifier.tables, dice.id)) {
                own.push_back(&modifier);
            }
        }
        Modifiers listed = own;
        Strips strips;
        for (const auto& earlier : printed_) {
            const Modifiers& shared = earlier.second;
            if (shared.size() < worth_a_reference || !std::ranges::includes(own, shared)) {
                continue;
            }
            std::erase_if(listed, [&](const Modifier* modifier) { return contains(shared, modifier); });
            const std::string text =
                fmt::format("Modifiers as for {}{}", earlier.first, listed.empty() ? "." : ", and:");
            strips = hanging({}, {run(text, type::aside)}, width_, cell_margin);
            break;
        }
        printed_.emplace_back(dice.name, own);

        std::map<int, std::vector<std::string>, std::greater<>> by_amount;
        for (const Modifier* modifier : listed) {
            by_amount[modifier->amount].push_back(modifier->text);
        }
        Table table{.columns = {{.align = Align::right}, {.grows = true}}, .padding = 0.15, .ruled = false};
        for (const auto& [amount, texts] : by_amount) {
            table.rows.push_back(
                {{{run(signed_text(amount), type::small_strong)}, {run(join(texts, "; "), type::small)}}});
        }
        stack(strips, lay_out(table, width_));
        return strips;
    }

    [[nodiscard]] Strips standing() const {
        Table table{.columns = {{}, {.align = Align::right}, {.grows = true}}};
        for (const Modifier& modifier : rules_.modifiers) {
            if (!modifier.situation.empty()) {
                continue;
            }
            table.rows.push_back({{{run(modifier.text)},
                                   {run(signed_text(modifier.amount), lead_style)},
                                   {run(tables_text(modifier.tables, rules_))}}});
        }
        return kept(lay_out(table, width_));
    }

    Strips sequence() {
        Strips strips;
        int number = 0;
        for (const Phase& phase : rules_.phases) {
            const Run marker{std::to_string(++number), {9, Face::bold, ink::accent}};
            Strips text = hanging(marker, {run(phase.name + ". ", lead_style), run(phase.text)}, width_, 4.5);
            stack(strips, kept(std::move(text), !phase.tables.empty()),
                  phase.tables.empty() && number > 1 ? 1 : 2);
            for (const std::string& table : phase.tables) {
                stack(strips, dice_table(*find_id(rules_.tables, table)), 0.6);
            }
        }
        return strips;
    }

    [[nodiscard]] Strips benefits() const {
        const DiceTable* dice =
            rules_.random_army ? find_id(rules_.tables, rules_.random_army->benefits) : nullptr;
        std::vector<Trait> numbered = rules_.benefits;
        for (const TableRow& row : dice != nullptr ? dice->rows : std::vector<TableRow>()) {
            Trait& benefit = *find_id(numbered, row.value);
            benefit.name = fmt::format("{} {}", row.from, benefit.name);
        }
        return terms(numbered, [&](const Trait& benefit) { return trait_text(benefit, rules_); });
    }

    [[nodiscard]] Strips basing() const {
        const Basing* chosen = basing_for(rules_, scale_);
        if (chosen == nullptr) {
            return {};
        }
        std::vector<std::vector<std::string>> rows{{chosen->name, "Holds", "Width × depth"}};
        for (const BaseSize& base : base_sizes(rules_, *chosen)) {
            const std::string size = fmt::format("{} × {} mm", base.width.in_units(LengthUnit::mm).text(),
                                                 base.depth.in_units(LengthUnit::mm).text());
            rows.push_back({marked(base.name, base.house), std::to_string(base.holds), size});
        }
        return grid(rows);
    }

    [[nodiscard]] Strips troops(const std::vector<std::string>& stats) const {
        const Army army = new_army(Snapshot(rules_), {});
        std::vector<std::vector<std::string>> rows{{"Troops"}};
        for (const std::string& id : stats) {
            rows[0].push_back(find_id(rules_.stats, id)->heading);
        }
        for (const Troop& troop : rules_.troops) {
            const Unit unit = raise_unit(army, troop);
            const Profile profile = profile_of(army, unit);
            std::vector<std::string>& row = rows.emplace_back(1, troop.name);
            for (const std::string& id : stats) {
                const Stat& stat = *find_id(rules_.stats, id);

                // The grid scales plain distances itself.
                const Ratio factor = stat.kind == StatKind::distance ? Ratio() : factor_;
                row.push_back(shown_stat(profile, stat, factor, "–"));
            }
        }
        return grid(rows);
    }

    const Ruleset& rules_;
    const Scale& scale_;
    Ratio factor_;
    double width_;
    std::vector<std::pair<std::string, Modifiers>> printed_;
};

}  // namespace

std::vector<Page> reference_pages(const Ruleset& rules, const Scale& scale, Paper paper) {
    const Frame frame{paper, 2};
    const std::string facts = join_present({rules.credit, scale_text(rules, scale)}, " ");
    return flow(frame, banner("Quick reference", rules.name, facts, frame.width()),
                Reference(rules, scale, frame.column_width()).body(), rules.name + ": quick reference");
}

}  // namespace muster
