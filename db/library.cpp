#include "db/library.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "db/schema.h"
#include "db/starter.h"
#include "importers/xml/xml.h"
#include "model/core/error.h"
#include "model/core/text.h"

namespace muster {
namespace {

const std::string& with_folder(const std::string& path) {
    // If this fails, opening the file gives the better message.
    std::error_code ignored;
    std::filesystem::create_directories(std::filesystem::path(path).parent_path(), ignored);
    return path;
}

Database::Value year_value(std::optional<Year> year) {
    return year ? Database::Value(std::int64_t{year->number}) : nullptr;
}

std::optional<Year> year_in(const Database::Row& row, int column) {
    const auto number = static_cast<int>(row.number(column));
    return number == 0 ? std::nullopt : std::optional(Year{number});
}

/// Each word is quoted, so that nothing a user types is read as FTS5 syntax.
std::string match_expression(const std::string& text) {
    std::vector<std::string> terms;
    for (const std::string& word : words(slug(replace_all(fold(text), "'", " ")), "-")) {
        terms.push_back(fmt::format("\"{}\"*", word));
    }
    return join(terms, " ");
}

template <class T>
Snapshot<T> load_as(Library& library, Kind kind, const std::string& id) {
    const std::optional<Entry> entry = library.find(id);
    if (!entry || entry->kind != kind) {
        throw Error(fmt::format("The library has no {} {}. \"muster {}s\" shows those it has.", name_of(kind),
                                in_quotes(id), name_of(kind)));
    }
    Document document = library.load(id);
    refuse_draft(document);
    return Snapshot(std::get<T>(std::move(document)));
}

std::vector<TroopType> types_in(const std::string& text) {
    std::vector<TroopType> types;
    for (const std::string& name : words(text)) {
        if (const auto type = from_name<TroopType>(name)) {
            types.push_back(*type);
        }
    }
    return types;
}

std::string id_from(const std::string& name, Kind kind) {
    return slug(name).empty() ? std::string(name_of(kind)) : slug(name);
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

Library::Library(const std::string& path) : database_(with_folder(path)) {
    migrate(database_);
    if (!setting("needs-indexing").empty()) {
        database_.transaction([this] { index_all(); });
    }
    if (setting("starter-version") != starter_version()) {
        database_.transaction([this] { refresh_starters(); });
    }
}

void Library::refresh_starters() {
    for (const Document& document : starter_documents()) {
        const std::optional<Entry> entry = find(id_of(document));
        if (!entry || (entry->origin == Origin::starter && !holds(*entry, document))) {
            store(document, Origin::starter);
        }
    }
    set_setting("starter-version", starter_version());
}

void Library::index_all() {
    for (const Entry& entry : search({})) {
        try {
            const Document document = load(entry.id);
            index(summarise(document));
            index_words(entry.id, document);
        } catch (const Error&) {
            // A document that cannot be read says why when it is opened, and must not shut the user out of
            // the rest.
            continue;
        }
    }
    set_setting("needs-indexing", "");
}

void Library::index(const Entry& entry) {
    std::vector<std::string_view> types(entry.types.size());
    std::ranges::transform(entry.types, types.begin(), name_of<TroopType>);
    database_.run(
        "UPDATE documents SET (rules, year_from, year_to, enemies, region, allies, types, for_hire) = "
        "(?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
        {entry.rules, year_value(entry.period.from), year_value(entry.period.to), join(entry.enemies, " "),
         entry.region, join(entry.allies, " "), join(types, " "), std::int64_t{entry.for_hire ? 1 : 0},
         entry.id});
}

void Library::index_words(const std::string& id, const Document& document) {
    database_.run(
        "INSERT OR REPLACE INTO search (rowid, words) VALUES (?, ?)",
        {database_.number("SELECT key FROM documents WHERE id = ?", {id}), searchable_text(document)});
}

std::vector<Entry> Library::entries(const std::string& filter, const std::vector<Database::Value>& values) {
    std::vector<Entry> found;
    const std::string sql = fmt::format(
        "SELECT id, kind, name, origin, revision, rules, year_from, year_to, enemies, region, allies, types, "
        "for_hire FROM documents WHERE {} ORDER BY kind, sort_name, id",
        filter);
    database_.run(sql, values, [&](const Database::Row& row) {
        // A kind that this Muster does not know belongs to a newer one, and is left alone.
        const auto kind = from_name<Kind>(row.text(1));
        if (!kind) {
            return;
        }
        found.push_back({row.text(0),
                         *kind,
                         row.text(2),
                         from_name<Origin>(row.text(3)).value_or(Origin::user),
                         static_cast<int>(row.number(4)),
                         row.text(5),
                         {year_in(row, 6), year_in(row, 7)},
                         words(row.text(8)),
                         row.text(9),
                         words(row.text(10)),
                         types_in(row.text(11)),
                         row.number(12) != 0});
    });
    return found;
}

std::vector<Entry> Library::search(const Query& query) {
    const std::string match = match_expression(query.text);
    std::string filter = "true";
    std::vector<Database::Value> values;
    if (query.kind) {
        filter += " AND kind = ?";
        values.emplace_back(name_of(*query.kind));
    }
    if (query.year) {
        filter += " AND ? BETWEEN ifnull(year_from, -9999) AND ifnull(year_to, 9999)";
        values.push_back(year_value(query.year));
    }
    if (!match.empty()) {
        filter += " AND key IN (SELECT rowid FROM search WHERE search MATCH ?)";
        values.emplace_back(match);
    }
    const auto list_called = [&](const std::string& id) {
        std::optional<Entry> list = id.empty() ? std::nullopt : find(id);
        if (!id.empty() && (!list || list->kind != Kind::list)) {
            throw Error(fmt::format("The library has no list {}.", in_quotes(id)));
        }
        return list;
    };
    const std::optional<Entry> enemy = list_called(query.enemy_of);
    const std::optional<Entry> ally = list_called(query.ally_of);
    std::vector<Entry> found = entries(filter, values);
    std::erase_if(found, [&](const Entry& entry) {
        return (!query.region.empty() && fold(entry.region).find(fold(query.region)) == std::string::npos) ||
               (!query.types.empty() &&
                std::ranges::find_first_of(entry.types, query.types) == entry.types.end()) ||
               (enemy && !are_enemies(*enemy, entry)) || (ally && !can_call_on(*ally, entry));
    });
    return found;
}

std::vector<std::string> Library::regions() {
    std::vector<std::string> found;
    database_.run(
        "SELECT DISTINCT region FROM documents WHERE kind = 'list' AND region != '' ORDER BY region", {},
        [&](const Database::Row& row) { found.push_back(row.text(0)); });
    return found;
}

std::optional<Entry> Library::find(const std::string& id) {
    const std::vector<Entry> found = entries("id = ?", {id});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::string Library::stored_xml(const std::string& id) {
    std::string xml;
    database_.run(
        "SELECT xml FROM documents JOIN revisions ON document = key AND revisions.revision = "
        "documents.revision WHERE id = ?",
        {id}, [&](const Database::Row& row) { xml = row.text(0); });
    if (xml.empty()) {
        throw Error(fmt::format("The library has nothing called {}.", in_quotes(id)));
    }
    return xml;
}

Document Library::load(const std::string& id) {
    return read_stored_xml(stored_xml(id), fmt::format("{} ({})", path(), id), sources());
}

bool Library::holds(const Entry& entry, Document document) {
    set_id(document, entry.id);
    return stored_xml(entry.id) == write_split_xml(document).document;
}

bool Library::once_held(const Entry& entry, Document document) {
    set_id(document, entry.id);
    return database_.number(
               "SELECT count(*) FROM documents JOIN revisions ON document = key WHERE id = ? AND xml = ?",
               {entry.id, write_split_xml(document).document}) > 0;
}

std::string Library::unused_id(const std::string& stem) {
    std::string id = stem;
    for (int number = 2; database_.number("SELECT count(*) FROM documents WHERE id = ?", {id}) != 0;
         ++number) {
        id = fmt::format("{}-{}", stem, number);
    }
    return id;
}

Entry Library::save(Document document, int revision) {
    Entry saved;
    database_.transaction([&] {
        const std::optional<Entry> stored = revision == 0 ? std::nullopt : find(id_of(document));
        if (stored && holds(*stored, document)) {
            saved = *stored;
            return;
        }
        const bool replaces = stored && stored->origin != Origin::starter && stored->revision == revision;
        if (stored && !replaces && stored->name == title_of(document)) {
            set_title(document, stored->name + " (copy)");
        }
        if (!replaces) {
            set_id(document, unused_id(id_from(title_of(document), kind_of(document))));
        }
        saved = store(document, Origin::user);
    });
    return saved;
}

std::vector<Entry> Library::import(std::vector<Arrival> arrivals) {
    std::vector<Entry> imported;
    database_.transaction([&] {
        for (Arrival& arrival : arrivals) {
            imported.push_back(import_one(arrival));
        }
        // The search index writes itself out whenever another table changes, so it goes last.
        for (std::size_t place = 0; place < arrivals.size(); ++place) {
            if (imported[place].origin == Origin::imported) {
                index_words(imported[place].id, arrivals[place].document);
            }
        }
    });
    return imported;
}

Entry Library::import_one(Arrival& arrival) {
    Document& document = arrival.document;
    const std::string wanted = id_of(document).empty() ? title_of(document) : id_of(document);
    const std::string source =
        arrival.source.empty() ? "" : fmt::format("{}#{}", arrival.source, name_of(kind_of(document)));
    std::vector<Entry> earlier = source.empty() ? std::vector<Entry>() : entries("source = ?", {source});
    for (const Entry& entry : earlier) {
        if (entry.origin == Origin::user && once_held(entry, document)) {
            return entry;
        }
    }
    std::erase_if(earlier, [](const Entry& entry) { return entry.origin != Origin::imported; });
    const bool has_own_id = !id_of(document).empty() && wanted.find_first_of(" \t\n") == std::string::npos;
    const std::string stem = has_own_id ? wanted : id_from(wanted, kind_of(document));

    const std::optional<Entry> same = earlier.empty() ? find(stem) : earlier.front();
    if (same && holds(*same, document)) {
        set_id(document, same->id);
        return *same;
    }
    set_id(document, earlier.empty() ? unused_id(stem) : earlier.front().id);
    return store(document, Origin::imported, source);
}

Entry Library::store(const Document& document, Origin origin, const std::string& source) {
    const SplitXml xml = write_split_xml(document);
    for (const auto& [hash, content] : xml.copies) {
        database_.run("INSERT OR IGNORE INTO copies VALUES (?, ?)", {hash, content});
    }
    try {
        read_stored_xml(xml.document, {}, sources());
    } catch (const Error& error) {
        throw Error(fmt::format("{} was not saved, because it would not open again. {}", title_of(document),
                                error.notice().message));
    }

    Entry entry = summarise(document);
    entry.origin = origin;
    std::int64_t key = 0;
    database_.run(
        "INSERT INTO documents (id, kind, name, sort_name, origin, source, revision, rules, enemies) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, 1, '', '') "
        "ON CONFLICT (id) DO UPDATE SET (kind, name, sort_name, origin, source, revision) = "
        "(?2, ?3, ?4, ?5, iif(?6 = '', source, ?6), revision + 1) RETURNING key, revision",
        {entry.id, name_of(entry.kind), entry.name, fold(entry.name), name_of(origin), source},
        [&](const Database::Row& row) {
            key = row.number(0);
            entry.revision = static_cast<int>(row.number(1));
        });
    database_.run("INSERT INTO revisions (document, revision, xml) VALUES (?, ?, ?)",
                  {key, std::int64_t{entry.revision}, xml.document});
    index(entry);
    if (origin != Origin::imported) {
        index_words(entry.id, document);
    }
    return entry;
}

Sources Library::sources() {
    return {
        .ruleset = [this](const std::string& id) { return load_as<Ruleset>(*this, Kind::ruleset, id); },
        .list = [this](const std::string& id) { return load_as<ArmyList>(*this, Kind::list, id); },
        .copy =
            [this](const std::string& hash) {
                std::optional<std::string> content;
                database_.run("SELECT content FROM copies WHERE hash = ?", {hash},
                              [&](const Database::Row& row) { content = row.text(0); });
                return content;
            },
    };
}

std::vector<Snapshot<ArmyList>> Library::lists() {
    std::vector<Snapshot<ArmyList>> lists;
    for (const Entry& entry : search({Kind::list})) {
        if (Document list = load(entry.id); check(list).empty()) {
            lists.emplace_back(std::get<ArmyList>(std::move(list)));
        }
    }
    return lists;
}

std::string Library::setting(const std::string& name) {
    std::string value;
    database_.run("SELECT value FROM settings WHERE name = ?", {name},
                  [&](const Database::Row& row) { value = row.text(0); });
    return value;
}

void Library::set_setting(const std::string& name, const std::string& value) {
    database_.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, value});
}

std::string default_library_path() {
    if (std::string chosen = environment("MUSTER_LIBRARY"); !chosen.empty()) {
        return chosen;
    }
    std::string folder = environment("XDG_DATA_HOME");
    if (folder.empty() && environment("HOME").empty()) {
        throw Error(
            "There is no home folder to keep the library in. Give --library FILE, or set MUSTER_LIBRARY.");
    }
    if (folder.empty()) {
        folder = environment("HOME") + "/.local/share";
    }
    return folder + "/muster/library.db";
}

}  // namespace muster
