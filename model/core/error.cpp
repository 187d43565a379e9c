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

std::string warnings_text(const Warnings& warnings) {
    constexpr std::size_t most_shown = 5;
    std::string text;
    for (std::size_t index = 0; index < warnings.size() && index < most_shown; ++index) {
        text += (index == 0 ? "" : "\n") + warnings[index].text();
    }
    return warnings.size() > most_shown
               ? text + "\nAnd " + std::to_string(warnings.size() - most_shown) + " more like these."
               : text;
}

}  // namespace muster
