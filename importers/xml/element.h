// One XML element, being read or being written.
//
// Each part of the format is a single `describe` function that names its attributes and children through this
// class. The same function reads and writes, so the two directions cannot drift apart.
#pragma once

#include <fmt/core.h>

#include <functional>
#include <pugixml.hpp>

#include <span>
#include "importers/xml/outline.h"
#include "importers/xml/values.h"

namespace muster::xml {

class Element;

/// Parsed text that remembers where everything was. Throws `Error` unless it is well-formed.
class Source {
public:
    /// White space between two elements is layout, except in running text such as a workbook's.
    /// A catalogue's options can lie far deeper than anything of Muster's own.
    enum class Content { data, running_text, catalogue };

    Source(std::string_view text, std::string file, Content content = Content::data);

    [[nodiscard]] Element root() const;

    /// For another program's XML, in which anything unknown is passed over.
    [[nodiscard]] pugi::xml_node foreign_root() const { return tree_.document_element(); }

    /// `name` is an element's or attribute's name, as pugixml holds it.
    [[nodiscard]] int line_of(const char* name) const;

    [[nodiscard]] const std::string& file() const { return file_; }

private:
    [[nodiscard]] int line_at(std::ptrdiff_t offset) const;

    std::string_view text_;
    std::string file_;
    std::string buffer_;
    pugi::xml_document tree_;
};

/// How a form asks for a value of each type.
template <class T>
inline constexpr FieldKind field_kind = NamedEnum<T> ? FieldKind::choice : FieldKind::line;
template <>
inline constexpr FieldKind field_kind<bool> = FieldKind::tick;
template <>
inline constexpr FieldKind field_kind<Selector> = FieldKind::selector;
template <class T>
inline constexpr FieldKind field_kind<std::optional<T>> =
    std::is_same_v<T, bool> ? FieldKind::choice : field_kind<T>;
template <class T>
inline constexpr FieldKind field_kind<std::vector<T>> =
    std::is_same_v<T, int> ? FieldKind::line : FieldKind::choices;

/// A value as a form shows it, which reads back the same.
template <class T>
std::string field_text(const T& value) {
    if constexpr (std::is_same_v<T, std::optional<Year>>) {
        return value ? value->text() : "";
    } else {
        return encode(value);
    }
}

template <class T>
std::span<const std::string_view> field_choices() {
    static constexpr auto answers = names("yes", "no");
    if constexpr (NamedEnum<T>) {
        return names_of<T>;
    } else if constexpr (std::is_same_v<T, bool>) {
        return answers;
    } else if constexpr (requires { typename T::value_type; } && !std::is_same_v<T, std::string>) {
        return field_choices<typename T::value_type>();
    } else {
        return {};
    }
}

/// For where a function is wanted, and an overloaded name will not do.
template <class T>
void as_described(Element& element, T& item) {
    describe(element, item);
}

class Element {
public:
    /// With no source, the element is being written.
    explicit Element(pugi::xml_node node, const Source* source = nullptr) : node_(node), source_(source) {}

    /// It is being written, and whatever it could hold is also noted in `part`.
    Element(pugi::xml_node node, FormPart& part) : node_(node), source_(nullptr), part_(&part) {}

    [[nodiscard]] bool reading() const { return source_ != nullptr; }

    /// Whether it is being noted for a form.
    [[nodiscard]] bool is_outlined() const { return part_ != nullptr; }

    [[nodiscard]] std::string_view name() const { return node_.name(); }

    [[nodiscard]] bool is_root() const { return node_.parent() == node_.root(); }

    template <class T>
    void required(const char* name, T& value) {
        if (part_ != nullptr) {
            note_field({name, field_kind<T>, field_text(value), "", true, field_choices<T>()});
        } else if (!reading()) {
            set(name, encode(value));
        } else if (!read(name, value)) {
            fail(fmt::format("<{}> needs the attribute \"{}\".", this->name(), name));
        }
    }

    /// Left out when the value is `usual`.
    template <class T>
    void optional(const char* name, T& value, const std::type_identity_t<T>& usual = {}) {
        if (part_ != nullptr) {
            note_field(
                {name, field_kind<T>, field_text(value), field_text(usual), false, field_choices<T>()});
        } else if (!reading()) {
            if (value != usual) {
                set(name, encode(value));
            }
        } else if (!read(name, value)) {
            value = usual;
        }
    }

