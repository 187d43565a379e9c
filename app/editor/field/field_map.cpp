#include "app/editor/field/field_map.h"

#include <wx/graphics.h>

#include "app/editor/widgets/screen_canvas.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/scenarios/scenario_edits.h"
#include "templates/map/counters.h"
#include "templates/map/ground.h"
#include "templates/wording.h"

namespace muster::editor {
namespace {

std::string what_is_at(const Scenario& scenario, Vec position) {
    if (!is_on_board(scenario.field.board, position)) {
        return {};
    }
    const auto cell = cell_at(scenario.field.board, position);
    const auto unit = unit_at(scenario, position);
    const TerrainType* terrain = find_id(scenario.rules->terrain, terrain_at(scenario.field, position));
    return join_present(
        {cell ? cell->text() : "", unit ? find_unit(scenario.sides.at(unit->side).army, unit->id)->name : "",
         terrain != nullptr ? join_present({terrain->name, terrain_text(*terrain, *scenario.rules)}, ": ")
                            : ""},
        " · ");
}

void draw_halo(Canvas& canvas, const Footprint& unit, const MapView& view) {
    const Path outline = Path().polygon(unit.outline()).placed(view.origin, view.zoom);
    canvas.draw(outline, {.stroke = ink::black, .width = 2.1});
    canvas.draw(outline, {.stroke = Colour{255, 214, 64}, .width = 1.6});
}

}  // namespace

FieldMap::FieldMap(wxWindow* parent, OpenDocument& document, Listeners listeners)
    : wxWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE | wxBORDER_THEME,
               L"Map"),
      document_(document),
      listeners_(std::move(listeners)) {
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { on_paint(); });
    Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) { on_press(event); });
    Bind(wxEVT_LEFT_DCLICK, [this](wxMouseEvent& event) { on_press(event); });
    Bind(wxEVT_MOTION, [this](wxMouseEvent& event) { on_move(event); });
    Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) { on_release(event); });
    Bind(wxEVT_LEAVE_WINDOW, [this](wxMouseEvent&) { listeners_.hovered(""); });
    Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent&) { abandon(); });
    Bind(wxEVT_CHAR_HOOK, &FieldMap::on_key, this);
}

void FieldMap::use(std::optional<Brush> brush) {
    brush_ = std::move(brush);
    SetCursor(brush_ ? wxCursor(wxCURSOR_CROSS) : wxNullCursor);
}

void FieldMap::carry(UnitRef unit) {
    select({unit});
    begin(Gesture::carry(document_.scenario(), unit, position_at(ScreenToClient(wxGetMousePosition()))));
    from_outside_ = true;
}

void FieldMap::select(std::vector<UnitRef> units) {
    selection_ = std::move(units);
    listeners_.selection_changed();
    Refresh();
}

void FieldMap::edit_selection(const std::string& name, const std::function<void(Scenario&, UnitRef)>& change,
                              const std::string& run) {
    document_.edit_scenario(
        name,
        [&](Scenario& scenario) {
            for (const UnitRef unit : selection_) {
                change(scenario, unit);
            }
        },
        run.empty() || selection_.empty()
            ? ""
            : run + unit_key(std::to_string(selection_[0].side), selection_[0].id));
}

void FieldMap::turn_selection(int steps) {
    edit_selection(
        "Turn unit", [&](Scenario& scenario, UnitRef unit) { turn_unit(scenario, unit, steps); }, "turn");
}

void FieldMap::withdraw_selection() {
    edit_selection("Take unit off", withdraw_unit);
}

void FieldMap::refresh() {
    // A gesture holds a copy of the scenario, which an undo in mid-drag has just outdated.
    abandon();
    std::erase_if(selection_, [&](UnitRef unit) {
        return find_unit(document_.scenario().sides.at(unit.side).army, unit.id) == nullptr;
    });
}

MapView FieldMap::view() const {
    const wxSize size = GetClientSize();
    return MapView::fitting(document_.scenario().field.board,
                            Vec{size.x * 1.0, size.y * 1.0} * (1 / life_size(*this)));
}

Vec FieldMap::position_at(wxPoint pixel) const {
    return view().to_board(Vec{pixel.x * 1.0, pixel.y * 1.0} * (1 / life_size(*this)));
}

