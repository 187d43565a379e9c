#include "app/cli/commands.h"

#include <fmt/core.h>

#include "app/cli/choice.h"
#include "app/cli/club_commands.h"
#include "app/cli/field_options.h"
#include "app/cli/history_commands.h"
#include "app/cli/import_command.h"
#include "app/cli/plain_text.h"
#include "app/cli/play_commands.h"
#include "app/jobs/transfer.h"
#include "app/jobs/updates.h"
#include "importers/sheets/vocabulary.h"
#include "model/armies/army_edits.h"
#include "model/armies/headcounts.h"
#include "model/armies/random_army.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/scenarios/deploy.h"
#include "model/scenarios/scenario_edits.h"

namespace muster::cli {
namespace {

/// An arm stands for all its types.
std::vector<TroopType> types_called(const std::string& typed) {
    std::vector<TroopType> types = every<TroopType>();
    const auto arm = sheets::meaning_of<Arm>(typed);
    const auto named = sheets::meaning_of<TroopType>(typed);
    std::erase_if(types, [&](TroopType type) { return arm ? arm_of(type) != arm : type != named; });
    if (types.empty() && !typed.empty()) {
        throw Error(fmt::format("--type takes one of {}, {}, not {}.", join(names_of<Arm>, ", "),
                                join(names_of<TroopType>, ", "), in_quotes(typed)));
    }
    return types;
}

/// Carries out one --men.
void give_men(const std::vector<Army*>& armies, const std::string& typed) {
    const std::vector<std::string> halves = split(typed, '=');
    const int men = halves.size() == 2 ? parse_men(halves[1]).value_or(-1) : -1;
    const std::string side = fold(typed.substr(0, 2));
    const bool has_side = side == "a:" || side == "b:";
    if (men < 0 || has_side != (armies.size() > 1)) {
        throw Error(fmt::format("--men takes a troop and up to a million men, such as {}foot=40000, not {}.",
                                armies.size() > 1 ? "a:" : "", in_quotes(typed)));
    }
    Army& army = *armies.at(side == "b:" ? 1 : 0);
    const std::string troop = halves[0].substr(has_side ? 2 : 0);
    for (const TroopCount& row : troop_counts(army)) {
        if (row.id == troop || slug(row.name) == slug(troop)) {
            set_men(army, row.id, men);
            return;
        }
    }
    if (const auto arm = sheets::meaning_of<Arm>(troop)) {
        share_men(army, *arm, men);
    } else {
        set_men(army, troop, men);
    }
}

class Commands {
public:
    Commands(const Request& request, Warnings& warnings)
        : request_(request),
          warnings_(warnings),
          library_(request.library.empty() ? default_library_path() : request.library),
          sources_(library_.sources()) {
        sources_.expects_collection = request.as_collection;
        if (!request.rules.empty()) {
            sources_.given_rules = Snapshot(open_as<Ruleset>(request.rules, Kind::ruleset));
        }
        if (!request.list.empty()) {
            sources_.given_list = Snapshot(open_as<ArmyList>(request.list, Kind::list));
        }
    }

    Outcome run() {
        const std::map<std::string_view, Kind> listings{{"rulesets", Kind::ruleset},
                                                        {"lists", Kind::list},
                                                        {"armies", Kind::army},
                                                        {"scenarios", Kind::scenario},
                                                        {"collections", Kind::collection},
                                                        {"club-nights", Kind::night}};
        if (listings.contains(request_.command)) {
            return list(listings.at(request_.command));
        }
        const std::map<std::string_view, Outcome (*)(const Context&)> elsewhere{
            {"import", import_paths},  {"playtest", playtest_things}, {"odds", show_odds},
            {"history", show_history}, {"restore", restore_document}, {"delete", delete_document},
            {"bin", show_bin},         {"update", update_document},   {"backup", back_up_library}};
        if (elsewhere.contains(request_.command)) {
            return elsewhere.at(request_.command)(context());
        }
        const std::map<std::string_view, Outcome (Commands::*)()> others{
            {"show", &Commands::show},       {"check", &Commands::check},
            {"random", &Commands::random},   {"deploy", &Commands::deploy},
            {"print", &Commands::print},     {"export", &Commands::export_file},
            {"convert", &Commands::convert}, {"terrain", &Commands::terrain},
            {"mend", &Commands::mend},       {"club-night", &Commands::night}};
        return (this->*others.at(request_.command))();
    }

private:
    template <class T>
    T open_as(const std::string& thing, Kind kind) {
        Document document = open(thing);
        require_kind(document, kind, thing);
        return std::get<T>(std::move(document));
    }

