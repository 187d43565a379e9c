// A canvas that remembers. Pages are laid out once, then replayed into a PDF or onto the screen.
#pragma once

#include <optional>
#include <set>
#include <variant>

#include "model/core/error.h"
#include "templates/canvas/canvas.h"

namespace muster {

class Drawing final : public Canvas {
public:
    struct Shape {
        Path path;
        Paint paint;
    };

    struct Text {
        std::string text;
        Vec start;
        TextStyle style;
        double degrees = 0;

        /// From the baseline to the height of a capital.
        [[nodiscard]] Polygon outline() const;
    };

    struct Picture {
        Snapshot<Image> image;
        Vec corner;
        Vec size;
        double opacity = 1;
    };

    struct Clip {
        Vec corner;
        Vec size;
    };

    struct Unclip {};

    void draw(const Path& path, const Paint& paint) override;
    void write(std::string_view text, Vec start, const TextStyle& style, double degrees) override;
    void picture(const Snapshot<Image>& image, Vec corner, Vec size, double opacity) override;
    void clip(Vec corner, Vec size) override;
    void unclip() override;

    /// Multiplied by `zoom`, then moved by `offset`.
    void replay(Canvas& canvas, Vec offset = {}, double zoom = 1) const;

    [[nodiscard]] std::vector<Text> texts() const;

    [[nodiscard]] bool has_picture() const;

    /// Nothing is inked outside it. An empty drawing has none.
    [[nodiscard]] std::optional<Bounds> bounds() const;

    /// How far across or down from `origin` any shape's point lies, or any line is wide.
    [[nodiscard]] double reach(Vec origin) const;

private:
    std::vector<std::variant<Shape, Text, Picture, Clip, Unclip>> marks_;
};

struct Page {
    Vec size;
    Drawing drawing;
    /// What the page is part of: "Heraclea: Romans". A change of title starts a bookmark. A page left blank
    /// has none.
    std::string title;
};

/// The characters of some pages that no font has.
class MissingCharacters {
public:
    void note(const Page& page);
    [[nodiscard]] Warnings warnings() const;

private:
    std::set<char32_t> missing_;
};

Warnings missing_characters(const std::vector<Page>& pages);

}  // namespace muster
