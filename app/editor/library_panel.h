// The library at the left of the window, with its search box.
#pragma once

#include <wx/srchctrl.h>
#include <wx/treectrl.h>

#include "app/editor/widgets/controls.h"
#include "db/library.h"

namespace muster::editor {

class LibraryPanel final : public wxPanel {
public:
    LibraryPanel(wxWindow* parent, Library& library, std::function<void(const std::string&)> open);

    void refresh();
    void focus_search();

    [[nodiscard]] bool is_being_typed_in() const { return search_->HasFocus(); }

private:
    void open_item(const wxTreeItemId& item);

    Library& library_;
    std::function<void(const std::string&)> open_;
    wxSearchCtrl* search_;
    wxTreeCtrl* tree_;
    /// Each document's item and id, in the order shown.
    std::vector<std::pair<wxTreeItemId, std::string>> items_;
    /// What Enter in the search box opens.
    wxTreeItemId best_match_;
    std::string shown_;
};

}  // namespace muster::editor
