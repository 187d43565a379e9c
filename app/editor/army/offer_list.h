// What a catalogue has on offer in one place, with buttons and keys to take it and give it up.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <wx/button.h>
#include <wx/panel.h>
#include <wx/spinctrl.h>

#include "app/editor/widgets/inputs.h"
#include "app/editor/widgets/row_list.h"
#include "model/catalogues/offer_rows.h"

namespace muster::editor {

class OfferList final : public wxPanel {
public:
    using Row = catalogues::OfferRow;

    struct Listeners {
        std::function<void(const Row&)> take;
        std::function<void(const Row&)> give_up;
        /// Set for a tree of options, whose rows are ticked and have numbers.
        std::function<void(const Row&, int)> set_number;
    };

    OfferList(wxWindow* parent, std::string_view name, Listeners listeners);

    /// The same offer stays selected, if it is still there.
    void show(const std::string& heading, std::vector<Row> rows);
    void point_at(const std::string& path);

    void take_focus() { list_->SetFocus(); }

private:
    [[nodiscard]] std::optional<Row> picked() const;
    [[nodiscard]] static RowList::Row line_for(const Row& row);
    void act(const std::function<void(const Row&)>& listener) const;
    void activate() const;
    void show_buttons();

    Listeners listeners_;
    std::vector<Row> rows_;
    wxStaticText* heading_;
    RowList* list_;
    wxButton* take_;
    wxButton* give_up_;
    NumberInput* number_ = nullptr;
};

}  // namespace muster::editor
