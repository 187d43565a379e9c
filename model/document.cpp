#include "model/document.h"

#include <fmt/core.h>

#include "model/armies/army_edits.h"
#include "model/armies/check.h"
#include "model/scenarios/check.h"

namespace muster {

std::string a_kind(Kind kind) {
    return fmt::format("{} {}", kind == Kind::army ? "an" : "a", name_of(kind));
}

const std::string& id_of(const Document& document) {
    return std::visit([](const auto& value) -> const std::string& { return value.id; }, document);
}

const std::string& title_of(const Document& document) {
    return std::visit([](const auto& value) -> const std::string& { return value.name; }, document);
}

void set_id(Document& document, std::string id) {
    std::visit([&](auto& value) { value.id = std::move(id); }, document);
}

void set_title(Document& document, std::string name) {
    std::visit([&](auto& value) { value.name = std::move(name); }, document);
}

std::vector<Finding> check(const Document& document) {
    if (const Army* army = std::get_if<Army>(&document)) {
        return check_army(*army);
    }
    if (const Scenario* scenario = std::get_if<Scenario>(&document)) {
        return check_scenario(*scenario);
    }
    return {};
}

void set_waiver(Document& document, const Finding& finding, const std::optional<std::string>& reason) {
    Army& army =
        finding.side ? std::get<Scenario>(document).sides.at(*finding.side).army : std::get<Army>(document);
    if (reason) {
        waive(army, {finding.key, *reason, finding.excess});
    } else {
        unwaive(army, finding.key);
    }
}

}  // namespace muster
