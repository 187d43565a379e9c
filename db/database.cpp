#include "db/database.h"

#include <fmt/core.h>
#include <sqlite3.h>

#include "model/dice/dice.h"

#include <filesystem>
#include "importers/platform.h"

namespace muster {
namespace {

constexpr int busy_timeout_ms = 10'000;

std::string cause_of(int status, const char* detail) {
    switch (status) {
        case SQLITE_NOTADB:
            return "This file is not a Muster library. It has not been changed.";
        case SQLITE_CORRUPT:
            return "The library is damaged. Use a backup of it, or start another with --library.";
        case SQLITE_BUSY:
            return "Another program has locked the library. Close it and try again.";
        case SQLITE_READONLY:
            return "The library is read-only, so nothing was saved.";
        case SQLITE_FULL:
            return "The disk is full, so nothing was saved.";
        case SQLITE_IOERR:
            return "The library's disk is full or failing, so nothing was saved.";
        case SQLITE_CANTOPEN:
            return "Cannot open the library. Check that it is a file in a folder that you can write to.";
        default:
            return fmt::format("The library could not be used: {}.", detail);
    }
}

int bind_value(sqlite3_stmt* statement, int index, const Database::Value& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
        return sqlite3_bind_int64(statement, index, *number);
    }
    if (const auto* text = std::get_if<std::string_view>(&value)) {
        return sqlite3_bind_text64(statement, index, text->empty() ? "" : text->data(), text->size(), nullptr,
                                   SQLITE_UTF8);
    }
    return sqlite3_bind_null(statement, index);
}

}  // namespace

std::string Database::Row::text(int column) const {
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
    return bytes == nullptr
               ? ""
               : std::string(bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column)));
}

std::int64_t Database::Row::number(int column) const {
    return sqlite3_column_int64(statement_, column);
}

Database::Database(std::string path, int patience_ms) : path_(std::move(path)) {
    sqlite3* connection = nullptr;
    const int status =
        sqlite3_open_v2(path_.c_str(), &connection, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);
    connection_.reset(connection);
    check(status);
    sqlite3_busy_timeout(connection, patience_ms);
    run_script("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL");
}

void Database::run(const std::string& sql, const std::vector<Value>& values,
                   const std::function<void(const Row&)>& on_row) {
    // It is taken out while it runs, so `on_row` may run it too, and a failure finalises it.
    if (!idle_.contains(sql)) {
        sqlite3_stmt* prepared = nullptr;
        check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &prepared, nullptr));
        idle_.try_emplace(sql, prepared, sqlite3_finalize);
    }
    auto taken = idle_.extract(sql);
    sqlite3_stmt* statement = taken.mapped().get();
    int index = 0;
    for (const Value& value : values) {
        check(bind_value(statement, ++index, value));
    }
    int status = sqlite3_step(statement);
    for (; status == SQLITE_ROW; status = sqlite3_step(statement)) {
        if (on_row) {
            on_row(Row(statement));
        }
    }
    check(status);
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    idle_.insert(std::move(taken));
}

void Database::run_script(const std::string& sql) {
    check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::number(const std::string& sql, const std::vector<Value>& values) {
    std::int64_t result = 0;
    run(sql, values, [&](const Row& row) { result = row.number(0); });
    return result;
}

void Database::transaction(const std::function<void()>& work) {
    run_script("BEGIN IMMEDIATE");
    try {
        work();
        run_script("COMMIT");
    } catch (...) {
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Database::use_write_ahead_log() {
    // SQLite does not wait for other connections when it changes the journal mode.
    constexpr int pause_ms = 10;
    int status = SQLITE_BUSY;
    for (int waited = 0; status == SQLITE_BUSY && waited < busy_timeout_ms; waited += pause_ms) {
        status = sqlite3_exec(connection_.get(), "PRAGMA journal_mode = WAL", nullptr, nullptr, nullptr);
        if (status == SQLITE_BUSY) {
            sqlite3_sleep(pause_ms);
        }
    }
    check(status);
    back_locks();
}

// SQLite's locks end when anything in this process closes the same file, as a file dialog does after looking
// at what kind it is. The next program to leave the library would then take itself for the last, and delete
// the log that this one is writing to. So the two locks that say "in use" are doubled with ones that last.
void Database::back_locks() {
    constexpr std::int64_t first_shared_byte = 0x40000002;
    constexpr std::int64_t index_in_use_byte = 128;
    // Reading opens the log. Without one, a lasting lock would shut out every writer.
    if (number(
            "SELECT journal_mode = 'wal', (SELECT count(*) FROM sqlite_schema) FROM pragma_journal_mode") ==
        0) {
        return;
    }
    const std::string file = sqlite3_db_filename(connection_.get(), "main");
    auto& locks = connection_.get_deleter().locks;
    locks.push_back(std::make_shared<LastingLock>(file, first_shared_byte));
    locks.push_back(std::make_shared<LastingLock>(file + "-shm", index_in_use_byte));
}

void Database::Closer::operator()(sqlite3* connection) const {
    for (const auto& lock : locks) {
        lock->release();
    }
    sqlite3_close(connection);
}

void Database::back_up(const std::string& target) {
    const std::string partial = fmt::format("{}.{}.part", target, fresh_seed());
    std::error_code error;
    try {
        Database copy(partial);
        sqlite3_backup* backup =
            sqlite3_backup_init(copy.connection_.get(), "main", connection_.get(), "main");
        const int status = backup != nullptr ? sqlite3_backup_step(backup, -1) : SQLITE_ERROR;
        sqlite3_backup_finish(backup);
        copy.check(status);
        // One file is the whole of a backup, and it can be read from a disk that cannot be written to.
        copy.run_script("PRAGMA journal_mode = DELETE");
        copy.run("PRAGMA quick_check(1)", {},
                 [&](const Row& row) { copy.check(row.text(0) == "ok" ? SQLITE_OK : SQLITE_CORRUPT); });
    } catch (const Error& failure) {
        std::filesystem::remove(partial, error);
        throw Error("No backup was made. " + failure.notice().message, target);
    }
    std::filesystem::rename(partial, target, error);
    if (error) {
        const std::string cause = error.message();
        std::filesystem::remove(partial, error);
        throw Error(fmt::format("No backup was made: {}.", cause), target);
    }
}

void Database::check(int status) const {
    if (status == SQLITE_BUSY) {
        throw Locked(cause_of(status, ""), path_);
    }
    if (status != SQLITE_OK && status != SQLITE_DONE) {
        throw Error(cause_of(status, sqlite3_errmsg(connection_.get())), path_);
    }
}

}  // namespace muster
