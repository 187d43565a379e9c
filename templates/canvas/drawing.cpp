#include "templates/canvas/drawing.h"

namespace muster {

void Drawing::draw(const Path& path, const Paint& paint) {
    if (!path.steps.empty()) {
        marks_.emplace_back(Shape{path, paint});
    }
}

void Drawing::write(std::string_view text, Vec start, const TextStyle& style, double degrees) {
    if (!text.empty()) {
        marks_.emplace_back(Text{std::string(text), start, style, degrees});
    }
}

void Drawing::clip(Vec corner, Vec size) {
    marks_.emplace_back(Clip{corner, size});
}

void Drawing::unclip() {
    marks_.emplace_back(Unclip{});
}

void Drawing::replay(Canvas& canvas, Vec offset) const {
    for (const auto& mark : marks_) {
        if (const auto* shape = std::get_if<Shape>(&mark)) {
            canvas.draw(shape->path.placed(offset), shape->paint);
        } else if (const auto* text = std::get_if<Text>(&mark)) {
            canvas.write(text->text, text->start + offset, text->style, text->degrees);
        } else if (const auto* area = std::get_if<Clip>(&mark)) {
            canvas.clip(area->corner + offset, area->size);
        } else {
            canvas.unclip();
        }
    }
}

std::vector<Drawing::Text> Drawing::texts() const {
    std::vector<Text> found;
    for (const auto& mark : marks_) {
        if (const auto* text = std::get_if<Text>(&mark)) {
            found.push_back(*text);
        }
    }
    return found;
}

}  // namespace muster