    Document open(const std::string& thing) { return open(thing, sources_); }

    Document open(const std::string& thing, const Sources& sources) {
        Document document = open_thing(library_, thing, sources, warnings_);
        const std::vector<Army*> armies = armies_in(document);
        if (armies.empty()) {
            return document;
        }
        const Army& army = *armies.front();
        if (sources_.given_rules && army.rules->id != sources_.given_rules->id) {
            warnings_.push_back(
                {fmt::format("It has its own ruleset, {}, so {} does not apply.", army.rules->id,
                             request_.command == "convert" ? "--from" : "--rules"),
                 thing});
        }
        if (sources_.given_list && (!army.list || army.list->id != sources_.given_list->id)) {
            warnings_.push_back(
                {"--list does not apply: it is only for an army file that names no list.", thing});
        }
        return document;
    }

    Outcome list(Kind kind) {
        const std::vector<Entry> entries =
            library_.search({kind, join(request_.things, " "), request_.year, request_.region,
                             types_called(request_.type), request_.enemy_of, request_.ally_of});
        Outcome outcome{
            entries.empty() ? fmt::format("No {} found.\n", request_.command) : entries_text(entries),
            Json::array()};
        for (const Entry& entry : entries) {
            outcome.json.push_back(entry_json(entry));
        }
        return outcome;
    }

    void mention_updates(const Document& document) {
        const std::string& thing = request_.things.at(0);
        if (const UpdateOffer offer =
                names_file(library_, thing) ? UpdateOffer() : offer_updates(library_, document);
            !offer.updates.empty()) {
            warnings_.push_back({fmt::format("{} \"muster update {}\" shows how.", offer.news(), thing)});
        }
    }

    Outcome show() {
        const Document document = open(request_.things.at(0));
        refuse_draft(document);
        if (const auto* night = std::get_if<Night>(&document)) {
            return show_night(*night);
        }
        if (const auto* collection = std::get_if<Collection>(&document)) {
            return show_collection(context(), *collection);
        }
        if (const auto* list = std::get_if<ArmyList>(&document)) {
            const bool has_own_rules = !sources_.given_rules && library_.find(list->written_for);
            const Army unraised =
                new_army(has_own_rules ? sources_.ruleset(list->written_for) : sources_.rules_for_unnamed(),
                         Snapshot(*list));
            return {list_text(unraised), list_json(unraised)};
        }
        mention_updates(document);
        const std::vector<Finding> findings = muster::check(document);
        return {document_text(document, findings), document_json(document, findings)};
    }

    Outcome check() {
        Document document = open(request_.things.at(0));
        const std::vector<Army*> armies = armies_in(document);
        if (armies.empty()) {
            refuse_draft(document);
            throw Error(
                fmt::format(
                    "This is {}, and it reads without fault. Only an army or a scenario can be legal or not.",
                    a_kind(kind_of(document))),
                request_.things.at(0));
        }
        mention_updates(document);
        for (Army* army : armies) {
            army->game = {request_.scale.value_or(army->game.scale),
                          request_.points ? request_.points : army->game.budget};
            army->year = request_.year ? request_.year : army->year;
        }
        if (request_.points && !has_points(*armies.front()->rules)) {
            warnings_.push_back(
                {fmt::format("{} has no points, so --points does not apply.", armies.front()->rules->name)});
        }
        const std::vector<Finding> findings = muster::check(document);
        Outcome outcome{check_text(document, findings), document_json(document, findings),
                        is_legal(findings) ? status::done : status::illegal};
        for (std::size_t side = 0; side < armies.size(); ++side) {
            add_shortage(context(), *armies[side], outcome.text,
                         armies.size() > 1 ? outcome.json["sides"][side]["army"] : outcome.json);
        }
        return outcome;
    }

