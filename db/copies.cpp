#include "db/copies.h"

namespace muster {

void store_copies(Database& database, const SplitXml& xml) {
    for (const auto& [hash, content] : xml.copies) {
        database.run("INSERT OR IGNORE INTO copies VALUES (?, ?)", {hash, content});
    }
}

decltype(Sources::copy) copies_in(Database& database) {
    return [&database](const std::string& hash) {
        std::optional<std::string> content;
        database.run("SELECT content FROM copies WHERE hash = ?", {hash},
                     [&](const Database::Row& row) { content = row.text(0); });
        return content;
    };
}

}  // namespace muster
