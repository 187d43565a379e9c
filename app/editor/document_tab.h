// One open document, with a page for each of its views.
#pragma once

#include <wx/notebook.h>

#include "app/editor/open_document.h"
#include "app/editor/view.h"
#include "templates/pack.h"

namespace muster::editor {

class PrintView;

class DocumentTab final : public wxPanel {
public:
    DocumentTab(wxWindow* parent, Library& library, Document document, int revision,
                const OpenDocument::Listeners& listeners);

    [[nodiscard]] OpenDocument& document() { return document_; }

    [[nodiscard]] PrintOptions print_options() const;

    /// Turns to the view that shows the finding, and selects what is at fault.
    void point_at(const Finding& finding);

    void show_first_view() { turn_to(0); }

    void show_print_view() { turn_to(views_->GetPageCount() - 1); }

    void advance_view(bool forward);

    void take_focus();

    [[nodiscard]] View& current_view() const;

private:
    void add_views(Library& library);
    void change_army(Library& library, std::size_t side);
    void turn_to(std::size_t page);
    void refresh();

    OpenDocument document_;
    wxNotebook* views_;
    PrintView* print_ = nullptr;
};

}  // namespace muster::editor
