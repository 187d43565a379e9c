#include "templates/canvas/drawing.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/core/text.h"
#include "templates/canvas/font.h"
#include "templates/canvas/shaping.h"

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

void Drawing::picture(const Snapshot<Image>& image, Vec corner, Vec size, double opacity) {
    if (image && size.x > 0 && size.y > 0 && opacity > 0) {
        marks_.emplace_back(Picture{image, corner, size, std::min(opacity, 1.0)});
    }
}

void Drawing::clip(Vec corner, Vec size) {
    marks_.emplace_back(Clip{corner, size});
}

void Drawing::unclip() {
    marks_.emplace_back(Unclip{});
}

Polygon Drawing::Text::outline() const {
    const Vec size{text_width(text, style), cap_height * style.mm()};
    return rectangle(start + rotated({size.x / 2, -size.y / 2}, degrees), size, degrees);
}

void Drawing::replay(Canvas& canvas, Vec offset, double zoom) const {
    for (const auto& mark : marks_) {
        if (const auto* shape = std::get_if<Shape>(&mark)) {
            canvas.draw(shape->path.placed(offset, zoom),
                        {shape->paint.fill, shape->paint.stroke, shape->paint.width * zoom});
        } else if (const auto* text = std::get_if<Text>(&mark)) {
            canvas.write(text->text, text->start * zoom + offset,
                         {text->style.points * zoom, text->style.face, text->style.colour}, text->degrees);
        } else if (const auto* shown = std::get_if<Picture>(&mark)) {
            canvas.picture(shown->image, shown->corner * zoom + offset, shown->size * zoom, shown->opacity);
        } else if (const auto* area = std::get_if<Clip>(&mark)) {
            canvas.clip(area->corner * zoom + offset, area->size * zoom);
        } else {
            canvas.unclip();
        }
    }
}

bool Drawing::has_picture() const {
    return std::ranges::any_of(marks_,
                               [](const auto& mark) { return std::holds_alternative<Picture>(mark); });
}

std::optional<Bounds> Drawing::bounds() const {
    std::optional<Bounds> all;
    const auto add = [&](const Bounds& more) { all = all ? all->with(more) : more; };
    for (const auto& mark : marks_) {
        if (const auto* shape = std::get_if<Shape>(&mark)) {
            for (const auto& [verb, to, first, second] : shape->path.steps) {
                if (verb == Path::Verb::curve) {
                    add(Bounds::of({to, first, second}).grown(shape->paint.width));
                } else if (verb != Path::Verb::close) {
                    add(Bounds{to, to}.grown(shape->paint.width));
                }
            }
        } else if (const auto* text = std::get_if<Text>(&mark)) {
            add(Bounds::of(text->outline()).grown(text->style.mm()));
        } else if (const auto* shown = std::get_if<Picture>(&mark)) {
            add({shown->corner, shown->corner + shown->size});
        }
    }
    return all;
}

double Drawing::reach(Vec origin) const {
    double reach = 0;
    for (const auto& mark : marks_) {
        if (const auto* shape = std::get_if<Shape>(&mark)) {
            for (const Path::Step& step : shape->path.steps) {
                reach = std::max({reach, std::abs(step.to.x - origin.x), std::abs(step.to.y - origin.y),
                                  shape->paint.width});
            }
        } else if (const auto* shown = std::get_if<Picture>(&mark)) {
            const Vec from = shown->corner - origin;
            reach = std::max(
                {reach, std::abs(from.x), std::abs(from.y + shown->size.y), shown->size.x, shown->size.y});
        }
    }
    return reach;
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

Warnings missing_characters(const std::vector<Page>& pages) {
    MissingCharacters missing;
    for (const Page& page : pages) {
        missing.note(page);
    }
    return missing.warnings();
}

void MissingCharacters::note(const Page& page) {
    for (const Drawing::Text& text : page.drawing.texts()) {
        if (is_plain(text.text)) {
            continue;
        }
        for (const Cluster& cluster : clusters_of(text.text, text.style.face)) {
            if (cluster.missing != 0) {
                missing_.insert(cluster.missing);
            }
        }
    }
}

Warnings MissingCharacters::warnings() const {
    Warnings warnings;
    for (const char32_t character : missing_) {
        warnings.push_back({fmt::format(
            "No installed font has {} (U+{:04X}), so it prints as a question mark. Install one that does.",
            utf8({&character, 1}), static_cast<unsigned>(character))});
    }
    return warnings;
}

}  // namespace muster
