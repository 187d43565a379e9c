#include "model/core/error.h"

#include <fmt/core.h>

namespace muster {

std::string Notice::text() const {
    if (file.empty()) {
        return message;
    }
    if (line == 0) {
        return fmt::format("{}: {}", file, message);
    }
    return fmt::format("{}:{}: {}", file, line, message);
}

Error::Error(std::string message, std::string file, int line)
    : Error(Notice{std::move(message), std::move(file), line}) {}

Error::Error(Notice notice) : std::runtime_error(notice.text()), notice_(std::move(notice)) {}

}  // namespace muster
