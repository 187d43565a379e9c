#include "app/editor/shell/status_bar.h"

#include "app/editor/platform/toolkit.h"

namespace muster::editor {

StatusBar::StatusBar(wxWindow* parent, const std::function<const View*()>& in_front)
    : wxPanel(parent),
      library_(add_switch("Library", Action::show_library, L"Show or hide the library (F4)")),
      hint_(text_block(this, "Hint", 1)),
      verdict_(add_switch("Verdict", Action::show_findings, L"Show or hide the findings (F7)")),
      side_(add_switch("Side pane", Action::show_side, L"Show or hide the terrain and forces (F8)")),
      map_only_(add_switch("Map only", Action::map_only, L"Give the map the whole window (F11)")) {
    library_->SetName(L"Library switch");
    verdict_->SetFont(GetFont().Bold());
    hint_->SetFont(smaller(GetFont(), 0.92F));
    hint_->SetMinSize({FromDIP(40), hint_->GetCharHeight()});
    hint_->Bind(wxEVT_UPDATE_UI, [this, in_front](wxUpdateUIEvent&) {
        const View* view = in_front();
        show_text(hint_, view != nullptr ? view->hint() : "", colours::quiet());
    });
    Box(wxHORIZONTAL).add(library_).add(hint_, 1).add(verdict_).add(side_).add(map_only_).fill(this, 0);
}

wxToggleButton* StatusBar::add_switch(std::string_view name, Action action, const wxString& tip) {
    auto* control = new wxToggleButton(this, wxID_ANY, to_wx(name), wxDefaultPosition, wxDefaultSize,
                                       wxBU_EXACTFIT, wxDefaultValidator, to_wx(name));
    make_slim(control);
    control->SetMinSize({control->GetTextExtent(to_wx(name)).x + FromDIP(24), GetCharHeight() + FromDIP(5)});
    control->SetToolTip(tip);
    control->Bind(wxEVT_TOGGLEBUTTON, [this, action](wxCommandEvent&) { ask_for(this, action); });
    return control;
}

void StatusBar::show_verdict(const std::string& text, const wxColour& colour) {
    verdict_colour_ = colour;
    colour_verdict();
    if (verdict_->Show(!text.empty()) || verdict_->GetLabelText() != to_wx(text)) {
        verdict_->SetLabelText(to_wx(text));
        verdict_->SetMinSize(
            {verdict_->GetTextExtent(to_wx(text)).x + FromDIP(24), library_->GetMinSize().y});
        Layout();
    }
}

// A theme may give a pressed button a strong colour of its own.
void StatusBar::colour_verdict() {
    verdict_->SetForegroundColour(verdict_->GetValue() ? colours::text() : verdict_colour_);
}

void StatusBar::show_switches(const Panes& panes, const View* view) {
    library_->SetValue(panes.shows(Pane::library));
    verdict_->SetValue(panes.shows(Pane::findings));
    colour_verdict();
    side_->SetValue(panes.shows(Pane::side));
    map_only_->SetValue(panes.is_map_only());
    side_->Show(view != nullptr && view->has_map());
    if (map_only_->Show(side_->IsShown())) {
        Layout();
    }
}

}  // namespace muster::editor
