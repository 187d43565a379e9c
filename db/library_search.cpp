// The library's index: what is kept beside each document, and the searches that read it.
#include "db/library.h"
#include "model/core/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace muster {
namespace {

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

std::vector<TroopType> types_in(const std::string& text) {
    std::vector<TroopType> types;
    for (const std::string& name : words(text)) {
        if (const auto type = from_name<TroopType>(name)) {
            types.push_back(*type);
        }
    }
    return types;
}

}  // namespace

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

std::vector<Entry> Library::entries(const std::string& filter, const std::vector<Database::Value>& values,
                                    std::optional<std::size_t> limit) {
    std::vector<Entry> found;
    const std::string sql = fmt::format(
        "SELECT id, kind, name, origin, revision, rules, year_from, year_to, enemies, region, allies, types, "
        "for_hire FROM documents WHERE {} ORDER BY kind, sort_name, id LIMIT {}",
        filter, limit ? std::to_string(*limit) : "-1");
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
    std::string filter = "deleted_at = ''";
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
    const bool is_sifted = !query.region.empty() || !query.types.empty() || enemy || ally;
    std::vector<Entry> found = entries(filter, values, is_sifted ? std::nullopt : query.limit);
    std::erase_if(found, [&](const Entry& entry) {
        return (!query.region.empty() && fold(entry.region).find(fold(query.region)) == std::string::npos) ||
               (!query.types.empty() &&
                std::ranges::find_first_of(entry.types, query.types) == entry.types.end()) ||
               (enemy && !are_enemies(*enemy, entry)) || (ally && !can_call_on(*ally, entry));
    });
    found.resize(std::min(found.size(), query.limit.value_or(found.size())));
    return found;
}

std::vector<std::string> Library::regions() {
    std::vector<std::string> found;
    database_.run(
        "SELECT DISTINCT region FROM documents WHERE kind = 'list' AND deleted_at = '' AND region > '' ORDER "
        "BY region",
        {}, [&](const Database::Row& row) { found.push_back(row.text(0)); });
    return found;
}

}  // namespace muster
