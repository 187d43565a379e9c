// The main window's menus, shortcuts and toolbar.
#pragma once

class wxFrame;
class wxMenu;

namespace muster::editor {

void add_menus(wxFrame& frame);

/// A new Army menu, which the builder also shows on a right click.
wxMenu* army_menu();
wxMenu* field_menu();
wxMenu* deploy_menu();

}  // namespace muster::editor
