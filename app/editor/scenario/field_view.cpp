#include "app/editor/scenario/field_view.h"

#include <fmt/core.h>
#include <wx/notebook.h>

#include "app/editor/scenario/field_menu.h"
#include "app/editor/scenario/forces_list.h"
#include "app/editor/scenario/map_menus.h"
#include "app/editor/widgets/screen_canvas.h"
#include "model/armies/army_edits.h"
#include "model/core/lookup.h"
#include "model/scenarios/scenario_edits.h"
#include "model/scenarios/side_view.h"
#include "templates/map/counters.h"

namespace muster::editor {
namespace {

/// With the rows above and below it, this leaves the map 65% of a 1366 by 768 screen.
constexpr int side_pane_width = 216;

std::optional<Action> action_for_key(const wxKeyEvent& event) {
    if (event.HasModifiers()) {
        return event.ControlDown() && !event.ShiftDown() && event.GetKeyCode() == 'A'
                   ? std::optional(Action::select_all)
                   : std::nullopt;
    }
    static const std::map<int, Action> actions{
        {'R', Action::turn_right},  {WXK_DELETE, Action::remove},
        {WXK_BACK, Action::remove}, {'+', Action::zoom_in},
        {'=', Action::zoom_in},     {WXK_NUMPAD_ADD, Action::zoom_in},
        {'-', Action::zoom_out},    {WXK_NUMPAD_SUBTRACT, Action::zoom_out},
        {'0', Action::zoom_fit}};
    if (event.GetKeyCode() == 'R' && event.ShiftDown()) {
        return Action::turn_left;
    }
    const auto found = actions.find(event.GetKeyCode());
    return found == actions.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

FieldView::FieldView(wxWindow* parent, OpenDocument& document, Library& library)
    : View(parent),
      document_(document),
      field_(document),
      tool_row_(new wxPanel(this)),
      side_(new ScrollingPanel(this)),
      strip_(new ToolStrip(tool_row_,
                           [this](Tool tool) {
                               pick_tool(tool);
                               map_->SetFocus();
                           })),
      turns_(new ChoiceInput(tool_row_, "Turn map", [this](const std::string& id) { take_turn(id); })),
      viewer_(new ChoiceInput(tool_row_, "View as", [this](const std::string& id) { take_viewer(id); })),
      palette_(new TerrainPalette(side_, document.scenario().rules,
                                  {.changed = [this] { take_terrain(); },
                                   .hovered = [this](const std::string& text) { show_hint(text); }})),
      map_(new FieldMap(this, field_, tools_,
                        {.picked = [this](std::optional<Tool> tool) { after_stroke(tool); },
                         .hovered = [this](const std::string& text) { show_hint(text); },
                         .menu = [this](Vec at) { pop_up_menu(at); },
                         .activated = [this] { ask_for(this, Action::rename); }})),
      actions_(*map_, field_, tools_, library, [this] { refresh(); }),
      roll_(document.scenario().roll) {
    auto* on_map = new wxPanel(side_, wxID_ANY, wxDefaultPosition, roomy_size);
    auto* lists = new wxNotebook(on_map, wxID_ANY, wxDefaultPosition, roomy_size, 0, L"Lists");
    // GTK complains when a list that is itself a page gets less room than it was made with.
    auto* forces_page = new wxPanel(lists, wxID_ANY, wxDefaultPosition, roomy_size);
    units_ = new RowList(forces_page, "Forces", {{"", 36}, {}, {"", 52}}, wxLC_NO_HEADER,
                         [this] { take_selection(); });
    auto* layers_page = new wxPanel(lists, wxID_ANY, wxDefaultPosition, roomy_size);
    Box(wxVERTICAL).add(units_, 1).fill(forces_page, 0);
    lists->AddPage(forces_page, L"Forces");
    lists->AddPage(layers_page, L"Layers");
    // The event stops here, or the document's own tabs would take it for theirs.
    lists->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED,
                [this, layers_page](wxBookCtrlEvent&) { make_layers(layers_page); });
    placement_ = new PlacementInspector(on_map, field_, tools_.selection);
    piece_ = new PieceInspector(on_map, field_, tools_.selection);
    units_->on_delete([this] { ask_for(this, Action::remove); });
    units_->on_drag([this](std::size_t row) {
        take_tool(Tool::select);
        map_->carry(listed_.at(row));
    });
    units_->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { place_selected(); });
    map_->Bind(wxEVT_CHAR_HOOK, &FieldView::on_key, this);
    // Enter ends a label's text, and gives the keys back to the tools.
    piece_->Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        event.GetKeyCode() == WXK_RETURN ? map_->SetFocus() : event.Skip();
    });
    tools_.viewer = document.viewer();
    lay_out(lists, library);
}

