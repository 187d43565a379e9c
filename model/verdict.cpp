#include "model/verdict.h"

namespace muster {

bool can_be_legal(const Army& army) {
    return army.list || !army.rules->limits.empty() || !army.rules->stats.empty();
}

std::string verdict(const Army& army, const std::vector<Finding>& findings) {
    return findings.empty() && !can_be_legal(army) ? "Only its points are checked" : verdict(findings);
}

std::string verdict(const Document& document, const std::vector<Finding>& findings) {
    const auto* army = std::get_if<Army>(&document);
    return army != nullptr ? verdict(*army, findings) : verdict(findings);
}

}  // namespace muster
