#include "app/editor/widgets/notice_bar.h"

namespace muster::editor {

NoticeBar::NoticeBar(wxWindow* parent)
    : wxPanel(parent),
      text_(label(this, "")),
      offer_(button(this, "Offer", [this] { ask_for(this, action_); })) {
    text_->SetName(L"Notice");
    Box(wxHORIZONTAL)
        .add(text_, 1)
        .add(offer_)
        .add(button(this, "Dismiss", [this] { dismiss(); }))
        .fill(this);
    Hide();
}

void NoticeBar::show(const std::string& message, Tone tone, std::string_view offer, Action action) {
    action_ = action;
    offer_->SetLabelText(to_wx(offer));
    offer_->Show(!offer.empty());
    SetBackgroundColour(
        colours::mix(colours::paper(), tone == Tone::problem ? colours::problem() : colours::good(), 0.16));
    text_->SetLabelText(to_wx(message));
    text_->Wrap(std::max(GetParent()->GetClientSize().x - FromDIP(offer.empty() ? 130 : 300), FromDIP(500)));
    Show();
    GetParent()->Layout();
    Layout();
    Refresh();
}

void NoticeBar::dismiss() {
    if (Hide()) {
        GetParent()->Layout();
    }
}

}  // namespace muster::editor
