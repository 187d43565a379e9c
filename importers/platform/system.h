// What each operating system does its own way. linux.cpp and windows.cpp each define all of it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace muster {

/// Each program calls this first.
void prepare_process();

/// Writes a file called `temporary_name` beside `path` and renames it, once it is safe on the disk. Throws
/// `std::system_error`.
void replace_file(const std::string& path, std::string_view bytes, const std::string& temporary_name);

/// Whether this process is allowed to write to a file that exists.
bool is_writable(const std::string& path);

/// A shared lock on one byte of a file. Unlike an ordinary POSIX lock, it outlasts the process's other uses
/// of that file. It does nothing where it cannot be had, or where SQLite's own locks last.
class LastingLock {
public:
    LastingLock(const std::string& path, std::int64_t byte);
    LastingLock(const LastingLock&) = delete;
    LastingLock& operator=(const LastingLock&) = delete;
    /// Closes the file, which ends the process's ordinary locks on it too.
    ~LastingLock();  // NOLINT(performance-trivially-destructible): it is trivial only on Windows.

    /// Ends this lock alone.
    void release() const;

    static bool is_held(const std::string& path, std::int64_t byte);

private:
    int descriptor_ = -1;
};

/// SQLite's name for reading files with no locks.
std::string_view lockless_vfs();

/// Where programs keep the user's data; empty if there is no such place.
std::string data_folder();

/// Where the running program's own files are: docs/ and README.md. A build tree is laid out as an
/// installation is.
std::string installed_folder();

/// Where the print font's files are.
std::string font_folder();

/// A function of Pango, or of the HarfBuzz or GLib beneath it. They are opened by the first call. Throws
/// `Error` when they are not installed.
void* find_in_pango(const char* function);

}  // namespace muster
