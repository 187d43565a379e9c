#include "importers/platform/system.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "model/core/error.h"

namespace muster {
namespace {

constexpr mode_t new_file_mode = 0666;
constexpr mode_t permission_bits = 0777;

/// Throws `std::system_error` from any call that fails.
class OpenFile {
public:
    OpenFile(const std::string& path, int flags)
        : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, new_file_mode)) {
        require(descriptor_ >= 0);
    }

    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    ~OpenFile() { ::close(descriptor_); }

    static void require(bool succeeded) {
        if (!succeeded) {
            throw std::system_error(errno, std::generic_category());
        }
    }

    void write(std::string_view bytes) const {
        while (!bytes.empty()) {
            const ssize_t size = ::write(descriptor_, bytes.data(), bytes.size());
            require(size > 0);
            bytes.remove_prefix(static_cast<std::size_t>(size));
        }
    }

    void flush() const { require(::fsync(descriptor_) == 0); }

private:
    int descriptor_;
};

}  // namespace

void replace_file(const std::string& path, std::string_view bytes, const std::string& temporary_name) {
    // Resolving links first replaces the file that a link points to, not the link.
    const std::filesystem::path target = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    const std::filesystem::path temporary = target.parent_path() / temporary_name;

    struct stat older{};

    const bool exists = ::stat(target.c_str(), &older) == 0;
    OpenFile::require(!exists || ::access(target.c_str(), W_OK) == 0);
    try {
        const OpenFile file(temporary, O_WRONLY | O_CREAT | O_EXCL);
        file.write(bytes);
        file.flush();
        if (exists) {
            ::chmod(temporary.c_str(), older.st_mode & permission_bits);
        }
        std::filesystem::rename(temporary, target);
    } catch (const std::system_error&) {
        ::unlink(temporary.c_str());
        throw;
    }
}

bool is_writable(const std::string& path) {
    return ::access(path.c_str(), W_OK) == 0;
}

std::string data_folder() {
    const char* data = std::getenv("XDG_DATA_HOME");
    const char* home = std::getenv("HOME");
    if (data != nullptr && *data != '\0') {
        return data;
    }
    return home != nullptr && *home != '\0' ? std::string(home) + "/.local/share" : "";
}

std::string installed_folder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" / "muster";
}

std::string font_folder() {
    return MUSTER_FONT_DIR;
}

std::string_view lockless_vfs() {
    return "unix-none";
}

void* find_in_pango(const char* function) {
    static void* const library = dlopen("libpangoft2-1.0.so.0", RTLD_LAZY);
    void* found = library != nullptr ? dlsym(library, function) : nullptr;
    if (found == nullptr) {
        throw Error(
            "Printing this script needs Pango 1.50 and HarfBuzz 4. Install the package libpangoft2-1.0-0.");
    }
    return found;
}

void prepare_process() {
    // Past a limit on file size, a write should fail with a message rather than end the program.
    std::signal(SIGXFSZ, SIG_IGN);
}

LastingLock::LastingLock(const std::string& path, std::int64_t byte)
    : descriptor_(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    struct flock range{.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};

    ::fcntl(descriptor_, F_OFD_SETLK, &range);
}

LastingLock::~LastingLock() {
    ::close(descriptor_);
}

void LastingLock::release() const {
    struct flock range{.l_type = F_UNLCK, .l_whence = SEEK_SET};

    ::fcntl(descriptor_, F_OFD_SETLK, &range);
}

bool LastingLock::is_held(const std::string& path, std::int64_t byte) {
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);

    struct flock range{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};

    const bool is_taken = ::fcntl(descriptor, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
    ::close(descriptor);
    return is_taken;
}

}  // namespace muster
