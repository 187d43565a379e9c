#include "app/editor/platform/printer_canvas.h"

#include <wx/graphics.h>
#include <wx/wx.h>

#include "app/editor/platform/to_wx.h"
#include "templates/canvas/font.h"
#include "templates/canvas/pixels.h"

namespace muster::editor {
namespace {

class PrinterCanvas final : public Canvas {
public:
    PrinterCanvas(wxGraphicsContext& context, double units_per_mm, Lettering lettering)
        : context_(context), scale_(units_per_mm), lettering_(lettering) {
        context_.DisableOffset();
    }

    void draw(const Path& path, const Paint& paint) override {
        wxGraphicsPath traced = context_.CreatePath();
        for (const auto& [verb, to, first, second] : path.placed({}, scale_).steps) {
            switch (verb) {
                case Path::Verb::move:
                    traced.MoveToPoint(to.x, to.y);
                    break;
                case Path::Verb::line:
                    traced.AddLineToPoint(to.x, to.y);
                    break;
                case Path::Verb::curve:
                    traced.AddCurveToPoint(first.x, first.y, second.x, second.y, to.x, to.y);
                    break;
                case Path::Verb::close:
                    traced.CloseSubpath();
                    break;
            }
        }
        if (paint.fill) {
            context_.SetBrush(wxBrush(to_wx(*paint.fill)));
            context_.FillPath(traced, wxWINDING_RULE);
        }
        if (paint.stroke) {
            context_.SetPen(
                context_.CreatePen(wxGraphicsPenInfo(to_wx(*paint.stroke), paint.width * scale_)));
            context_.StrokePath(traced);
        }
    }

    void write(std::string_view text, Vec start, const TextStyle& style, double degrees) override {
        if (lettering_ == Lettering::outlines || !is_plain(text)) {
            draw(text_outline(text, start, style, degrees), {.fill = style.colour});
            return;
        }
        // Text is set large, where hinting hardly matters, then scaled to exactly the width that it has on
        // paper.
        constexpr double set_size = 96;
        const wxString shown = to_wx(printable(text));
        context_.SetFont(wxFont(wxFontInfo(set_size)
                                    .FaceName(to_wx(font_family))
                                    .Bold(style.face == Face::bold)
                                    .Italic(style.face == Face::italic)),
                         to_wx(style.colour));
        double width = 0;
        double height = 0;
        double descent = 0;
        context_.GetTextExtent(shown, &width, &height, &descent);
        if (width <= 0) {
            return;
        }
        const double shrink = text_width(text, style) * scale_ / width;
        context_.PushState();
        context_.Translate(start.x * scale_, start.y * scale_);
        context_.Rotate(wxDegToRad(degrees));
        context_.Scale(shrink, shrink);
        context_.DrawText(shown, 0, descent - height);
        context_.PopState();
    }

    void picture(const Snapshot<Image>& image, Vec corner, Vec size, double opacity) override {
        Pixels pixels = *pixels_of(image);
        const wxGraphicsBitmap bitmap =
            context_.CreateBitmapFromImage(wxImage(image->width, image->height, pixels.data(), true));
        if (opacity < 1) {
            context_.BeginLayer(opacity);
        }
        context_.DrawBitmap(bitmap, corner.x * scale_, corner.y * scale_, size.x * scale_, size.y * scale_);
        if (opacity < 1) {
            context_.EndLayer();
        }
    }

    void clip(Vec corner, Vec size) override {
        context_.PushState();
        context_.Clip(corner.x * scale_, corner.y * scale_, size.x * scale_, size.y * scale_);
    }

    void unclip() override { context_.PopState(); }

private:
    wxGraphicsContext& context_;
    double scale_;
    Lettering lettering_;
};

}  // namespace

void print_page(wxGraphicsContext& context, double units_per_mm, const Page& page, Lettering lettering) {
    PrinterCanvas canvas(context, units_per_mm, lettering);
    page.drawing.replay(canvas);
}

}  // namespace muster::editor
