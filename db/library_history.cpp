// What the library keeps so that nothing is lost: revisions, the bin and backups.
#include "db/library.h"
#include "model/core/text.h"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>

namespace muster {
namespace {

bool is_idle_library(const std::string& path) {
    constexpr std::size_t application_id_at = 68;
    std::string header(application_id_at + 4, ' ');
    std::error_code unknown;
    if (std::filesystem::is_regular_file(path, unknown)) {
        std::ifstream(path, std::ios::binary).read(header.data(), std::ssize(header));
    }
    return header.starts_with("SQLite format 3") && header.ends_with("MUST") &&
           !std::filesystem::exists(path + "-wal", unknown);
}

}  // namespace

std::vector<Revision> Library::history(const std::string& id) {
    const Entry entry = entry_of(id);
    std::vector<Revision> revisions;
    database_.run(
        "SELECT revisions.revision, saved_at FROM documents JOIN revisions ON document = key WHERE id = ? "
        "ORDER BY 1 DESC",
        {entry.id}, [&](const Database::Row& row) {
            revisions.push_back({static_cast<int>(row.number(0)), row.text(1)});
        });
    return revisions;
}

Entry Library::restore(const std::string& id, int revision) {
    Entry restored;
    database_.transaction([&] {
        const Entry entry = entry_of(id);
        Document document = load(id, revision);
        if (entry.origin == Origin::starter && !holds(entry, document)) {
            set_title(document, fmt::format("{} (revision {})", title_of(document), revision));
            set_id(document, unused_id(id_from(title_of(document), entry.kind)));
        }
        restored = find(id) && holds(entry, document) ? entry : store(document, Origin::user);
    });
    return restored;
}

Entry Library::remove(const std::string& id) {
    Entry entry = entry_of(id);
    if (entry.origin == Origin::starter) {
        throw Error(fmt::format("{} comes with Muster, and cannot be deleted.", entry.name));
    }
    if (!find(id)) {
        throw Error(fmt::format("{} is in the bin already.", entry.name));
    }
    database_.run("UPDATE documents SET deleted_at = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE id = ?",
                  {id});
    return entry;
}

std::vector<Binned> Library::bin() {
    std::vector<Binned> binned;
    database_.run("SELECT id, deleted_at FROM documents WHERE deleted_at > '' ORDER BY deleted_at DESC, id",
                  {}, [&](const Database::Row& row) {
                      binned.push_back({entry_of(row.text(0)), row.text(1)});
                  });
    return binned;
}

Entry Library::take_from_bin(const std::string& id) {
    Entry entry = entry_of(id);
    if (find(id)) {
        throw Error(fmt::format("{} is not in the bin. To go back to an earlier revision, give its number.",
                                entry.name));
    }
    database_.run("UPDATE documents SET deleted_at = '' WHERE id = ?", {id});
    return entry;
}

void Library::back_up(const std::string& target, bool replace) {
    std::error_code unknown;
    if (std::filesystem::equivalent(target, path(), unknown)) {
        throw Error("That is the library itself. Choose another file.", target);
    }
    if (std::filesystem::exists(target, unknown) && !is_idle_library(target)) {
        throw Error(
            "That is not a backup, or is a library in use, and has been left alone. Choose another file.",
            target);
    }
    if (std::filesystem::exists(target, unknown) && !replace) {
        throw Error("There is a library or backup there already. Choose another file, or give --replace.",
                    target);
    }
    database_.back_up(target);
}

}  // namespace muster
