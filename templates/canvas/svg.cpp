#include "templates/canvas/svg.h"

#include <fmt/core.h>

#include <pugixml.hpp>
#include <sstream>

#include "templates/canvas/font.h"

namespace muster {
namespace {

std::string number(double value) {
    return fmt::format("{:.2f}", value);
}

std::string pair_text(Vec point) {
    return fmt::format("{:.2f} {:.2f}", point.x, point.y);
}

std::string colour_text(const std::optional<Colour>& colour) {
    return colour ? fmt::format("#{:02x}{:02x}{:02x}", colour->red, colour->green, colour->blue) : "none";
}

std::string path_text(const Path& path) {
    std::string text;
    for (const auto& [verb, to, first, second] : path.steps) {
        if (verb == Path::Verb::close) {
            text += 'Z';
        } else if (verb == Path::Verb::curve) {
            text += fmt::format("C{} {} {}", pair_text(first), pair_text(second), pair_text(to));
        } else {
            text += (verb == Path::Verb::move ? 'M' : 'L') + pair_text(to);
        }
    }
    return text;
}

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node add(pugi::xml_node parent, const char* name, Attributes attributes = {}) {
    pugi::xml_node node = parent.append_child(name);
    for (const auto& [key, value] : attributes) {
        if (!value.empty()) {
            node.append_attribute(key) = value.c_str();
        }
    }
    return node;
}

class SvgCanvas final : public Canvas {
public:
    explicit SvgCanvas(pugi::xml_node root) : parent_(root) {}

    void draw(const Path& path, const Paint& paint) override {
        add(parent_, "path",
            {{"d", path_text(path)},
             {"fill", colour_text(paint.fill)},
             {"stroke", paint.stroke ? colour_text(paint.stroke) : ""},
             {"stroke-width", paint.stroke ? number(paint.width) : ""}});
    }

    void write(std::string_view text, Vec start, const TextStyle& style, double degrees) override {
        add(parent_, "text",
            {{"transform", fmt::format("translate({}) rotate({})", pair_text(start), number(degrees))},
             {"font-size", number(style.mm())},
             {"font-weight", style.face == Face::bold ? "bold" : ""},
             {"font-style", style.face == Face::italic ? "italic" : ""},
             {"fill", colour_text(style.colour)},
             {"textLength", number(text_width(text, style))},
             {"lengthAdjust", "spacingAndGlyphs"},
             {"xml:space", "preserve"}})
            .text() = std::string(text).c_str();
    }

    void clip(Vec corner, Vec size) override {
        const std::string id = fmt::format("clip{}", ++clips_);
        add(add(parent_, "clipPath", {{"id", id}}), "path", {{"d", path_text(Path().box(corner, size))}});
        parent_ = add(parent_, "g", {{"clip-path", fmt::format("url(#{})", id)}});
    }

    void unclip() override { parent_ = parent_.parent(); }

private:
    pugi::xml_node parent_;
    int clips_ = 0;
};

}  // namespace

std::string write_svg(const Page& page) {
    pugi::xml_document document;
    const pugi::xml_node root = add(document, "svg",
                                    {{"xmlns", "http://www.w3.org/2000/svg"},
                                     {"width", number(page.size.x) + "mm"},
                                     {"height", number(page.size.y) + "mm"},
                                     {"viewBox", "0 0 " + pair_text(page.size)},
                                     {"font-family", fmt::format("'{}', Georgia, serif", font_family)},
                                     {"stroke-linecap", "round"},
                                     {"stroke-linejoin", "round"}});
    add(root, "title").text() = page.title.c_str();
    SvgCanvas canvas(root);
    canvas.draw(Path().box({}, page.size), {.fill = ink::white});
    page.drawing.replay(canvas);
    std::ostringstream text;
    document.save(text, "");
    return text.str();
}

}  // namespace muster
