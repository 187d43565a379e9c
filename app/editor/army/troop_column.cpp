#include "app/editor/army/troop_column.h"

#include "model/core/text.h"

namespace muster::editor {
namespace {

constexpr int padding = 3;
constexpr int button_size = 20;

wxColour highlight() {
    return wxSystemSettings::GetColour(wxSYS_COLOUR_HIGHLIGHT);
}

enum class Sign { minus, plus };

void draw_button(wxDC& surface, const wxRect& box, Sign sign, bool enabled) {
    surface.SetBrush(wxBrush(colours::mix(colours::paper(), colours::text(), enabled ? 0.06 : 0)));
    surface.SetPen(wxPen(enabled ? colours::mix(colours::line(), colours::text(), 0.2) : colours::line()));
    surface.DrawRoundedRectangle(box, 4);
    surface.SetPen(*wxTRANSPARENT_PEN);
    surface.SetBrush(wxBrush(enabled ? colours::text() : colours::line()));
    const int length = box.width / 4 * 2;
    surface.DrawRectangle(wxRect(0, 0, length, 2).CentreIn(box));
    if (sign == Sign::plus) {
        surface.DrawRectangle(wxRect(0, 0, 2, length).CentreIn(box));
    }
}

/// For a card that only shows the list, and has room for a line each.
std::vector<std::string> detail_lines(const TroopTally& troop) {
    std::vector<std::string> lines{troop.contingent, troop.words, troop.sizes,
                                   troop.in_army,    troop.cost,  troop.withheld};
    std::erase(lines, "");
    return lines;
}

wxString about(const TroopTally& troop) {
    return to_wx(
        join_present({troop.name, join(detail_lines(troop), "\n"),
                      troop.upgrades.empty() ? "" : "Upgrades: " + join(troop.upgrades, ", "), troop.notes},
                     "\n"));
}

void write_line(wxDC& surface, const wxRect& line, const std::string& text, const wxFont& font,
                const wxColour& colour) {
    surface.SetFont(font);
    surface.SetTextForeground(colour);
    const wxString shown = wxControl::Ellipsize(to_wx(text), surface, wxELLIPSIZE_END,
                                                std::max(line.width, 1), wxELLIPSIZE_FLAGS_NONE);
    surface.DrawText(shown, line.GetTopLeft());
}

}  // namespace

TroopCards::TroopCards(wxWindow* parent, std::string_view name, Listeners listeners)
    : wxVListBox(parent, wxID_ANY, wxDefaultPosition, roomy_size, wxBORDER_THEME, to_wx(name)),
      listeners_(std::move(listeners)) {
    SetMinSize(FromDIP(wxSize(110, 80)));
    // With no font of its own, wxGTK builds a whole list box each time that it is asked for one.
    SetOwnFont(GetFont());
    Bind(wxEVT_LEFT_DOWN, &TroopCards::on_click, this);
    Bind(wxEVT_LEFT_DCLICK, &TroopCards::on_click, this);
    Bind(wxEVT_CHAR_HOOK, &TroopCards::on_key, this);
    Bind(wxEVT_MOTION, &TroopCards::on_hover, this);
    Bind(wxEVT_SET_FOCUS, [this](wxFocusEvent& event) {
        event.Skip();
        if (GetSelection() == wxNOT_FOUND && !troops_.empty()) {
            SetSelection(0);
        }
        Refresh();
    });
    Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
        event.Skip();
        Refresh();
    });
}

void TroopCards::show(std::vector<TroopTally> troops) {
    if (troops == troops_) {
        return;
    }
    troops_ = std::move(troops);
    if (GetItemCount() != troops_.size()) {
        SetItemCount(troops_.size());
    }
    RefreshAll();
}

void TroopCards::point_at(const std::string& troop) {
    const auto found = std::ranges::find(troops_, troop, &TroopTally::id);
    if (found == troops_.end()) {
        return;
    }
    SetSelection(static_cast<int>(found - troops_.begin()));
    SetFocus();
}

