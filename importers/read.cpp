#include "importers/read.h"

#include "importers/encoding.h"
#include "importers/sheets/csv.h"
#include "importers/xml/xml.h"
#include "model/core/text.h"

namespace muster {

Document read_document(std::string_view bytes, const std::string& file, const Sources& sources,
                       Warnings& warnings) {
    const std::string text = decode_text(bytes, file);
    const std::string_view content = trim(text);
    if (content.empty()) {
        throw Error("The file is empty.", file, 1);
    }
    return content.starts_with('<') ? read_xml(text, file, sources) : read_csv(text, file, sources, warnings);
}

}  // namespace muster
