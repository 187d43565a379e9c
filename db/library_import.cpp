// Stores imported documents, and knows them again when their files come back.
#include "db/library.h"
#include "importers/xml/xml.h"
#include "model/core/text.h"

#include <fmt/core.h>

#include <future>
#include <utility>

namespace muster {

bool Library::once_held(const Entry& entry, Document document) {
    set_id(document, entry.id);
    return database_.number(
               "SELECT count(*) FROM documents JOIN revisions ON document = key WHERE id = ? AND xml = ?",
               {entry.id, write_split_xml(document).document}) > 0;
}

std::vector<Entry> Library::import(std::vector<Arrival> arrivals, Warnings& warnings) {
    constexpr std::size_t batch = 24;
    std::vector<Entry> imported;
    database_.transaction([&] {
        // Reading each document back takes as long as storing it, so another thread does that meanwhile.
        Unchecked unchecked;
        std::future<void> checking = std::async(std::launch::deferred, [] {});
        const auto check = [&] {
            checking.get();
            checking = std::async(std::launch::async, [texts = std::exchange(unchecked, {})] {
                for (const auto& [title, xml] : texts) {
                    refuse_unreadable(title, xml, {});
                }
            });
        };
        for (Arrival& arrival : arrivals) {
            imported.push_back(import_one(arrival, warnings, unchecked));
            if (unchecked.size() >= batch) {
                check();
            }
        }
        check();
        // The search index writes itself out whenever another table changes, so it goes last.
        for (std::size_t place = 0; place < arrivals.size(); ++place) {
            if (imported[place].origin == Origin::imported) {
                index_words(imported[place].id, arrivals[place].document);
            }
        }
        checking.get();
    });
    return imported;
}

Entry Library::import_one(Arrival& arrival, Warnings& warnings, Unchecked& unchecked) {
    const std::string source = arrival.source.empty()
                                   ? ""
                                   : fmt::format("{}#{}", arrival.source, name_of(kind_of(arrival.document)));
    Entry entry =
        import_as_read(arrival.as_read ? *arrival.as_read : arrival.document, source, warnings, unchecked);
    if (arrival.as_read && (entry.origin == Origin::imported || !once_held(entry, arrival.document))) {
        set_id(arrival.document, entry.origin == Origin::imported ? entry.id : unused_id(entry.id));
        return store(arrival.document, Origin::user, source);
    }
    if (entry.origin == Origin::user) {
        warnings.push_back({fmt::format(
            "{} is already in the library as {}, and keeps any edits that you made.", entry.name, entry.id)});
    }
    return entry;
}

Entry Library::import_as_read(Document& document, const std::string& source, Warnings& warnings,
                              Unchecked& unchecked) {
    const std::string wanted = id_of(document).empty() ? title_of(document) : id_of(document);
    std::vector<Entry> earlier = source.empty() ? std::vector<Entry>() : entries("source = ?", {source});
    for (const Entry& entry : earlier) {
        if (entry.origin == Origin::user && find(entry.id) && once_held(entry, document)) {
            return entry;
        }
    }
    std::erase_if(earlier, [](const Entry& entry) { return entry.origin != Origin::imported; });
    const bool has_own_id = !id_of(document).empty() && wanted.find_first_of(" \t\n") == std::string::npos;
    const std::string stem = has_own_id ? wanted : id_from(wanted, kind_of(document));

    const std::optional<Entry> same = find(earlier.empty() ? stem : earlier.front().id);
    if (same && holds(*same, document)) {
        set_id(document, same->id);
        return *same;
    }
    if (same && !earlier.empty()) {
        warnings.push_back(
            {fmt::format("{} replaces {}, which stays in the history of {}.", title_of(document),
                         same->name == title_of(document) ? "its earlier import" : same->name, same->id)});
    } else if (!earlier.empty()) {
        warnings.push_back({fmt::format("{} comes out of the bin, with its history, to take this import.",
                                        earlier.front().name)});
    }
    set_id(document, earlier.empty() ? unused_id(stem) : earlier.front().id);
    return store(document, Origin::imported, source, &unchecked);
}

}  // namespace muster
