// A ruleset or a list as a tree of parts with plain fields, for forms. It is made by the same `describe`
// functions that read and write the XML, so a form can say whatever the XML can.
#pragma once

#include <string>
#include <vector>

#include "model/documents/document.h"

namespace muster {

enum class FieldKind { line, paragraphs, lines, tick, choice, choices, selector, cells };

struct PartField {
    /// As in the XML. Empty for the part's own text.
    std::string name;
    FieldKind kind = FieldKind::line;
    /// As the XML can spell it. Several choices have spaces between them, and cells have tabs.
    std::string value;
    /// What it is when it is left out.
    std::string usual;
    bool is_required = false;
    /// For choices that are the same in every document.
    std::span<const std::string_view> choices;
};

struct FormPart;

/// Parts that stand in one order.
struct PartList {
    std::vector<std::string> kinds;
    bool is_single = false;
    std::vector<FormPart> parts;
};

struct FormPart {
    /// Its element's name.
    std::string kind;
    std::vector<PartField> fields;
    std::vector<PartList> lists;

    /// Empty if it has no such field.
    [[nodiscard]] std::string value(std::string_view field) const;
};

struct PartStep {
    std::size_t list = 0;
    std::size_t place = 0;

    bool operator==(const PartStep&) const = default;
};

/// From the document's own part, which has the empty path.
using PartPath = std::vector<PartStep>;

/// Null if there is none there.
const FormPart* part_at(const FormPart& root, const PartPath& path);

/// Of a ruleset, whole even if it is a variant, or of a list.
FormPart outline_of(const Document& document);
/// Gives the document what the outline now says. It may be left with flaws. Throws `Error`, and changes
/// nothing, for a value that cannot be read.
void take_outline(Document& document, const FormPart& outline);

}  // namespace muster
