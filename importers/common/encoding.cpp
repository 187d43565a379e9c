#include "importers/common/encoding.h"

#include <fmt/core.h>
#include <uchardet.h>
#include <algorithm>
#include <memory>
#include <span>
#include "importers/common/unrecognised.h"
#include "importers/platform/platform.h"
#include "model/core/ceilings.h"
#include "model/core/lookup.h"
#include "model/core/names.h"
#include "model/core/text.h"

namespace muster {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

constexpr const char* remedy = "Save it as UTF-8, which a spreadsheet calls \"CSV UTF-8\".";

/// uchardet is slow, so it gets only the text round the first letter that is not ASCII.
std::string encoding_of(std::string_view bytes) {
    constexpr std::size_t enough = 65536;
    const auto first = static_cast<std::size_t>(
        std::ranges::find_if(bytes, [](char c) { return (c & 0x80) != 0; }) - bytes.begin());
    const std::string_view sample = bytes.substr(first < enough / 2 ? 0 : first - enough / 2, enough);
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    const std::string encoding = uchardet_get_charset(detector.get());
    // No spreadsheet saves these, and uchardet gives them for a Western file with only an accent or two.
    if (contains(names("ISO-8859-3", "ISO-8859-4", "ISO-8859-10", "ISO-8859-16"), encoding)) {
        return "WINDOWS-1252";
    }
    // It gives these too for a few Western accents, from Windows or from an old Mac, so they prove nothing.
    return contains(names("IBM852", "IBM865", "ISO-8859-13", "MAC-CENTRALEUROPE"), encoding) ? "" : encoding;
}

[[noreturn]] void refuse_binary(std::string_view bytes, const std::string& file) {
    throw Unrecognised(bytes.starts_with("\xD0\xCF\x11\xE0")
                           ? "This is an old or locked Office file. Save the sheet as .xlsx, .ods or CSV."
                           : fmt::format("This is not a text file, a workbook or a roster, unless it is "
                                         "UTF-16 with no byte order mark. {}",
                                         remedy),
                       file);
}

Decoded converted(std::string_view bytes, const std::string& file) {
    const std::string encoding = encoding_of(bytes);
    const bool is_unicode = encoding.starts_with("UTF-");
    if (!is_unicode && bytes.find('\0') != std::string_view::npos) {
        refuse_binary(bytes, file);
    }
    Recoded recoded = encoding.empty() ? Recoded{.is_whole = false} : to_utf8(bytes, encoding.c_str());
    const std::size_t fault = recoded.is_whole
                                  ? (is_unicode ? std::string::npos : first_garbled(recoded.text))
                                  : recoded.text.size();
    if (fault != std::string::npos) {
        throw Error(
            fmt::format("The file is not UTF-8, and its encoding cannot be made out. {}", remedy), file,
            static_cast<int>(std::ranges::count(std::string_view(recoded.text).substr(0, fault), '\n')) + 1);
    }
    return {std::move(recoded.text), is_unicode ? "" : encoding};
}

/// Text copied from a terminal has codes such as ESC[31m in it.
std::string without_colour_codes(std::string_view text) {
    std::vector<std::string> pieces = split(text, '\x1B');
    for (std::string& piece : std::span(pieces).subspan(1)) {
        const std::size_t end = piece.find_first_not_of("0123456789;", 1);
        piece.erase(0, piece.starts_with('[') && end != std::string::npos ? end + 1 : 0);
    }
    return join(pieces, "");
}

}  // namespace

void Decoded::warn(const std::string& file, Warnings& warnings) const {
    if (!guess.empty()) {
        warnings.push_back(
            {fmt::format(
                 "The file is not UTF-8, and its encoding was taken to be {}. If a name looks wrong, that "
                 "is why. {}",
                 guess, remedy),
             file});
    }
}

void refuse_long_text(std::string_view text, const std::string& file) {
    if (text.size() > ceiling::text_bytes) {
        throw Error(fmt::format("The text is longer than the limit of {} MB.", ceiling::text_bytes >> 20U),
                    file);
    }
    if (std::ranges::count(text, '\n') > static_cast<std::ptrdiff_t>(ceiling::lines)) {
        throw Error(fmt::format("The text has more lines than the limit of {}.", ceiling::lines), file);
    }
}

Decoded decode_text(std::string_view bytes, const std::string& file) {
    if (bytes.starts_with("%PDF-")) {
        throw Unrecognised(
            "This is not a text file, but a PDF. Copy the army's lines from it, and paste those.", file);
    }
    // Converting takes longer than a refusal should. Only XML, JSON and UTF-16 may be longer than a sheet.
    if (const std::string_view start = bytes.substr(0, 1000);
        start.find_first_of(std::string_view("<{[\0", 4)) == std::string_view::npos) {
        refuse_long_text(bytes, file);
    }
    Decoded decoded;
    if (bytes.find('\0') != std::string_view::npos || !is_utf8(bytes)) {
        decoded = converted(bytes, file);
        bytes = decoded.text;
    }
    if (bytes.find('\0') != std::string_view::npos) {
        refuse_binary(bytes, file);
    }
    while (bytes.starts_with(byte_order_mark)) {
        bytes.remove_prefix(byte_order_mark.size());
    }
    decoded.text = bytes.find("\x1B[") == std::string_view::npos ? clean_text(bytes)
                                                                 : clean_text(without_colour_codes(bytes));
    return decoded;
}

}  // namespace muster
