#include "app/editor/print/page_strip.h"

#include "app/editor/widgets/screen_canvas.h"

namespace muster::editor {
namespace {

constexpr int surround = 10;
/// Pages are shown at up to this multiple of life size.
constexpr double largest_zoom = 1.15;

}  // namespace

PageStrip::PageStrip(wxWindow* parent)
    : wxScrolledCanvas(parent, wxID_ANY, wxDefaultPosition, roomy_size, wxVSCROLL | wxFULL_REPAINT_ON_RESIZE,
                       L"Preview") {
    SetBackgroundColour({120, 118, 114});
    SetMinSize(FromDIP(wxSize(200, 160)));
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        fit_pages();
    });
    // A notch of the wheel is several steps of scrolling, which would skip whole pages.
    Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& event) {
        if (fit_ != PageFit::whole || event.GetWheelAxis() != wxMOUSE_WHEEL_VERTICAL) {
            event.Skip();
            return;
        }
        wheel_turned_ += event.GetWheelRotation();
        Scroll(0, std::max(0, GetViewStart().y - wheel_turned_ / event.GetWheelDelta()));
        wheel_turned_ %= event.GetWheelDelta();
    });
}

void PageStrip::show(std::vector<Page> pages) {
    pages_ = std::move(pages);
    fit_pages();
}

void PageStrip::fit_to(PageFit fit) {
    const std::size_t first =
        static_cast<std::size_t>(CalcUnscrolledPosition({0, 0}).y / std::max(slot_.y, 1) * across_);
    fit_ = fit;
    fit_pages();
    if (first < pages_.size()) {
        Scroll(0, (page_box(first).y - FromDIP(surround)) / scroll_step());
    }
}

int PageStrip::scroll_step() const {
    return fit_ == PageFit::whole ? std::max(slot_.y, 1) : FromDIP(24);
}

void PageStrip::fit_pages() {
    rendered_.clear();
    Vec largest{1, 1};
    for (const Page& page : pages_) {
        largest = {std::max(largest.x, page.size.x), std::max(largest.y, page.size.y)};
    }
    const int margin = FromDIP(surround);
    const wxSize room = GetClientSize() - wxSize(2 * margin, 2 * margin);
    const double by_width = room.x / largest.x;
    const bool is_whole = fit_ == PageFit::whole;
    pixels_per_mm_ = std::clamp(is_whole ? std::min(by_width, room.y / largest.y) : by_width, 0.3,
                                largest_zoom * life_size(*this));
    slot_ = {wxRound(largest.x * pixels_per_mm_) + margin,
             is_whole ? GetClientSize().y : wxRound(largest.y * pixels_per_mm_) + 2 * margin};
    const int count = static_cast<int>(pages_.size());
    across_ = std::clamp((room.x + margin) / slot_.x, 1, is_whole ? std::max(count, 1) : 1);
    SetScrollRate(0, scroll_step());
    SetVirtualSize(0, (count + across_ - 1) / across_ * slot_.y);
    Refresh();
}

wxRect PageStrip::page_box(std::size_t index) const {
    const Vec size = pages_.at(index).size * pixels_per_mm_;
    const wxSize pixels(wxRound(size.x), wxRound(size.y));
    const int place = static_cast<int>(index);
    const int left = (GetClientSize().x - across_ * slot_.x) / 2 + place % across_ * slot_.x;
    return {{left + (slot_.x - pixels.x) / 2, FromDIP(surround) + place / across_ * slot_.y}, pixels};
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
            rendered_[index] = render(*this, box.GetSize(), *wxWHITE, pixels_per_mm_,
                                      [&](Canvas& canvas) { pages_[index].drawing.replay(canvas); });
        }
        surface.DrawBitmap(rendered_[index], box.GetTopLeft());
    }
}

}  // namespace muster::editor
