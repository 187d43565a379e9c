#include <fmt/core.h>

#include "importers/sheets/forms.h"
#include "importers/sheets/record.h"
#include "importers/troop_index.h"
#include "model/armies/army_edits.h"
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
            throw Error("There are headings, but no units under them.", sheet_.file, sheet_.header.line);
        }
        army_.game.budget.reset();
        if (!sheet_.has(Heading::general) && give_general_if_missing(army_)) {
            warnings_.push_back({"There is no General column, so the general is with the first unit.",
                                 sheet_.file, sheet_.header.line});
        }
        return std::move(army_);
    }

private:
    void add_row(const Record& record) {
        const int copies = record.whole(Heading::count, 0, static_cast<int>(ceiling::units)).value_or(1);
        if (count_ + copies > static_cast<int>(ceiling::units)) {
            record.fail(Heading::troop, fmt::format("an army may have at most {} units.", ceiling::units));
        }
        const Unit unit = read_unit(record);
        const std::string command_name = record.text(Heading::command);
        auto command = std::ranges::find(army_.commands, command_name, &Command::name);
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

    Unit read_unit(const Record& record) {
        const Ruleset& rules = *army_.rules;
        const std::string typed = record.troop_name();
        const Role* general = general_role(rules);
        const Troop* troop = troops_.find(typed);
        // Without a list, the ruleset's troop of that name stands in only when the row describes nothing
        // itself.
        if (!army_.list && !record.text(Heading::type).empty()) {
            troop = nullptr;
        }
        const bool is_lone_general =
            troop == nullptr && general != nullptr && general->alone &&
            (slug(typed) == slug(general->name) || record.ticked(Heading::general)) &&
            record.whole(Heading::figures, 1, ceiling::figures).value_or(1) == 1;

        Unit unit = troop != nullptr ? raise_unit(army_, *troop) : Unit{.name = typed, .troop = typed};
        if (is_lone_general) {
            unit.description = record.description(general->alone.value_or(Description()));
            unit.size.figures = 1;
        } else if (troop == nullptr) {
            unit.description = record.new_description(typed, warnings_);
        } else if (const Description described = record.description(troop->description);
                   described != troop->description) {
            unit.description = described;
        }
        if (general != nullptr && (is_lone_general || record.ticked(Heading::general))) {
            unit.role = general->id;
        }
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
