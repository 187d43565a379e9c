// The user's documents, in one SQLite file. Every save is one transaction, and keeps the revision before it.
#pragma once

#include "db/database.h"
#include "db/summary.h"
#include "importers/sources.h"

namespace muster {

struct Query {
    std::optional<Kind> kind;
    /// Each word must start some word of the document. Case and accents are ignored.
    std::string text;
    std::optional<Year> year;
    /// Part of the region's name. Case and accents are ignored.
    std::string region;
    /// It must have troops of one of these types.
    std::vector<TroopType> types;
    /// The id of a list. See `are_enemies` and `can_call_on`.
    std::string enemy_of;
    std::string ally_of;
};

/// A document to import, and the file that it came from.
struct Arrival {
    Document document;
    /// Empty for one that was pasted, which replaces nothing.
    std::string source;
};

/// Failures throw `Error` and leave the library as it was.
class Library {
public:
    /// Creates the file and its folder on first use, and brings its tables and starter content up to date.
    explicit Library(const std::string& path);

    /// By kind, then by name.
    std::vector<Entry> search(const Query& query);
    /// Those of the lists, in order.
    std::vector<std::string> regions();
    std::optional<Entry> find(const std::string& id);
    Document load(const std::string& id);

    /// Saves over the `revision` that the document was loaded at; 0 means that it is new. A starter document,
    /// or one that someone else has saved since, is left alone and this is saved as a copy under a new id.
    Entry save(Document document, int revision);

    /// Stores all or none. A file imported again updates its earlier import, unless that has been edited
    /// since: then the edits stay, and if the file has changed too it is stored beside them. Nothing else is
    /// ever replaced. The entry of an edited one has `Origin::user`.
    std::vector<Entry> import(std::vector<Arrival> arrivals);

    /// Looks rulesets and lists up here. Valid while this library is.
    Sources sources();

    /// Every list that can be used, by name.
    std::vector<Snapshot<ArmyList>> lists();

    /// Empty when unset.
    std::string setting(const std::string& name);
    void set_setting(const std::string& name, const std::string& value);

    [[nodiscard]] const std::string& path() const { return database_.path(); }

private:
    void refresh_starters();
    void index_all();
    void index(const Entry& entry);
    void index_words(const std::string& id, const Document& document);
    std::vector<Entry> entries(const std::string& filter, const std::vector<Database::Value>& values);
    std::string stored_xml(const std::string& id);
    /// Whether `entry` holds this document, whatever its id.
    bool holds(const Entry& entry, Document document);
    /// Whether any of its revisions was this document.
    bool once_held(const Entry& entry, Document document);
    std::string unused_id(const std::string& stem);
    Entry import_one(Arrival& arrival);
    Entry store(const Document& document, Origin origin, const std::string& source = {});

    Database database_;
};

/// `$MUSTER_LIBRARY`, else a file in the user's data folder.
std::string default_library_path();

}  // namespace muster
