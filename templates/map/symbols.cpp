#include "templates/map/symbols.h"

#include <algorithm>

namespace muster {
namespace {

/// Symbols are designed in a square from -1 to 1.
struct Stamp {
    Canvas& canvas;
    Vec centre;
    double size;

    void operator()(const Path& path, std::optional<Colour> fill, std::optional<Colour> stroke) const {
        canvas.draw(path.placed(centre, size / 2), {fill, stroke, std::clamp(size * 0.05, 0.12, 0.35)});
    }
};

/// A tree's top, as seven lobes.
const Path& crown() {
    static const Path lobes = [] {
        constexpr double turn = 360.0 / 7;
        const auto at = [](double degrees, double radius) {
            return Vec{0, -0.15} + rotated({0, -radius}, degrees);
        };
        Path path{{{Path::Verb::move, at(0, 0.6)}}};
        for (int lobe = 0; lobe < 7; ++lobe) {
            path.steps.push_back({Path::Verb::curve, at((lobe + 1) * turn, 0.6),
                                  at((lobe + 0.2) * turn, 0.86), at((lobe + 0.8) * turn, 0.86)});
        }
        path.steps.push_back({Path::Verb::close});
        return path;
    }();
    return lobes;
}

void draw_peak(const Stamp& stamp, Palette palette, Colour face) {
    stamp(Path().polygon({{-1, 0.7}, {-0.1, -0.85}, {1, 0.7}}), face, std::nullopt);
    stamp(Path().polygon({{-0.1, -0.85}, {1, 0.7}, {0.25, 0.7}, {0.2, 0.05}}),
          palette.ground.towards(palette.line, 0.5), std::nullopt);
    stamp(Path().line({{-1, 0.7}, {-0.1, -0.85}, {1, 0.7}}), std::nullopt, palette.line);
}

}  // namespace

Palette palette_of(Look look) {
    switch (look) {
        case Look::trees:
            return {{190, 211, 160}, {66, 102, 58}};
        case Look::marsh:
            return {{205, 224, 205}, {66, 116, 120}};
        case Look::river:
        case Look::water:
            return {{176, 208, 228}, {72, 124, 164}};
        case Look::hills:
            return {{228, 210, 166}, {146, 114, 66}};
        case Look::mountains:
            return {{208, 190, 160}, {104, 82, 58}};
        case Look::peaks:
            return {{168, 160, 154}, {58, 52, 50}};
        case Look::pass:
            return {{232, 222, 196}, {104, 82, 58}};
        case Look::rough:
            return {{224, 219, 182}, {124, 116, 76}};
        case Look::road:
            return {{226, 202, 156}, {146, 114, 66}};
        case Look::buildings:
            return {{229, 214, 194}, {124, 70, 52}};
        case Look::ford:
            return {{222, 226, 212}, {96, 84, 62}};
        case Look::bridge:
            return {{226, 202, 156}, {58, 46, 36}};
        case Look::rampart:
            return {{186, 152, 108}, {84, 56, 34}};
        case Look::camp:
        case Look::defences:
            return {{234, 220, 186}, {92, 60, 36}};
        default:
            return {{243, 240, 218}, {186, 180, 150}};
    }
}

Scatter scatter_of(Look look) {
    switch (look) {
        case Look::open:
            return {0.3, 3.1, 0.3, 0.4};
        case Look::trees:
            return {0.86, 0.72, 0.16};
        case Look::marsh:
            return {0.62, 0.95, 0.25};
        case Look::water:
            return {0.55, 1.5, 0.55};
        case Look::mountains:
        case Look::peaks:
            return {1.05, 1.1, 0.65};
        case Look::rough:
            return {0.62, 0.72, 0.2, 0.3};
        case Look::buildings:
            return {0.68, 0.8, 0.28, 0.14};
        case Look::camp:
            return {0.55, 0.75, 0.3, 0};
        default:
            return {};
    }
}

void draw_symbol(Canvas& canvas, Look look, Vec centre, double size) {
    const Palette palette = palette_of(look);
    const Stamp stamp{canvas, centre, size};
    const auto sketch = [&](const Path& path) { stamp(path, std::nullopt, palette.line); };
    switch (look) {
        case Look::trees:
            sketch(Path().line({{0, 0.3}, {0, 0.95}}));
            stamp(crown(), Colour{132, 168, 106}, palette.line);
            sketch(Path().line({{0.42, -0.15}, {0.34, 0.12}, {0.08, 0.26}}));
            break;
        case Look::open:
            sketch(Path()
                       .line({{-0.6, -0.2}, {-0.3, 0.5}})
                       .line({{0, -0.5}, {0, 0.5}})
                       .line({{0.6, -0.2}, {0.3, 0.5}}));
            break;
        case Look::camp:
            stamp(Path().polygon({{-0.85, 0.6}, {0, -0.7}, {0.85, 0.6}}), ink::white, palette.line);
            stamp(Path().polygon({{-0.2, 0.6}, {0, 0}, {0.2, 0.6}}), palette.line, std::nullopt);
            break;
        case Look::marsh:
            sketch(Path()
                       .line({{-0.85, 0.4}, {0.85, 0.4}})
                       .line({{-0.4, 0.7}, {0.4, 0.7}})
                       .line({{0, 0.4}, {0, -0.55}})
                       .line({{-0.25, 0.4}, {-0.55, -0.3}})
                       .line({{0.25, 0.4}, {0.55, -0.3}}));
            break;
        case Look::water:
            sketch(Path().line(
                smoothed({{-0.8, 0.1}, {-0.4, -0.3}, {0, 0.3}, {0.4, -0.3}, {0.8, 0.1}}, Ends::open)));
            break;
        case Look::mountains:
            draw_peak(stamp, palette, palette.ground.towards(ink::white, 0.35));
            break;
        case Look::peaks:
            draw_peak(stamp, palette, ink::white);
            break;
        case Look::pass:
            sketch(Path()
                       .line(smoothed({{-0.9, -0.7}, {0, -0.05}, {0.9, -0.7}}, Ends::open))
                       .line(smoothed({{-0.9, 0.7}, {0, 0.05}, {0.9, 0.7}}, Ends::open)));
            break;
        case Look::rough:
            stamp(Path().circle({-0.45, 0.3}, 0.16).circle({0.1, -0.35}, 0.12).circle({0.5, 0.35}, 0.1),
                  palette.line, std::nullopt);
            break;
        case Look::buildings:
            stamp(Path().box({-0.6, -0.05}, {1.2, 0.65}), ink::white, palette.line);
            stamp(Path().polygon({{-0.8, -0.05}, {-0.45, -0.6}, {0.45, -0.6}, {0.8, -0.05}}),
                  Colour{190, 118, 88}, palette.line);
            break;
        default:
            break;
    }
}

}  // namespace muster
