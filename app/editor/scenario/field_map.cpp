#include "app/editor/scenario/field_map.h"

#include "app/editor/gestures/overlay.h"
#include "app/editor/widgets/screen_canvas.h"
#include "model/core/error.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/scenarios/side_view.h"
#include "model/scenarios/zones.h"
#include "templates/map/margins.h"
#include "templates/wording/phrases.h"

namespace muster::editor {
namespace {

/// How near the pointer must be to hit something, in millimetres of screen.
constexpr double screen_reach = 1.6;

std::string what_is_at(const Scene& scene, const Pointer& pointer) {
    const Board& board = scene.field.board;
    if (!is_on_board(board, pointer.at)) {
        return {};
    }
    const Footprint* unit = unit_at(board, scene.units, pointer.at, pointer.reach);
    const TerrainType* terrain = find_terrain(*scene.rules, terrain_at(scene.field, pointer.at));
    return join_present(
        {position_text(board, pointer.at),
         unit != nullptr ? join_present({unit->name, start_text(board, scene.rules->nouns, *unit)}, ": ")
                         : "",
         terrain != nullptr ? join_present({terrain->name, terrain_text(*terrain, *scene.rules)}, ": ") : ""},
        " · ");
}

}  // namespace

FieldMap::FieldMap(wxWindow* parent, FieldSlot& field, Toolbox& tools, Listeners listeners)
    : wxWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE | wxBORDER_THEME,
               L"Map"),
      field_(field),
      tools_(tools),
      listeners_(std::move(listeners)) {
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { on_paint(); });
    for (const auto& press :
         {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_MIDDLE_DOWN, wxEVT_RIGHT_DOWN, wxEVT_RIGHT_DCLICK}) {
        Bind(press, [this](wxMouseEvent& event) { on_press(event); });
    }
    for (const auto& release : {wxEVT_LEFT_UP, wxEVT_MIDDLE_UP, wxEVT_RIGHT_UP}) {
        Bind(release, [this](wxMouseEvent& event) { on_release(event); });
    }
    Bind(wxEVT_MOTION, [this](wxMouseEvent& event) { on_move(event); });
    Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& event) {
        if (event.GetWheelAxis() == wxMOUSE_WHEEL_VERTICAL) {
            zoom_about(std::pow(1.25, 1.0 * event.GetWheelRotation() / event.GetWheelDelta()),
                       event.GetPosition());
        }
    });
    Bind(wxEVT_LEAVE_WINDOW, [this](wxMouseEvent&) { listeners_.hovered(""); });
    Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
        event.Skip();
        if (!IsBeingDeleted()) {
            hide_cross();
        }
    });
    Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent&) { refresh(); });
}

void FieldMap::carry(UnitRef unit) {
    tools_.carry(field_.scenario(), unit);
    capture(tools_.is_busy());
    listeners_.picked(std::nullopt);
}

void FieldMap::finish_shape() {
    if (cross_.is_dragging()) {
        click_cross();
    } else {
        use_tools([this] { return tools_.finish(); });
    }
}

void FieldMap::step_cross(int east, int south, bool drags) {
    const Board& board = field_.scenario().field.board;
    const bool was_shown = cross_.is_shown();
    mouse_ = wxGetMousePosition();
    cross_.show(board, middle());
    if (was_shown && drags) {
        use_tools([this] {
            cross_.grab(field_.scenario(), tools_, reach());
            return std::nullopt;
        });
    }
    if (was_shown) {
        cross_.step(board, tools_, east, south, reach());
    }
    const Pointer pointer = cross_.pointer(reach());
    if (!GetClientRect().Contains(pixel_of(pointer.at))) {
        look_at({view().origin + (middle() - pointer.at) * view().zoom, view().zoom});
    }
    redraw();
    say_what_is_at(pointer);
}

void FieldMap::click_cross() {
    use_tools([this] { return cross_.click(field_.scenario(), tools_, reach()); });
}

