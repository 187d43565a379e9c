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
#include "templates/canvas/pdf.h"

namespace muster {
namespace {

namespace fs = std::filesystem;

std::string extension_of(const std::string& path) {
    return fold(fs::path(path).extension().string());
}

void write_output(const Library& library, const std::string& path, std::string_view bytes) {
    std::error_code no_such_file;
    if (fs::equivalent(path, library.path(), no_such_file)) {
        throw Error("That is the library itself. Choose another file.", path);
    }
    write_file(path, bytes);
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
                return Snapshot(*value);
            }
        }
        return otherwise(id);
    };
}

}  // namespace

bool names_file(Library& library, const std::string& thing) {
    std::error_code unusable_path;
    return fs::exists(thing, unusable_path) &&
           !(fs::is_directory(thing, unusable_path) && library.find(thing));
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

bool is_army_sheet(const std::string& path, const Sources& sources) {
    const std::string text = decode_text(read_file(path), path);
    return !is_xml(text) && is_army_csv(text, path, *sources.rules_for_unnamed());
}

std::vector<Entry> import_paths(Library& library, const std::vector<std::string>& paths,
                                const Sources& sources, Warnings& warnings) {
    std::vector<std::string> waiting;
    for (const std::string& path : paths) {
        append(waiting, files_in(path, warnings));
    }

    std::vector<Arrival> arrivals;
    Sources together = sources;
    together.ruleset = arrivals_first(arrivals, sources.ruleset);
    together.list = arrivals_first(arrivals, sources.list);
    const auto take = [&](const std::string& file, Kind latest) {
        Warnings own;
        Document document = read_document(read_file(file), file, together, own);
        if (kind_of(document) > latest) {
            return false;
        }
        arrivals.push_back({std::move(document), fs::absolute(file).lexically_normal()});
        append(warnings, std::move(own));
        return true;
    };
    // Rulesets and lists go first, so that an army is built on those that came with it.
    std::vector<std::string> later;
    for (const std::string& file : waiting) {
        try {
            if (!take(file, Kind::list)) {
                later.push_back(file);
            }
        } catch (const Error&) {
            later.push_back(file);
        }
    }
    for (const std::string& file : later) {
        take(file, Kind::scenario);
    }
    return library.import(std::move(arrivals));
}

std::size_t print_to_file(Library& library, const std::vector<Document>& documents,
                          const PrintOptions& options, const std::string& path, Warnings& warnings) {
    std::error_code no_such_file;
    if (extension_of(path) != ".pdf" && fs::is_regular_file(path, no_such_file) &&
        fs::file_size(path, no_such_file) > 0 && !read_file(path).starts_with("%PDF-")) {
        throw Error("That file is not a PDF, and has been left alone. Give a name that ends in .pdf.", path);
    }
    const std::vector<Page> pages = make_pack(documents, options);
    std::vector<std::string> titles(documents.size());
    std::ranges::transform(documents, titles.begin(), title_of);
    write_output(library, path, write_pdf(pages, join(titles, ", "), warnings));
    return pages.size();
}

void export_to_file(Library& library, const Document& document, const Sources& sources,
                    const std::string& path, Warnings& warnings) {
    const std::string extension = extension_of(path);
    if (extension == ".xml") {
        write_output(library, path, write_xml(document));
    } else if (extension == ".csv") {
        write_output(library, path, write_csv(document, *sources.rules_for_unnamed(), warnings));
    } else if (extension == ".pdf") {
        print_to_file(library, {document}, {}, path, warnings);
    } else {
        throw Error("The file's name must end in .xml, .csv or .pdf, which picks the format.", path);
    }
}

}  // namespace muster
