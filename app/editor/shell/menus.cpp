#include "app/editor/shell/menus.h"

#include <wx/artprov.h>

#include "app/editor/army/army_menu.h"
#include "app/editor/scenario/field_menu.h"
#include "app/editor/widgets/actions.h"

namespace muster::editor {
namespace {

/// Second shortcuts, and those that the tabs and lists inside a document would otherwise take for themselves.
void catch_shortcut(wxFrame& frame, wxKeyEvent& event) {
    const auto send = [&](int id) { wxQueueEvent(&frame, new wxCommandEvent(wxEVT_MENU, id)); };
    if (event.GetModifiers() == wxMOD_ALT && event.GetKeyCode() == WXK_HOME) {
        send(menu_id(Action::start_page));
        return;
    }
    switch (event.ControlDown() ? event.GetKeyCode() : WXK_NONE) {
        case 'Y':
            send(wxID_REDO);
            break;
        case WXK_UP:
            send(menu_id(Action::move_up));
            break;
        case WXK_DOWN:
            send(menu_id(Action::move_down));
            break;
        case WXK_PAGEDOWN:
            send(menu_id(Action::next_tab));
            break;
        case WXK_PAGEUP:
            send(menu_id(Action::previous_tab));
            break;
        case WXK_TAB:
            send(menu_id(event.ShiftDown() ? Action::previous_tab : Action::next_tab));
            break;
        default:
            event.Skip();
    }
}

wxMenu* view_menu() {
    auto* menu = new wxMenu;
    menu->AppendCheckItem(menu_id(Action::show_library), L"&Library\tF4");
    menu->AppendCheckItem(menu_id(Action::show_findings), L"&Findings\tF7");
    menu->AppendCheckItem(menu_id(Action::show_side), L"S&ide pane\tF8");
    menu->AppendCheckItem(menu_id(Action::show_toolbar), L"&Toolbar");
    menu->AppendCheckItem(menu_id(Action::map_only), L"&Map only\tF11");
    add_items(*menu, {separator,
                      {menu_id(Action::start_page), L"&Start page\tAlt+Home"},
                      {menu_id(Action::odds), L"&Odds calculator…\tF9"},
                      separator,
                      {menu_id(Action::next_tab), L"&Next document\tCtrl+PgDn"},
                      {menu_id(Action::previous_tab), L"&Previous document\tCtrl+PgUp"},
                      {menu_id(Action::next_view), L"Next &view\tF6"},
                      {menu_id(Action::previous_view), L"Previous vie&w\tShift+F6"}});
    return menu;
}

}  // namespace

void add_toolbar(wxFrame& frame) {
    wxToolBar* bar = frame.CreateToolBar(wxTB_HORIZONTAL | wxTB_HORZ_TEXT);
    const wxString size = wxString::FromAscii(wxART_MENU);
    // The theme's plain icon where there is one, else wx's own.
    const auto tool = [&](int id, const wchar_t* text, const wchar_t* icon, const char* otherwise,
                          const wchar_t* tip) {
        const wxBitmap themed = wxArtProvider::GetBitmap(icon, size);
        bar->AddTool(id, text,
                     themed.IsOk() ? themed : wxArtProvider::GetBitmap(wxString::FromAscii(otherwise), size),
                     tip);
    };
    tool(menu_id(Action::new_army), L"New army", L"list-add-symbolic", wxART_NEW,
         L"Build an army from a list (Ctrl+N)");
    tool(menu_id(Action::new_scenario), L"New scenario", L"document-new-symbolic", wxART_NEW,
         L"Start a scenario (Ctrl+Shift+N)");
    tool(menu_id(Action::new_night), L"Club night", L"system-users-symbolic", wxART_NEW,
         L"Pair players, and give each table armies and a field (Ctrl+Shift+C)");
    bar->AddSeparator();
    tool(wxID_SAVE, L"Save", L"document-save-symbolic", wxART_FILE_SAVE, L"Save to the library (Ctrl+S)");
    tool(wxID_UNDO, L"Undo", L"edit-undo-symbolic", wxART_UNDO, L"Undo (Ctrl+Z)");
    tool(wxID_REDO, L"Redo", L"edit-redo-symbolic", wxART_REDO, L"Redo (Ctrl+Shift+Z)");
    bar->AddSeparator();
    tool(menu_id(Action::refight), L"Refight under…", L"media-playlist-repeat-symbolic", wxART_REDO,
         L"Carry this army or scenario to other rules (Ctrl+Shift+R)");
    tool(menu_id(Action::export_pdf), L"Export PDF", L"document-print-symbolic", wxART_PRINT,
         L"Export the sheets chosen on the Print tab (Ctrl+P)");
    bar->Realize();
}

void add_menus(wxFrame& frame) {
    auto* bar = new wxMenuBar;
    bar->Append(menu_of({{menu_id(Action::new_army), L"New &army…\tCtrl+N"},
                         {menu_id(Action::new_scenario), L"&New scenario…\tCtrl+Shift+N"},
                         {menu_id(Action::new_list), L"New &list\tCtrl+L"},
                         {menu_id(Action::new_ruleset), L"New ruleset for your own &game…"},
                         {menu_id(Action::house_variant), L"New house &variant of these rules"},
                         {menu_id(Action::what_if), L"New &what-if of this scenario…"},
                         {menu_id(Action::random_army), L"&Random army…\tCtrl+R"},
                         {menu_id(Action::new_night), L"New clu&b night\tCtrl+Shift+C"},
                         {menu_id(Action::new_club), L"New club, with members and seasons\tCtrl+Shift+J"},
                         {menu_id(Action::new_collection), L"New collection of &figures"},
                         separator,
                         {wxID_OPEN, L"&Open file…\tCtrl+O"},
                         {menu_id(Action::import_files), L"&Import to library…\tCtrl+I"},
                         {menu_id(Action::import_folder), L"Import a fol&der…"},
                         {menu_id(Action::import_clipboard), L"Import from t&he clipboard…\tCtrl+Shift+V"},
                         separator,
                         {wxID_SAVE, L"&Save\tCtrl+S"},
                         {wxID_SAVEAS, L"Save as a cop&y\tCtrl+Shift+S"},
                         {menu_id(Action::export_pdf), L"Export &PDF…\tCtrl+P"},
                         {menu_id(Action::export_copies), L"Export every copy as PDFs…"},
                         {menu_id(Action::print), L"Prin&t…\tCtrl+Shift+P"},
                         {menu_id(Action::export_picture), L"Export &map picture…\tCtrl+Shift+E"},
                         {menu_id(Action::export_report), L"Export t&urn maps as a report…"},
                         {menu_id(Action::export_file), L"&Export XML, HTML, CSV or text…\tCtrl+E"},
                         separator,
                         {wxID_CLOSE, L"&Close tab\tCtrl+W"},
                         {wxID_EXIT, L"&Quit\tCtrl+Q"}}),
                L"&File");
    bar->Append(menu_of({{wxID_UNDO, L"&Undo\tCtrl+Z"},
                         {wxID_REDO, L"&Redo\tCtrl+Shift+Z"},
                         separator,
                         {menu_id(Action::cut), L"Cu&t\tCtrl+X"},
                         {menu_id(Action::copy), L"&Copy\tCtrl+C"},
                         {menu_id(Action::paste), L"&Paste\tCtrl+V"},
                         separator,
                         {menu_id(Action::waive), L"&Waive the selected findings…"},
                         {menu_id(Action::unwaive), L"U&nwaive the selected findings"},
                         {menu_id(Action::waive_historical), L"Waive the list's findings as &historical"},
                         separator,
                         {menu_id(Action::roll_deployment), L"Roll for &deployment\tCtrl+D"},
                         separator,
                         {menu_id(Action::find), L"&Find in library\tCtrl+F"}}),
                L"&Edit");
    wxMenu* library = menu_of({{menu_id(Action::history), L"&History…\tCtrl+Shift+H"},
                               {menu_id(Action::update), L"&Update lists and rules…"},
                               separator,
                               {menu_id(Action::delete_document), L"&Move this document to the bin"},
                               {menu_id(Action::bin), L"&Bin…"},
                               separator,
                               {menu_id(Action::back_up), L"Back up the &library…"}});
    library->PrependSeparator();
    library->Prepend(wxID_FILE, L"Open &recent", new wxMenu);
    bar->Append(library, L"&Library");
    bar->Append(army_menu(), L"&Army");
    bar->Append(field_menu(), L"Fiel&d");
    bar->Append(view_menu(), L"&View");
    bar->Append(menu_of({{wxID_HELP, L"&Manual\tF1"}, {wxID_ABOUT, L"&About Muster"}}), L"&Help");
    frame.SetMenuBar(bar);

    frame.Bind(wxEVT_CHAR_HOOK, [&frame](wxKeyEvent& event) { catch_shortcut(frame, event); });
}

}  // namespace muster::editor