void FieldView::make_layers(wxWindow* page) {
    if (layers_ != nullptr || IsBeingDeleted()) {
        return;
    }
    layers_ = new LayerPanel(page, tools_.layers, [this] {
        tools_.selection = {};
        show_tools();
    });
    Box(wxVERTICAL).add(layers_, 1).fill(page, 0);
    page->Layout();
}

void FieldView::lay_out(wxWindow* lists, Library& library) {
    wxButton* terrain = button(tool_row_, "Random terrain…", Action::random_terrain, wxBU_EXACTFIT);
    terrain->SetToolTip(L"Roll a battlefield (Ctrl+Shift+T)");
    const auto opener = [this](std::string_view text, wxMenu* (*make)()) {
        return menu_button(tool_row_, text,
                           [this, make] { PopupMenu(std::unique_ptr<wxMenu>(make()).get()); });
    };
    viewer_->SetMinSize({FromDIP(130), -1});
    turns_->SetMinSize({FromDIP(130), -1});
    turns_->SetToolTip(L"The start, or one of the turn maps that tell how the battle went");
    Box top(wxHORIZONTAL);
    top.add(strip_)
        .add(turns_)
        .space()
        .add(terrain)
        .add(opener("Deploy for me", deploy_menu))
        .add(opener("More", field_menu))
        .add("View as", viewer_)
        .fill(tool_row_, 3);
    lay_out_side(lists, library);
    map_->MoveBeforeInTabOrder(side_);

    auto* middle = new wxBoxSizer(wxHORIZONTAL);
    middle->Add(map_, wxSizerFlags(1).Expand());
    middle->Add(side_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(3)));
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(tool_row_, wxSizerFlags().Expand());
    all->Add(middle, wxSizerFlags(1).Expand());
    SetSizer(all);
}

void FieldView::lay_out_side(wxWindow* lists, Library& library) {
    auto* column = new wxBoxSizer(wxVERTICAL);
    side_->SetSizer(column);
    side_->SetMinSize(FromDIP(wxSize(side_pane_width, 90)));
    // It scrolls when all its parts are open in a low window.
    side_->SetScrollRate(0, FromDIP(16));
    // The inspectors take their room from the lists alone, so that picking a row does not move it.
    wxWindow* on_map = lists->GetParent();
    lists->SetMinSize(FromDIP(wxSize(0, 100)));
    Box(wxVERTICAL).add(lists, 1).add(placement_).add(piece_).fill(on_map, 0);
    palette_->SetMinSize(FromDIP(wxSize(0, 110)));
    on_map->SetMinSize(FromDIP(wxSize(0, 280)));
    for (wxWindow* part : std::initializer_list<wxWindow*>{palette_, on_map, placement_, piece_}) {
        part->Hide();
    }
    terrain_fold_.emplace(side_, column, library, "Terrain", Folding::open, 5, [this] { return palette_; });
    lists_fold_.emplace(side_, column, library, "On the map", Folding::open, 9, [on_map] { return on_map; });
    set_up_fold_.emplace(side_, column, library, "Deployment", Folding::folded, 0, [this] {
        deploy_ = new DeployPanel(side_, document_);
        deploy_->refresh(tools_.viewer);
        return deploy_;
    });
}

void FieldView::show_panes(const Panes& panes) {
    const bool tools_moved = tool_row_->Show(panes.shows(Pane::tabs));
    if (side_->Show(panes.shows(Pane::side)) || tools_moved) {
        show_turn();
        Layout();
    }
}

void FieldView::show_set_up() {
    const std::optional<DeployRoll>& roll = document_.scenario().roll;
    if (std::exchange(roll_, roll) != roll && roll) {
        set_up_fold_->reveal();
        side_->Scroll(0, side_->GetScrollRange(wxVERTICAL));
    }
    if (deploy_ != nullptr) {
        deploy_->refresh(tools_.viewer);
    }
}

std::function<void()> FieldView::action_for(Action action) {
    const std::vector<UnitRef>& units = tools_.selection.units;
    if (action == Action::rename && units.size() == 1 && tools_.can_pick(units[0].side)) {
        return [this, unit = units[0]] { start_renaming(unit); };
    }
    return actions_.find(action);
}

