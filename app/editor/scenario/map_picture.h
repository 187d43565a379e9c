// The map as bitmaps. It is kept in tiles, and an edit redraws only those that it touches.
#pragma once

#include <wx/wx.h>

#include <map>
#include <optional>

#include "templates/canvas/raster.h"
#include "templates/map/scene.h"

namespace muster::editor {

class MapPicture {
public:
    /// `window` gives the screen's sharpness, and must outlive this.
    explicit MapPicture(const wxWindow& window) : window_(window) {}

    void show(Scene scene);

    /// Fills `size` pixels of the surface. Panning by whole pixels reuses the tiles. `overlay` goes on top,
    /// and is not kept.
    void draw(wxDC& surface, const MapView& view, wxSize size, const Drawing& overlay = {});

    [[nodiscard]] const Scene& scene() const { return scene_; }

private:
    /// Column and row, counted from the board's north-west corner.
    using Place = std::pair<int, int>;

    struct Tile {
        std::optional<Raster> ground;
        /// The ground with the pieces on it.
        std::optional<Raster> whole;
        /// `whole`, ready for the screen.
        wxBitmap shown;
    };

    struct MarginPart {
        wxPoint corner;
        Raster raster;
        wxBitmap shown;
    };

    /// The rulers, compass and scale bar, and what they were drawn for.
    struct Margins {
        MapView view;
        wxSize size;
        std::vector<MarginPart> parts;
    };

    [[nodiscard]] Bounds board_under(Place place) const;
    /// Sizes and places are in the window's own pixels, and a raster has the screen's.
    [[nodiscard]] Raster blank(wxSize size) const;
    void lay(Raster& onto, const Raster& part, wxPoint corner) const;
    void paint(Raster& raster, const Drawing& drawing, wxPoint corner = {}) const;

    /// `block` is in tiles, and `under` is the part of the board under it.
    using Painter = Raster (MapPicture::*)(const wxRect& block, const Bounds& under) const;
    void make_missing(std::vector<Place> places, std::optional<Raster> Tile::* layer, Painter painter);
    [[nodiscard]] Raster paint_ground(const wxRect& block, const Bounds& under) const;
    /// The ground of the block must have been made.
    [[nodiscard]] Raster paint_whole(const wxRect& block, const Bounds& under) const;
    void make_margins(const MapView& view, wxSize size);
    /// That part of the window, without an overlay. Its tiles must have been made.
    [[nodiscard]] Raster patch(const wxRect& area, wxPoint origin) const;

    const wxWindow& window_;
    Scene scene_;
    /// What the tiles were drawn for.
    double zoom_ = 0;
    double scale_ = 0;
    int sharpness_ = 0;
    std::map<Place, Tile> tiles_;
    Margins margins_;
};

}  // namespace muster::editor
