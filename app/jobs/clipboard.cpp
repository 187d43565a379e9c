#include "app/jobs/clipboard.h"

#include "importers/read.h"
#include "importers/xml/xml.h"
#include "model/armies/army_edits.h"
#include "model/convert/convert.h"
#include "model/core/lookup.h"

namespace muster {

std::string copy_as_text(const Army& army, const std::vector<UnitId>& units) {
    Army part{
        .name = army.name, .rules = army.rules, .list = army.list, .scale = army.scale, .commands = {{}}};
    for (const Unit* unit : units_of(army)) {
        if (contains(units, unit->id)) {
            part.commands[0].units.push_back(*unit);
        }
    }
    return write_xml(part);
}

std::vector<UnitId> paste_units(Army& army, std::string_view text, Sources sources,
                                std::optional<std::size_t> command) {
    sources.given_rules = army.rules;
    // A copied army that names no list has none, whatever this one has.
    sources.given_list = is_xml(text) ? Snapshot<ArmyList>() : army.list;
    Warnings assumed;
    Document pasted = read_document(text, "The clipboard", sources, assumed);
    Army* from = std::get_if<Army>(&pasted);
    if (from != nullptr && from->rules != army.rules) {
        Changes unreported;
        *from = convert_army(Army(*from), army.rules, unreported);
    }
    if (from == nullptr || unit_count(*from) == 0) {
        throw Error("The clipboard holds no units that this army could take.");
    }
    std::vector<UnitId> units;
    for (const Unit* unit : units_of(*from)) {
        units.push_back(unit->id);
    }
    return copy_units(army, *from, units, command);
}

}  // namespace muster
