#include "importers/xml/xml.h"

#include <sha2.h>

#include <algorithm>
#include <deque>
#include <memory>
#include <set>

#include "importers/common/unrecognised.h"
#include "importers/common/zip.h"
#include "importers/xml/image_xml.h"
#include "importers/xml/packed_catalogue.h"
#include "importers/xml/parts.h"
#include "model/core/base64.h"
#include "model/core/per_thread.h"
#include "model/core/text.h"

namespace muster {
namespace {

using xml::Element;

void describe_version(Element& element) {
    int version = xml_format_version;
    element.required("format", version);
    if (version > xml_format_version) {
        element.fail(
            fmt::format("The file is in format {}, from a newer Muster; this one reads up to format {}. "
                        "Upgrade Muster to open it.",
                        version, xml_format_version),
            "format");
    }
    element.within("format", version, 1, xml_format_version);
}

void refuse_first(const Element& element, const std::vector<Flaw>& flaws) {
    if (!flaws.empty()) {
        element.locate(flaws.front().part, flaws.front().id).fail(flaws.front().message);
    }
}

/// A list or ruleset can be saved from its editor with a flaw still in it, and is then marked as a draft.
template <class T>
constexpr bool may_be_draft = std::is_same_v<T, Ruleset> || std::is_same_v<T, ArmyList>;

/// A copy that a document took is never a draft.
enum class Held { as_document, as_copy };

template <class T>
T read_root(Element element, xml::Links& links, Held held = Held::as_document) {
    T value;
    bool is_draft = false;
    describe_version(element);
    if (may_be_draft<T> && held == Held::as_document) {
        element.optional("draft", is_draft);
    }
    describe(element, value, links);
    element.finish();
    refuse_first(element, is_draft ? std::vector<Flaw>() : flaws_of(value));
    return value;
}

template <class T>
void write_root(pugi::xml_node parent, Kind kind, T value, xml::Links& links) {
    Element element(parent.append_child(std::string(name_of(kind)).c_str()));
    describe_version(element);
    if (may_be_draft<T> && !flaws_of(value).empty()) {
        element.set("draft", "yes");
    }
    describe(element, value, links);
}

std::string serialised(const pugi::xml_document& document) {
    struct Writer : pugi::xml_writer {
        void write(const void* data, std::size_t size) override {
            text.append(static_cast<const char*>(data), size);
        }

        std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    } writer;

    document.save(writer, "  ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
    return std::move(writer.text);
}

/// What `make` gave for an equal key, if that was among this thread's last few. Thousands of armies may share
/// one ruleset, which is most of the work of reading or writing each.
template <class Key, class Make>
auto remembered(const Key& key, Make make) {
    constexpr std::size_t most = 8;
    using Known = std::pair<Key, decltype(make())>;
    auto& recent = per_thread<std::deque<Known>>();
    if (const auto found = std::ranges::find(recent, key, &Known::first); found != recent.end()) {
        return found->second;
    }
    recent.emplace_front(key, make());
    recent.resize(std::min(recent.size(), most));
    return recent.front().second;
}

struct WrittenCopy {
    pugi::xml_document tree;
    std::string text;
    std::string hash;
};

std::shared_ptr<const WrittenCopy> written_copy(const std::function<void(pugi::xml_node)>& write) {
    auto copy = std::make_shared<WrittenCopy>();
    write(copy->tree);
    copy->text = serialised(copy->tree);
    copy->hash = content_hash(copy->text);
    return copy;
}

/// All but its digest and its data.
void describe_file(Element& element, CatalogueFile& file) {
    element.required("id", file.id);
    element.required("name", file.name);
    element.required("revision", file.revision);
    std::string text = to_base64(file.packed);
    element.text(text);
    file.packed = element.attempt("content", [&] { return from_base64(text); });
}

/// Takes each ruleset and list that a document refers to, and gives back its content hash.
class CopyWriter final : public xml::Links {
public:
    void rules(Element& element, Snapshot<Ruleset>& rules) override {
        link(element, Kind::ruleset, "rules", rules);
    }

    void base(Element& element, Ruleset& variant) override {
        if (variant.base) {
            link(element, Kind::ruleset, "based-on", variant.base);
        }
    }

    void original(Element& element, Scenario& what_if) override {
        if (what_if.original) {
            link(element, Kind::scenario, "what-if-of", what_if.original);
        }
    }

    void list(Element& element, Snapshot<ArmyList>& list) override {
        if (list) {
            link(element, Kind::list, "list", list);
        }
    }

    void image(Element& element, Snapshot<Image>& image) override {
        if (!image) {
            return;
        }
        element.set("image-copy", keep(written_copy([&](pugi::xml_node tree) {
                        xml::write_image(tree.append_child("image"), *image);
                    })));
    }

    /// It goes by the hash of its own text, which does not depend on how that was compressed.
    void catalogue(Element& element, const char* attribute, Snapshot<CatalogueFile>& file) override {
        if (!file) {
            return;
        }
        auto copy = std::make_shared<WrittenCopy>();
        Element root(copy->tree.append_child("catalogue-file"));
        CatalogueFile described = *file;
        describe_file(root, described);
        copy->text = serialised(copy->tree);
        copy->hash = file->digest;
        element.set(attribute, keep(copy));
    }

    void embed_in(pugi::xml_node root) const {
        if (order_.empty()) {
            return;
        }
        pugi::xml_node copies = root.append_child("copies");
        for (const std::string& hash : order_) {
            copies.append_copy(copies_.at(hash)->tree.first_child()).append_attribute("copy") = hash.c_str();
        }
    }

    [[nodiscard]] std::map<std::string, std::string> texts() const {
        std::map<std::string, std::string> texts;
        for (const auto& [hash, copy] : copies_) {
            texts[hash] = copy->text;
        }
        return texts;
    }

private:
    static bool stands_alone(const Ruleset& rules) { return !rules.base && !rules.game_system; }

    static bool stands_alone(const ArmyList& list) { return list.catalogues.empty(); }

    static bool stands_alone(const Scenario& /*scenario*/) { return false; }

    /// Returns its content hash.
    std::string keep(const std::shared_ptr<const WrittenCopy>& copy) {
        if (copies_.try_emplace(copy->hash, copy).second) {
            order_.push_back(copy->hash);
        }
        return copy->hash;
    }

    template <class T>
    void link(Element& element, Kind kind, const std::string& attribute, const Snapshot<T>& snapshot) {
        if (!hashes_.contains(snapshot.get())) {
            const auto write = [&] {
                return written_copy([&](pugi::xml_node tree) { write_root(tree, kind, *snapshot, *this); });
            };
            // One that has copies of its own is written again, so that those are kept too.
            hashes_[snapshot.get()] = keep(stands_alone(*snapshot) ? remembered(snapshot, write) : write());
        }
        element.set(attribute.c_str(), snapshot->id);
        element.set((attribute + "-copy").c_str(), hashes_.at(snapshot.get()));
    }

    std::map<std::string, std::shared_ptr<const WrittenCopy>> copies_;
    std::vector<std::string> order_;
    /// By the address of a snapshot, which the document keeps alive.
    std::map<const void*, std::string> hashes_;
};

/// Finds the ruleset and lists that a document refers to: among its own copies, then in the library.
class CopyReader final : public xml::Links {
public:
    CopyReader(Element& root, const Sources& sources) : sources_(sources) {
        root.child("copies", false, [&](Element& copies) {
            for (Element& copy : copies.children("catalogue-file")) {
                take_file(copy);
            }
            take<Ruleset>(copies, "ruleset");
            take<ArmyList>(copies, "list");
            for (Element& copy : copies.children("image")) {
                std::string key;
                copy.required("copy", key);
                images_.emplace(key, xml::read_image(copy));
            }
            take<Scenario>(copies, "scenario");
        });
    }

    void rules(Element& element, Snapshot<Ruleset>& rules) override {
        rules = resolve<Ruleset>(element, "rules", "rules-copy", sources_.ruleset);
        if (!rules) {
            rules = sources_.rules_for_unnamed();
        }
    }

    void base(Element& element, Ruleset& variant) override {
        variant.base = resolve<Ruleset>(element, "based-on", "based-on-copy", [&](const std::string& id) {
            if (id == variant.id) {
                throw Error(variant_cycle_text({id, id}));
            }
            return sources_.ruleset(id);
        });
    }

    /// With no copy there is nothing to tell a correction from, so it is a scenario like any other.
    void original(Element& element, Scenario& what_if) override {
        what_if.original = resolve<Scenario>(element, "what-if-of", "what-if-of-copy",
                                             [](const std::string& /*id*/) { return Snapshot<Scenario>(); });
    }

    void list(Element& element, Snapshot<ArmyList>& list) override {
        list = resolve<ArmyList>(element, "list", "list-copy", sources_.list);
        if (!list && element.name() == "army" && element.is_root()) {
            list = sources_.given_list;
        }
    }

    void image(Element& element, Snapshot<Image>& image) override {
        std::string key;
        element.optional("image-copy", key);
        if (key.empty()) {
            return;
        }
        if (images_.contains(key)) {
            image = images_.at(key);
        } else if (const auto stored = sources_.copy ? sources_.copy(key) : std::nullopt) {
            const xml::Source source(*stored, "the library's copy of a picture");
            Element root = source.root();
            image = xml::read_image(root);
        } else {
            element.fail(
                fmt::format("The file has no <image> under this image-copy. Delete {} to do without it.",
                            element.name() == "backdrop" ? "the <backdrop>" : "that attribute"),
                "image-copy");
        }
    }

    void catalogue(Element& element, const char* attribute, Snapshot<CatalogueFile>& file) override {
        std::string key;
        element.optional(attribute, key);
        if (key.empty() || files_.contains(key)) {
            file = key.empty() ? file : files_.at(key);
            return;
        }
        // A file that happens to be in memory is no use to a library that lacks it, so that is asked first.
        const std::optional<std::string> stored = sources_.copy ? sources_.copy(key) : std::nullopt;
        if (!stored) {
            element.fail("The file has no <catalogue-file> under this copy. Import the catalogue again.",
                         attribute);
        }
        file = catalogues::stored_file(key, [&] {
            const xml::Source source(*stored, "the library's copy of a catalogue");
            Element root = source.root();
            CatalogueFile described;
            describe_file(root, described);
            return described;
        });
    }

private:
    void take_file(Element& copy) {
        std::string key;
        copy.required("copy", key);
        CatalogueFile described;
        describe_file(copy, described);
        copy.finish();
        files_.emplace(key, copy.attempt("content", [&] {
            return catalogues::pack_file(inflated(described.packed), described.name);
        }));
    }

    template <class T>
    void take(Element& copies, const char* name) {
        for (Element& copy : copies.children(name)) {
            std::string key;
            copy.required("copy", key);
            embedded_.emplace(key, read_root<T>(copy, *this, Held::as_copy));
        }
    }

    template <class T, class ById>
    Snapshot<T> resolve(Element& element, const char* id_name, const char* copy_name, const ById& by_id) {
        std::string id;
        std::string key;
        element.optional(id_name, id);
        element.optional(copy_name, key);
        if (key.empty()) {
            return id.empty() ? Snapshot<T>() : element.attempt(id_name, [&] { return by_id(id); });
        }

        const auto stored = embedded_.contains(key) || !sources_.copy ? std::nullopt : sources_.copy(key);
        if (stored) {
            embedded_.emplace(key, read_stored_xml(*stored, "the library's copy of " + id, sources_));
        }
        const T* copy = embedded_.contains(key) ? std::get_if<T>(&embedded_.at(key)) : nullptr;
        if (copy == nullptr || copy->id != id) {
            element.fail(
                fmt::format(
                    "The file has no copy of {} under this {}. Delete that attribute to use the library's.",
                    in_quotes(id), copy_name),
                copy_name);
        }
        Snapshot<T>& shared = std::get<std::map<std::string, Snapshot<T>>>(snapshots_)[key];
        return shared = shared ? shared : Snapshot<T>(*copy);
    }

    const Sources& sources_;
    std::map<std::string, Document> embedded_;
    std::map<std::string, Snapshot<Image>> images_;
    std::map<std::string, Snapshot<CatalogueFile>> files_;
    std::tuple<std::map<std::string, Snapshot<Ruleset>>, std::map<std::string, Snapshot<ArmyList>>,
               std::map<std::string, Snapshot<Scenario>>>
        snapshots_;
};

pugi::xml_node write_tree(pugi::xml_document& tree, const Document& document, CopyWriter& copies) {
    std::visit([&](const auto& value) { write_root(tree, kind_of(document), value, copies); }, document);
    return tree.first_child();
}

Kind root_kind(const Element& root) {
    const auto kind = from_name<Kind>(root.name());
    if (!kind) {
        try {
            root.fail(
                fmt::format("This XML is not Muster's: it starts with <{}>, not <ruleset>, <list>, <army>, "
                            "<scenario>, <collection>, <club-night> or <club>.",
                            root.name()));
        } catch (const Error& error) {
            throw Unrecognised(error.notice().message, error.notice().file, error.notice().line);
        }
    }
    return *kind;
}

Document read_tree(Element root, const Sources& sources, std::vector<Document>& lists) {
    const Kind kind = root_kind(root);
    describe_version(root);
    CopyReader copies(root, sources);
    switch (kind) {
        case Kind::ruleset:
            root.child("lists", false, [&](Element& holder) {
                for (const Element& list : holder.children("list")) {
                    lists.emplace_back(read_root<ArmyList>(list, copies));
                }
            });
            return read_root<Ruleset>(root, copies);
        case Kind::list:
            return read_root<ArmyList>(root, copies);
        case Kind::army:
            return read_root<Army>(root, copies);
        case Kind::scenario:
            return read_root<Scenario>(root, copies);
        case Kind::collection:
            return read_root<Collection>(root, copies);
        case Kind::club:
            return read_root<Club>(root, copies);
        default:
            return read_root<Night>(root, copies);
    }
}

/// Values for a ruleset that is not to hand wait until it is.
void refuse_typed_flaws(const Element& root, const ArmyList& list, const Sources& sources) {
    std::set<std::string> rulesets;
    for (const Troop& troop : list.troops) {
        for (const Override& typed : troop.overrides) {
            rulesets.insert(typed.rules);
        }
    }
    for (const std::string& id : rulesets) {
        Snapshot<Ruleset> rules;
        try {
            rules = sources.ruleset ? sources.ruleset(id) : rules;
        } catch (const Error&) {
            continue;
        }
        refuse_first(root, rules ? flaws_under(list, *rules) : std::vector<Flaw>());
    }
}

}  // namespace

Document read_xml(std::string_view text, const std::string& file, const Sources& sources) {
    return std::move(read_all_xml(text, file, sources).front());
}

std::vector<Document> read_all_xml(std::string_view text, const std::string& file, const Sources& sources) {
    const xml::Source source(text, file);
    std::vector<Document> all;
    Document document = read_tree(source.root(), sources, all);
    if (const auto* list = std::get_if<ArmyList>(&document)) {
        refuse_typed_flaws(source.root(), *list, sources);
    }
    all.insert(all.begin(), std::move(document));
    return all;
}

Document read_stored_xml(std::string_view text, const std::string& place, const Sources& sources) {
    std::vector<Document> none;
    const auto read = [&] { return read_tree(xml::Source(text, place).root(), sources, none); };
    // A variant's meaning also depends on its base.
    const bool stands_alone = text.substr(0, 64).find("<ruleset ") != std::string_view::npos &&
                              text.find(" based-on=") == std::string_view::npos;
    return stands_alone ? remembered(std::string(text), read) : read();
}

XmlIdentity identify_xml(std::string_view text, const std::string& file) {
    const xml::Source source(text, file);
    Element root = source.root();
    XmlIdentity identity{root_kind(root)};
    root.optional("id", identity.id);
    root.optional("based-on", identity.base);
    identity.has_lists = identity.kind == Kind::ruleset && !root.children("lists").empty();
    return identity;
}

std::string write_xml(const Document& document) {
    pugi::xml_document tree;
    CopyWriter copies;
    const pugi::xml_node root = write_tree(tree, document, copies);
    copies.embed_in(root);
    return serialised(tree);
}

std::string write_game_xml(const Ruleset& rules, const std::vector<ArmyList>& lists) {
    pugi::xml_document tree;
    CopyWriter copies;
    pugi::xml_node root = write_tree(tree, rules, copies);
    const pugi::xml_node holder = lists.empty() ? pugi::xml_node() : root.append_child("lists");
    for (const ArmyList& list : lists) {
        write_root(holder, Kind::list, list, copies);
    }
    copies.embed_in(root);
    return serialised(tree);
}

SplitXml write_split_xml(const Document& document) {
    pugi::xml_document tree;
    CopyWriter copies;
    write_tree(tree, document, copies);
    return {serialised(tree), copies.texts()};
}

std::string content_hash(std::string_view bytes) {
    std::array<char, SHA256_DIGEST_STRING_LENGTH> digest{};
    SHA256Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), digest.data());
    return {digest.data(), 32};
}

}  // namespace muster