wxRect TroopCards::add_button(const wxRect& card) const {
    const int size = FromDIP(button_size);
    return {card.GetRight() - FromDIP(padding) - size, card.y + FromDIP(1), size, size};
}

wxRect TroopCards::remove_button(const wxRect& card) const {
    wxRect box = add_button(card);
    box.Offset(-box.width - FromDIP(3), 0);
    return box;
}

wxCoord TroopCards::OnMeasureItem(std::size_t index) const {
    const auto details = listeners_.add ? 2 : static_cast<int>(detail_lines(troops_.at(index)).size());
    return FromDIP(button_size + padding + 1) + details * detail_height();
}

wxFont TroopCards::detail_font() const {
    return smaller(GetFont(), 0.86F);
}

int TroopCards::detail_height() const {
    const double share = detail_font().GetFractionalPointSize() / GetFont().GetFractionalPointSize();
    return static_cast<int>(GetCharHeight() * share * 0.95);
}

void TroopCards::OnDrawBackground(wxDC& surface, const wxRect& card, std::size_t index) const {
    const bool is_current = IsSelected(index) && HasFocus();
    const double tint = is_current ? 0.22 : 0.07;
    surface.SetPen(*wxTRANSPARENT_PEN);
    surface.SetBrush(wxBrush(is_current || troops_.at(index).taken > 0
                                 ? colours::mix(colours::paper(), highlight(), tint)
                                 : colours::paper()));
    surface.DrawRectangle(card);
    surface.SetPen(wxPen(colours::line()));
    surface.DrawLine(card.GetBottomLeft(), card.GetBottomRight() + wxPoint(1, 0));
}

void TroopCards::OnDrawItem(wxDC& surface, const wxRect& card, std::size_t index) const {
    const TroopTally& troop = troops_.at(index);
    const wxFont small = detail_font();
    wxRect head = wxRect(card).Deflate(FromDIP(padding + 2), FromDIP(2));
    wxRect line(head.x, card.y + FromDIP(button_size), head.width, detail_height());
    std::vector<std::string> details = detail_lines(troop);
    if (listeners_.add) {
        head.SetRight(draw_taken(surface, card, troop) - FromDIP(padding));
        const std::string terms =
            join_present({troop.contingent, troop.cost, troop.sizes, troop.in_army}, " · ");
        details = {troop.words, troop.withheld.empty() ? terms : troop.withheld};
    }
    write_line(surface, head, troop.name, smaller(GetFont().Bold(), 0.95F),
               troop.withheld.empty() ? colours::text() : colours::quiet());
    for (const std::string& text : details) {
        write_line(surface, line, text, small,
                   text == troop.withheld ? colours::caution() : colours::quiet());
        line.y += line.height;
    }
}

int TroopCards::draw_taken(wxDC& surface, const wxRect& card, const TroopTally& troop) const {
    const wxRect minus = remove_button(card);
    draw_button(surface, minus, Sign::minus, troop.taken > 0);
    draw_button(surface, add_button(card), Sign::plus, true);
    if (troop.taken == 0 && !troop.broken) {
        return minus.x;
    }
    const wxFont font = detail_font().Bold();
    const std::string count = troop.taken_text.substr(0, troop.taken_text.rfind(' '));
    surface.SetFont(font);
    const wxSize size = surface.GetTextExtent(to_wx(count));
    const wxRect box({minus.x - FromDIP(4) - size.x, minus.y + (minus.height - size.y) / 2}, size);
    write_line(surface, box, count, font, troop.broken ? colours::problem() : colours::text());
    return box.x;
}

const TroopTally* TroopCards::troop_at(int index) const {
    return index >= 0 && index < std::ssize(troops_) ? &troops_[static_cast<std::size_t>(index)] : nullptr;
}

