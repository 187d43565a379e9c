// A canvas that remembers. Pages are laid out once, then replayed into a PDF or onto the screen.
#pragma once

#include <variant>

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
    };

    struct Clip {
        Vec corner;
        Vec size;
    };

    struct Unclip {};

    void draw(const Path& path, const Paint& paint) override;
    void write(std::string_view text, Vec start, const TextStyle& style, double degrees) override;
    void clip(Vec corner, Vec size) override;
    void unclip() override;

    void replay(Canvas& canvas, Vec offset = {}) const;

    [[nodiscard]] std::vector<Text> texts() const;

private:
    std::vector<std::variant<Shape, Text, Clip, Unclip>> marks_;
};

struct Page {
    Vec size;
    Drawing drawing;
    /// What the page is part of: "Heraclea: Romans". A change of title starts a bookmark.
    std::string title;
};

}  // namespace muster
