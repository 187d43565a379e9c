// Finding things in the small vectors that documents are made of.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace muster {

/// The item whose `id` member equals `id`, or null.
template <class Items, class Id>
auto* find_id(Items& items, const Id& id) {
    const auto found =
        std::find_if(items.begin(), items.end(), [&](const auto& item) { return item.id == id; });
    return found == items.end() ? nullptr : &*found;
}

template <class Items, class Value>
bool contains(const Items& items, const Value& value) {
    return std::find(items.begin(), items.end(), value) != items.end();
}

template <class Items>
std::vector<std::string> ids_of(const Items& items) {
    std::vector<std::string> ids;
    ids.reserve(items.size());
    for (const auto& item : items) {
        ids.push_back(item.id);
    }
    return ids;
}

/// `stem`, numbered if one of the items has it as its id.
template <class Items>
std::string unused_id(const Items& items, const std::string& stem) {
    std::string id = stem;
    for (int number = 2; find_id(items, id) != nullptr; ++number) {
        id = stem + "-" + std::to_string(number);
    }
    return id;
}

template <class T>
void append(std::vector<T>& items, std::vector<T> more) {
    items.insert(items.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

}  // namespace muster