void TroopCards::on_click(wxMouseEvent& event) {
    const int index = VirtualHitTest(event.GetY());
    if (troop_at(index) == nullptr || !listeners_.add) {
        return;
    }
    const std::string troop = troop_at(index)->id;
    // Selecting a card may scroll it, so note where it was when clicked.
    const wxRect card = GetItemRect(static_cast<std::size_t>(index));
    SetSelection(index);
    SetFocus();
    if (remove_button(card).Contains(event.GetPosition())) {
        listeners_.remove(troop);
    } else if (add_button(card).Contains(event.GetPosition()) || event.LeftDClick()) {
        listeners_.add(troop);
    }
}

void TroopCards::on_key(wxKeyEvent& event) {
    const TroopTally* troop = listeners_.add && !event.HasModifiers() ? troop_at(GetSelection()) : nullptr;
    const int key = troop != nullptr ? event.GetKeyCode() : WXK_NONE;
    const std::string id = troop != nullptr ? troop->id : "";
    if (key == WXK_RETURN || key == WXK_NUMPAD_ENTER || key == WXK_NUMPAD_ADD || key == '+' || key == '=') {
        listeners_.add(id);
    } else if (key == WXK_DELETE || key == WXK_BACK || key == WXK_NUMPAD_SUBTRACT || key == '-') {
        listeners_.remove(id);
    } else if (event.GetKeyCode() == WXK_F1 && event.ShiftDown() && troop_at(GetSelection()) != nullptr) {
        wxMessageBox(about(*troop_at(GetSelection())), L"Troop", wxOK | wxICON_NONE, this);
    } else if (event.GetKeyCode() == WXK_TAB && !event.ControlDown()) {
        Navigate(event.ShiftDown() ? wxNavigationKeyEvent::IsBackward : wxNavigationKeyEvent::IsForward);
    } else {
        event.Skip();
    }
}

void TroopCards::on_hover(wxMouseEvent& event) {
    event.Skip();
    const int index = VirtualHitTest(event.GetY());
    const TroopTally* troop = troop_at(index);
    // Over the buttons, a tooltip would only hide the army that they change.
    if (troop != nullptr && listeners_.add &&
        event.GetX() >= remove_button(GetItemRect(static_cast<std::size_t>(index))).x) {
        troop = nullptr;
    }

    const wxString tip = troop != nullptr ? about(*troop) : wxString();
    if (GetToolTipText() != tip) {
        SetToolTip(tip);
    }
}

TroopColumn::TroopColumn(wxWindow* parent, const ColumnTally& tally, const TroopCards::Listeners& listeners)
    : wxPanel(parent, wxID_ANY, wxDefaultPosition, roomy_size),
      title_(title(this, tally.title)),
      rule_(text_block(this, "Rule", 1)),
      figures_(text_block(this, fold_case(tally.title) + " figures", 1)),
      cards_(new TroopCards(this, fold_case(tally.title) + " troops", listeners)) {
    SetMinSize(FromDIP(wxSize(110, 140)));
    rule_->SetFont(smaller(GetFont(), 0.92F));
    figures_->SetFont(smaller(GetFont(), 0.92F));
    figures_->Show(static_cast<bool>(listeners.add));
    auto* head = new wxBoxSizer(wxVERTICAL);
    head->Add(Box(wxHORIZONTAL).add(title_).add(figures_, 1).sizer(), wxSizerFlags().Expand());
    head->Add(rule_, wxSizerFlags().Expand());
    Box(wxVERTICAL).add(head).add(cards_, 1).fill(this, 0);
}

void TroopColumn::show(const ColumnTally& tally, bool has_list) {
    show_text(title_, has_list ? tally.title : "The ruleset's own troops");
    show_text(rule_, has_list ? tally.rule : "With no list, any number of each.", colours::quiet());
    show_text(figures_, has_list ? tally.figures_text() : "",
              tally.over_cap() ? colours::problem() : colours::text());
    cards_->show(tally.troops);
    Layout();
}

}  // namespace muster::editor
