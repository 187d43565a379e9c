// One of a list's four columns: its rule, its figures against its cap, and a card for each troop.
#pragma once

#include <wx/vlbox.h>

#include "app/editor/widgets/controls.h"
#include "model/armies/columns.h"

namespace muster::editor {

/// A card's + button, Enter and + take a unit of its troop; its − button, Delete and − give one back.
class TroopCards final : public wxVListBox {
public:
    struct Listeners {
        std::function<void(const std::string&)> add;
        std::function<void(const std::string&)> remove;
    };

    /// With no listeners, the cards only show the list.
    TroopCards(wxWindow* parent, std::string_view name, Listeners listeners);

    void show(std::vector<TroopTally> troops);
    /// Selects and focuses the troop's card, if it is here.
    void point_at(const std::string& troop);
    [[nodiscard]] wxRect add_button(const wxRect& card) const;

private:
    void OnDrawItem(wxDC& surface, const wxRect& card, std::size_t index) const override;
    void OnDrawBackground(wxDC& surface, const wxRect& card, std::size_t index) const override;
    [[nodiscard]] wxCoord OnMeasureItem(std::size_t index) const override;

    [[nodiscard]] wxFont detail_font() const;
    [[nodiscard]] int detail_height() const;
    /// Draws the buttons and the count of units, and returns where they start.
    int draw_taken(wxDC& surface, const wxRect& card, const TroopTally& troop) const;
    [[nodiscard]] wxRect remove_button(const wxRect& card) const;
    [[nodiscard]] const TroopTally* troop_at(int index) const;
    void on_click(wxMouseEvent& event);
    void on_key(wxKeyEvent& event);
    void on_hover(wxMouseEvent& event);

    std::vector<TroopTally> troops_;
    Listeners listeners_;
};

class TroopColumn final : public wxPanel {
public:
    TroopColumn(wxWindow* parent, const ColumnTally& tally, const TroopCards::Listeners& listeners);

    void show(const ColumnTally& tally, bool has_list);

    void point_at(const std::string& troop) { cards_->point_at(troop); }

private:
    wxStaticText* title_;
    wxStaticText* rule_;
    wxStaticText* figures_;
    TroopCards* cards_;
};

}  // namespace muster::editor
