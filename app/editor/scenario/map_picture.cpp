#include "app/editor/scenario/map_picture.h"

#include "app/editor/widgets/screen_canvas.h"
#include "templates/map/margins.h"

namespace muster::editor {
namespace {

/// In pixels. Small tiles waste less on each edit, and large ones less on each redraw of the whole.
constexpr int tile_side = 64;
/// At 40 kB each, on an ordinary screen.
constexpr std::size_t most_tiles = 3000;

int tile_index(int pixel) {
    return static_cast<int>(std::floor(1.0 * pixel / tile_side));
}

/// The column and row of each tile that shows in `area` of the window, when the board's corner is at
/// `origin`.
std::vector<std::pair<int, int>> tiles_in(const wxRect& area, wxPoint origin) {
    std::vector<std::pair<int, int>> places;
    const wxPoint first = area.GetTopLeft() - origin;
    const wxPoint last = area.GetBottomRight() - origin;
    for (int row = tile_index(first.y); row <= tile_index(last.y); ++row) {
        for (int column = tile_index(first.x); column <= tile_index(last.x); ++column) {
            places.emplace_back(column, row);
        }
    }
    return places;
}

wxPoint corner_of(std::pair<int, int> tile) {
    return wxPoint(tile.first, tile.second) * tile_side;
}

}  // namespace

Bounds MapPicture::board_under(Place place) const {
    const double side = tile_side / life_size(window_) / zoom_;
    const Vec low{place.first * side, place.second * side};
    return {low, low + Vec{side, side}};
}

void MapPicture::show(Scene scene) {
    const Damage damage = tiles_.empty() ? Damage{true} : damage_between(scene_, scene, {{}, zoom_});
    if (damage.is_total || scene.field.north != scene_.field.north) {
        tiles_.clear();
        margins_ = {};
    }
    for (auto& [place, tile] : tiles_) {
        const auto touches = [under = board_under(place)](const Bounds& area) { return area.meets(under); };
        if (std::ranges::any_of(damage.ground, touches)) {
            tile = {};
        } else if (std::ranges::any_of(damage.pieces, touches)) {
            tile = {std::move(tile.ground)};
        }
    }
    scene_ = std::move(scene);
}

Raster MapPicture::blank(wxSize size) const {
    return {size.x * sharpness_, size.y * sharpness_};
}

void MapPicture::lay(Raster& onto, const Raster& part, wxPoint corner) const {
    onto.lay(part, corner.x * sharpness_, corner.y * sharpness_);
}

void MapPicture::paint(Raster& raster, const Drawing& drawing, wxPoint corner) const {
    raster.paint(drawing, life_size(window_) * sharpness_, Vec{1.0 * corner.x, 1.0 * corner.y} * sharpness_);
}

/// Whatever straddles tiles is drawn for each, so the missing ones are drawn in one piece unless they are
/// scattered.
void MapPicture::make_missing(std::vector<Place> places, std::optional<Raster> Tile::* layer,
                              Painter painter) {
    std::erase_if(places, [&](Place place) { return (tiles_[place].*layer).has_value(); });
    wxRect all;
    for (const auto& [column, row] : places) {
        all.Union({column, row, 1, 1});
    }
    const bool is_compact = std::int64_t{all.width} * all.height <= 2 * std::ssize(places);
    std::optional<Raster> drawn;
    for (const Place& place : places) {
        const wxRect block = is_compact ? all : wxRect(place.first, place.second, 1, 1);
        if (!is_compact || !drawn) {
            drawn = (this->*painter)(
                block,
                board_under({block.x, block.y}).with(board_under({block.GetRight(), block.GetBottom()})));
        }
        lay((tiles_[place].*layer).emplace(blank({tile_side, tile_side})), *drawn,
            corner_of({block.x, block.y}) - corner_of(place));
    }
}

Raster MapPicture::paint_ground(const wxRect& block, const Bounds& under) const {
    const MapView view{under.low * -zoom_, zoom_};
    Drawing ground;
    if (under.meets(scene_.whole().grown(1 / zoom_))) {
        draw_ground(ground, scene_, view, under);
    }
    if (const auto& backdrop = scene_.field.backdrop) {
        ground.picture(backdrop->image, view.to_canvas(backdrop->bounds().low),
                       backdrop->bounds().size() * view.zoom, backdrop->opacity / 100.0);
    }
    Raster raster = blank(block.GetSize() * tile_side);
    paint(raster, ground);
    return raster;
}

Raster MapPicture::paint_whole(const wxRect& block, const Bounds& under) const {
    Raster raster = blank(block.GetSize() * tile_side);
    for (int row = 0; row < block.height; ++row) {
        for (int column = 0; column < block.width; ++column) {
            lay(raster, tiles_.at({block.x + column, block.y + row}).ground.value(),
                corner_of({column, row}));
        }
    }
    Drawing pieces;
    draw_pieces(pieces, scene_, {under.low * -zoom_, zoom_}, under);
    paint(raster, pieces);
    return raster;
}

/// They stay beside the board until it runs off the window, and then keep to the window's edge.
void MapPicture::make_margins(const MapView& view, wxSize size) {
    margins_ = {view, size};
    const Board& board = scene_.field.board;
    const double scale = life_size(window_);
    const Vec area = Vec{1.0 * size.x, 1.0 * size.y} * (1 / scale);
    const Vec far_corner = view.to_canvas(extent(board));
    const Bounds frame{{std::max(view.origin.x, MapView::border), std::max(view.origin.y, MapView::border)},
                       {std::min(far_corner.x, area.x), std::min(far_corner.y, area.y)}};
    const auto add = [&](Vec corner, Vec room, const std::function<void(Canvas&, Vec)>& draw) {
        const wxPoint at(wxRound(corner.x * scale), wxRound(corner.y * scale));
        const Vec shift = Vec{1.0 * at.x, 1.0 * at.y} * (-1 / scale);
        Drawing drawing;
        draw(drawing, shift);
        Raster raster = blank({wxRound(room.x * scale), wxRound(room.y * scale)});
        paint(raster, drawing);
        margins_.parts.push_back({at, raster, to_bitmap(window_, raster)});
    };
    const auto coordinates = [&](Canvas& canvas, Vec shift) {
        draw_coordinates(canvas, board, {view.origin + shift, view.zoom},
                         {frame.low + shift, frame.high + shift});
    };
    const double band = MapView::border - 0.3;
    add({0, frame.low.y - MapView::border}, {area.x, band}, coordinates);
    add({frame.low.x - MapView::border, 0}, {band, area.y}, coordinates);
    const Vec corner{frame.high.x - compass_room.x, std::min(far_corner.y + 0.6, area.y - compass_room.y)};
    add(corner, compass_room, [&](Canvas& canvas, Vec shift) {
        draw_compass_and_scale(canvas, board, scene_.field.north, view.zoom, corner + shift);
    });
}

Raster MapPicture::patch(const wxRect& area, wxPoint origin) const {
    Raster raster = blank(area.GetSize());
    for (const Place& place : tiles_in(area, origin)) {
        lay(raster, tiles_.at(place).whole.value(), origin + corner_of(place) - area.GetTopLeft());
    }
    for (const MarginPart& part : margins_.parts) {
        lay(raster, part.raster, part.corner - area.GetTopLeft());
    }
    return raster;
}

void MapPicture::draw(wxDC& surface, const MapView& view, wxSize size, const Drawing& overlay) {
    const double scale = life_size(window_);
    // The window may have moved to another kind of screen.
    if (view.zoom != zoom_ || scale != scale_ || sharpness(window_) != sharpness_ ||
        tiles_.size() > most_tiles) {
        tiles_.clear();
        margins_ = {};
        zoom_ = view.zoom;
        scale_ = scale;
        sharpness_ = sharpness(window_);
    }
    const wxPoint origin(wxRound(view.origin.x * scale), wxRound(view.origin.y * scale));
    const std::vector<Place> places = tiles_in(size, origin);
    make_missing(places, &Tile::ground, &MapPicture::paint_ground);
    make_missing(places, &Tile::whole, &MapPicture::paint_whole);
    for (const Place& place : places) {
        Tile& tile = tiles_.at(place);
        if (!tile.shown.IsOk()) {
            tile.shown = to_bitmap(window_, tile.whole.value());
        }
        surface.DrawBitmap(tile.shown, origin + corner_of(place));
    }
    if (margins_.view != view || margins_.size != size) {
        make_margins(view, size);
    }
    for (const MarginPart& part : margins_.parts) {
        surface.DrawBitmap(part.shown, part.corner);
    }
    if (const std::optional<Bounds> inked = overlay.bounds()) {
        const auto pixel = [&](Vec point, double outwards) {
            return wxPoint(wxRound(std::clamp(point.x * scale + outwards, -1.0, 1.0 * size.x)),
                           wxRound(std::clamp(point.y * scale + outwards, -1.0, 1.0 * size.y)));
        };
        const wxRect area = wxRect(pixel(inked->low, -1), pixel(inked->high, 1)).Intersect(size);
        if (!area.IsEmpty()) {
            Raster raster = patch(area, origin);
            paint(raster, overlay, -area.GetTopLeft());
            surface.DrawBitmap(to_bitmap(window_, raster), area.GetTopLeft());
        }
    }
}

}  // namespace muster::editor
