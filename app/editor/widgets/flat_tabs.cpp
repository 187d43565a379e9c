#include "app/editor/widgets/flat_tabs.h"

#include "app/editor/widgets/controls.h"

namespace muster::editor {
namespace {

void fill(wxDC& surface, const wxRect& area, const wxColour& colour) {
    surface.SetPen(*wxTRANSPARENT_PEN);
    surface.SetBrush(wxBrush(colour));
    surface.DrawRectangle(area);
}

}  // namespace

void FlatTabs::DrawBorder(wxDC& surface, wxWindow* /*window*/, const wxRect& area) {
    fill(surface, area, colours::panel());
}

void FlatTabs::DrawBackground(wxDC& surface, wxWindow* /*window*/, const wxRect& area) {
    fill(surface, area, colours::mix(colours::panel(), colours::text(), 0.09));
}

void FlatTabs::DrawTab(wxDC& surface, wxWindow* window, const wxAuiNotebookPage& page, const wxRect& area,
                       int close_state, wxRect* tab_box, wxRect* close_box, int* extent) {
    const wxSize size =
        GetTabSize(surface, window, page.caption, page.bitmap, page.active, close_state, extent);
    *tab_box = wxRect(area.x, area.y, size.x, area.height);
    const wxDCClipper clipper(surface, area);
    if (page.active) {
        fill(surface, *tab_box, colours::panel());
        fill(surface, {tab_box->GetPosition(), wxSize(size.x, window->FromDIP(2))},
             wxSystemSettings::GetColour(wxSYS_COLOUR_HIGHLIGHT));
    }
    surface.SetFont(page.active ? m_selectedFont : m_normalFont);
    surface.SetTextForeground(page.active ? colours::text() : colours::quiet());
    surface.DrawText(page.caption, area.x + window->FromDIP(9),
                     area.y + (area.height - surface.GetCharHeight()) / 2);

    const int side = window->FromDIP(16);
    *close_box = wxRect(tab_box->GetRight() - side - window->FromDIP(3), area.y + (area.height - side) / 2,
                        side, side);
    if (close_state == wxAUI_BUTTON_STATE_HOVER) {
        fill(surface, *close_box, colours::line());
    }
    surface.SetFont(m_normalFont);
    surface.DrawLabel(L"×", *close_box, wxALIGN_CENTRE);
}

}  // namespace muster::editor
