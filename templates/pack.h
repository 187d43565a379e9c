// Turns documents into the pages that players take to the table.
#pragma once

#include "model/document.h"
#include "templates/layout/flow.h"

namespace muster {

/// In the order printed. A list's "roster" is its four columns.
enum class SheetKind { map, roster, qrs };

constexpr auto enum_names(SheetKind /*tag*/) {
    return names("map", "roster", "qrs");
}

struct PrintOptions {
    /// Empty means each document's `usual_sheets`.
    std::vector<SheetKind> sheets;
    /// Prints a scenario as this side may see it.
    std::optional<std::size_t> side;
    Paper paper = Paper::a4;
};

std::vector<SheetKind> possible_sheets(Kind kind);
std::vector<SheetKind> usual_sheets(Kind kind);

/// Numbered pages. A reference sheet that several documents share is printed once.
/// Throws `Error` when there would be no page, or too many.
std::vector<Page> make_pack(const std::vector<Document>& documents, const PrintOptions& options);

}  // namespace muster
