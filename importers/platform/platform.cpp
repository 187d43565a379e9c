#include "importers/platform/platform.h"

#include <fmt/chrono.h>
#include <iconv.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <iomanip>
#include <memory>
#include <random>
#include <sstream>
#include <system_error>

#include "importers/platform/system.h"
#include "model/core/ceilings.h"
#include "model/core/error.h"

namespace muster {
namespace {

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

void require_of_stream(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

Stream open_stream(const std::string& path, const char* mode) {
    if (std::error_code unknown; std::filesystem::is_directory(path, unknown)) {
        throw std::system_error(std::make_error_code(std::errc::is_a_directory));
    }
    Stream stream(std::fopen(path.c_str(), mode), std::fclose);
    require_of_stream(stream != nullptr);
    return stream;
}

/// Stops once it has more than `limit` bytes. A pipe has no size to expect.
std::string read_stream(const Stream& stream, std::size_t expected, std::size_t limit) {
    constexpr std::size_t block = 65536;
    std::string bytes;
    for (std::size_t wanted = expected + 1; std::feof(stream.get()) == 0 && bytes.size() <= limit;
         wanted = block) {
        const std::size_t had = bytes.size();
        bytes.resize(had + wanted);
        bytes.resize(had + std::fread(&bytes[had], 1, wanted, stream.get()));
        require_of_stream(std::ferror(stream.get()) == 0);
    }
    return bytes;
}

/// Windows' own messages end in a full stop and a new line.
std::string system_cause(const std::system_error& error) {
    const std::string message = error.code().message();
    return message.substr(0, message.find_last_not_of(".\r\n") + 1);
}

}  // namespace

std::string read_file(const std::string& path) {
    return read_file(path, ceiling::file_bytes);
}

std::string read_file(const std::string& path, std::size_t most_bytes) {
    try {
        std::error_code unknown_size;
        const std::size_t size = std::filesystem::file_size(path, unknown_size);
        const std::size_t expected = unknown_size ? 0 : size;
        std::string bytes =
            expected > most_bytes ? "" : read_stream(open_stream(path, "rb"), expected, most_bytes);
        if (std::max(expected, bytes.size()) > most_bytes) {
            throw Error(fmt::format("The file is larger than the limit of {} MB.", most_bytes >> 20U), path);
        }
        return bytes;
    } catch (const std::system_error& error) {
        throw Error(fmt::format("Cannot read the file: {}.", system_cause(error)), path);
    }
}

void write_file(const std::string& path, std::string_view bytes) {
    try {
        // A device or a pipe must be written to, never replaced.
        if (std::filesystem::exists(path) && !std::filesystem::is_regular_file(path)) {
            const Stream stream = open_stream(path, "wb");
            require_of_stream(std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
                              std::fflush(stream.get()) == 0);
        } else {
            replace_file(path, bytes, fmt::format(".muster-{:x}.tmp", std::random_device()()));
        }
    } catch (const std::system_error& error) {
        throw Error(fmt::format("Cannot write the file: {}.", system_cause(error)), path);
    }
}

std::string local_time_text(const std::string& utc) {
    namespace chrono = std::chrono;
    std::tm time{};
    if (!(std::istringstream(utc) >> std::get_time(&time, "%Y-%m-%dT%H:%M:%SZ")) || !utc.ends_with('Z')) {
        return utc;
    }
    const chrono::sys_days day = chrono::year(time.tm_year + 1900) / (time.tm_mon + 1) / time.tm_mday;
    const auto moment = day + chrono::hours(time.tm_hour) + chrono::minutes(time.tm_min);
    return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(chrono::system_clock::to_time_t(moment)));
}

Recoded to_utf8(std::string_view bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw Error(fmt::format("This system cannot read {} text. Save the file as UTF-8.", encoding));
    }
    Recoded recoded;
    // iconv does not write to its input, whatever its signature says.
    char* from = const_cast<char*>(bytes.data());
    std::size_t unread = bytes.size();
    while (unread > 0 && recoded.is_whole) {
        std::array<char, 65536> block{};
        char* to = block.data();
        std::size_t room = block.size();
        recoded.is_whole =
            iconv(converter, &from, &unread, &to, &room) != static_cast<std::size_t>(-1) || errno == E2BIG;
        // Some encodings hold a letter back in case an accent follows it.
        if (unread == 0 && room > 0) {
            iconv(converter, nullptr, nullptr, &to, &room);
        }
        recoded.text.append(block.data(), block.size() - room);
    }
    iconv_close(converter);
    return recoded;
}

}  // namespace muster
