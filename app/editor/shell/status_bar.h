// The strip along the foot of the window: the view's hint, the count of findings, and a switch for each pane.
#pragma once

#include <wx/tglbtn.h>

#include "app/editor/document/panes.h"
#include "app/editor/document/view.h"

namespace muster::editor {

class StatusBar final : public wxPanel {
public:
    /// `in_front` gives null for the start page.
    StatusBar(wxWindow* parent, const std::function<const View*()>& in_front);

    /// Empty text hides it.
    void show_verdict(const std::string& text, const wxColour& colour);
    void show_switches(const Panes& panes, const View* view);

private:
    void colour_verdict();
    wxToggleButton* add_switch(std::string_view name, Action action, const wxString& tip);

    wxToggleButton* library_;
    wxStaticText* hint_;
    wxToggleButton* verdict_;
    wxToggleButton* side_;
    wxToggleButton* map_only_;
    wxColour verdict_colour_;
};

}  // namespace muster::editor
