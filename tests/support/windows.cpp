#include <windows.h>

#include <array>
#include <bit>
#include <cstdio>
#include <stdexcept>

#include "importers/platform/platform.h"
#include "model/core/text.h"
#include "tests/support/scratch.h"

namespace muster::test {
namespace {

/// Wine's drive Z is the host's root.
std::string host_path(const std::string& argument) {
    return argument.starts_with("Z:") ? replace_all(argument.substr(2), "\\", "/") : argument;
}

/// Under Wine, the tools that check a PDF or move the mouse are the host's.
ProgramResult run_on_host(FARPROC spawn, std::vector<std::string> arguments) {
    const Scratch scratch;
    for (std::string& argument : arguments) {
        // What xdotool types is for Windows to read.
        argument = arguments.front() == "xdotool" ? argument : host_path(argument);
    }
    const std::string command =
        shell_command(arguments) + ">" + shell_command({host_path(scratch.path("output"))});
    const std::array<const char*, 4> words{"/bin/sh", "-c", command.c_str(), nullptr};
    using Spawn = LONG(WINAPI*)(const char* const*, int waits);
    const LONG status = std::bit_cast<Spawn>(spawn)(words.data(), TRUE);
    return {static_cast<int>(status), read_file(scratch.path("output"))};
}

}  // namespace

ProgramResult run_program(const std::vector<std::string>& arguments) {
    const FARPROC spawn = GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "__wine_unix_spawnvp");
    if (spawn != nullptr && !arguments.front().ends_with(".exe")) {
        return run_on_host(spawn, arguments);
    }
    std::string command;
    for (const std::string& argument : arguments) {
        command += '"' + replace_all(argument, "\"", "\\\"") + "\" ";
    }
    const Scratch scratch;
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    STARTUPINFOA start{.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    start.hStdOutput =
        CreateFileA(scratch.path("output").c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                    &inherited, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION child{};
    if (CreateProcessA(nullptr, command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &child) == FALSE) {
        throw std::runtime_error("Cannot run " + command);
    }
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(child.hProcess, &status);
    for (HANDLE handle : {child.hProcess, child.hThread, start.hStdOutput}) {
        CloseHandle(handle);
    }
    return {static_cast<int>(status), read_file(scratch.path("output"))};
}

}  // namespace muster::test
