// A user at the real window. Clicks and keys go through the X server; the widgets are only read, to aim and
// to check.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/scenarios/scenario.h"

namespace muster::test {

/// A place on the screen.
struct Spot {
    int x = 0;
    int y = 0;
};

/// Controls go by their names. Each lookup waits for its control to be on show, and throws if it never is.
namespace user {

/// Starts the editor in a new process and runs `script`, which must end with `quit` or `crash`.
/// Returns whether the script passed and the editor then ended as it asked.
bool runs_editor(const std::string& library, const std::function<void()>& script);

Spot control(const std::string& name);
/// The first row of a list whose text contains `text`.
Spot row(const std::string& list, const std::string& text);
/// The tab of the document in front whose label starts with `label`.
Spot view_tab(const std::string& label, const std::string& notebook = "Views");
/// The + button of a troop's card.
Spot add_button(const std::string& column, std::size_t card);
Spot on_map(Vec position);

/// Each of these returns once the editor has taken it in.
void click(Spot spot);
void right_click(Spot spot);
void drag(const std::vector<Spot>& path);
/// In xdotool's notation: "ctrl+s", or "Home shift+End".
void press(const std::string& keys);
void type(const std::string& text);
/// Puts text on the clipboard, as another program would.
void copy_text(const std::string& text);
/// Drags a file from a window of its own, as from a file manager, and lets go of it there.
void drop_file(const std::string& path, Spot spot);
/// Waits for `holds`, and then for the editor to finish what it is doing.
void wait_until(const std::string& what, const std::function<bool()>& holds);
/// Waits for a window of this title to have the keyboard.
void wait_for_window(const std::string& title);
/// Types over what is in a text box.
void fill_in(const std::string& box, const std::string& text);
/// Picks from a drop-down list by typing, since `choose` steps through every entry before the one that it
/// wants.
void find_in(const std::string& choice, const std::string& first_word, const std::string& option);
/// Waits for a notice and closes it. It may name a scratch file, which no picture should show.
void dismiss_notice(const std::string& text);
/// Picks from a drop-down list with the keyboard.
void choose(const std::string& name, const std::string& option);
/// Presses `keys`, and gives the file dialog that opens a path.
void answer_file_dialog(const std::string& keys, const std::string& title, const std::string& path,
                        const std::string& next_window = "Muster");
void accept_dialog();
/// Opens a document of the library, by way of the search box.
void open(const std::string& name);
/// Opens the findings, which are usually folded, and leaves the keyboard where it was.
void show_findings();
/// Presses `keys`, and waits for the editor to end.
void quit(const std::string& keys = "ctrl+q");

/// Ends the editor at once, with no chance to tidy up.
[[noreturn]] void crash();

/// A label's or text box's text, or a list's rows, a line each. Selected rows start with "> ".
std::string text_of(const std::string& name);
/// "40 30 1150 600": the place and size of the main window.
std::string window_place();
/// Waits for the control's text to contain `text`.
void sees(const std::string& name, const std::string& text);
/// Waits for the document in front to satisfy `holds`, and returns it.
Scenario scenario_when(const std::string& what, const std::function<bool(const Scenario&)>& holds);

}  // namespace user
}  // namespace muster::test