void FieldView::start_renaming(UnitRef unit) {
    const Scenario& scenario = field_.scenario();
    const Placement* placement = placement_of(scenario, unit);
    name_box_ = name_box_ != nullptr ? name_box_ : new NameBox(map_);
    name_box_->open(placement != nullptr ? map_->pixel_of(position_of(scenario.field.board, *placement))
                                         : map_->GetClientRect().GetTopRight(),
                    find_unit(scenario.sides[unit.side].army, unit.id)->name,
                    [this, unit](const std::string& name) {
                        ArmySlot(document_, unit.side).edit("Rename unit", [&](Army& army) {
                            rename_unit(army, unit.id, name);
                        });
                    });
}

void FieldView::pop_up_menu(Vec at) {
    const Selection selection = tools_.selection;
    take_tool(Tool::select);
    tools_.selection = selection;
    map_->PopupMenu(selection_menu(field_, tools_, at).get(), map_->pixel_of(at));
}

void FieldView::pick_tool(Tool tool) {
    if (tool != Tool::stamp) {
        take_tool(tool);
        return;
    }
    PopupMenu(troop_menu(field_.scenario(), tools_,
                         [this](const Stamp& stamp) {
                             tools_.stamp = stamp;
                             take_tool(Tool::stamp);
                         })
                  .get(),
              strip_->GetRect().GetBottomRight() - FromDIP(wxPoint(36, 0)));
    show_tools();
}

void FieldView::take_turn(const std::string& id) {
    if (id == "add") {
        field_.turn_to(std::nullopt);
        if (const std::function<void()> add = actions_.find(Action::add_turn)) {
            add();
        }
    } else {
        const std::optional<int> number = parse_int(id);
        field_.turn_to(number ? std::optional(static_cast<std::size_t>(*number - 1)) : std::nullopt);
        tools_.selection.piece.reset();
    }
    refresh();
}

void FieldView::show_turn() {
    const std::optional<std::size_t> turn = field_.turn();
    turns_->show(
        turn_options(tools_.viewer ? side_view(document_.scenario(), *tools_.viewer) : document_.scenario()),
        turn ? std::to_string(*turn + 1) : "start");
    // A caption may give secrets away.
    const bool has_bar = turn && !tools_.viewer && tool_row_->IsShown();
    if (has_bar && turn_bar_ == nullptr) {
        turn_bar_ = new TurnBar(this, field_, [this] { PopupMenu(states_menu(field_, tools_).get()); });
        turn_bar_->Hide();
        GetSizer()->Add(turn_bar_, wxSizerFlags().Expand());
    }
    if (has_bar) {
        turn_bar_->refresh();
    }
    if (turn_bar_ != nullptr && turn_bar_->Show(has_bar)) {
        Layout();
    }
}

void FieldView::refresh() {
    field_.refresh();
    show_turn();
    const Scenario& scenario = document_.scenario();
    if (!works_on(tools_.tool, scenario.field.board)) {
        tools_.tool = Tool::select;
    }
    palette_->show(scenario.field.board);
    tools_.brush = palette_->brush();
    viewer_->show(side_options(scenario, "Umpire"),
                  name_of(tools_.viewer ? whose(*tools_.viewer) : Whose::both));
    show_set_up();
    show_units();
    show_tools();
}

void FieldView::point_at(const Finding& finding) {
    field_.turn_to(std::nullopt);
    refresh();
    tools_.selection = {};
    for (const UnitId unit : finding.units) {
        tools_.selection.units.push_back({finding.side.value_or(SideId::a), unit});
    }
    take_tool(Tool::select);
}

void FieldView::on_key(wxKeyEvent& event) {
    const int key = event.HasModifiers() ? WXK_NONE : event.GetKeyCode();
    if (key == WXK_WINDOWS_MENU || key == WXK_MENU || (key == WXK_F10 && event.ShiftDown())) {
        const std::vector<Footprint> units = footprints_of(field_.scenario(), tools_.selection.units);
        pop_up_menu(units.empty() ? map_->paste_position() : units.front().centre);
    } else if (const auto action = action_for_key(event)) {
        if (const std::function<void()> act = actions_.find(*action)) {
            act();
        }
    } else if (const auto tool = tool_for_key(key);
               tool && works_on(*tool, document_.scenario().field.board)) {
        pick_tool(*tool);
    } else if (key == WXK_PAGEUP || key == WXK_PAGEDOWN) {
        palette_->step(key == WXK_PAGEUP ? -1 : 1);
    } else if (!take_pointing_key(key, event.ShiftDown())) {
        event.Skip();
    }
}

