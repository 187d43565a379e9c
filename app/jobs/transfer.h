// Moving documents between files, paper and the library. The editor and the command line both go through
// here.
#pragma once

#include "db/library.h"
#include "model/core/error.h"
#include "templates/pack.h"

namespace muster {

/// Whether a THING is a file rather than an id. A folder never hides an id.
bool names_file(Library& library, const std::string& thing);

bool is_same_file(const std::string& first, const std::string& second);

/// A file if there is one at that path, else the library's document of that id.
Document open_thing(Library& library, const std::string& thing, const Sources& sources, Warnings& warnings);

/// Whether a path is a spreadsheet of units. It names no list or ruleset, so the user must.
bool is_army_sheet(const std::string& path, const Sources& sources);

/// Imports files, and the .xml, .csv and .tsv files in folders, in one transaction. They may refer to each
/// other.
std::vector<Entry> import_paths(Library& library, const std::vector<std::string>& paths,
                                const Sources& sources, Warnings& warnings);

/// Returns the number of pages.
std::size_t print_to_file(Library& library, const std::vector<Document>& documents,
                          const PrintOptions& options, const std::string& path, Warnings& warnings);

/// The extension picks the format: .xml, .csv or .pdf.
void export_to_file(Library& library, const Document& document, const Sources& sources,
                    const std::string& path, Warnings& warnings);

}  // namespace muster