wxPoint FieldMap::pixel_of(Vec position) const {
    const Vec point = view().to_canvas(position) * life_size(*this);
    return {wxRound(point.x), wxRound(point.y)};
}

void FieldMap::on_paint() {
    const Scenario& scenario = shown();
    const MapView map = view();
    if (!ground_.IsOk() || ground_view_ != map || ground_field_ != scenario.field) {
        ground_ = render(*this, GetClientSize(), *wxWHITE, life_size(*this),
                         [&](Canvas& canvas) { draw_ground(canvas, scenario.field, *scenario.rules, map); });
        ground_view_ = map;
        ground_field_ = scenario.field;
    }
    wxPaintDC surface(this);
    surface.DrawBitmap(ground_, 0, 0);
    const std::unique_ptr<wxGraphicsContext> context(wxGraphicsContext::Create(surface));
    draw_on(*context, life_size(*this), [&](Canvas& canvas) {
        std::vector<Footprint> units = footprints_of(scenario);
        std::ranges::stable_partition(
            units, [&](const Footprint& unit) { return !contains(selection_, unit.unit); });
        for (const Footprint& unit : units) {
            if (contains(selection_, unit.unit)) {
                draw_halo(canvas, unit, map);
            }
            draw_counter(canvas, unit, map);
        }
    });
}

void FieldMap::on_press(const wxMouseEvent& event) {
    SetFocus();
    const Scenario& scenario = document_.scenario();
    const Vec position = position_at(event.GetPosition());
    if (brush_) {
        begin(Gesture::paint(scenario, *brush_, position));
        return;
    }
    // A click on empty ground places the selected unit, if it is still waiting to come on.
    std::optional<UnitRef> unit = unit_at(scenario, position);
    if (!unit && selection_.size() == 1 &&
        !scenario.sides.at(selection_[0].side).placements.contains(selection_[0].id)) {
        unit = selection_[0];
    }
    select(unit ? std::vector{*unit} : std::vector<UnitRef>());
    if (unit) {
        begin(Gesture::carry(scenario, *unit, position));
    }
}

void FieldMap::on_move(const wxMouseEvent& event) {
    const Vec position = position_at(event.GetPosition());
    if (gesture_) {
        gesture_->drag_to(position);
        Refresh();
    }
    listeners_.hovered(what_is_at(shown(), position));
}

void FieldMap::on_release(const wxMouseEvent& event) {
    if (!gesture_) {
        return;
    }
    Gesture finished = *gesture_;
    const Vec position = position_at(event.GetPosition());
    abandon();
    if (from_outside_ && !is_on_board(finished.result().field.board, position)) {
        return;
    }
    finished.drag_to(position);
    SetFocus();
    document_.edit_scenario(finished.name(), [&](Scenario& scenario) { scenario = finished.result(); });
}

void FieldMap::on_key(wxKeyEvent& event) {
    const auto nudge = [this](int east, int south) {
        edit_selection(
            "Move unit", [&](Scenario& scenario, UnitRef unit) { nudge_unit(scenario, unit, east, south); },
            "nudge");
    };

    switch (event.HasModifiers() ? WXK_NONE : event.GetKeyCode()) {
        case WXK_LEFT:
            nudge(-1, 0);
            break;
        case WXK_RIGHT:
            nudge(1, 0);
            break;
        case WXK_UP:
            nudge(0, -1);
            break;
        case WXK_DOWN:
            nudge(0, 1);
            break;
        case 'R':
            turn_selection(event.ShiftDown() ? -1 : 1);
            break;
        case WXK_DELETE:
        case WXK_BACK:
            withdraw_selection();
            break;
        case WXK_ESCAPE:
            abandon();
            break;
        default:
            event.Skip();
    }
}

void FieldMap::begin(Gesture gesture) {
    gesture_ = std::move(gesture);
    from_outside_ = false;
    if (!HasCapture()) {
        CaptureMouse();
    }
    Refresh();
}

void FieldMap::abandon() {
    gesture_.reset();
    if (HasCapture()) {
        ReleaseMouse();
    }
    Refresh();
}

}  // namespace muster::editor
