// How each kind of value is spelled in an attribute. Each `decode` throws `Error`, saying what it expected.
#pragma once

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/core/year.h"
#include "model/dice/dice.h"
#include "model/field/board.h"
#include "model/troops/selector.h"

namespace muster::xml {

[[noreturn]] void expected(std::string_view what, std::string_view found);

std::string encode(const std::string& value);
std::string encode(bool value);
std::string encode(int value);
std::string encode(Seed value);
std::string encode(Year value);
std::string encode(const Point& value);

template <class T>
    requires requires(const T& value) { value.text(); }
std::string encode(const T& value) {
    return value.text();
}

template <NamedEnum E>
std::string encode(E value) {
    return std::string(name_of(value));
}

template <class T>
std::string encode(const std::optional<T>& value) {
    return value ? encode(*value) : "";
}

/// Separated by spaces.
template <class T>
std::string encode(const std::vector<T>& values) {
    std::string text;
    for (const T& value : values) {
        text += (text.empty() ? "" : " ") + encode(value);
    }
    return text;
}

void decode(std::string_view text, std::string& value);
void decode(std::string_view text, bool& value);
void decode(std::string_view text, int& value);
void decode(std::string_view text, Seed& value);
void decode(std::string_view text, Decimal& value);
void decode(std::string_view text, Ratio& value);
void decode(std::string_view text, Length& value);
void decode(std::string_view text, Year& value);
void decode(std::string_view text, Roll& value);
void decode(std::string_view text, Selector& value);
void decode(std::string_view text, Board& value);
void decode(std::string_view text, Cell& value);
void decode(std::string_view text, Point& value);

template <NamedEnum E>
void decode(std::string_view text, E& value) {
    for (const E candidate : every<E>()) {
        if (name_of(candidate) == text || (!from_name<E>(text) && fold(name_of(candidate)) == fold(text))) {
            value = candidate;
            return;
        }
    }
    expected("one of " + join(names_of<E>, ", "), text);
}

/// Empty text unsets the value, which is how a variant does without one that its base has.
template <class T>
void decode(std::string_view text, std::optional<T>& value) {
    if (text.empty()) {
        value.reset();
    } else {
        decode(text, value.emplace());
    }
}

template <class T>
void decode(std::string_view text, std::vector<T>& values) {
    for (const std::string& word : words(clean_text(text))) {
        decode(word, values.emplace_back());
    }
}

}  // namespace muster::xml
