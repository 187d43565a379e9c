#include "importers/read.h"

#include "importers/encoding.h"
#include "importers/sheets/csv.h"
#include "importers/xml/xml.h"
#include "model/core/text.h"

namespace muster {

bool is_xml(std::string_view text) {
    return trim(text).starts_with('<');
}

Document read_document(std::string_view bytes, const std::string& file, const Sources& sources,
                       Warnings& warnings) {
    const std::string text = decode_text(bytes, file);
    if (trim(text).empty()) {
        throw Error("The file is empty.", file, 1);
    }
    return is_xml(text) ? read_xml(text, file, sources) : read_csv(text, file, sources, warnings);
}

}  // namespace muster
