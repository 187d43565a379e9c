#include "tests/app/editor/window/user.h"

#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <thread>

#include <fmt/core.h>
#include <wx/dnd.h>
#include "app/editor/army/troop_column.h"
#include "app/editor/scenario/field_map.h"
#include "app/editor/shell/launch.h"
#include "app/editor/shell/tabs.h"
#include "app/editor/widgets/cell_grid.h"
#include "app/editor/widgets/clipboard.h"
#include "app/editor/widgets/row_list.h"
#include "model/core/text.h"
#include "tests/app/editor/window/ask.h"
#include "tests/app/editor/window/system.h"
#include "tests/support/scratch.h"

namespace muster::test::user {
namespace {

using namespace std::chrono_literals;
using editor::from_wx;
using editor::to_wx;

std::atomic<bool> editor_has_ended = false;

void poll_until(const std::function<std::string()>& what, const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("Gave up waiting for " + what());
        }
        std::this_thread::sleep_for(10ms);
    }
}

wxWindow* find_under(wxWindow* window, const wxString& name) {
    if (!window->IsShownOnScreen()) {
        return nullptr;
    }
    if (window->GetName() == name) {
        return window;
    }
    for (wxWindow* child : window->GetChildren()) {
        if (wxWindow* found = find_under(child, name)) {
            return found;
        }
    }
    return nullptr;
}

/// A dialog is the last of the top-level windows, and covers the rest. wxMSW keeps hidden ones of its own.
wxWindow* front_window() {
    wxWindow* front = wxTheApp->GetTopWindow();
    for (wxWindow* window : wxTopLevelWindows) {
        front = window->IsShown() ? window : front;
    }
    return front;
}

/// Waits for a control of this name and type, and for `look` to give an answer about it.
template <class Control, class Look>
auto look_at(const std::string& name, Look look, const std::string& wanted = {}) {
    decltype(look(std::declval<Control&>())) answer;
    poll_until([&] { return name + " " + wanted; },
               [&] {
                   answer = ask([&]() -> decltype(answer) {
                       auto* control = dynamic_cast<Control*>(find_under(front_window(), to_wx(name)));
                       return control != nullptr ? look(*control) : std::nullopt;
                   });
                   return answer.has_value();
               });
    return answer.value();
}

std::optional<Spot> spot_in(const wxWindow& window, const wxRect& area) {
    const wxPoint point = window.ClientToScreen(area.GetPosition() + area.GetSize() / 2);
    return Spot{point.x, point.y};
}

std::string row_text(const wxListCtrl& list, int row) {
    std::vector<std::string> cells(static_cast<std::size_t>(list.GetColumnCount()));
    int column = 0;
    for (std::string& cell : cells) {
        cell = from_wx(list.GetItemText(row, column++));
    }
    const auto* marked = dynamic_cast<const editor::RowList*>(&list);
    if (marked != nullptr && marked->rows().at(static_cast<std::size_t>(row)).badge == editor::Badge::star) {
        cells.front() += " ★";
    }
    return (list.GetItemState(row, wxLIST_STATE_SELECTED) != 0 ? "> " : "") + join_present(cells, " ");
}

std::string grid_text(const wxGrid& grid) {
    std::string text;
    for (int row = 0; row < grid.GetNumberRows(); ++row) {
        std::vector<std::string> cells;
        for (int column = 0; column < grid.GetNumberCols(); ++column) {
            cells.emplace_back(trim(from_wx(grid.GetCellValue(row, column))));
        }
        text += join_present(cells, " ") + "\n";
    }
    return text;
}

void xdotool(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "xdotool");
    if (run_program(arguments).status != 0) {
        throw std::runtime_error("Failed: " + join(arguments, " "));
    }
}

/// `action` is xdotool's "click" or "mousedown".
void press_button(const std::string& action, const char* button = "1") {
    const int before = presses_seen();
    xdotool({action, button});
    wait_until("the editor to get the click", [&] { return presses_seen() > before; });
}

void move_to(Spot spot) {
    xdotool({"mousemove", std::to_string(spot.x), std::to_string(spot.y)});
}

void follow(const std::function<void()>& script) {
    try {
        wait_for_window("Muster");
        script();
    } catch (const std::exception& error) {
        ADD_FAILURE() << error.what();
    }
    if (!editor_has_ended) {
        end_process(false);
    }
}

}  // namespace

void end_process(bool passed) {
    std::fflush(nullptr);
    std::_Exit(passed && !testing::Test::HasFailure() ? 0 : 1);
}

