#include <fmt/core.h>

#include "importers/sheets/forms.h"
#include "importers/sheets/record.h"
#include "importers/troop_index.h"
#include "importers/unrecognised.h"
#include "model/armies/army_edits.h"
#include "model/armies/roles.h"
#include "model/armies/totals.h"
#include "model/core/ceilings.h"
#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster::sheets {
namespace {

class ArmyReader {
public:
    ArmyReader(const Sheet& sheet, Army army, Warnings& warnings)
        : sheet_(sheet), warnings_(warnings), army_(std::move(army)), troops_(army_) {}

    Army read() {
        for (const Row& row : sheet_.rows) {
            add_row(Record(sheet_, row));
        }
        if (count_ == 0) {
            throw Unrecognised("There are headings, but no units under them.", sheet_.file,
                               sheet_.header.line);
        }
        read_settings();
        place_generals();
        if (!sheet_.has(Heading::general) && !sheet_.has(Heading::role) && give_general_if_missing(army_)) {
            warnings_.push_back({"There is no General column, so the general is with the first unit.",
                                 sheet_.file, sheet_.header.line});
        }
        doubt_points();
        return std::move(army_);
    }

private:
    /// Points are for each figure. A total that is just the sum of the cells suggests that they were not
    /// meant so.
    void doubt_points() {
        if (!sheet_.has(Heading::points) || sheet_.totals.empty()) {
            return;
        }
        Points cells;
        for (const Row& row : sheet_.rows) {
            cells += Record(sheet_, row).amount(Heading::points).value_or(Points());
        }
        const Record last(sheet_, sheet_.totals.back());
        if (const Points total = totals_of(army_).points;
            Points::parse(last.text(Heading::points)) == cells && total != cells) {
            warnings_.push_back(
                {fmt::format("This says {} points, but the army comes to {}, since Points are for each "
                             "figure. If they are for each unit, add a column \"Points per\" that says unit.",
                             cells.text(), total.text()),
                 sheet_.file, last.line()});
        }
    }

    void read_settings() {
        const auto once = [&](Heading heading) { return said_once(sheet_, heading); };
        army_.name = once(Heading::army).text(Heading::army);
        army_.year = once(Heading::dates).period(Heading::dates).from;
        army_.game = {
            once(Heading::game_scale).whole(Heading::game_scale, 1, ceiling::game_scale).value_or(1),
            once(Heading::budget).amount(Heading::budget)};
        if (army_.game.budget.value_or(Points()) < Points()) {
            once(Heading::budget).fail(Heading::budget, "a budget cannot be below 0.");
        }
        for (const std::string& choice : words(once(Heading::choices).text(Heading::choices), ",;")) {
            try {
                set_choice(army_, choice, true);
            } catch (const Error&) {
                warnings_.push_back(
                    {fmt::format("The choice {} is not on offer, and was left out.", in_quotes(choice)),
                     sheet_.file, once(Heading::choices).line()});
            }
        }
        if (!sheet_.has(Heading::choices)) {
            take_needed_choices(army_);
        }
    }

    void add_row(const Record& record) {
        const int copies = record.whole(Heading::count, 0, static_cast<int>(ceiling::units)).value_or(1);
        if (count_ + copies > static_cast<int>(ceiling::units)) {
            record.fail(Heading::troop, fmt::format("an army may have at most {} units.", ceiling::units));
        }
        if (const Role* role = role_named(record.troop_name());
            role != nullptr && !role->alone && role->general &&
            troops_.find(record.troop_name()) == nullptr) {
            unplaced_.insert(unplaced_.end(), static_cast<std::size_t>(copies), {role, record.line()});
            return;
        }
        const Unit unit = read_unit(record);
        const std::string command_name = record.text(Heading::command);
        auto command = std::ranges::find(army_.commands, fold(command_name),
                                         [](const Command& known) { return fold(known.name); });
        if (command == army_.commands.end()) {
            command = army_.commands.insert(command, {command_name});
        }
        for (int copy = 1; copy <= copies; ++copy) {
            Unit& added = command->units.emplace_back(unit);
            added.id = UnitId{++count_};
            if (copies > 1) {
                added.name += fmt::format(" {}", copy);
            }
        }
    }

    [[nodiscard]] const Role* role_named(const std::string& typed) const {
        const std::string key = replace_all(slug(typed), "-", "");
        const auto found = std::ranges::find_if(army_.rules->roles, [&](const Role& role) {
            return key == replace_all(slug(role.name), "-", "") || key == replace_all(role.id, "-", "");
        });
        return found == army_.rules->roles.end() ? nullptr : &*found;
    }

    /// A general who cannot stand alone, but was given a row of his own, goes with the first unit that is
    /// free.
    void place_generals() {
        for (const auto& [role, line] : unplaced_) {
            const std::vector<const Unit*> units = units_of(army_);
            const auto host = std::ranges::find(units, "", &Unit::role);
            if (host == units.end()) {
                throw Error(fmt::format("No unit is left for this {} to be with.", fold(role->name)),
                            sheet_.file, line);
            }
            set_role(army_, (*host)->id, role->id);
            warnings_.push_back(
                {fmt::format("A {} must be with a unit, and is with {}.", fold(role->name), (*host)->name),
                 sheet_.file, line});
        }
    }

