// Any file: the encodings, the choice of reader, zips, and Muster's own XML.
#include "importers/read.h"
#include "tests/fuzz/harness.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace muster;
    return test::try_reader(data, size,
                            [](const std::string& bytes, const Sources& sources, Warnings& warnings) {
                                return read_documents(bytes, "fuzz", sources, warnings);
                            });
}
