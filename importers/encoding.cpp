#include "importers/encoding.h"

#include <algorithm>
#include <span>
#include "importers/platform.h"
#include "importers/unrecognised.h"
#include "model/core/error.h"
#include "model/core/text.h"

namespace muster {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

std::string converted(std::string_view bytes, const char* encoding, const std::string& file) {
    Recoded recoded = to_utf8(bytes, encoding);
    if (!recoded.is_whole) {
        const auto line = static_cast<int>(std::ranges::count(recoded.text, '\n')) + 1;
        throw Error("The text is damaged or in an unknown encoding. Save it as UTF-8.", file, line);
    }
    return std::move(recoded.text);
}

/// Null for anything but UTF-16. Without a byte order mark, UTF-16 shows by its zero bytes.
const char* utf16_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) {
        return "UTF-16LE";
    }
    if (bytes.starts_with("\xFE\xFF")) {
        return "UTF-16BE";
    }
    if (bytes.size() < 4 || bytes.size() % 2 != 0 || bytes[0] == bytes[1]) {
        return nullptr;
    }
    if (bytes[1] == '\0' && bytes[3] == '\0') {
        return "UTF-16LE";
    }
    return bytes[0] == '\0' && bytes[2] == '\0' ? "UTF-16BE" : nullptr;
}

void refuse_binary(std::string_view text, const std::string& file) {
    if (text.starts_with("\xD0\xCF\x11\xE0")) {
        throw Unrecognised("This is an old or locked Office file. Save the sheet as .xlsx, .ods or CSV.",
                           file);
    }
    if (text.starts_with("%PDF-") || text.find('\0') != std::string_view::npos) {
        throw Unrecognised("This is not a text file, a workbook or a roster.", file);
    }
}

/// Text copied from a terminal has codes such as ESC[31m in it.
void strip_colour_codes(std::string& text) {
    if (text.find("\x1B[") == std::string::npos) {
        return;
    }
    std::vector<std::string> pieces = split(text, '\x1B');
    for (std::string& piece : std::span(pieces).subspan(1)) {
        const std::size_t end = piece.find_first_not_of("0123456789;", 1);
        piece.erase(0, piece.starts_with('[') && end != std::string::npos ? end + 1 : 0);
    }
    text = join(pieces, "");
}

}  // namespace

std::string decode_text(std::string_view bytes, const std::string& file) {
    const char* utf16 = utf16_encoding(bytes);
    std::string text = utf16 != nullptr ? converted(bytes, utf16, file) : std::string(bytes);
    refuse_binary(text, file);
    strip_colour_codes(text);
    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(byte_order_mark)) {
        start += byte_order_mark.size();
    }
    text.erase(0, start);
    return clean_text(is_utf8(text) ? text : converted(text, "WINDOWS-1252", file));
}

}  // namespace muster
