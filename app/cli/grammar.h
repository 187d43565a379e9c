// Declares commands and their options, each of which fills in part of one request, and parses by them.
#pragma once

#include <functional>
#include <memory>

#include "app/cli/arguments.h"
#include "app/cli/describe.h"
#include "model/core/text.h"

namespace muster::cli {

class Grammar {
public:
    Grammar(Request& request, const std::string& overview);
    Grammar(const Grammar&) = delete;
    Grammar& operator=(const Grammar&) = delete;
    ~Grammar();

    /// Throws `Error` for bad usage.
    void parse(const std::vector<std::string>& arguments);

protected:
    /// Whatever is declared next belongs to this command.
    void command(const std::string& name, const std::string& summary,
                 const std::vector<std::string>& examples);

    void things(const std::string& name, const std::string& help, bool several);
    void optional_thing(const std::string& name, const std::string& help);
    void search_words(const std::string& help);

    void flag(const std::string& name, bool& value, const std::string& help);
    void text(const std::string& name, std::string& value, const std::string& type, const std::string& help,
              bool required = false);
    /// An option that may be given more than once.
    void texts(const std::string& name, std::vector<std::string>& values, const std::string& type,
               const std::string& help);
    void texts_with_commas(const std::string& name, std::vector<std::string>& values, const std::string& type,
                           const std::string& help);
    void option(const std::string& name, const std::string& type, const std::string& help,
                const std::function<void(const std::string&)>& take);

    /// `read` gives nothing for a value that is not `expected`.
    template <class T, class Read>
    void value(const std::string& name, T& target, const std::string& expected, const std::string& help,
               Read read) {
        option(name, "N", help, [&target, name, expected, read](const std::string& typed) {
            const auto parsed = read(typed);
            if (!parsed) {
                refuse(name, expected, typed);
            }
            target = *parsed;
        });
    }

    template <class T>
    void whole(const std::string& name, T& target, int lowest, int highest, const std::string& help) {
        value(name, target, whole_number_text(lowest, highest), help, [=](const std::string& typed) {
            const auto number = parse_int(typed);
            return number >= lowest && number <= highest ? number : std::nullopt;
        });
    }

private:
    [[noreturn]] static void refuse(const std::string& name, const std::string& expected,
                                    const std::string& typed);
    static std::string whole_number_text(int lowest, int highest);
    void add_common_options();

    Request& parsed_;
    std::unique_ptr<CLI::App> app_;
    CLI::App* command_;
};

}  // namespace muster::cli
