#include "app/editor/print/page_strip.h"

#include "app/editor/widgets/screen_canvas.h"

namespace muster::editor {
namespace {

constexpr int surround = 16;
/// Pages are fitted to the width, up to this multiple of life size.
constexpr double largest_zoom = 1.15;

}  // namespace

PageStrip::PageStrip(wxWindow* parent)
    : wxScrolledCanvas(parent, wxID_ANY, wxDefaultPosition, roomy_size, wxVSCROLL | wxFULL_REPAINT_ON_RESIZE,
                       L"Preview") {
    SetBackgroundColour({120, 118, 114});
    SetMinSize(FromDIP(wxSize(200, 160)));
    SetScrollRate(0, FromDIP(24));
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        fit_pages();
    });
}

void PageStrip::show(std::vector<Page> pages) {
    pages_ = std::move(pages);
    fit_pages();
}

void PageStrip::fit_pages() {
    rendered_.clear();
    if (!pages_.empty()) {
        const double room = GetClientSize().x - 2 * FromDIP(surround);
        pixels_per_mm_ = std::clamp(room / pages_.front().size.x, 0.5, largest_zoom * life_size(*this));
    }
    SetVirtualSize(0, pages_.empty() ? 0 : page_box(pages_.size() - 1).GetBottom() + FromDIP(surround));
    Refresh();
}

wxRect PageStrip::page_box(std::size_t index) const {
    const Vec size = pages_.at(index).size * pixels_per_mm_;
    const wxSize pixels(wxRound(size.x), wxRound(size.y));
    return {{(GetClientSize().x - pixels.x) / 2,
             FromDIP(surround) + static_cast<int>(index) * (pixels.y + FromDIP(surround))},
            pixels};
}

void PageStrip::OnDraw(wxDC& surface) {
    const wxRect in_view(CalcUnscrolledPosition({0, 0}), GetClientSize());
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        const wxRect box = page_box(index);
        if (!box.Intersects(in_view)) {
            rendered_.erase(index);
            continue;
        }
        if (!rendered_.contains(index)) {
            rendered_[index] = render(
                *this, box.GetSize(), *wxWHITE, pixels_per_mm_,
                [&](Canvas& canvas) { pages_[index].drawing.replay(canvas); }, Lettering::type);
        }
        surface.DrawBitmap(rendered_[index], box.GetTopLeft());
    }
}

}  // namespace muster::editor
