#include "app/editor/army/offer_list.h"

#include <algorithm>

#include <fmt/format.h>
#include <wx/stattext.h>

#include "app/editor/widgets/controls.h"
#include "model/core/ceilings.h"
#include "model/core/lookup.h"

namespace muster::editor {

OfferList::OfferList(wxWindow* parent, std::string_view name, Listeners listeners)
    : wxPanel(parent, wxID_ANY, wxDefaultPosition, roomy_size),
      listeners_(std::move(listeners)),
      heading_(text_block(this, std::string(name) + " heading", 1)),
      list_(new RowList(this, name,
                        {{listeners_.set_number ? "Option" : "Troop"},
                         {"Points", 56, wxLIST_FORMAT_RIGHT},
                         {"Taken", 92, wxLIST_FORMAT_RIGHT}},
                        wxLC_SINGLE_SEL, [this] { show_buttons(); })),
      take_(button(this, listeners_.set_number ? "Take" : "Add", [this] { act(listeners_.take); })),
      give_up_(button(this, listeners_.set_number ? "Give up" : "One fewer",
                      [this] { act(listeners_.give_up); })) {
    heading_->SetFont(GetFont().Bold());
    take_->SetToolTip(L"Or press + or Enter, or double-click");
    give_up_->SetToolTip(L"Or press −");
    list_->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { activate(); });
    list_->Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        const int key = event.GetModifiers() == wxMOD_CONTROL ? 0 : event.GetKeyCode();
        if (key == '+' || key == '=' || key == WXK_NUMPAD_ADD) {
            act(listeners_.take);
        } else if (key == '-' || key == WXK_NUMPAD_SUBTRACT) {
            act(listeners_.give_up);
        } else {
            event.Skip();
        }
    });
    list_->on_delete([this] { act(listeners_.give_up); });
    Box buttons(wxHORIZONTAL);
    buttons.add(take_).add(give_up_);
    if (listeners_.set_number) {
        list_->show_badges();
        number_ = new NumberInput(this, "Number", 1, ceiling::figures, [this](int number) {
            act([&](const Row& row) { listeners_.set_number(row, number); });
        });
        buttons.space().add(number_);
    }
    Box(wxVERTICAL).add(heading_).add(list_, 1).add(buttons).fill(this, 0);
    SetMinSize(FromDIP(wxSize(260, 80)));
}

std::optional<OfferList::Row> OfferList::picked() const {
    const std::optional<std::size_t> row = list_->first_selected();
    return row && *row < rows_.size() && !rows_[*row].is_heading() ? std::optional(rows_[*row])
                                                                   : std::nullopt;
}

void OfferList::act(const std::function<void(const Row&)>& listener) const {
    if (const std::optional<Row> row = picked()) {
        listener(*row);
    }
}

/// An option of which there is only one is ticked and unticked.
void OfferList::activate() const {
    const std::optional<Row> row = picked();
    const bool unticks = row && listeners_.set_number && row->taken == 1 &&
                         (row->is_exclusive || row->limits.empty() || row->limits == "0–1");
    act(unticks ? listeners_.give_up : listeners_.take);
}

RowList::Row OfferList::line_for(const Row& row) {
    constexpr std::array badges{Badge::unticked, Badge::ticked, Badge::unchosen, Badge::chosen};
    const std::string taken = row.limits.empty() ? (row.taken > 0 ? std::to_string(row.taken) : "")
                                                 : fmt::format("{} of {}", row.taken, row.limits);
    return {.cells = {std::string(static_cast<std::size_t>(row.depth) * 3, ' ') + row.name,
                      row.price == Decimal() ? "" : row.price.text(), taken},
            .colour = row.is_broken ? colours::problem() : colours::text(),
            .heading = row.is_heading(),
            .badge = row.is_heading() ? Badge::none
                                      : badges.at((row.is_exclusive ? 2U : 0U) + (row.taken > 0 ? 1U : 0U))};
}

void OfferList::show(const std::string& heading, std::vector<Row> rows) {
    const std::optional<Row> before = picked();
    rows_ = std::move(rows);
    show_text(heading_, heading);
    list_->show(mapped(rows_, [&](const Row& row) { return line_for(row); }));
    const auto is_same = [&](const Row& row) {
        return before && row.holder == before->holder && row.path == before->path;
    };
    auto same = std::ranges::find_if(
        rows_, [&](const Row& row) { return is_same(row) && row.selection == before->selection; });
    same = same != rows_.end() ? same : std::ranges::find_if(rows_, is_same);
    list_->select(same != rows_.end() ? std::vector{static_cast<std::size_t>(same - rows_.begin())}
                                      : std::vector<std::size_t>());
    show_buttons();
}

void OfferList::point_at(const std::string& path) {
    if (const std::size_t row = index_of(rows_, path, &Row::path); row < rows_.size() && !path.empty()) {
        list_->select({row});
        show_buttons();
    }
}

void OfferList::show_buttons() {
    const std::optional<Row> row = picked();
    take_->Enable(row.has_value());
    give_up_->Enable(row && row->selection != 0);
    if (number_ != nullptr) {
        number_->Enable(row && row->selection != 0);
        number_->show(row ? std::max(row->taken, 1) : 1);
    }
}

}  // namespace muster::editor
