#include "app/jobs/transfer.h"

#include <fmt/core.h>

#include <filesystem>

#include "importers/encoding.h"
#include "importers/files.h"
#include "importers/read.h"
#include "importers/sheets/csv.h"
#include "importers/xml/xml.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/flaws.h"
#include "templates/canvas/pdf.h"
#include "templates/canvas/svg.h"

namespace muster {
namespace {

namespace fs = std::filesystem;

std::string extension_of(const std::string& path) {
    return fold(fs::path(path).extension().string());
}

std::vector<std::string> files_in(const std::string& path, Warnings& warnings) {
    std::error_code error;
    if (!fs::is_directory(path, error)) {
        return {path};
    }
    std::vector<std::string> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
        if (contains(names(".xml", ".csv", ".tsv"), extension_of(entry.path()))) {
            files.push_back(entry.path());
        } else {
            warnings.push_back({"Skipped: it is not a .xml, .csv or .tsv file.", entry.path()});
        }
    }
    if (files.empty()) {
        throw Error(error ? error.message() : "The folder has no .xml, .csv or .tsv file.", path);
    }
    std::ranges::sort(files);
    return files;
}

template <class T>
auto arrivals_first(const std::vector<Arrival>& arrivals,
                    std::function<Snapshot<T>(const std::string&)> otherwise) {
    return [&arrivals, otherwise](const std::string& id) {
        for (const Arrival& arrival : arrivals) {
            const T* value = std::get_if<T>(&arrival.document);
            if (value != nullptr && value->id == id) {
                refuse_draft(arrival.document);
                return Snapshot(*value);
            }
        }
        return otherwise(id);
    };
}

struct Waiting {
    std::string file;
    std::string bytes;
    XmlIdentity identity;
    /// How many of the other files it is a variant of.
    std::size_t depth = 0;
};

/// Rulesets go first, each after its base, and then lists, so that an army is built on those that came with
/// it.
std::vector<Waiting> in_reading_order(const std::vector<std::string>& files, const Sources& sources) {
    std::vector<Waiting> waiting;
    for (const std::string& file : files) {
        Waiting& next = waiting.emplace_back(Waiting{file, read_file(file)});
        const std::string text = decode_text(next.bytes, file);
        if (is_xml(text)) {
            next.identity = identify_xml(text, file);
        } else if (!trim(text).empty() && !is_army_csv(text, file, *sources.rules_for_unnamed())) {
            next.identity.kind = Kind::list;
        }
    }
    const auto ruleset_called = [&](const std::string& id) {
        return std::ranges::find_if(waiting, [&](const Waiting& other) {
            return other.identity.kind == Kind::ruleset && !id.empty() && other.identity.id == id;
        });
    };
    for (Waiting& variant : waiting) {
        std::vector<std::string> chain{variant.identity.id};
        for (auto base = ruleset_called(variant.identity.base); base != waiting.end();
             base = ruleset_called(base->identity.base)) {
            const bool is_cycle = contains(chain, base->identity.id);
            chain.push_back(base->identity.id);
            if (is_cycle) {
                throw Error(
                    fmt::format("Ruleset {}: {}", in_quotes(base->identity.id), variant_cycle_text(chain)),
                    base->file);
            }
        }
        variant.depth = chain.size();
    }
    std::ranges::stable_sort(waiting, {},
                             [](const Waiting& each) { return std::pair(each.identity.kind, each.depth); });
    return waiting;
}

}  // namespace

bool names_file(Library& library, const std::string& thing) {
    std::error_code unusable_path;
    return fs::exists(thing, unusable_path) &&
           !(fs::is_directory(thing, unusable_path) && library.find(thing));
}

bool is_same_file(const std::string& first, const std::string& second) {
    std::error_code no_such_file;
    return fs::equivalent(first, second, no_such_file);
}

