// Reads any file that Muster understands. The kind is recognised by content, never by name.
#pragma once

#include "importers/sources.h"
#include "model/core/error.h"
#include "model/document.h"

namespace muster {

bool is_xml(std::string_view text);

/// `file` is for messages, and names a document that has no name of its own. Throws `Error`.
Document read_document(std::string_view bytes, const std::string& file, const Sources& sources,
                       Warnings& warnings);

}  // namespace muster
