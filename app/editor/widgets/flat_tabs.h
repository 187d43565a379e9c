// Plain tabs in the theme's colours, in place of wxAUI's shaded ones.
#pragma once

#include <wx/aui/auibook.h>

namespace muster::editor {

class FlatTabs final : public wxAuiGenericTabArt {
public:
    wxAuiTabArt* Clone() override { return new FlatTabs(*this); }

    void DrawBorder(wxDC& surface, wxWindow* window, const wxRect& area) override;
    void DrawBackground(wxDC& surface, wxWindow* window, const wxRect& area) override;
    void DrawTab(wxDC& surface, wxWindow* window, const wxAuiNotebookPage& page, const wxRect& area,
                 int close_state, wxRect* tab_box, wxRect* close_box, int* extent) override;
};

}  // namespace muster::editor
