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

/// Throws `Error`, naming the thing, unless the document is of this kind and can be used.
void require_kind(const Document& document, Kind kind, const std::string& thing);

/// `open_thing`, for one kind of document.
template <class T>
T open_document(Library& library, const std::string& thing, Sources sources, Warnings& warnings) {
    sources.expects_collection = std::is_same_v<T, Collection>;
    Document document = open_thing(library, thing, sources, warnings);
    require_kind(document, kind_of(T()), thing);
    return std::get<T>(std::move(document));
}

/// Whether a path is a spreadsheet of units. It names no list or ruleset, so the user must.
bool is_army_sheet(const std::string& path, const Sources& sources);

/// Imports files, and the .xml, .csv and .tsv files in folders, in one transaction. They may refer to each
/// other.
std::vector<Entry> import_paths(Library& library, const std::vector<std::string>& paths,
                                const Sources& sources, Warnings& warnings);

/// Writes a file whole or not at all, and never over the library.
void write_output(const Library& library, const std::string& path, std::string_view bytes);

/// A PDF, or for a path that ends in .svg a scenario's map. Returns the number of pages.
std::size_t print_to_file(Library& library, const std::vector<Document>& documents,
                          const PrintOptions& options, const std::string& path, Warnings& warnings,
                          const Progress& progress = {});

/// The extension picks the format: .xml, .csv, .pdf or .svg.
void export_to_file(Library& library, const Document& document, const Sources& sources,
                    const std::string& path, Warnings& warnings);

}  // namespace muster
