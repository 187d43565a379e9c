// For a benchmark whose name is put together.
#pragma once

#include <benchmark/benchmark.h>

#include <string>

namespace muster::test {

/// Google Benchmark 1.7 takes a name only as a C string.
template <class Function, class... Arguments>
auto* add_benchmark(const std::string& name, Function function, const Arguments&... arguments) {
    const char* const text = name.c_str();
    return benchmark::RegisterBenchmark(text, function, arguments...);
}

}  // namespace muster::test
