// How long work reports, and is stopped.
#pragma once

#include <cstddef>
#include <functional>

namespace muster {

/// Told how many steps are done, out of how many. It may throw, to cancel the work. May be unset.
using Progress = std::function<void(std::size_t, std::size_t)>;

inline void report(const Progress& progress, std::size_t done, std::size_t total) {
    if (progress) {
        progress(done, total);
    }
}

}  // namespace muster