    /// Either cell may name a role. A plain "yes" under General is the most senior general not yet given.
    [[nodiscard]] const Role* read_role(const Record& record, bool may_be_alone) const {
        if (const std::string typed = record.text(Heading::role); !typed.empty()) {
            if (role_named(typed) == nullptr) {
                record.fail(Heading::role,
                            fmt::format("{} has no role {}. It has: {}.", army_.rules->name, in_quotes(typed),
                                        join(ids_of(army_.rules->roles), ", ")));
            }
            return role_named(typed);
        }
        if (const Role* named = role_named(record.text(Heading::general))) {
            return named;
        }
        const Role* called = may_be_alone ? role_named(record.troop_name()) : nullptr;
        if (called != nullptr && called->alone) {
            return called;
        }
        if (!record.ticked(Heading::general) && !(may_be_alone && slug(record.troop_name()) == "general")) {
            return nullptr;
        }
        const Role* vacant = vacant_general(army_, false);
        return vacant != nullptr ? vacant : general_role(*army_.rules);
    }

    /// The ruleset's own code for a type, such as PX, stands for its troop of that id.
    [[nodiscard]] const Troop* coded_troop(const Record& record) const {
        const std::string typed = record.text(Heading::type);
        const auto is_neutral = [&](std::string_view name) { return fold(name) == fold(typed); };
        if (std::ranges::any_of(names_of<TroopType>, is_neutral)) {
            return nullptr;
        }
        const Troop* coded = find_id(army_.rules->troops, slug(typed));
        return coded != nullptr || meaning_of<TroopType>(typed) ? coded : troops_.find(typed);
    }

    Unit read_unit(const Record& record) {
        const Ruleset& rules = *army_.rules;
        const std::string typed = record.troop_name();
        const Troop* troop = troops_.find(typed);
        // Without a list, the ruleset's troop of that name stands in only when the row describes nothing
        // itself.
        const bool describes_itself = !army_.list && !record.text(Heading::type).empty();
        if (describes_itself) {
            troop = coded_troop(record);
        }
        const bool is_one_figure =
            troop == nullptr && record.whole(Heading::figures, 1, ceiling::figures).value_or(1) == 1;
        const Role* role = read_role(record, is_one_figure);

        Unit unit = troop != nullptr ? raise_unit(army_, *troop) : Unit{.name = typed, .troop = typed};
        const bool could_be_unit = role != nullptr && role->in_unit && describes_itself &&
                                   record.text(Heading::figures).empty() && role_named(typed) == nullptr;
        if (is_one_figure && role != nullptr && role->alone && !could_be_unit) {
            unit.description = record.description(*role->alone);
            unit.size.figures = 1;
        } else if (troop == nullptr) {
            unit.description = record.new_description(typed, warnings_);
        } else if (describes_itself) {
            unit.name = typed;
            unit.description = record.equipped(troop->description);
        } else if (const Description described = record.description(troop->description);
                   described != troop->description) {
            unit.description = described;
        }
        unit.role = role != nullptr ? role->id : "";
        read_upgrades(record, troop, unit);
        if (const std::string name = record.text(Heading::unit); !name.empty()) {
            unit.name = name;
        }
        unit.notes = record.text(Heading::notes);
        read_size(record, unit);
        read_nation(record, unit);
        for (const Override& own : record.overrides(rules)) {
            merge(unit, own);
        }
        return unit;
    }

    static void read_upgrades(const Record& record, const Troop* troop, Unit& unit) {
        const std::vector<Upgrade> offered = troop != nullptr ? troop->upgrades : std::vector<Upgrade>();
        for (const std::string& typed : words(record.text(Heading::upgrades), ",;+")) {
            const auto found = std::ranges::find_if(offered, [&](const Upgrade& upgrade) {
                return upgrade.id == typed || upgrade.id == slug(typed) || slug(upgrade.name) == slug(typed);
            });
            if (found == offered.end()) {
                record.fail(
                    Heading::upgrades,
                    fmt::format("{} has no upgrade {}.{}", unit.name, in_quotes(typed),
                                offered.empty() ? "" : " It has: " + join(ids_of(offered), ", ") + "."));
            }
            unit.upgrades.push_back(found->id);
        }
    }

    static void read_size(const Record& record, Unit& unit) {
        const auto count = [&](Heading heading) {
            return record.whole(heading, 1, ceiling::figures).value_or(0);
        };
        const Size size{count(Heading::figures), count(Heading::bases), count(Heading::models)};
        if (size != Size()) {
            unit.size = size;
        }
    }

    void read_nation(const Record& record, Unit& unit) const {
        unit.nation = slug(record.text(Heading::nation));
        if (!unit.nation.empty() && find_id(army_.rules->nations, unit.nation) == nullptr) {
            record.fail(Heading::nation, fmt::format("{} has no nation {}.", army_.rules->name,
                                                     in_quotes(record.text(Heading::nation))));
        }
    }

    /// Lays the row's values over those that the unit took from its troop.
    static void merge(Unit& unit, Override own) {
        if (const Override* earlier = override_for(unit.overrides, own.rules)) {
            for (const TypedStat& stat : earlier->stats) {
                if (find_id(own.stats, stat.id) == nullptr) {
                    own.stats.push_back(stat);
                }
            }
            if (!own.points) {
                std::tie(own.points, own.per) = std::pair(earlier->points, earlier->per);
            }
        }
        unit.overrides = {std::move(own)};
    }

    const Sheet& sheet_;
    Warnings& warnings_;
    Army army_;
    TroopIndex troops_;
    int count_ = 0;
    /// Generals still to be put with a unit, and their lines.
    std::vector<std::pair<const Role*, int>> unplaced_;
};

}  // namespace

Army read_army(const Sheet& sheet, Army empty, Warnings& warnings) {
    if (sheet.has(Heading::min) || sheet.has(Heading::max)) {
        throw Error(
            "Minimum and maximum sizes belong to a list, which needs a Column heading and has no Unit or "
            "Count.",
            sheet.file, sheet.header.line);
    }
    return ArmyReader(sheet, std::move(empty), warnings).read();
}

}  // namespace muster::sheets
