// The map that the user paints on and drags units across.
#pragma once

#include "app/editor/open_document.h"
#include "app/editor/widgets/controls.h"
#include "model/scenarios/gesture.h"
#include "templates/map/map_view.h"

namespace muster::editor {

class FieldMap final : public wxWindow {
public:
    struct Listeners {
        std::function<void()> selection_changed;
        /// Given a line about whatever is under the pointer.
        std::function<void(const std::string&)> hovered;
    };

    FieldMap(wxWindow* parent, OpenDocument& document, Listeners listeners);

    /// With no brush, the pointer selects and moves units.
    void use(std::optional<Brush> brush);
    /// Starts dragging a unit from outside the map, while the button is down.
    void carry(UnitRef unit);

    [[nodiscard]] const std::vector<UnitRef>& selection() const { return selection_; }

    void select(std::vector<UnitRef> units);
    /// Applies one edit to each selected unit, as one undo step.
    void edit_selection(const std::string& name, const std::function<void(Scenario&, UnitRef)>& change,
                        const std::string& run = {});

    /// Clockwise, by so many of the board's steps.
    void turn_selection(int steps);
    void withdraw_selection();

    /// Call when the document has changed.
    void refresh();
    /// Where a position on the board is in this window.
    [[nodiscard]] wxPoint pixel_of(Vec position) const;

private:
    [[nodiscard]] MapView view() const;
    [[nodiscard]] Vec position_at(wxPoint pixel) const;

    [[nodiscard]] const Scenario& shown() const {
        return gesture_ ? gesture_->result() : document_.scenario();
    }

    void on_paint();
    void on_press(const wxMouseEvent& event);
    void on_move(const wxMouseEvent& event);
    void on_release(const wxMouseEvent& event);
    void on_key(wxKeyEvent& event);
    void begin(Gesture gesture);
    void abandon();

    OpenDocument& document_;
    Listeners listeners_;
    std::optional<Brush> brush_;
    std::optional<Gesture> gesture_;
    /// The gesture began outside the map, and counts only if it ends on the board.
    bool from_outside_ = false;
    std::vector<UnitRef> selection_;

    // The ground is slow to draw and seldom changes, so it is kept as a bitmap.
    wxBitmap ground_;
    Field ground_field_;
    MapView ground_view_;
};

}  // namespace muster::editor
