// Pages one below another, drawn by the same code that prints them.
#pragma once

#include <map>

#include "app/editor/widgets/controls.h"
#include "templates/canvas/drawing.h"

namespace muster::editor {

class PageStrip final : public wxScrolledCanvas {
public:
    explicit PageStrip(wxWindow* parent);

    void show(std::vector<Page> pages);

private:
    void OnDraw(wxDC& surface) override;
    void fit_pages();
    [[nodiscard]] wxRect page_box(std::size_t index) const;

    std::vector<Page> pages_;
    double pixels_per_mm_ = 1;
    /// Only the pages in view.
    std::map<std::size_t, wxBitmap> rendered_;
};

}  // namespace muster::editor
