#include "app/editor/widgets/notice_bar.h"

namespace muster::editor {

NoticeBar::NoticeBar(wxWindow* parent) : wxPanel(parent), text_(label(this, "")) {
    text_->SetName(L"Notice");
    Box(wxHORIZONTAL).add(text_, 1).add(button(this, "Dismiss", [this] { dismiss(); })).fill(this);
    Hide();
}

void NoticeBar::show(const std::string& message, Tone tone) {
    SetBackgroundColour(
        colours::mix(colours::paper(), tone == Tone::problem ? colours::problem() : colours::good(), 0.16));
    text_->SetLabelText(to_wx(message));
    text_->Wrap(std::max(GetParent()->GetClientSize().x - FromDIP(130), FromDIP(500)));
    Show();
    GetParent()->Layout();
    Refresh();
}

void NoticeBar::dismiss() {
    if (Hide()) {
        GetParent()->Layout();
    }
}

}  // namespace muster::editor