bool runs_editor_here(const std::string& library, const std::function<void()>& script) {
    editor_has_ended = false;
    std::thread user;
    const int status = editor::run({.library = library, .on_ready = [&] {
                                        watch_for_presses();
                                        user = std::thread(follow, script);
                                    }});
    editor_has_ended = true;
    if (user.joinable()) {
        user.join();
    }
    return status == 0;
}

void settle() {
    // What one round of idle handlers starts is seen by the next.
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (int idle_rounds = 0; idle_rounds < 3; idle_rounds = ask(is_idle) ? idle_rounds + 1 : 0) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("The editor never comes to rest.");
        }
    }
}

void wait_until(const std::string& what, const std::function<bool()>& holds) {
    poll_until([&] { return what; }, holds);
    settle();
}

Spot control(const std::string& name) {
    return look_at<wxWindow>(name, [](wxWindow& window) {
        const wxRect area = window.GetScreenRect();
        return window.IsEnabled()
                   ? std::optional(Spot{area.x + std::min(area.width / 2, 30), area.y + area.height / 2})
                   : std::nullopt;
    });
}

Spot row(const std::string& list, const std::string& text) {
    return look_at<editor::RowList>(
        list,
        [&](editor::RowList& rows) -> std::optional<Spot> {
            wxRect area;
            for (int index = 0; index < rows.GetItemCount(); ++index) {
                if (row_text(rows, index).find(text) != std::string::npos && rows.EnsureVisible(index) &&
                    rows.GetItemRect(index, area)) {
                    return spot_in(rows, area);
                }
            }
            return std::nullopt;
        },
        text);
}

Spot view_tab(const std::string& label, const std::string& notebook) {
    return look_at<wxNotebook>(
        notebook,
        [&](wxNotebook& views) -> std::optional<Spot> {
            constexpr int label_y = 12;
            for (int x = 0; x < views.GetSize().x; x += 4) {
                const int page = views.HitTest({x, label_y});
                if (page != wxNOT_FOUND &&
                    views.GetPageText(static_cast<std::size_t>(page)).StartsWith(to_wx(label))) {
                    return Spot{views.GetScreenPosition().x + x + 6, views.GetScreenPosition().y + label_y};
                }
            }
            return std::nullopt;
        },
        label);
}

Spot add_button(const std::string& column, std::size_t card) {
    return look_at<editor::TroopCards>(column + " troops", [&](editor::TroopCards& cards) {
        if (!cards.GetClientRect().Contains(cards.add_button(cards.GetItemRect(card)))) {
            cards.ScrollToRow(card);
        }
        return spot_in(cards, cards.add_button(cards.GetItemRect(card)));
    });
}

Spot on_map(Vec position) {
    return look_at<editor::FieldMap>(
        "Map", [&](editor::FieldMap& map) { return spot_in(map, {map.pixel_of(position), wxSize(0, 0)}); });
}

void click(Spot spot) {
    move_to(spot);
    press_button("click");
}

void right_click(Spot spot) {
    move_to(spot);
    press_button("click", "3");
}

void fill_in(const std::string& box, const std::string& text) {
    click(control(box));
    press("ctrl+a");
    type(text);
}

void find_in(const std::string& choice, const std::string& first_word, const std::string& option) {
    click(control(choice));
    press("Escape");
    type(first_word);
    sees(choice, option);
}

void dismiss_notice(const std::string& text) {
    sees("Notice", text);
    click(control("Dismiss"));
}

void drag(const std::vector<Spot>& path) {
    constexpr int steps = 4;
    move_to(path.front());
    press_button("mousedown");
    for (std::size_t leg = 1; leg < path.size(); ++leg) {
        const Spot from = path[leg - 1];
        for (int step = 1; step <= steps; ++step) {
            move_to({from.x + (path[leg].x - from.x) * step / steps,
                     from.y + (path[leg].y - from.y) * step / steps});
            settle();
        }
    }
    xdotool({"mouseup", "1"});
    settle();
}

void press(const std::string& keys) {
    std::vector<std::string> arguments = split(keys, ' ');
    arguments.insert(arguments.begin(), "key");
    xdotool(arguments);
    settle();
}

void type(const std::string& text) {
    // xdotool types a new line as the key Linefeed, which Windows does not have.
    xdotool({"type", "--delay", "0", "--", replace_all(text, "\n", "\r")});
    settle();
}