    Context context() { return {request_, library_, sources_, warnings_}; }

    Outcome random() {
        return random_armies(context(), request_.complete.empty()
                                            ? std::nullopt
                                            : std::optional(open_as<Army>(request_.complete, Kind::army)));
    }

    Outcome mend() { return mend_army(context(), open_as<Army>(request_.things.at(0), Kind::army)); }

    Outcome night() {
        return club_night(context(), request_.things.empty()
                                         ? std::nullopt
                                         : std::optional(open_as<Night>(request_.things[0], Kind::night)));
    }

    Outcome deploy() {
        if ((request_.save || !request_.output.empty()) && request_.count > 1) {
            throw Error("A scenario keeps one roll, so --save and -o cannot go with --count.");
        }
        const std::optional<Entry> stored =
            names_file(library_, request_.things.at(0)) ? std::nullopt : library_.find(request_.things.at(0));
        auto scenario = open_as<Scenario>(request_.things.at(0), Kind::scenario);
        if (!request_.set_up.empty()) {
            choose_set_up(scenario, request_.set_up);
        }
        const Seed seed = request_.seed.value_or(fresh_seed());
        Outcome outcome{fmt::format("{}: {}, seed {}\n", scenario.name, set_up_of(scenario).name, seed),
                        {{"seed", seed}, {"rolls", Json::array()}}};
        for (int index = 0; index < request_.count; ++index) {
            const DeployRoll roll =
                run_set_up(scenario, seed_in_series(seed, index), parse_thrown(request_.dice)).roll;
            outcome.text += join(texts_of(roll), request_.count > 1 ? " " : "\n") + "\n";
            outcome.json["rolls"].push_back(roll_json(roll));
            scenario.roll = roll;
        }
        place_sides(scenario, request_, warnings_);
        if (!request_.place.empty()) {
            outcome.json["scenario"] = document_json(scenario, muster::check(scenario));
        }
        write_if_asked(context(), scenario, outcome);
        if (request_.save) {
            const Entry saved = library_.save(scenario, stored ? stored->revision : 0);
            outcome.text += fmt::format("Saved as {}\n", saved.id);
            outcome.json["saved"] = saved.id;
        }
        return outcome;
    }

    Scenario scenario_for_terrain() {
        const auto board =
            request_.board.empty() ? std::nullopt : std::optional(Board::parse(request_.board));
        if (!request_.things.empty()) {
            return std::get<Scenario>(
                muster::convert(open_as<Scenario>(request_.things[0], Kind::scenario), {.board = board})
                    .result);
        }
        const Snapshot<Ruleset> rules = sources_.rules_for_unnamed();
        if (!board && rules->boards.empty()) {
            throw Error(fmt::format("{} suggests no board. Give one with --board.", rules->name));
        }
        Scenario scenario = new_scenario(rules, board ? *board : rules->boards.front().board);
        scenario.name = "Random battlefield";
        return scenario;
    }

    Outcome terrain() {
        Scenario scenario = scenario_for_terrain();
        const Seed seed = request_.seed.value_or(fresh_seed());
        lay_terrain(scenario, request_, seed);
        Outcome outcome{field_text(scenario), document_json(scenario, muster::check(scenario))};
        outcome.json["seed"] = seed;
        write_if_asked(context(), scenario, outcome);
        return outcome;
    }

