#include "templates/canvas/font.h"

#include <fmt/core.h>
#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include <span>
#include "model/core/error.h"
#include "model/core/text.h"

namespace muster {
namespace {

class Font {
public:
    explicit Font(Face face) {
        std::ifstream file(font_file(face), std::ios::binary | std::ios::ate);
        bytes_.resize(file ? static_cast<std::size_t>(file.tellg()) : 0);
        file.seekg(0).read(reinterpret_cast<char*>(bytes_.data()), std::ssize(bytes_));
        if (!file || bytes_.empty() || stbtt_InitFont(&info_, bytes_.data(), 0) == 0) {
            throw Error("Cannot read the print font. Install the package fonts-sil-gentiumplus.",
                        font_file(face));
        }
        for (char32_t character = 0; character < ascii_.size(); ++character) {
            ascii_.at(character) = measure(character);
        }
    }

    [[nodiscard]] bool has(char32_t character) const {
        // libharu cannot address characters past the Basic Multilingual Plane.
        return character <= 0xFFFF && stbtt_FindGlyphIndex(&info_, static_cast<int>(character)) != 0;
    }

    /// In ems, cut to the thousandth as it is in a PDF.
    [[nodiscard]] double advance(char32_t character) const {
        return character < ascii_.size() ? ascii_.at(character) : measure(character);
    }

    /// `place` takes ems from the letter's start, with y growing downwards.
    template <class Place>
    void trace(char32_t character, Path& path, Place place) const {
        stbtt_vertex* vertices = nullptr;
        const int count = stbtt_GetCodepointShape(&info_, static_cast<int>(character), &vertices);
        const double scale = stbtt_ScaleForMappingEmToPixels(&info_, 1);
        const auto at = [&](int x, int y) { return place(Vec{x * scale, -y * scale}); };
        for (const stbtt_vertex& vertex : std::span(vertices, static_cast<std::size_t>(count))) {
            const Vec to = at(vertex.x, vertex.y);
            if (vertex.type == STBTT_vcurve) {
                // A quadratic curve, as a cubic one.
                const Vec pull = at(vertex.cx, vertex.cy) * 2;
                path.steps.push_back({Path::Verb::curve, to, (path.steps.back().to + pull) * (1.0 / 3),
                                      (to + pull) * (1.0 / 3)});
            } else {
                path.steps.push_back({vertex.type == STBTT_vmove ? Path::Verb::move : Path::Verb::line, to});
            }
        }
        stbtt_FreeShape(&info_, vertices);
    }

private:
    [[nodiscard]] double measure(char32_t character) const {
        int units = 0;
        stbtt_GetCodepointHMetrics(&info_, static_cast<int>(character), &units, nullptr);
        return std::floor(units * static_cast<double>(stbtt_ScaleForMappingEmToPixels(&info_, 1000))) / 1000;
    }

    std::vector<unsigned char> bytes_;
    stbtt_fontinfo info_{};
    std::array<double, 128> ascii_{};
};

template <Face face>
const Font& loaded() {
    static const Font font(face);
    return font;
}

const Font& font_of(Face face) {
    if (face == Face::regular) {
        return loaded<Face::regular>();
    }
    return face == Face::bold ? loaded<Face::bold>() : loaded<Face::italic>();
}

char32_t shown_as(char32_t character) {
    if (character == '\t' || character == '\n') {
        return ' ';
    }
    return (character >= ' ' && character <= '~') || has_glyph(character) ? character : '?';
}

}  // namespace

std::string font_file(Face face) {
    static constexpr auto styles = names("Regular", "Bold", "Italic");
    return fmt::format("{}/GentiumBookPlus-{}.ttf", MUSTER_FONT_DIR,
                       styles.at(static_cast<std::size_t>(face)));
}

double text_width(std::string_view text, const TextStyle& style) {
    const Font& font = font_of(style.face);
    double ems = 0;
    // Most text is plain, and needs no decoding.
    for (; !text.empty() && text.front() >= ' ' && text.front() <= '~'; text.remove_prefix(1)) {
        ems += font.advance(static_cast<char32_t>(text.front()));
    }
    for (const char32_t character : code_points(text)) {
        ems += font.advance(shown_as(character));
    }
    return ems * style.mm();
}

Path text_outline(std::string_view text, Vec start, const TextStyle& style, double degrees) {
    const Font& font = font_of(style.face);
    Path path;
    double ems = 0;
    for (const char32_t character : code_points(text)) {
        font.trace(shown_as(character), path, [&](Vec point) {
            return start + rotated((point + Vec{ems, 0}) * style.mm(), degrees);
        });
        ems += font.advance(shown_as(character));
    }
    return path;
}

bool has_glyph(char32_t character) {
    return font_of(Face::regular).has(character);
}

std::string printable(std::string_view text) {
    std::u32string characters = code_points(text);
    std::ranges::transform(characters, characters.begin(), shown_as);
    return utf8(characters);
}

std::string shortened(std::string_view text, const TextStyle& style, double width) {
    if (text_width(text, style) <= width) {
        return std::string(text);
    }
    constexpr std::string_view ellipsis = "…";
    double room = width - text_width(ellipsis, style);
    std::u32string kept;
    for (const char32_t character : code_points(text)) {
        room -= font_of(style.face).advance(shown_as(character)) * style.mm();
        if (room < 0) {
            break;
        }
        kept += character;
    }
    return utf8(kept) + std::string(ellipsis);
}

}  // namespace muster
