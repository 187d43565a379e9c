// What the editor asks of the system's own toolkit, where wx has no way to. linux.cpp and windows.cpp each
// define it.
#pragma once

class wxTopLevelWindow;
class wxWindow;

namespace muster::editor {

/// Before wx starts.
void prepare_toolkit();

/// Sets up fonts and sizes, before any window is made.
void prepare_look();

void give_icon(wxTopLevelWindow& window);

/// As the editor ends.
void let_clipboard_outlast_editor();

/// Makes a button flat, and no higher than its text needs.
void make_slim(wxWindow* button);

void show_notebook_tabs(wxWindow* notebook);
void hide_notebook_tabs(wxWindow* notebook);

/// GTK lays a window out just before it next paints. This does it now, for work that may force a paint
/// sooner.
void finish_layout(wxWindow* window);

/// After its parts have moved. Wine leaves some of them showing what was there before.
void repaint_moved(wxWindow* window);

/// For a drop-down list near the foot of the screen. It opens whole, above or below, and not over itself.
void drop_clear_of_the_edge(wxWindow* choice);

/// For a drop-down list that is about to have many entries. It gets a scroll bar, and does not measure them
/// all.
void suit_to_many_entries(wxWindow* choice);

}  // namespace muster::editor
