#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "importers/sheets/csv.h"
#include "importers/sheets/record.h"
#include "importers/troop_index.h"
#include "model/armies/army_edits.h"
#include "model/core/ceilings.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/flaws.h"

namespace muster {
namespace {

using sheets::Heading;
using sheets::Record;
using sheets::Sheet;

constexpr std::array<std::pair<Heading, Column>, 4> book_columns{{{Heading::required, Column::required},
                                                                  {Heading::standard, Column::standard},
                                                                  {Heading::limited, Column::limited},
                                                                  {Heading::special, Column::special}}};

/// "early_imperial-romans.csv" gives "Early imperial romans".
std::string name_from(const std::string& file) {
    const std::string stem = utf8(code_points(std::filesystem::path(file).stem().string()));
    const std::string name = capitalised(clean_text(join(words(stem, " _-"), " ")));
    return slug(name).empty() ? "Untitled" : name;
}

std::string troop_named_in(const Record& record) {
    std::string name = record.text(Heading::troop);
    if (slug(name).empty()) {
        record.fail(Heading::troop, "the troop has no name.");
    }
    return name;
}

/// The row's description. Where it gives no type, says what was assumed.
Description describe_troop(const Record& record, const std::string& name, const Sheet& sheet,
                           Warnings& warnings) {
    Description description =
        record.description(record.text(Heading::type).empty() ? sheets::described_by(name) : Description());
    if (record.text(Heading::type).empty()) {
        warnings.push_back(
            {fmt::format("{} has no Type cell, so is taken as: {}.", in_quotes(name), long_text(description)),
             sheet.file, record.line()});
    }
    return description;
}

class ListReader {
public:
    ListReader(const Sheet& sheet, const Ruleset& rules, Warnings& warnings)
        : sheet_(sheet), rules_(rules), warnings_(warnings) {}

    ArmyList read_rows() {
        for (const sheets::Row& row : sheet_.rows) {
            const Record record(sheet_, row);
            const std::string name = troop_named_in(record);
            const auto column = record.word<Column>(Heading::column);
            if (!column) {
                record.fail(Heading::column, fmt::format("{} needs one of: {}.", in_quotes(name),
                                                         join(names_of<Column>, ", ")));
            }
            Troop& troop = add(record, Heading::troop, *column);
            read_sizes(record, troop);
            troop.nation = slug(record.text(Heading::nation));
            troop.notes = record.text(Heading::notes);
            troop.overrides = record.overrides(rules_);
        }
        return finish();
    }

    ArmyList read_book() {
        for (const auto& [heading, column] : book_columns) {
            for (const sheets::Row& row : sheet_.rows) {
                const Record record(sheet_, row);
                if (!slug(record.text(heading)).empty() && fold(record.text(heading)) != "none") {
                    add(record, heading, column);
                }
            }
        }
        return finish();
    }

private:
    Troop& add(const Record& record, Heading heading, Column column) {
        const std::string name = record.text(heading);
        if (list_.troops.size() == ceiling::troops) {
            record.fail(heading, fmt::format("a list may have at most {} troops.", ceiling::troops));
        }
        const auto [earlier, is_new] = lines_.emplace(fold(name), record.line());
        if (!is_new) {
            record.fail(heading, fmt::format("{} is also on line {}. Give each troop its own name.",
                                             in_quotes(name), earlier->second));
        }
        // Names such as "Hoplites" and "Hoplites+" differ, but would give one id.
        std::string id = slug(name);
        for (int number = 2; !ids_.insert(id).second; ++number) {
            id = fmt::format("{}-{}", slug(name), number);
        }
        return list_.troops.emplace_back(
            Troop{id, name, column, describe_troop(record, name, sheet_, warnings_)});
    }

    static void read_sizes(const Record& record, Troop& troop) {
        std::tie(troop.min_size, troop.max_size) = record.range(Heading::figures);
        const auto least = record.whole(Heading::min, 0, ceiling::figures);
        const auto most = record.whole(Heading::max, 1, ceiling::figures);
        if (least > 0) {
            troop.min_size = least;
        }
        if (most) {
            troop.max_size = most;
        }
        if (troop.min_size && troop.max_size && *troop.min_size > *troop.max_size) {
            record.fail(
                most ? Heading::max : Heading::figures,
                fmt::format("the minimum, {}, is above the maximum, {}.", *troop.min_size, *troop.max_size));
        }
        troop.usual_size = record.whole(Heading::usual, troop.min_size.value_or(1),
                                        troop.max_size.value_or(ceiling::figures));
    }

    ArmyList finish() {
        if (list_.troops.empty()) {
            throw Error("There are headings, but no troops under them.", sheet_.file, sheet_.header.line);
        }
        list_.name = name_from(sheet_.file);
        list_.id = slug(list_.name);
        return std::move(list_);
    }

    const Sheet& sheet_;
    const Ruleset& rules_;
    Warnings& warnings_;
    ArmyList list_;
    std::map<std::string, int> lines_;
    std::set<std::string> ids_;
};

class ArmyReader {
public:
    ArmyReader(const Sheet& sheet, Army army, Warnings& warnings)
        : sheet_(sheet), warnings_(warnings), army_(std::move(army)), troops_(army_) {}

    Army read() {
        for (const sheets::Row& row : sheet_.rows) {
            add_row(Record(sheet_, row));
        }
        if (count_ == 0) {
            throw Error("There are headings, but no units under them.", sheet_.file, sheet_.header.line);
        }
        army_.name = name_from(sheet_.file);
        army_.id = slug(army_.name);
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
        const std::string typed = troop_named_in(record);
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
            unit.description = describe_troop(record, typed, sheet_, warnings_);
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

bool lists_units(const Sheet& sheet) {
    return sheet.has(Heading::troop) &&
           (!sheet.has(Heading::column) || sheet.has(Heading::unit) || sheet.has(Heading::count));
}

}  // namespace

bool is_army_csv(std::string_view text, const std::string& file, const Ruleset& rules) {
    Warnings unheeded;
    return lists_units(sheets::find_sheet(text, file, rules, unheeded));
}

Document read_csv(std::string_view text, const std::string& file, const Sources& sources,
                  Warnings& warnings) {
    const Snapshot<Ruleset> rules = sources.rules_for_unnamed();
    const Sheet sheet = sheets::find_sheet(text, file, *rules, warnings);
    if (!sheet.has(Heading::troop)) {
        return ListReader(sheet, *rules, warnings).read_book();
    }
    if (!lists_units(sheet)) {
        return ListReader(sheet, *rules, warnings).read_rows();
    }
    if (sheet.has(Heading::min) || sheet.has(Heading::max)) {
        throw Error(
            "Minimum and maximum sizes belong to a list, which needs a Column heading and has no Unit or "
            "Count.",
            file, sheet.header.line);
    }
    Army army = ArmyReader(sheet, new_army(rules, sources.given_list), warnings).read();
    if (const std::vector<Flaw> flaws = flaws_of(army); !flaws.empty()) {
        throw Error(flaws.front().message, file);
    }
    return army;
}

}  // namespace muster