bool FieldView::take_pointing_key(int key, bool is_shifted) {
    static const std::map<int, std::pair<int, int>> arrows{
        {WXK_LEFT, {-1, 0}}, {WXK_RIGHT, {1, 0}}, {WXK_UP, {0, -1}}, {WXK_DOWN, {0, 1}}};
    const bool has_cross = map_->cross().is_shown();
    if (arrows.contains(key)) {
        const auto [east, south] = arrows.at(key);
        const bool nudges = !has_cross && tools_.selection != Selection();
        nudges ? actions_.nudge(east, south) : map_->step_cross(east, south, is_shifted);
    } else if (key == WXK_SPACE && has_cross) {
        map_->click_cross();
    } else if (key == WXK_RETURN || key == WXK_NUMPAD_ENTER) {
        map_->finish_shape();
    } else if (key == WXK_ESCAPE && tools_.is_busy()) {
        take_tool(tools_.tool);
    } else if (key == WXK_ESCAPE && has_cross) {
        map_->hide_cross();
    } else if (key == WXK_ESCAPE) {
        tools_.selection = {};
        take_tool(Tool::select);
    } else {
        return false;
    }
    return true;
}

void FieldView::take_tool(Tool tool) {
    tools_.tool = tool;
    if (tool != Tool::select) {
        tools_.selection = {};
    }
    show_tools();
}

void FieldView::take_terrain() {
    tools_.brush = palette_->brush();
    take_tool(lays_terrain(tools_.tool) ? tools_.tool : Tool::brush);
}

void FieldView::take_viewer(const std::string& id) {
    tools_.viewer = from_name<SideId>(id);
    tools_.selection = {};
    document_.view_as(tools_.viewer);
}

void FieldView::take_selection() {
    tools_.selection = {};
    for (const std::size_t row : units_->selection()) {
        if (tools_.can_pick(listed_.at(row).side)) {
            tools_.selection.units.push_back(listed_.at(row));
        }
    }
    take_tool(Tool::select);
}

void FieldView::after_stroke(std::optional<Tool> tool) {
    if (tool == Tool::label || tool == Tool::objective || tool == Tool::area) {
        take_tool(Tool::select);
        if (!side_->IsShown()) {
            ask_for(this, Action::show_side);
        }
        side_->Show();
        lists_fold_->reveal();
        Layout();
        piece_->start_typing();
    }
    if (!tools_.is_busy()) {
        show_selection();
    }
}

void FieldView::place_selected() {
    take_selection();
    field_.edit_scenario("Place unit", [&](Scenario& scenario) {
        for (const UnitRef unit : tools_.selection.units) {
            bring_on(scenario, unit);
        }
    });
    map_->SetFocus();
}

void FieldView::show_units() {
    listed_ = tools_.viewer ? show_forces(*units_, side_view(field_.scenario(), *tools_.viewer))
                            : show_forces(*units_, field_.scenario());
}

void FieldView::show_tools() {
    map_->refresh();
    strip_->show(tools_.tool, document_.scenario().field.board);
    if (layers_ != nullptr) {
        layers_->refresh();
    }
    show_selection();
}

void FieldView::show_selection() {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < listed_.size(); ++row) {
        if (contains(tools_.selection.units, listed_[row])) {
            rows.push_back(row);
        }
    }
    units_->select(rows);
    placement_->refresh();
    piece_->refresh();
    piece_->GetParent()->Layout();
    show_hint();
}

void FieldView::show_hint(const std::string& under_pointer) {
    const Scenario& scenario = field_.scenario();
    const Selection& selection = tools_.selection;
    const bool is_placing =
        selection.units.size() == 1 && placement_of(scenario, selection.units[0]) == nullptr;
    std::string hint = tool_hint(tools_.tool, scenario.field.board);
    if (selection.piece) {
        hint = "Drag it or its points. Double-click to add or remove a point. Delete removes it.";
    } else if (is_placing) {
        const Unit* unit = find_unit(scenario.sides[selection.units[0].side].army, selection.units[0].id);
        hint = fmt::format("Click the map to place {}. Esc stops.", unit != nullptr ? unit->name : "it");
    } else if (tools_.tool == Tool::select && field_.turn()) {
        hint =
            "Drag units to where this turn leaves them, and right-click to mark them. The arrows draw "
            "themselves.";
    } else if (tools_.tool == Tool::select && listed_.empty()) {
        hint = "Add units on each side's tab, or put them straight on the map with the Stamp (S).";
    } else if (tools_.tool == Tool::select && selection.units.empty() && !scenario.caption.empty()) {
        hint = scenario.caption;
    }
    if (map_->cross().is_shown()) {
        hint = map_->cross().is_dragging() ? "Space lets go."
                                           : "Space clicks, Shift drags, Esc hides the cross.";
    }
    if (!under_pointer.empty()) {
        hint = map_->cross().is_shown() || is_placing ? under_pointer + " · " + hint : under_pointer;
    }
    hint_ = hint;
}

}  // namespace muster::editor