    [[nodiscard]] std::optional<std::size_t> side() const {
        const std::string side = fold(request_.side);
        if (!side.empty() && side != "a" && side != "b") {
            throw Error(fmt::format("--side takes a or b, not {}.", in_quotes(request_.side)));
        }
        return side.empty() ? std::nullopt : std::optional<std::size_t>(side == "b");
    }

    Outcome print() {
        PrintOptions options{.paper = choice<Paper>("--paper", request_.paper),
                             .ink = choice<Ink>("--ink", request_.ink),
                             .grouping = choice<Grouping>("--group", request_.group),
                             .duplex = request_.duplex,
                             .command = request_.briefed_command,
                             .round = request_.round};
        for (const std::string& sheet : request_.sheets) {
            options.sheets.push_back(choice<SheetKind>("--sheets", sheet));
        }
        options.side = side();
        std::vector<Document> documents;
        documents.reserve(request_.things.size());
        for (const std::string& thing : request_.things) {
            documents.push_back(open(thing));
        }
        const std::size_t pages = print_to_file(library_, documents, options, request_.output, warnings_);
        return {fmt::format("Wrote {} ({})\n", request_.output,
                            counted(static_cast<std::int64_t>(pages), "page")),
                {{"file", request_.output}, {"pages", pages}}};
    }

    Outcome convert() {
        if (request_.target_rules.empty() && request_.board.empty() && !request_.ratio &&
            request_.mirror.empty() && request_.backdrop.empty()) {
            throw Error(
                "convert needs --rules, --board, --ratio, --mirror or --backdrop. See \"muster convert "
                "--help\".");
        }
        Target target;
        if (!request_.target_rules.empty()) {
            target.rules = Snapshot(open_as<Ruleset>(request_.target_rules, Kind::ruleset));
        }
        if (!request_.board.empty() && request_.anchor.empty()) {
            target.board = Board::parse(request_.board);
        }
        Sources sources = sources_;
        sources.given_rules = sources.given_rules ? sources.given_rules : target.rules;
        Conversion conversion = muster::convert(open(request_.things.at(0), sources), target);
        rework_field(conversion, request_);
        Document& result = conversion.result;
        for (const std::string& men : request_.men) {
            give_men(armies_in(result), men);
        }
        if (request_.ratio) {
            append(conversion.changes, scale_to_table(result, *request_.ratio));
        }
        if (names_file(library_, request_.things.at(0)) &&
            is_same_file(request_.things.at(0), request_.output)) {
            throw Error("That is the original, which a conversion leaves alone. Choose another file.",
                        request_.output);
        }
        export_to_file(library_, result, sources, request_.output, warnings_);
        const std::vector<Finding> findings = muster::check(result);
        Json json = document_json(result, findings);
        json.update({{"file", request_.output}, {"changes", changes_json(conversion.changes)}});
        return {changes_text(conversion.changes) + check_text(result, findings) +
                    fmt::format("Wrote {}\n", request_.output),
                json};
    }

    Outcome export_file() {
        export_to_file(library_, open(request_.things.at(0)), sources_, request_.output, warnings_, side());
        return {fmt::format("Wrote {}\n", request_.output), {{"file", request_.output}}};
    }

    const Request& request_;
    Warnings& warnings_;
    Library library_;
    Sources sources_;
};

}  // namespace

void write_if_asked(const Context& context, const Document& document, Outcome& outcome) {
    if (const std::string& file = context.request.output; !file.empty()) {
        export_to_file(context.library, document, context.sources, file, context.warnings);
        outcome.text += fmt::format("Wrote {}\n", file);
        outcome.json["file"] = file;
    }
}

Outcome carry_out(const Request& request, Warnings& warnings) {
    if (request.command == "help") {
        return {request.help, {{"help", request.help}}};
    }
    if (request.command == "version") {
        return {fmt::format("muster {}\n", MUSTER_VERSION), {{"version", MUSTER_VERSION}}};
    }
    return Commands(request, warnings).run();
}

}  // namespace muster::cli
