#include "app/editor/army/four_columns.h"

#include <wx/textwrapper.h>

#include "model/core/lookup.h"
#include "model/core/text.h"
#include "templates/wording/phrases.h"

namespace muster::editor {

namespace {

constexpr int note_lines = 2;

class LineCount final : public wxTextWrapper {
public:
    int lines = 0;

private:
    void OnOutputLine(const wxString& /*line*/) override { ++lines; }
};

void price_upgrades(const Army& army, ColumnTally& tally) {
    for (TroopTally& card : tally.troops) {
        if (const Troop* troop = card.upgrades.empty() ? nullptr : listed_troop(army, card.id)) {
            card.upgrades = mapped(
                troop->upgrades, [&](const Upgrade& upgrade) { return upgrade_label(upgrade, *army.rules); });
        }
    }
}

bool fits_in(wxStaticText& block, const std::string& text) {
    LineCount count;
    count.Wrap(&block, to_wx(text), std::max(block.GetSize().x - block.FromDIP(gap), 1));
    return count.lines <= note_lines;
}

}  // namespace

FourColumns::FourColumns(wxWindow* parent, TroopCards::Listeners listeners)
    : wxPanel(parent, wxID_ANY, wxDefaultPosition, roomy_size),
      listeners_(std::move(listeners)),
      row_(new ScrollingPanel(this, wxHSCROLL)),
      limits_(text_block(this, "List limits", note_lines)),
      all_limits_(button(this, "All limits…", [this] {
          wxMessageBox(to_wx(join(notes_, "\n")), L"Limits", wxOK | wxICON_NONE, this);
      })) {
    limits_->Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        CallAfter(&FourColumns::fit_notes);
    });
    SetMinSize(FromDIP(wxSize(300, 160)));
    // A page that is not in front can be given too little room for its buttons, which GTK warns of.
    Bind(wxEVT_SIZE,
         [this](wxSizeEvent& event) { event.Skip(event.GetSize().x >= foot_.sizer()->GetMinSize().x); });
    row_->SetMinSize(FromDIP(wxSize(300, 140)));
    limits_->SetFont(smaller(GetFont(), 0.92F));
    Box(wxVERTICAL).add(row_, 1).add(foot_.add(limits_, 1).add(all_limits_)).fill(this, 0);
}

bool FourColumns::set_out(const std::vector<ColumnTally>& tallies) {
    const std::vector<std::string> titles = mapped(tallies, &ColumnTally::title);
    if (std::exchange(titles_, titles) == titles) {
        return false;
    }
    row_->DestroyChildren();
    columns_.clear();
    const bool are_many = titles.size() > names_of<Column>.size();
    Box row(wxHORIZONTAL);
    for (const ColumnTally& tally : tallies) {
        row.add(columns_.emplace_back(new TroopColumn(row_, tally, listeners_)), 1);
        if (are_many) {
            columns_.back()->SetMinSize(FromDIP(wxSize(176, 120)));
        }
    }
    row_->SetSizer(row.sizer());
    row_->SetScrollRate(are_many ? FromDIP(20) : 0, 0);
    return true;
}

void FourColumns::show(const Army& army) {
    const bool has_list = static_cast<bool>(army.list);
    std::vector<ColumnTally> tallies = tally_columns(army);
    bool moved = set_out(tallies);
    bool has_house_cost = false;
    for (std::size_t place = 0; place < tallies.size(); ++place) {
        ColumnTally& tally = tallies[place];
        TroopColumn* column = columns_.at(place);
        price_upgrades(army, tally);
        moved = column->Show(has_list || tally.column == Column::standard) || moved;
        column->show(tally, has_list);
        has_house_cost = has_house_cost || std::ranges::any_of(tally.troops, [](const TroopTally& troop) {
                             return troop.house_cost || troop.words.find(house_mark) != std::string::npos;
                         });
    }
    std::vector<std::string> notes = bind_list(army.list.get(), *army.rules, army.game).relaxed;
    if (has_list) {
        append(notes, limit_sentences(limits_under(*army.list, *army.rules), army.rules->nouns));
    }
    if (has_house_cost) {
        notes.insert(notes.begin(), "† A house value.");
    }
    if (std::exchange(notes_, notes) != notes) {
        fit_notes();
    }
    if (moved) {
        Layout();
        row_->FitInside();
        row_->Layout();
    }
}

void FourColumns::fit_notes() {
    std::string shown;
    std::size_t count = 0;
    for (; count < notes_.size() && fits_in(*limits_, shown + notes_[count]); ++count) {
        shown += notes_[count] + " ";
    }
    show_text(limits_, trim(shown), colours::quiet());
    if (all_limits_->Show(count < notes_.size())) {
        Layout();
    }
}

void FourColumns::add_to_foot(wxWindow* control) {
    foot_.add(control);
}

void FourColumns::take_focus() {
    const auto first =
        std::ranges::find_if(columns_, [](const TroopColumn* column) { return column->IsShown(); });
    if (first != columns_.end()) {
        (*first)->SetFocus();
    }
}

void FourColumns::point_at(const std::string& troop) {
    for (TroopColumn* column : columns_) {
        column->point_at(troop);
    }
}

}  // namespace muster::editor
