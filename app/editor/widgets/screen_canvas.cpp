#include "app/editor/widgets/screen_canvas.h"

#include "app/editor/widgets/controls.h"

namespace muster::editor {

int sharpness(const wxWindow& window) {
    return std::max(1, wxRound(window.GetContentScaleFactor()));
}

wxBitmap to_bitmap(const wxWindow& window, const Raster& raster) {
    // The image only borrows the pixels, to read them.
    wxBitmap bitmap(
        wxImage(raster.width(), raster.height(), const_cast<unsigned char*>(raster.pixels().data()), true));
    bitmap.SetScaleFactor(window.GetDPIScaleFactor());
    return bitmap;
}

wxBitmap render(const wxWindow& window, wxSize size, const wxColour& background, double pixels_per_mm,
                const std::function<void(Canvas&)>& draw) {
    Drawing drawing;
    draw(drawing);
    const int sharp = sharpness(window);
    Raster raster(size.x * sharp, size.y * sharp, {background.Red(), background.Green(), background.Blue()});
    raster.paint(drawing, pixels_per_mm * sharp);
    return to_bitmap(window, raster);
}

// It is drawn white on black, and that becomes its transparency.
wxBitmap icon(const wxWindow& window, int dips, const std::function<void(Canvas&, Colour)>& draw) {
    const wxBitmap drawn = render(window, window.FromDIP(wxSize(dips, dips)), *wxBLACK, life_size(window),
                                  [&](Canvas& canvas) { draw(canvas, {255, 255, 255}); });
    wxImage image = drawn.ConvertToImage();
    const wxColour colour = colours::text();
    image.ConvertColourToAlpha(colour.Red(), colour.Green(), colour.Blue());
    wxBitmap bitmap(image);
    bitmap.SetScaleFactor(drawn.GetScaleFactor());
    return bitmap;
}

double life_size(const wxWindow& window) {
    return dips_per_mm * window.FromDIP(100) / 100;
}

wxWindow* picture(wxWindow* parent, wxSize dips, std::function<void(Canvas&, Vec)> draw) {
    auto* window =
        new wxWindow(parent, wxID_ANY, wxDefaultPosition, parent->FromDIP(dips), wxFULL_REPAINT_ON_RESIZE);
    window->DisableFocusFromKeyboard();
    window->Bind(wxEVT_PAINT, [window, draw = std::move(draw)](wxPaintEvent&) {
        const double scale = life_size(*window);
        const wxSize size = window->GetClientSize();
        const auto draw_whole = [&](Canvas& canvas) { draw(canvas, {size.x / scale, size.y / scale}); };
        wxPaintDC(window).DrawBitmap(
            render(*window, size, window->GetParent()->GetBackgroundColour(), scale, draw_whole), 0, 0);
    });
    return window;
}

}  // namespace muster::editor
