#include "app/editor/scenario/tool_strip.h"

#include <fmt/core.h>

#include "app/editor/gestures/tool_icons.h"
#include "app/editor/platform/toolkit.h"
#include "app/editor/widgets/screen_canvas.h"

namespace muster::editor {
namespace {

/// In the order of `Tool`.
constexpr std::string_view keys = "VBLXFOPHETJZAMS";

wxBitmap icon_for(const wxWindow& window, Tool tool) {
    return icon(window, 19, [&](Canvas& canvas, Colour colour) { draw_tool_icon(canvas, tool, colour); });
}

}  // namespace

std::optional<Tool> tool_for_key(int key) {
    const std::size_t place =
        key >= 'A' && key <= 'Z' ? keys.find(static_cast<char>(key)) : std::string_view::npos;
    return place == std::string_view::npos ? std::nullopt : std::optional(static_cast<Tool>(place));
}

std::string tool_hint(Tool tool, const Board& board) {
    const bool grid = board.is_grid();
    switch (tool) {
        case Tool::brush:
            return grid ? "Click or drag to paint cells."
                        : "Drag to paint. End a stroke where it began to fill the area.";
        case Tool::line:
            return "Drag from one end to the other.";
        case Tool::rectangle:
        case Tool::blob:
            return "Drag from corner to corner.";
        case Tool::fill:
            return "Click a cell to fill its whole patch.";
        case Tool::polygon:
        case Tool::path:
            return "Click each point. Double-click or press Enter to finish.";
        case Tool::eraser:
            return grid ? "Click or drag to clear cells, labels and marks."
                        : "Click a shape, label or mark to remove it.";
        case Tool::label:
        case Tool::objective:
            return "Click where it goes, then type its text.";
        case Tool::area:
            return "Drag from corner to corner, then type its name. Goals can count the units in it.";
        case Tool::arrow:
            return "Drag along the arrow's path.";
        case Tool::stamp:
            return "Each click adds a unit. S picks another troop, and Esc stops.";
        case Tool::tape:
            return "Drag to measure.";
        default:
            return grid ? "Click or drag round units to select. Arrows move, R turns, the wheel zooms."
                        : "Click or drag round units to select. R turns, Ctrl stops snapping, the wheel "
                          "zooms.";
    }
}

ToolStrip::ToolStrip(wxWindow* parent, const std::function<void(Tool)>& on_pick) : wxPanel(parent) {
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    for (const Tool tool : every<Tool>()) {
        auto* control = new wxBitmapToggleButton(this, wxID_ANY, icon_for(*this, tool));
        make_slim(control);
        // Until the window is first shown, GTK reckons such a button no larger than its icon.
        control->SetMinSize(FromDIP(wxSize(32, 28)));
        control->SetName(to_wx(name_of(tool)) + L" tool");
        control->SetToolTip(to_wx(fmt::format("{} ({})", name_of(tool), keys.at(place_of(tool)))));
        control->Bind(wxEVT_TOGGLEBUTTON, [on_pick, tool](wxCommandEvent&) { on_pick(tool); });
        row->Add(control, wxSizerFlags().CentreVertical().Border(
                              wxLEFT, tool == Tool::brush || tool == Tool::label ? FromDIP(gap) : 0));
        buttons_.emplace_back(tool, control);
    }
    SetSizer(row);
}

void ToolStrip::show(Tool chosen, const Board& board) {
    bool moved = false;
    for (const auto& [tool, control] : buttons_) {
        control->SetValue(tool == chosen);
        moved = control->Show(works_on(tool, board)) || moved;
    }
    if (moved) {
        GetParent()->Layout();
    }
}

}  // namespace muster::editor
