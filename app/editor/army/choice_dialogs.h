// The questions about what an army may take. Each gives the changed army, or nothing when cancelled.
#pragma once

#include "db/library.h"

class wxWindow;

namespace muster::editor {

/// The ruleset's and the list's choices.
std::optional<Army> ask_choices(wxWindow* parent, Army army);

/// Which other lists' troops are on offer. The army must have a list.
std::optional<Army> ask_allies(wxWindow* parent, Library& library, const Army& army);

}  // namespace muster::editor
