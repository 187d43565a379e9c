#include "templates/canvas/print_font.h"

#include <fmt/core.h>
#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <span>

#include "importers/platform/platform.h"
#include "importers/platform/system.h"
#include "model/core/error.h"
#include "model/core/graphemes.h"
#include "model/core/text.h"

namespace muster {
namespace {

constexpr auto face_names = names("Regular", "Bold", "Italic");

template <Face face>
const PrintFont& loaded() {
    static const PrintFont font(face);
    return font;
}

bool is_plain_ascii(char32_t character) {
    return (character >= ' ' && character <= '~') || character == '\t' || character == '\n';
}

}  // namespace

const PrintFont& PrintFont::of(Face face) {
    if (face == Face::regular) {
        return loaded<Face::regular>();
    }
    return face == Face::bold ? loaded<Face::bold>() : loaded<Face::italic>();
}

PrintFont::PrintFont(Face face)
    : name_(fmt::format("GentiumBookPlus-{}", face_names.at(static_cast<std::size_t>(face)))),
      info_(std::make_unique<stbtt_fontinfo>()) {
    const std::string path = fmt::format("{}/{}.ttf", font_folder(), name_);
    bytes_ = std::filesystem::exists(path) ? read_file(path) : "";
    if (bytes_.empty() ||
        stbtt_InitFont(info_.get(), reinterpret_cast<const unsigned char*>(bytes_.data()), 0) == 0) {
        throw Error("Cannot read the print font, Gentium Book Plus. Install Muster again.", path);
    }
    for (char32_t character = 0; character < ascii_.size(); ++character) {
        ascii_.at(character) = measure(std::max(character, U' '));
    }
}

PrintFont::~PrintFont() = default;

std::size_t PrintFont::glyph(char32_t character) const {
    return static_cast<std::size_t>(stbtt_FindGlyphIndex(info_.get(), static_cast<int>(character)));
}

Path PrintFont::outline(char32_t character) const {
    stbtt_vertex* vertices = nullptr;
    const int count = stbtt_GetCodepointShape(info_.get(), static_cast<int>(character), &vertices);
    const double scale = stbtt_ScaleForMappingEmToPixels(info_.get(), 1);
    const auto at = [&](int x, int y) { return Vec{x * scale, -y * scale}; };
    Path path;
    path.steps.reserve(static_cast<std::size_t>(count));
    for (const stbtt_vertex& vertex : std::span(vertices, static_cast<std::size_t>(count))) {
        const Vec to = at(vertex.x, vertex.y);
        if (vertex.type == STBTT_vcurve) {
            // A quadratic curve, as a cubic one.
            const Vec pull = at(vertex.cx, vertex.cy) * 2;
            path.steps.push_back(
                {Path::Verb::curve, to, (path.steps.back().to + pull) * (1.0 / 3), (to + pull) * (1.0 / 3)});
        } else {
            path.steps.push_back({vertex.type == STBTT_vmove ? Path::Verb::move : Path::Verb::line, to});
        }
    }
    stbtt_FreeShape(info_.get(), vertices);
    return path;
}

Bounds PrintFont::bounds() const {
    int left = 0;
    int bottom = 0;
    int right = 0;
    int top = 0;
    stbtt_GetFontBoundingBox(info_.get(), &left, &bottom, &right, &top);
    const double scale = stbtt_ScaleForMappingEmToPixels(info_.get(), 1);
    return {{left * scale, -top * scale}, {right * scale, -bottom * scale}};
}

double PrintFont::measure(char32_t character) const {
    int units = 0;
    stbtt_GetCodepointHMetrics(info_.get(), static_cast<int>(character), &units, nullptr);
    return std::floor(units * static_cast<double>(stbtt_ScaleForMappingEmToPixels(info_.get(), 1000))) / 1000;
}

bool is_plain(char32_t character) {
    return is_plain_ascii(character) ||
           (PrintFont::of(Face::regular).glyph(character) != 0 && !is_mark_or_control(character));
}

bool is_plain(std::string_view text) {
    // Most text is ASCII, and needs no decoding.
    while (!text.empty() && is_plain_ascii(static_cast<unsigned char>(text.front()))) {
        text.remove_prefix(1);
    }
    return std::ranges::all_of(code_points(text), [](char32_t character) { return is_plain(character); });
}

std::string printable(std::string_view text) {
    std::string shown(text);
    std::ranges::replace_if(shown, [](char byte) { return byte == '\t' || byte == '\n'; }, ' ');
    return shown;
}

}  // namespace muster
