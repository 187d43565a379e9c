// Muster's own XML for rulesets, lists, armies and scenarios. docs/formats.md describes it.
#pragma once

#include "importers/sources.h"
#include "model/document.h"

namespace muster {

inline constexpr int xml_format_version = 1;

/// `text` is UTF-8. Anything unknown or contradictory throws `Error` with its line, so nothing is dropped
/// unseen.
Document read_xml(std::string_view text, const std::string& file, const Sources& sources);

/// One self-contained file: an army or scenario ends with copies of its ruleset and lists.
std::string write_xml(const Document& document);

/// A document without its copies, and those copies by content hash, for storing each copy once.
struct SplitXml {
    std::string document;
    std::map<std::string, std::string> copies;
};

SplitXml write_split_xml(const Document& document);

/// The first 128 bits of SHA-256, in hexadecimal.
std::string content_hash(std::string_view bytes);

}  // namespace muster
