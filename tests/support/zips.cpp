#include "tests/support/zips.h"

#include <fmt/core.h>
#include <zip.h>

namespace muster::test {

std::string zip_of(const Parts& entries) {
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, content] : entries) {
        const zip_int64_t index = zip_file_add(
            archive, name.c_str(), zip_source_buffer(archive, content.data(), content.size(), 0), 0);
        zip_set_file_compression(archive, static_cast<zip_uint64_t>(index), ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);
    zip_stat_t made{};
    zip_source_stat(memory, &made);
    std::string bytes(made.size, '\0');
    zip_source_open(memory);
    zip_source_read(memory, bytes.data(), bytes.size());
    zip_source_close(memory);
    zip_source_free(memory);
    return bytes;
}

std::string xlsx_of(const Parts& sheets, const std::string& strings, const std::string& styles) {
    Parts parts{{"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"},
                {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"}};
    std::string book;
    std::string links;
    for (const auto& [name, content] : sheets) {
        const std::size_t number = parts.size();
        parts.emplace_back(fmt::format("xl/worksheets/s{}.xml", number),
                           "<worksheet>" + content + "</worksheet>");
        book += fmt::format(R"(<sheet name="{}" r:id="r{}"/>)", name, number);
        links += fmt::format(R"(<Relationship Id="r{0}" Target="worksheets/s{0}.xml"/>)", number);
    }
    parts.emplace_back("xl/workbook.xml", "<workbook><sheets>" + book + "</sheets></workbook>");
    parts.emplace_back("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
    return zip_of(parts);
}

}  // namespace muster::test
