#include "app/editor/widgets/controls.h"

#include "app/editor/widgets/badges.h"

namespace muster::editor {

namespace colours {
namespace {

wxColour themed(const wxColour& on_light, const wxColour& on_dark) {
    return wxSystemSettings::GetAppearance().IsDark() ? on_dark : on_light;
}

}  // namespace

wxColour text() {
    return wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOXTEXT);
}

wxColour quiet() {
    return mix(text(), paper(), 0.3);
}

wxColour paper() {
    return wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOX);
}

wxColour panel() {
    return mix(paper(), text(), 0.045);
}

wxColour line() {
    return mix(text(), paper(), 0.82);
}

wxColour problem() {
    return themed({176, 32, 28}, {255, 138, 128});
}

wxColour caution() {
    return themed({146, 90, 0}, {245, 196, 90});
}

wxColour good() {
    return themed({30, 110, 56}, {130, 214, 150});
}

wxColour link() {
    return themed({20, 92, 180}, {130, 180, 255});
}

wxColour mix(const wxColour& from, const wxColour& to, double share) {
    return {wxColour::AlphaBlend(to.Red(), from.Red(), share),
            wxColour::AlphaBlend(to.Green(), from.Green(), share),
            wxColour::AlphaBlend(to.Blue(), from.Blue(), share)};
}

}  // namespace colours

wxFont smaller(const wxFont& font, float scale) {
    constexpr float least_points = 8.5F;
    const auto points = static_cast<float>(font.GetFractionalPointSize());
    return font.Scaled(std::min(1.0F, std::max(scale, least_points / points)));
}

wxStaticText* label(wxWindow* parent, std::string_view text) {
    return new wxStaticText(parent, wxID_ANY, wxControl::EscapeMnemonics(to_wx(text)));
}

wxStaticText* title(wxWindow* parent, std::string_view text, float scale) {
    wxStaticText* control = label(parent, text);
    control->SetFont(control->GetFont().Bold().Scaled(scale));
    return control;
}

wxStaticText* text_block(wxWindow* parent, std::string_view name, int lines) {
    const long style = wxST_NO_AUTORESIZE | (lines == 1 ? wxST_ELLIPSIZE_END : 0);
    auto* control =
        new wxStaticText(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, style, to_wx(name));
    control->SetMinSize({parent->FromDIP(40), lines * (control->GetCharHeight() + 1)});
    return control;
}

void show_text(wxStaticText* control, std::string_view text, const wxColour& colour) {
    if (control->GetForegroundColour() != colour) {
        control->SetForegroundColour(colour);
    }
    if (control->GetLabelText() != to_wx(text)) {
        control->SetLabelText(to_wx(text));
    }
}

wxButton* button(wxWindow* parent, std::string_view text, std::function<void()> action, long style) {
    auto* control = new wxButton(parent, wxID_ANY, to_wx(text), wxDefaultPosition, wxDefaultSize, style);
    control->SetName(control->GetLabelText());
    // An exact fit leaves the text touching the button's edge.
    if (style == wxBU_EXACTFIT) {
        control->SetMinSize({control->GetBestSize().x + control->FromDIP(8), -1});
    }
    control->Bind(wxEVT_BUTTON, [action = std::move(action)](wxCommandEvent&) { action(); });
    return control;
}

wxButton* menu_button(wxWindow* parent, std::string_view text, std::function<void()> action) {
    wxButton* control = button(parent, text, std::move(action), wxBU_EXACTFIT);
    control->SetBitmap(badge_icon(*control, Badge::menu), wxRIGHT);
    control->SetMinSize({control->GetBestSize().x + control->FromDIP(8), -1});
    return control;
}

wxCheckBox* tick_box(wxWindow* parent, std::string_view text, std::function<void(bool)> on_change) {
    auto* control = new wxCheckBox(parent, wxID_ANY, wxControl::EscapeMnemonics(to_wx(text)));
    control->SetName(to_wx(text));
    if (on_change) {
        control->Bind(wxEVT_CHECKBOX, [on_change = std::move(on_change)](wxCommandEvent& event) {
            on_change(event.IsChecked());
        });
    }
    return control;
}

// The first window of its kind loses its place while wx waits to learn the size of its frame.
void open_over_parent(wxTopLevelWindow* window) {
    window->CentreOnParent();
    window->Bind(wxEVT_SHOW, [window](wxShowEvent& event) {
        event.Skip();
        if (event.IsShown()) {
            window->CallAfter([window] { window->CentreOnParent(); });
        }
    });
}

wxSizerFlags Box::flags(int stretch, bool keeps_height) const {
    const bool across = sizer_->GetOrientation() == wxHORIZONTAL;
    wxSizerFlags flags(stretch);
    if (!sizer_->IsEmpty()) {
        flags.Border(across ? wxLEFT : wxTOP, wxWindow::FromDIP(gap, nullptr));
    }
    return across && keeps_height ? flags.CentreVertical() : flags.Expand();
}

Box& Box::add(wxWindow* window, int stretch) {
    // Windows would put the text of a heightened drop-down list at its top.
    const bool keeps_height =
        dynamic_cast<wxStaticText*>(window) != nullptr || dynamic_cast<wxChoice*>(window) != nullptr;
    sizer_->Add(window, flags(stretch, keeps_height));
    return *this;
}

Box& Box::add(wxSizer* sizer, int stretch) {
    sizer_->Add(sizer, flags(stretch, false));
    return *this;
}

Box& Box::add(const Box& inner, int stretch) {
    return add(inner.sizer(), stretch);
}

Box& Box::add(const Form& form) {
    return add(form.sizer());
}

Box& Box::add(std::string_view caption, wxWindow* control, int stretch) {
    wxStaticText* text = label(control->GetParent(), caption);
    text->MoveBeforeInTabOrder(control);
    sizer_->Add(text, flags(0, true).Border(wxLEFT, sizer_->IsEmpty() ? 0 : control->FromDIP(2 * gap)));
    return add(control, stretch);
}

Box& Box::space() {
    sizer_->AddStretchSpacer();
    return *this;
}

void Box::fill(wxWindow* window, int margin) const {
    auto* outer = new wxBoxSizer(wxVERTICAL);
    outer->Add(sizer_, wxSizerFlags(1).Expand().Border(wxALL, window->FromDIP(margin)));
    window->SetSizer(outer);
}

Form::Form(wxWindow* parent)
    : parent_(parent), sizer_(new wxFlexGridSizer(2, parent->FromDIP(wxSize(2 * gap, gap)))) {
    sizer_->AddGrowableCol(1);
}

Form& Form::add(std::string_view caption, wxWindow* control) {
    wxStaticText* text = label(parent_, caption);
    text->MoveBeforeInTabOrder(control);
    sizer_->Add(text, wxSizerFlags().CentreVertical());
    sizer_->Add(control, wxSizerFlags().Expand());
    return *this;
}

void Form::show(wxWindow* control, bool shown) {
    control->Show(shown);
    control->GetPrevSibling()->Show(shown);
}

}  // namespace muster::editor