void copy_text(const std::string& text) {
    ask([&] {
        editor::set_clipboard(text);
        return true;
    });
}

void drop_file(const std::string& path, Spot spot) {
    wxFrame* folder = ask([&] {
        auto* frame = new wxFrame(nullptr, wxID_ANY, L"Folder", {20, 560}, {160, 120});
        auto* icon = new wxPanel(frame, wxID_ANY, wxDefaultPosition, wxDefaultSize, 0, L"Icon");
        icon->Bind(wxEVT_MOTION, [=](wxMouseEvent& event) {
            wxFileDataObject files;
            files.AddFile(to_wx(path));
            if (event.Dragging()) {
                wxDropSource(files, icon).DoDragDrop();
            }
        });
        frame->Show();
        return frame;
    });
    wait_for_window("Folder");
    drag({control("Icon"), {spot.x - 40, spot.y}, spot});
    ask([&] { return folder->Destroy(); });
}

void wait_for_window(const std::string& title) {
    wait_until("the window " + title, [&] {
        return run_program({"sh", "-c", "xdotool getactivewindow getwindowname 2>&1"})
            .output.ends_with(title + "\n");
    });
}

void choose(const std::string& name, const std::string& option) {
    const int index = look_at<wxChoice>(
        name,
        [&](wxChoice& choice) {
            choice.SetFocus();
            const int found = choice.FindString(to_wx(option));
            return found != wxNOT_FOUND ? std::optional(found) : std::nullopt;
        },
        option);
    press("Home");
    for (int step = 0; step < index; ++step) {
        press("Down");
    }
    sees(name, option);
}

void answer_file_dialog(const std::string& keys, const std::string& title, const std::string& path,
                        const std::string& next_window) {
    press(keys);
    wait_for_window(title);
    press(keys_for_path(title));
    type(path);
    press("Return");
    wait_for_window(next_window);
}

void open(const std::string& name) {
    press("ctrl+f");
    press("ctrl+a");
    type(name + "\n");
}

void show_findings() {
    wxWindow* const focus = ask([] { return wxWindow::FindFocus(); });
    press("F7");
    control("Findings");
    ask([&] {
        if (focus != nullptr) {
            focus->SetFocus();
        }
        return true;
    });
}

void accept_dialog() {
    click(control("Accept"));
    wait_for_window("Muster");
}

void quit(const std::string& keys) {
    xdotool({"key", keys});
    poll_until([] { return "the editor to end"; }, [] { return editor_has_ended.load(); });
}

std::string text_of(const std::string& name) {
    return look_at<wxWindow>(name, [](wxWindow& window) -> std::optional<std::string> {
        if (const auto* choice = dynamic_cast<wxChoice*>(&window)) {
            return from_wx(choice->GetStringSelection());
        }
        if (const auto* box = dynamic_cast<wxTextCtrl*>(&window)) {
            return from_wx(box->GetValue());
        }
        if (const auto* grid = dynamic_cast<wxGrid*>(&window)) {
            return grid_text(*grid);
        }
        const auto* list = dynamic_cast<wxListCtrl*>(&window);
        std::string text = list != nullptr ? "" : from_wx(window.GetLabel());
        for (int index = 0; list != nullptr && index < list->GetItemCount(); ++index) {
            text += row_text(*list, index) + "\n";
        }
        // A banner's lines end wherever it is wrapped.
        return replace_all(window.GetName() == L"Notice" ? replace_all(text, "\n", " ") : text, "\u00A0",
                           " ");
    });
}

std::string window_place() {
    settle();
    return ask([] {
        const wxRect place = main_window().GetRect();
        return fmt::format("{} {} {} {}", place.x, place.y, place.width, place.height);
    });
}

void sees(const std::string& name, const std::string& text) {
    poll_until([&] { return name + " to say \"" + text + "\". It says: " + text_of(name); },
               [&] { return text_of(name).find(text) != std::string::npos; });
}

Scenario scenario_when(const std::string& what, const std::function<bool(const Scenario&)>& holds) {
    return look_at<editor::Tabs>(
        "Documents",
        [&](editor::Tabs& tabs) {
            const auto* scenario = tabs.current() != nullptr
                                       ? std::get_if<Scenario>(&tabs.current()->document().document())
                                       : nullptr;
            return scenario != nullptr && holds(*scenario) ? std::optional(*scenario) : std::nullopt;
        },
        "to show " + what);
}

}  // namespace muster::test::user
