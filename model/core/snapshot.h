// An immutable copy of a ruleset or list, shared by every document that took it.
#pragma once

#include <memory>

namespace muster {

/// Cheap to copy, and compared by content. May be empty.
template <class T>
class Snapshot {
public:
    Snapshot() = default;

    explicit Snapshot(T value) : value_(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const { return *value_; }

    const T* operator->() const { return value_.get(); }

    [[nodiscard]] const T* get() const { return value_.get(); }

    explicit operator bool() const { return value_ != nullptr; }

    bool operator==(const Snapshot& other) const {
        return value_ == other.value_ || (value_ && other.value_ && *value_ == *other.value_);
    }

private:
    std::shared_ptr<const T> value_;
};

}  // namespace muster
