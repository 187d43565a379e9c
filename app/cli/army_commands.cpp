#include <fmt/core.h>

#include "app/cli/club_commands.h"
#include "app/cli/plain_text.h"
#include "app/jobs/club.h"
#include "app/jobs/transfer.h"
#include "model/collections/fielding.h"
#include "model/core/text.h"
#include "model/generator/mend.h"
#include "templates/wording.h"

namespace muster::cli {
namespace {

Army to_complete(const Request& request, Army army) {
    army.game = {request.scale.value_or(army.game.scale), request.points ? request.points : army.game.budget};
    army.year = request.year ? request.year : army.year;
    const std::vector<const Unit*> units = units_of(army);
    std::vector<UnitId> kept;
    for (const std::string& typed : words(request.keep.value_or(""), ", ")) {
        const std::optional<int> number = parse_int(typed);
        if (number < 1 || number > std::ssize(units)) {
            throw Error(fmt::format("--keep takes the units' numbers on the roster, from 1 to {}, not {}.",
                                    units.size(), in_quotes(typed)));
        }
        kept.push_back(units.at(static_cast<std::size_t>(*number - 1))->id);
    }
    return request.keep ? keeping_only(army, kept) : army;
}

std::function<Army(Seed)> maker_for(const Context& context, std::optional<Army> start) {
    const Request& request = context.request;
    const std::optional<Collection> collection = given_collection(context);
    const Snapshot<Ruleset> rules = start ? start->rules : context.sources.rules_for_unnamed();
    if (request.points && !has_points(*rules)) {
        context.warnings.push_back(
            {fmt::format("{} has no points, so --points does not apply.", rules->name)});
    }
    if (start) {
        return [collection, army = to_complete(request, *start)](Seed seed) {
            return collection ? generate_from(army, *collection, seed) : Generator(army).generate(seed);
        };
    }
    if (request.keep) {
        throw Error("--keep needs --complete, for the army.");
    }
    return army_maker(
        context.sources.given_list ? std::vector<Snapshot<ArmyList>>() : context.library.lists(),
        {rules,
         context.sources.given_list,
         {request.scale.value_or(1), request.points},
         request.year,
         {request.nation, request.legendary},
         collection});
}

}  // namespace

std::optional<Collection> given_collection(const Context& context) {
    std::vector<Collection> collections;
    for (const std::string& thing : context.request.collections) {
        collections.push_back(
            open_document<Collection>(context.library, thing, context.sources, context.warnings));
        collections.back().stand_ins = collections.back().stand_ins || context.request.stand_ins;
    }
    return collections.empty() ? std::nullopt : std::optional(pooled(collections));
}

void add_shortage(const Context& context, const Army& army, std::string& text, Json& json) {
    const std::optional<Collection> collection = given_collection(context);
    if (!collection) {
        return;
    }
    const Shortage shortage = shortage_of(*collection, army);
    text += fmt::format("{}:\n  {}\n", army.name, join(shortage_lines(shortage), "\n  "));
    json["missing"] = Json::array();
    for (const Need& need : shortage.missing) {
        json["missing"].push_back(
            {{"troop", need.troop}, {"type", name_of(need.type)}, {"figures", need.figures}});
    }
}

Outcome random_armies(const Context& context, std::optional<Army> start) {
    const Request& request = context.request;
    const bool to_pdf = fold(request.output).ends_with(".pdf");
    if (request.count > 1 && !request.output.empty() && !to_pdf) {
        throw Error("Only a .pdf can hold several armies. Use that, or --count 1.", request.output);
    }
    const Seed seed = request.seed.value_or(fresh_seed());
    const std::function<Army(Seed)> make = maker_for(context, std::move(start));
    Outcome outcome{fmt::format("Seed {}\n", seed), {{"seed", seed}, {"armies", Json::array()}}};
    std::vector<Document> armies;
    for (int index = 0; index < request.count; ++index) {
        Document army = make(seed_in_series(seed, index));
        if (request.count > 1) {
            set_title(army, fmt::format("{} {}", title_of(army), index + 1));
        }
        const std::vector<Finding> findings = check(army);
        if (const std::string short_by = shortfall_text(std::get<Army>(army));
            !short_by.empty() && index == 0) {
            context.warnings.push_back({short_by});
        }
        outcome.text += "\n" + document_text(army, findings);
        outcome.json["armies"].push_back(document_json(army, findings));
        if (!request.output.empty()) {
            armies.push_back(std::move(army));
        }
    }
    if (to_pdf) {
        print_to_file(context.library, armies, {}, request.output, context.warnings);
    } else if (!armies.empty()) {
        export_to_file(context.library, armies.front(), context.sources, request.output, context.warnings);
    }
    if (!armies.empty()) {
        outcome.text += fmt::format("\nWrote {}\n", request.output);
        outcome.json["file"] = request.output;
    }
    return outcome;
}

Outcome mend_army(const Context& context, Army army) {
    const Mending mending = make_legal(to_complete(context.request, std::move(army)));
    const std::vector<Finding> findings = check(mending.army);
    Outcome outcome{
        fmt::format("{}\n\n{}",
                    mending.changes.empty() ? "It is legal as it is." : join(mending.changes, "\n"),
                    document_text(mending.army, findings)),
        document_json(mending.army, findings)};
    outcome.json["changes"] = mending.changes;
    if (const std::string& file = context.request.output; !file.empty()) {
        export_to_file(context.library, mending.army, context.sources, file, context.warnings);
        outcome.text += fmt::format("Wrote {}\n", file);
        outcome.json["file"] = file;
    }
    return outcome;
}

Outcome show_collection(const Context& context, const Collection& owned) {
    Collection collection = owned;
    collection.stand_ins = owned.stand_ins || context.request.stand_ins;
    const Snapshot<Ruleset> rules = context.sources.rules_for_unnamed();
    Outcome outcome{collection.name + "\n",
                    {{"id", collection.id},
                     {"name", collection.name},
                     {"stand_ins", collection.stand_ins},
                     {"holdings", Json::array()},
                     {"lists", Json::array()}}};
    for (const Holding& holding : collection.holdings) {
        const std::string size = holding.millimetres ? fmt::format("{} mm", *holding.millimetres) : "";
        outcome.text +=
            fmt::format("{:>6} {}\n", holding.figures,
                        join_present({holding.troop, std::string(name_of(holding.type)), size}, ", "));
        outcome.json["holdings"].push_back(
            {{"troop", holding.troop.empty() ? Json() : Json(holding.troop)},
             {"type", name_of(holding.type)},
             {"figures", holding.figures},
             {"figure_size", holding.millimetres ? Json(*holding.millimetres) : Json()}});
    }
    const std::vector<Fielding> fielded =
        fielded_by(collection, context.library.lists(), rules, context.request.points);
    outcome.text += fmt::format("\nUnder {} it can field {}{}\n", rules->name,
                                counted(std::ssize(fielded), "list"), fielded.empty() ? "." : ":");
    for (const Fielding& one : fielded) {
        outcome.text += fmt::format("  {}: {}\n", one.name, totals_text(one.army, totals_of(one.army)));
        outcome.json["lists"].push_back({{"id", one.id},
                                         {"name", one.name},
                                         {"points", totals_of(one.army).points.approximate()},
                                         {"units", unit_count(one.army)}});
    }
    return outcome;
}

}  // namespace muster::cli
