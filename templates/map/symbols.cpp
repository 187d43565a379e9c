#include "templates/map/symbols.h"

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
        default:
            return {{243, 240, 218}, {186, 180, 150}};
    }
}

void draw_symbol(Canvas& canvas, Look look, Vec centre, double size) {
    const Palette palette = palette_of(look);
    const Stamp stamp{canvas, centre, size};
    const auto sketch = [&](const Path& path) { stamp(path, std::nullopt, palette.line); };
    switch (look) {
        case Look::trees:
            sketch(Path().line({{0, 0.3}, {0, 0.95}}));
            stamp(Path().circle({0, -0.15}, 0.68), Colour{128, 166, 104}, palette.line);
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
            sketch(
                Path().line(smoothed({{-0.8, 0.1}, {-0.4, -0.3}, {0, 0.3}, {0.4, -0.3}, {0.8, 0.1}}, false)));
            break;
        case Look::hills:
            sketch(Path()
                       .line(smoothed({{-1, 0.4}, {-0.45, -0.5}, {0.35, -0.5}, {1, 0.4}}, false))
                       .line({{0.35, -0.1}, {0.2, 0.35}})
                       .line({{0.6, 0.15}, {0.52, 0.4}}));
            break;
        case Look::mountains:
            draw_peak(stamp, palette, palette.ground.towards(ink::white, 0.35));
            break;
        case Look::peaks:
            draw_peak(stamp, palette, ink::white);
            break;
        case Look::pass:
            sketch(Path()
                       .line(smoothed({{-0.9, -0.7}, {0, -0.05}, {0.9, -0.7}}, false))
                       .line(smoothed({{-0.9, 0.7}, {0, 0.05}, {0.9, 0.7}}, false)));
            break;
        case Look::rough:
            stamp(Path().circle({-0.45, 0.3}, 0.16).circle({0.1, -0.35}, 0.12).circle({0.5, 0.35}, 0.1),
                  palette.line, std::nullopt);
            break;
        case Look::buildings:
            stamp(Path().polygon({{-0.6, 0.6}, {-0.6, -0.1}, {0, -0.7}, {0.6, -0.1}, {0.6, 0.6}}),
                  Colour{204, 150, 120}, palette.line);
            break;
        default:
            break;
    }
}

void draw_swatch(Canvas& canvas, Look look, Vec corner, double size) {
    const Palette palette = palette_of(look);
    const Path square = Path().box(corner, {size, size});
    canvas.draw(square, {.fill = is_linear(look) ? palette_of(Look::open).ground : palette.ground});
    if (is_linear(look)) {
        canvas.draw(Path().box(corner + Vec{0, size * 0.3}, {size, size * 0.4}),
                    {palette.ground, palette.line, 0.15});
    }
    draw_symbol(canvas, look, corner + Vec{size, size} * 0.5, size * 0.75);
    canvas.draw(square, {.stroke = ink::grey, .width = 0.15});
}

}  // namespace muster
