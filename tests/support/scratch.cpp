#include "tests/support/scratch.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>

#include "model/core/text.h"

namespace muster::test {

Scratch::Scratch() {
    do {
        const std::string name = "muster-test-" + std::to_string(std::random_device()());
        folder_ = (std::filesystem::temp_directory_path() / name).string();
    } while (!std::filesystem::create_directory(folder_));
}

std::string Scratch::path(const std::string& name) const {
    return (std::filesystem::path(folder_) / name).make_preferred().string();
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view bytes) const {
    std::string file = path(name);
    std::filesystem::create_directories(std::filesystem::path(file).parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::vector<std::string> Scratch::names() const {
    std::vector<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
        found.push_back(entry.path().filename().string());
    }
    std::ranges::sort(found);
    return found;
}

std::string shell_command(const std::vector<std::string>& arguments) {
    std::string command;
    for (const std::string& argument : arguments) {
        command += "'" + replace_all(argument, "'", "'\\''") + "' ";
    }
    return command;
}

std::string pdf_text(const std::string& path) {
    return join(
        words(replace_all(run_program({"pdftotext", "-q", "-layout", path, "-"}).output, "\u00A0", " "),
              " \n\f"),
        " ");
}

std::string sample(const std::string& name) {
    return (std::filesystem::path(MUSTER_SAMPLES) / name).make_preferred().string();
}

}  // namespace muster::test
