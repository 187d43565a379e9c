#include "app/cli/grammar.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "model/core/error.h"

namespace muster::cli {
namespace {

std::string usage_error(const CLI::App& app, const CLI::ParseError& error) {
    if (!app.get_subcommands().empty()) {
        const std::string name = app.get_subcommands().front()->get_name();
        const std::vector<std::string> extras = app.remaining(true);
        const std::string cause =
            extras.empty() ? error.what()
                           : fmt::format("{} does not take {}", name, in_quotes(join(extras, " ")));
        return fmt::format("{}. See \"muster {} --help\".", cause, name);
    }
    const std::string cause =
        app.remaining().empty() ? error.what() : in_quotes(app.remaining().front()) + " is not a command";
    return cause + ". See \"muster --help\".";
}

}  // namespace

Grammar::Grammar(Request& request, const std::string& overview)
    : parsed_(request),
      app_(std::make_unique<CLI::App>(
          "Muster: armies, scenarios and print for ancient and medieval wargames.", "muster")),
      command_(app_.get()) {
    app_->footer(overview);
    app_->set_version_flag("--version", MUSTER_VERSION, "Show the version");
    app_->require_subcommand(0, 1);
    add_common_options();
}

Grammar::~Grammar() = default;

void Grammar::parse(const std::vector<std::string>& arguments) {
    parsed_.command = "help";
    try {
        app_->parse(std::vector(arguments.rbegin(), arguments.rend()));
        if (!app_->get_subcommands().empty()) {
            parsed_.command = app_->get_subcommands().front()->get_name();
        }
    } catch (const CLI::CallForVersion&) {
        parsed_.command = "version";
    } catch (const CLI::CallForHelp&) {
        parsed_.command = "help";
    } catch (const CLI::ParseError& error) {
        throw Error(usage_error(*app_, error));
    }
    if (parsed_.command == "help") {
        parsed_.help = app_->help();
    } else if (parsed_.command == "describe") {
        parsed_.help = describe(*app_, parsed_.things.at(0));
        parsed_.command = "help";
    }
}

void Grammar::add_common_options() {
    text("--library", parsed_.library, "FILE",
         "The library; else $MUSTER_LIBRARY, else the one in your data folder");
    command_->add_flag("--json")->description("Answer with one JSON value");
}

void Grammar::command(const std::string& name, const std::string& summary,
                      const std::vector<std::string>& examples) {
    command_ = app_->add_subcommand(name, summary);
    command_->footer("Examples:\n  " + join(examples, "\n  "));
    add_common_options();
}

void Grammar::things(const std::string& name, const std::string& help, bool several) {
    CLI::Option* things = command_->add_option(name, parsed_.things, help)->required()->type_name("");
    if (!several) {
        things->expected(1)->allow_extra_args(false);
    }
}

void Grammar::optional_thing(const std::string& name, const std::string& help) {
    command_->add_option(name, parsed_.things, help)->expected(1)->allow_extra_args(false)->type_name("");
}

void Grammar::search_words(const std::string& help) {
    command_->add_option("TEXT", parsed_.things, help)->type_name("");
}

void Grammar::flag(const std::string& name, bool& value, const std::string& help) {
    command_->add_flag(name, value, help);
}

void Grammar::text(const std::string& name, std::string& value, const std::string& type,
                   const std::string& help, bool required) {
    command_->add_option(name, value, help)->type_name(type)->required(required);
}

void Grammar::texts(const std::string& name, std::vector<std::string>& values, const std::string& type,
                    const std::string& help) {
    command_->add_option(name, values, help)->type_name(type)->allow_extra_args(false);
}

void Grammar::texts_with_commas(const std::string& name, std::vector<std::string>& values,
                                const std::string& type, const std::string& help) {
    texts(name, values, type, help);
    command_->get_option(name)->delimiter(',');
}

void Grammar::option(const std::string& name, const std::string& type, const std::string& help,
                     const std::function<void(const std::string&)>& take) {
    command_->add_option_function<std::string>(name, take, help)->type_name(type);
}

void Grammar::refuse(const std::string& name, const std::string& expected, const std::string& typed) {
    throw CLI::ValidationError(fmt::format("{} takes {}, not {}", name, expected, in_quotes(typed)));
}

std::string Grammar::whole_number_text(int lowest, int highest) {
    return fmt::format("a whole number from {} to {}", lowest, highest);
}

}  // namespace muster::cli
