// Each program's manifest makes UTF-8 its code page, so arguments, the environment and the narrow calls here
// and in the libraries all take any letters.
#include "importers/platform/system.h"

#include <windows.h>

#include <fcntl.h>
#include <io.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <system_error>

#include "model/core/error.h"

// The C library expands * and ? in arguments, as a shell does on Linux.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): MinGW names it.
int _dowildcard = -1;

namespace muster {
namespace {

void require(BOOL succeeded) {
    if (succeeded != FALSE) {
        return;
    }
    const std::error_code cause(static_cast<int>(GetLastError()), std::system_category());
    const bool has_no_folder = cause.value() == ERROR_PATH_NOT_FOUND;
    throw std::system_error(has_no_folder ? std::make_error_code(std::errc::no_such_file_or_directory)
                                          : cause);
}

void write_new(const std::filesystem::path& path, std::string_view bytes) {
    HANDLE opened =
        CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    require(static_cast<BOOL>(opened != INVALID_HANDLE_VALUE));
    const std::unique_ptr<void, decltype(&CloseHandle)> file(opened, CloseHandle);
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 30U));
        require(WriteFile(file.get(), bytes.data(), size, &written, nullptr));
    }
    require(FlushFileBuffers(file.get()));
}

/// A virus scanner or an indexer holds a new file for a moment. A PDF reader may hold the old one for good.
void move_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    constexpr int tries = 20;
    constexpr DWORD pause_ms = 25;
    for (int tried = 0; tried < tries; ++tried) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) !=
            FALSE) {
            return;
        }
        const DWORD cause = GetLastError();
        require(static_cast<BOOL>(cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION));
        Sleep(pause_ms);
    }
    throw Error("Cannot write the file: another program has it open. Close it there, and try again.",
                to.string());
}

}  // namespace

void prepare_process() {
    // What is piped is the same, byte for byte, as on Linux.
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // The console outlives the program.
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(code_page);
    });
}

void replace_file(const std::string& path, std::string_view bytes, const std::string& temporary_name) {
    const std::filesystem::path target = std::filesystem::absolute(path);
    const std::filesystem::path temporary = target.parent_path() / temporary_name;
    if (std::filesystem::exists(target) && !is_writable(path)) {
        throw std::system_error(std::make_error_code(std::errc::permission_denied));
    }
    try {
        write_new(temporary, bytes);
        move_over(temporary, target);
    } catch (...) {
        DeleteFileW(temporary.c_str());
        throw;
    }
}

bool is_writable(const std::string& path) {
    return _access(path.c_str(), W_OK) == 0;
}

// A lock here belongs to its handle, so SQLite's last.
LastingLock::LastingLock(const std::string& /*path*/, std::int64_t /*byte*/) {}

LastingLock::~LastingLock() = default;

void LastingLock::release() const {}

bool LastingLock::is_held(const std::string& /*path*/, std::int64_t /*byte*/) {
    return false;
}

std::string_view lockless_vfs() {
    return "win32-none";
}

// Not the roaming folder, which may be on a server, where two programs cannot share SQLite's log.
std::string data_folder() {
    const char* folder = std::getenv("LOCALAPPDATA");
    return folder != nullptr ? folder : "";
}

std::string installed_folder() {
    constexpr DWORD longest_path = 32768;
    std::wstring program(longest_path, L' ');
    program.resize(GetModuleFileNameW(nullptr, program.data(), longest_path));
    return std::filesystem::path(program).parent_path().string();
}

std::string font_folder() {
    return installed_folder() + "\\fonts";
}

void* find_in_pango(const char* function) {
    static const std::array libraries = [] {
        _putenv_s("LIBTHAI_DICTDIR", font_folder().c_str());
        return std::array{LoadLibraryW(L"libpangoft2-1.0-0.dll"), LoadLibraryW(L"libpango-1.0-0.dll"),
                          LoadLibraryW(L"libharfbuzz.dll"), LoadLibraryW(L"libgobject-2.0-0.dll"),
                          LoadLibraryW(L"libglib-2.0-0.dll")};
    }();
    for (HMODULE library : libraries) {
        if (const FARPROC found = library != nullptr ? GetProcAddress(library, function) : nullptr) {
            return reinterpret_cast<void*>(found);
        }
    }
    throw Error("Printing this script needs Pango, whose files are missing. Install Muster again.");
}

}  // namespace muster