void FieldMap::hide_cross() {
    if (cross_.is_dragging()) {
        refresh();
    }
    if (cross_.is_shown()) {
        cross_.hide();
        listeners_.hovered("");
        Refresh(false);
    }
}

void FieldMap::refresh() {
    // A stroke holds a copy of the scenario, which an undo in mid-drag has just outdated.
    tools_.cancel(field_.scenario());
    cross_.let_go();
    panning_from_.reset();
    capture(false);
    if (picture_.scene().field.board != field_.scenario().field.board) {
        view_.reset();
        cross_.hide();
    }
    SetCursor(tools_.tool == Tool::select ? wxNullCursor : wxCursor(wxCURSOR_CROSS));
    redraw();
}

void FieldMap::redraw() {
    is_stale_ = true;
    Refresh(false);
}

const Scenario& FieldMap::shown() const {
    return tools_.preview() != nullptr ? *tools_.preview() : field_.scenario();
}

Vec FieldMap::point_of(wxPoint pixel) const {
    return Vec{1.0 * pixel.x, 1.0 * pixel.y} * (1 / life_size(*this));
}

MapView FieldMap::fitted() const {
    const wxSize size = GetClientSize();
    return MapView::fitting(field_.scenario().field.board,
                            point_of({size.x, size.y}) - Vec{0, compass_room.y - MapView::border + 1});
}

MapView FieldMap::view() const {
    MapView view = view_.value_or(fitted());
    // The tiles are laid on whole pixels.
    view.origin =
        point_of({wxRound(view.origin.x * life_size(*this)), wxRound(view.origin.y * life_size(*this))});
    return view;
}

void FieldMap::look_at(MapView wanted) {
    // Some of the board always stays in sight.
    const Vec middle = point_of({GetClientSize().x / 2, GetClientSize().y / 2});
    const Vec size = extent(field_.scenario().field.board) * wanted.zoom;
    wanted.origin = {std::clamp(wanted.origin.x, middle.x * 0.3 - size.x, middle.x * 1.7),
                     std::clamp(wanted.origin.y, middle.y * 0.3 - size.y, middle.y * 1.7)};
    view_ = wanted;
    Refresh(false);
}

void FieldMap::zoom_about(double factor, wxPoint pixel) {
    const double whole = fitted().zoom;
    look_at(view().zoomed(std::clamp(view().zoom * factor, whole / 2, std::max(whole * 4, 2.0)),
                          point_of(pixel)));
}

void FieldMap::zoom_by(double factor) {
    zoom_about(factor, {GetClientSize().x / 2, GetClientSize().y / 2});
}

void FieldMap::fit() {
    view_.reset();
    Refresh(false);
}

Vec FieldMap::paste_position() const {
    const wxPoint pixel = ScreenToClient(wxGetMousePosition());
    const Vec under = view().to_board(point_of(pixel));
    const bool is_over = GetClientRect().Contains(pixel) && is_on_board(shown().field.board, under);
    if (cross_.is_shown()) {
        return cross_.pointer(reach()).at;
    }
    return is_over ? under : middle();
}

Vec FieldMap::middle() const {
    return view().to_board(point_of({GetClientSize().x / 2, GetClientSize().y / 2}));
}

double FieldMap::reach() const {
    return screen_reach / view().zoom;
}

wxPoint FieldMap::pixel_of(Vec position) const {
    const Vec point = view().to_canvas(position) * life_size(*this);
    return {wxRound(point.x), wxRound(point.y)};
}

Pointer FieldMap::pointer_of(const wxMouseEvent& event) const {
    return {view().to_board(point_of(event.GetPosition())), reach(), event.ShiftDown(), event.ControlDown()};
}

