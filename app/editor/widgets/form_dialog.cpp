#include "app/editor/widgets/form_dialog.h"

#include "model/core/error.h"

namespace muster::editor {

FormDialog::FormDialog(wxWindow* parent, std::string_view title)
    : wxDialog(parent, wxID_ANY, to_wx(title)), form_(this) {}

void FormDialog::run(std::string_view verb, const std::function<void()>& confirm) {
    wxStaticText* complaint = text_block(this, "Complaint", 3);
    complaint->Hide();
    auto* buttons = new wxStdDialogButtonSizer;
    buttons->AddButton(new wxButton(this, wxID_CANCEL));
    auto* accept = new wxButton(this, wxID_OK, to_wx(verb));
    accept->SetName(L"Accept");
    accept->SetDefault();
    const auto fit = [this] { SetClientSize(GetSizer()->GetMinSize()); };
    const auto try_to_accept = [&] {
        try {
            confirm();
            EndModal(wxID_OK);
        } catch (const Error& error) {
            show_text(complaint, error.what(), colours::problem());
            complaint->Show();
            fit();
        }
    };
    accept->Bind(wxEVT_BUTTON, [&](wxCommandEvent&) { try_to_accept(); });
    // Left to GTK, Enter would open a drop-down list instead of accepting.
    Bind(wxEVT_CHAR_HOOK, [&](wxKeyEvent& event) {
        const bool is_enter = event.GetKeyCode() == WXK_RETURN || event.GetKeyCode() == WXK_NUMPAD_ENTER;
        if (is_enter && dynamic_cast<wxButton*>(FindFocus()) == nullptr) {
            try_to_accept();
        } else {
            event.Skip();
        }
    });
    buttons->AddButton(accept);
    buttons->Realize();
    Box(wxVERTICAL).add(form_.sizer()).add(complaint).add(buttons).fill(this, 2 * gap);
    fit();
    first_->SetFocus();
    ShowModal();
}

}  // namespace muster::editor
