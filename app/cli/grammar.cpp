#include "app/cli/grammar.h"

#include <CLI/CLI.hpp>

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

Outcome help_of(const std::string& text) {
    return {text, {{"help", text}}};
}

}  // namespace

Grammar::Grammar(const std::string& overview)
    : app_(std::make_unique<CLI::App>(
          "Muster: armies, scenarios and print for ancient and medieval wargames.", "muster")),
      command_(app_.get()) {
    // On Windows, CLI11 would take a path that starts with a slash for an option.
    app_->allow_windows_style_options(false);
    app_->footer(overview);
    app_->set_version_flag("--version", MUSTER_VERSION, "Show the version");
    app_->require_subcommand(0, 1);
    add_common_options();
}

Grammar::~Grammar() = default;

Invocation Grammar::parse(const std::vector<std::string>& arguments) {
    try {
        app_->parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForVersion&) {
        return {.answer = Outcome{fmt::format("muster {}\n", MUSTER_VERSION), {{"version", MUSTER_VERSION}}}};
    } catch (const CLI::CallForHelp&) {
        return {.answer = help_of(app_->help())};
    } catch (const CLI::ParseError& error) {
        throw Error(usage_error(*app_, error));
    }
    if (app_->get_subcommands().empty()) {
        return {.answer = help_of(app_->help())};
    }
    common_.command = app_->get_subcommands().front()->get_name();
    const Declared& declared = declared_.at(common_.command);
    if (declared.describe) {
        return {.answer = help_of(declared.describe())};
    }
    common_.rules_option = declared.rules_option;
    common_.no_library = declared.no_library;
    return {.common = common_, .run = declared.run};
}

void Grammar::add_common_options() {
    text("--library", common_.library, "FILE",
         "The library; else $MUSTER_LIBRARY, else the one in your data folder");
    flag("--json", common_.as_json, "Answer with one JSON value");
}

Grammar::Declared& Grammar::begin_command(const std::string& name, const std::string& summary,
                                          const std::vector<std::string>& examples) {
    command_ = app_->add_subcommand(name, summary);
    command_->footer("Examples:\n  " + join(examples, "\n  "));
    add_common_options();
    return declared_[name];
}

void Grammar::describing_command(const std::string& name, const std::string& summary,
                                 const std::vector<std::string>& examples, const std::string& forms,
                                 std::string (*describe)(const CLI::App&, const std::string&)) {
    const auto form = std::make_shared<std::string>();
    begin_command(name, summary, examples).describe = [this, describe, form] {
        return describe(*app_, *form);
    };
    thing(forms, *form, "Which");
}

void Grammar::needs_library(const std::string& refusal) {
    declared_.at(command_->get_name()).no_library = refusal;
}

void Grammar::thing(const std::string& name, std::string& target, const std::string& help) {
    command_->add_option(name, target, help)->required()->type_name("");
}

void Grammar::things(const std::string& name, std::vector<std::string>& targets, const std::string& help) {
    command_->add_option(name, targets, help)->required()->type_name("");
}

void Grammar::optional_thing(const std::string& name, std::string& target, const std::string& help) {
    // An empty one is a slip, such as a script's unset variable, and must not pass for none.
    command_->add_option(name, target, help)->type_name("")->check([](const std::string& typed) {
        return std::string(typed.empty() ? "it is empty" : "");
    });
}

void Grammar::search_words(std::vector<std::string>& targets, const std::string& help) {
    command_->add_option("TEXT", targets, help)->type_name("");
}

void Grammar::flag(const std::string& name, bool& target, const std::string& help) {
    command_->add_flag(name, target, help);
}

void Grammar::text(const std::string& name, std::string& target, const std::string& type,
                   const std::string& help) {
    command_->add_option(name, target, help)->type_name(type);
}

void Grammar::texts(const std::string& name, std::vector<std::string>& targets, const std::string& type,
                    const std::string& help) {
    command_->add_option(name, targets, help)->type_name(type)->allow_extra_args(false);
}

void Grammar::texts_with_commas(const std::string& name, std::vector<std::string>& targets,
                                const std::string& type, const std::string& help) {
    texts(name, targets, type, help);
    command_->get_option(name)->delimiter(',');
}

void Grammar::option(const std::string& name, const std::string& type, const std::string& help,
                     const std::function<void(const std::string&)>& take) {
    command_->add_option_function<std::string>(name, take, help)->type_name(type);
}

void Grammar::year(std::optional<Year>& target, const std::string& help) {
    value("--year", target, "a year such as -280 or 280BC (there is no year 0)", help, Year::parse);
}

void Grammar::points(std::optional<Points>& target, const std::string& help) {
    value("--points", target, "a number of points such as 600 or 212.5", help, [](const std::string& typed) {
        const auto amount = Points::parse(typed);
        return amount >= Points() ? amount : std::nullopt;
    });
}

void Grammar::seed(std::optional<Seed>& target) {
    value("--seed", target, "a whole number below 2^53", "The same seed gives the same rolls", parse_seed);
}

void Grammar::rules(const std::string& name, const std::string& help) {
    declared_.at(command_->get_name()).rules_option = name;
    text(name, common_.rules, "THING", help);
}

void Grammar::list(const std::string& help) {
    text("--list", common_.list, "THING", help);
}

void Grammar::sources() {
    rules("--rules",
          "The ruleset, for a file that names none (default: milgamex, or a guess for a typed army)");
    list("The list, for an army file that names none");
}

void Grammar::output(const std::string& help) {
    text("-o,--output", common_.output, "FILE", help);
}

void Grammar::required_output(const std::string& help) {
    output(help);
    command_->get_option("--output")->required();
}

void Grammar::refuse(const std::string& name, const std::string& expected, const std::string& typed) {
    throw CLI::ValidationError(fmt::format("{} takes {}, not {}", name, expected, in_quotes(typed)));
}

std::string Grammar::whole_number_text(int lowest, int highest) {
    return fmt::format("a whole number from {} to {}", lowest, highest);
}

}  // namespace muster::cli