Document open_thing(Library& library, const std::string& thing, const Sources& sources, Warnings& warnings) {
    if (names_file(library, thing)) {
        return read_document(read_file(thing), thing, sources, warnings);
    }
    if (library.find(thing)) {
        return library.load(thing);
    }

    std::vector<std::string> alike =
        slug(thing).empty() ? std::vector<std::string>() : ids_of(library.search({.text = thing}));
    alike.resize(std::min<std::size_t>(alike.size(), 4));
    throw Error("There is no such file, and nothing in the library has that id." +
                    (alike.empty() ? "" : fmt::format(" Did you mean: {}?", join(alike, ", "))),
                thing);
}

void require_kind(const Document& document, Kind kind, const std::string& thing) {
    if (kind_of(document) != kind) {
        throw Error(fmt::format("This is {}, but {} is needed.", a_kind(kind_of(document)), a_kind(kind)),
                    thing);
    }
    refuse_draft(document);
}

bool is_army_sheet(const std::string& path, const Sources& sources) {
    const std::string text = decode_text(read_file(path), path);
    return !is_xml(text) && is_army_csv(text, path, *sources.rules_for_unnamed());
}

std::vector<Entry> import_paths(Library& library, const std::vector<std::string>& paths,
                                const Sources& sources, Warnings& warnings) {
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        append(files, files_in(path, warnings));
    }

    std::vector<Arrival> arrivals;
    Sources together = sources;
    together.ruleset = arrivals_first(arrivals, sources.ruleset);
    together.list = arrivals_first(arrivals, sources.list);
    for (const Waiting& next : in_reading_order(files, sources)) {
        arrivals.push_back({read_document(next.bytes, next.file, together, warnings),
                            fs::absolute(next.file).lexically_normal()});
    }
    return library.import(std::move(arrivals));
}

void write_output(const Library& library, const std::string& path, std::string_view bytes) {
    if (is_same_file(path, library.path())) {
        throw Error("That is the library itself. Choose another file.", path);
    }
    write_file(path, bytes);
}

std::size_t print_to_file(Library& library, const std::vector<Document>& documents,
                          const PrintOptions& options, const std::string& path, Warnings& warnings,
                          const Progress& progress) {
    if (contains(names(".png", ".jpg", ".jpeg", ".xml", ".csv", ".html", ".docx"), extension_of(path))) {
        throw Error("That is not a PDF's name. End it in .pdf, or in .svg for a map.", path);
    }
    if (extension_of(path) == ".svg") {
        if (documents.size() != 1 ||
            (!options.sheets.empty() && options.sheets != std::vector{SheetKind::map})) {
            throw Error("An SVG file holds the map of one scenario. Use .pdf for anything else.", path);
        }
        write_output(library, path, write_svg(make_picture(documents[0], options)));
        return 1;
    }
    std::error_code no_such_file;
    if (extension_of(path) != ".pdf" && fs::is_regular_file(path, no_such_file) &&
        fs::file_size(path, no_such_file) > 0 && !read_file(path).starts_with("%PDF-")) {
        throw Error("That file is not a PDF, and has been left alone. Give a name that ends in .pdf.", path);
    }
    std::vector<std::string> titles(documents.size());
    std::ranges::transform(documents, titles.begin(), title_of);
    PdfFile file(join(titles, ", "));
    const std::size_t pages = make_pack(
        documents, options, [&](const Page& page) { file.add(page); }, progress);
    write_output(library, path, file.finish(warnings));
    return pages;
}

void export_to_file(Library& library, const Document& document, const Sources& sources,
                    const std::string& path, Warnings& warnings) {
    const std::string extension = extension_of(path);
    if (extension == ".xml") {
        write_output(library, path, write_xml(document));
    } else if (extension == ".csv") {
        write_output(library, path, write_csv(document, *sources.rules_for_unnamed(), warnings));
    } else if (extension == ".pdf" || extension == ".svg") {
        print_to_file(library, {document}, {}, path, warnings);
    } else {
        throw Error(
            "The file's name must end in .xml, .csv or .pdf, which picks the format, or in .svg for a map.",
            path);
    }
}

}  // namespace muster