void FieldMap::on_paint() {
    if (std::exchange(is_stale_, false)) {
        Scene scene = tools_.viewer ? Scene::of(side_view(shown(), *tools_.viewer), tools_.layers)
                                    : Scene::of(shown(), tools_.layers);
        scene.selected = tools_.selection.units;
        picture_.show(std::move(scene));
    }
    Drawing overlay;
    draw_overlay(overlay, tools_, picture_.scene(), shown().field, view(), reach());
    if (cross_.is_shown()) {
        draw_cross(overlay, view().to_canvas(cross_.pointer(reach()).at));
    }
    wxPaintDC surface(this);
    picture_.draw(surface, view(), GetClientSize(), overlay);
}

void FieldMap::capture(bool wanted) {
    if (wanted && !HasCapture()) {
        CaptureMouse();
    } else if (!wanted && HasCapture()) {
        ReleaseMouse();
    }
}

void FieldMap::use_tools(const std::function<std::optional<FieldEdit>()>& step) {
    std::optional<FieldEdit> edit;
    try {
        edit = step();
    } catch (const Error& error) {
        field_.refuse(error.what());
    }
    if (edit) {
        field_.edit_scenario(edit->name, [&](Scenario& scenario) { scenario = std::move(edit->result); });
    }
    redraw();
    listeners_.picked(edit ? std::optional(tools_.tool) : std::nullopt);
}

void FieldMap::on_press(const wxMouseEvent& event) {
    hide_cross();
    SetFocus();
    capture(true);
    if (event.GetButton() != wxMOUSE_BTN_LEFT || wxGetKeyState(WXK_SPACE)) {
        panning_from_ = event.GetPosition();
        menu_at_ = event.GetButton() == wxMOUSE_BTN_RIGHT && !tools_.is_busy() ? panning_from_ : std::nullopt;
        return;
    }
    if (event.LeftDClick() && tools_.tool == Tool::select && tools_.selection.units.size() == 1 &&
        !event.ShiftDown() &&
        unit_at(shown().field.board, footprints_of(shown(), tools_.selection.units), pointer_of(event).at,
                reach()) != nullptr) {
        capture(false);
        CallAfter(listeners_.activated);
        return;
    }
    use_tools([&]() -> std::optional<FieldEdit> {
        if (event.LeftDClick()) {
            return tools_.double_click(field_.scenario(), pointer_of(event));
        }
        tools_.press(field_.scenario(), pointer_of(event));
        return std::nullopt;
    });
}

void FieldMap::on_move(const wxMouseEvent& event) {
    if (cross_.is_dragging() || (cross_.is_shown() && wxGetMousePosition() == mouse_)) {
        return;
    }
    hide_cross();
    if (menu_at_ && distance(point_of(event.GetPosition()), point_of(*menu_at_)) < screen_reach) {
        return;
    }
    menu_at_.reset();
    if (panning_from_) {
        look_at({view().origin + point_of(event.GetPosition() - *panning_from_), view().zoom});
        panning_from_ = event.GetPosition();
        return;
    }
    tools_.move(pointer_of(event));
    if (tools_.is_busy() || !tools_.trail().empty()) {
        redraw();
    }
    say_what_is_at(pointer_of(event));
}

void FieldMap::say_what_is_at(const Pointer& pointer) {
    if (picture_.scene().rules) {
        listeners_.hovered(what_is_at(picture_.scene(), pointer));
    }
}

void FieldMap::on_release(const wxMouseEvent& event) {
    capture(event.LeftIsDown());
    const bool was_panning = std::exchange(panning_from_, std::nullopt).has_value();
    if (std::exchange(menu_at_, std::nullopt)) {
        tools_.point_at(field_.scenario(), pointer_of(event));
        listeners_.menu(pointer_of(event).at);
    }
    // A double click may have given the keyboard to a name.
    if (was_panning || event.GetButton() != wxMOUSE_BTN_LEFT ||
        (!tools_.is_busy() && tools_.tool == Tool::select)) {
        return;
    }
    SetFocus();
    use_tools([&] { return tools_.release(pointer_of(event)); });
}

}  // namespace muster::editor
