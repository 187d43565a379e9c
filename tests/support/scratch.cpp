#include "tests/support/scratch.h"

#include <sys/wait.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "model/core/text.h"

namespace muster::test {

Scratch::Scratch() : folder_(std::filesystem::temp_directory_path() / "muster-test-XXXXXX") {
    if (mkdtemp(folder_.data()) == nullptr) {
        throw std::runtime_error("Cannot make a scratch folder.");
    }
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view bytes) {
    std::string file = folder_ + "/" + name;
    std::filesystem::create_directories(std::filesystem::path(file).parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::vector<std::string> Scratch::names() const {
    std::vector<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
        found.push_back(entry.path().filename());
    }
    std::ranges::sort(found);
    return found;
}

ProgramResult run_program(const std::vector<std::string>& arguments) {
    std::string command;
    for (const std::string& argument : arguments) {
        command += "'" + replace_all(argument, "'", "'\\''") + "' ";
    }
    ProgramResult result;
    FILE* pipe = popen(command.c_str(), "r");
    for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) {
        result.output += static_cast<char>(c);
    }
    const int status = pclose(pipe);
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return result;
}

std::string pdf_text(const std::string& path) {
    return join(
        words(replace_all(run_program({"pdftotext", "-q", "-layout", path, "-"}).output, "\u00A0", " "),
              " \n\f"),
        " ");
}

std::string sample(const std::string& name) {
    return MUSTER_SAMPLES "/" + name;
}

}  // namespace muster::test
