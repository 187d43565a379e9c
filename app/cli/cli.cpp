#include "app/cli/cli.h"

#include <ostream>

#include "app/cli/commands.h"
#include "model/core/lookup.h"
#include "model/generator/generator.h"

namespace muster::cli {
namespace {

void print_json(const Json& value, std::ostream& out) {
    out << value.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

int report(const Notice& failure, bool as_json, std::ostream& out, std::ostream& err) {
    err << "muster: " << failure.text() << '\n';
    if (as_json) {
        print_json({{"error", notice_json(failure)}}, out);
    }
    return status::bad_input;
}

}  // namespace

int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
    const bool as_json = contains(arguments, "--json");
    try {
        const Request request = parse_arguments(arguments);
        Warnings warnings;
        const Outcome outcome = carry_out(request, warnings);
        for (const Notice& warning : warnings) {
            err << "muster: warning: " << warning.text() << '\n';
        }
        if (as_json) {
            print_json(outcome.json, out);
        } else {
            out << outcome.text;
        }
        if (!out.flush()) {
            throw Error("Cannot write to the standard output.");
        }
        return outcome.status;
    } catch (const NoArmy& failure) {
        report(failure.notice(), as_json, out, err);
        return failure.is_proved() ? status::illegal : status::undecided;
    } catch (const Error& error) {
        return report(error.notice(), as_json, out, err);
    } catch (const std::exception& error) {
        return report({error.what()}, as_json, out, err);
    }
}

}  // namespace muster::cli
