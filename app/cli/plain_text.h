// What the commands print for people.
#pragma once

#include "db/summary.h"
#include "model/convert/convert.h"

namespace muster::cli {

std::string entries_text(const std::vector<Entry>& entries);

/// The list of an army with no units, with costs under that army's ruleset.
std::string list_text(const Army& unraised);

/// A ruleset, army or scenario.
std::string document_text(const Document& document, const std::vector<Finding>& findings);

/// An army's or scenario's totals, findings and verdict.
std::string check_text(const Document& document, const std::vector<Finding>& findings);

/// What each part of a conversion became.
std::string changes_text(const Changes& changes);

/// The board, how its terrain was rolled, and where that lies.
std::string field_text(const Scenario& scenario);

}  // namespace muster::cli