    /// These two also refuse a number that is out of range.
    template <class T>
    void required_within(const char* name, T& value, int lowest, int highest) {
        required(name, value);
        within(name, value, lowest, highest);
    }

    template <class T>
    void optional_within(const char* name, T& value, int lowest, int highest, const T& usual = {}) {
        optional(name, value, usual);
        within(name, value, lowest, highest);
    }

    /// The attribute `id`: one word, fit for use in selectors and lists. Required unless `usual` is given.
    void id(std::string& id, const std::string& usual = {});

    /// Refuses a value just read that is out of range.
    void within(const char* name, std::optional<int> value, int lowest, int highest) const;

    /// Refuses at once an element that has more than `most` of these below it.
    void at_most(const char* name, std::size_t most) const;

    /// The element's own text. Several paragraphs are <p> children.
    void text(std::string& text);
    /// The same, in a child that is left out when empty.
    void text(const char* name, std::string& text);

    /// At most one child of this name. It is written only if `present`.
    void child(const char* name, bool present, const std::function<void(Element&)>& describe_child);

    /// The same, for a child that holds an optional value.
    template <class T, class Describe>
    void optional_child(const char* name, std::optional<T>& value, Describe describe_value) {
        child(name, value.has_value(),
              [&](Element& holder) { describe_value(holder, value ? *value : value.emplace()); });
    }

    /// One child of this name for each item.
    template <class T, class Describe>
    void each(const char* name, std::vector<T>& items, Describe describe_item) {
        if (!reading()) {
            note_list({{name}});
            for (T& item : items) {
                Element child = append(name);
                describe_item(child, item);
            }
            return;
        }
        for (Element& child : children(name)) {
            describe_item(child, items.emplace_back());
            child.finish();
        }
    }

    template <class T>
    void each(const char* name, std::vector<T>& items) {
        each(name, items, as_described<T>);
    }

    void each_text(const char* name, std::vector<std::string>& texts);

    /// Children in order, whose names are those of an enum member.
    template <class T, NamedEnum E>
    void each_kind(std::vector<T>& items, E T::* kind) {
        if (!reading()) {
            note_list({{names_of<E>.begin(), names_of<E>.end()}});
            for (T& item : items) {
                Element child = append(std::string(name_of(item.*kind)).c_str());
                describe(child, item);
            }
            return;
        }
        for (Element& child : children(names_of<E>)) {
            T& item = items.emplace_back();
            item.*kind = from_name<E>(child.name()).value_or(E{});
            describe(child, item);
            child.finish();
        }
    }

    /// Runs `action`, and gives any `Error` from it the attribute's line.
    template <class Action>
    auto attempt(const char* attribute, Action action) const {
        try {
            return action();
        } catch (const Error& error) {
            fail(fmt::format("<{}> {}: {}", name(), attribute, error.what()), attribute);
        }
    }

    void set(const char* name, const std::string& value);
    std::vector<Element> children(const char* name);

    /// Refuses any attribute, child or text that was not asked for.
    void finish() const;

    /// The first element from here down with this name and an attribute of this value, else this one.
    [[nodiscard]] Element locate(const std::string& name, const std::string& value) const;

    [[noreturn]] void fail(const std::string& message, const char* attribute = "") const;

private:
    template <class T>
    bool read(const char* name, T& value) {
        known_attributes_.reserve(usual_names);
        known_attributes_.emplace_back(name);
        const pugi::xml_attribute attribute = node_.attribute(name);
        if (attribute.empty()) {
            return false;
        }
        attempt(name, [&] { decode(attribute.value(), value); });
        return true;
    }

    static constexpr std::size_t usual_names = 16;

    void note_field(PartField field);
    /// The children that are appended next belong to it.
    void note_list(PartList list);

    Element append(const char* name);
    std::vector<Element> children(std::span<const std::string_view> names);

    pugi::xml_node node_;
    const Source* source_;
    FormPart* part_ = nullptr;
    std::vector<std::string_view> known_attributes_;
    std::vector<std::string_view> known_children_;
    bool has_text_ = false;
};

}  // namespace muster::xml
