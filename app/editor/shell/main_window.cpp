#include "app/editor/shell/main_window.h"

#include <fmt/core.h>
#include <wx/display.h>

#include "app/editor/document/preferences.h"
#include "app/editor/platform/toolkit.h"
#include "app/editor/shell/menus.h"
#include "app/editor/widgets/drop_target.h"
#include "app/jobs/transfer.h"
#include "model/core/text.h"
#include "model/documents/verdict.h"

namespace muster::editor {
namespace {

constexpr int library_width = 250;
constexpr int findings_height = 132;
constexpr const char* findings_setting = "findings-height";

bool is_checked(const OpenDocument* document) {
    return document != nullptr &&
           (has_armies(kind_of(document->document())) || !document->findings().empty());
}

}  // namespace

MainWindow::MainWindow(Library& library, const std::vector<std::string>& things)
    : wxFrame(nullptr, wxID_ANY, L"Muster"), library_(library), panes_(library) {
    give_icon(*this);
    add_menus(*this);
    lay_out();
    recent_.emplace(*this, library_, [this](const std::string& id) { attempt([&] { tabs_->open(id); }); });
    bind_menus();
    Bind(wxEVT_CLOSE_WINDOW, &MainWindow::on_close, this);
    // Another program may have changed the library while this window was behind it.
    Bind(wxEVT_ACTIVATE, [this](wxActivateEvent& event) {
        event.Skip();
        if (event.GetActive() && !IsBeingDeleted()) {
            attempt([this] { show_library(); });
        }
    });

    size_window();
    attempt([this] {
        tabs_->restore();
        recent_->show(tabs_->recent());
    });
    for (const std::string& thing : things) {
        const auto open = [this, thing] { attempt([&] { files().open(thing); }); };
        // Opening a file may ask a question, which needs the window to be up.
        names_file(library_, thing) ? CallAfter(open) : open();
    }
    if (tabs_->GetPageCount() == 0) {
        tabs_->show_start_page();
    }
    show_current();
}

void MainWindow::size_window() {
    const wxSize screen = wxDisplay().GetClientArea().GetSize();
    const wxSize wanted = FromDIP(wxSize(1280, 730));
    SetClientSize(wanted);
    wxSize least = FromDIP(wxSize(1200, 560));
    least.DecTo(screen);
    SetMinClientSize(least);
    findings_height_ = parse_int(library_.setting(findings_setting)).value_or(FromDIP(findings_height));
    library_width_ = FromDIP(library_width);
    if (!restore_layout(library_, *this, library_width_) &&
        (screen.x <= wanted.x || screen.y < wanted.y + FromDIP(120))) {
        Maximize();
    }
}

void MainWindow::lay_out() {
    auto* root = new wxPanel(this);
    halves_ =
        new wxSplitterWindow(root, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(1280, 700)), wxSP_LIVE_UPDATE);
    work_ = new wxSplitterWindow(halves_, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(1060, 700)),
                                 wxSP_LIVE_UPDATE);
    tabs_ = new Tabs(work_, library_,
                     {.changed = [this] { show_current(); },
                      .saved = [this] { show_library(); },
                      .opened =
                          [this](const OpenDocument& document) {
                              recent_->show(tabs_->recent());
                              library_actions().mention_updates(document);
                          },
                      .notify = [this](const std::string& message, Tone tone) { notify(message, tone); }});
    status_ = new StatusBar(root, [this] { return view_in_front(); });
    notices_ = new NoticeBar(root);
    // A size given at creation is also the least size, unless it is taken back.
    tabs_->Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        repaint_moved(halves_);
    });
    halves_->SetMinSize({1, 1});
    work_->SetMinSize({1, 1});
    work_->Bind(wxEVT_SPLITTER_SASH_POS_CHANGED, [this](wxSplitterEvent& event) {
        if (event.GetEventObject() == work_) {
            findings_height_ = work_->GetClientSize().y - event.GetSashPosition();
        }
    });
    halves_->Bind(wxEVT_SPLITTER_SASH_POS_CHANGED, [this](wxSplitterEvent& event) {
        if (event.GetEventObject() == halves_) {
            library_width_ = event.GetSashPosition();
        }
    });
    work_->Initialize(tabs_);
    work_->SetSashGravity(1);
    work_->SetMinimumPaneSize(FromDIP(90));
    halves_->SetMinimumPaneSize(FromDIP(140));
    halves_->Initialize(work_);

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(halves_, wxSizerFlags(1).Expand());
    column->Add(status_, wxSizerFlags().Expand());
    root->SetSizer(column);
    accept_drops(root, [this](const std::vector<std::string>& paths, const std::string& text) {
        attempt([&] { import_offer({paths, text}); });
    });
}

void MainWindow::show_library() {
    if (halves_->IsSplit()) {
        library_panel_->refresh();
    }
    recent_->show(tabs_->recent());
}

void MainWindow::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        notify(error.what(), Tone::problem);
    }
}

void MainWindow::notify(const std::string& message, Tone tone) {
    message.empty() ? notices_->dismiss() : notices_->show(message, tone);
}

void MainWindow::show_current() {
    if (IsBeingDeleted()) {
        return;
    }
    OpenDocument* document = tabs_->current() != nullptr ? &tabs_->current()->document() : nullptr;
    const History* history = document != nullptr ? &document->history() : nullptr;
    SetTitle(
        to_wx(join_present({document != nullptr ? title_of(document->document()) : "", "Muster"}, " – ")));
    GetMenuBar()->SetLabel(
        wxID_UNDO,
        to_wx(fmt::format("&Undo {}\tCtrl+Z", history != nullptr ? fold(history->undo_name()) : "")));
    GetMenuBar()->SetLabel(
        wxID_REDO,
        to_wx(fmt::format("&Redo {}\tCtrl+Shift+Z", history != nullptr ? fold(history->redo_name()) : "")));

    notices_->outdate();
    show_verdict(document);
    panes_.turn_to(document != nullptr ? std::optional(kind_of(document->document())) : std::nullopt);
    panes_.end_search();
    if (view_in_front() == nullptr || !view_in_front()->has_map()) {
        panes_.end_map_only();
    }
    show_panes();
}

void MainWindow::show_verdict(const OpenDocument* document) {
    if (!is_checked(document)) {
        status_->show_verdict("", colours::text());
        return;
    }
    const std::vector<Finding>& findings = document->findings();
    const std::string text =
        has_armies(kind_of(document->document()))
            ? verdict(document->document(), findings)
            : counted(std::ssize(findings), "flaw") + ": can be saved, but not used until mended";
    const wxColour passed =
        std::ranges::all_of(findings, &Finding::waived) ? colours::good() : colours::caution();
    status_->show_verdict(text, is_legal(findings) ? passed : colours::problem());
}

View* MainWindow::view_in_front() const {
    return !IsBeingDeleted() && tabs_->current() != nullptr ? &tabs_->current()->current_view() : nullptr;
}

void MainWindow::show_panes() {
    show_toolbar();
    show_library_pane();
    show_findings_pane();
    tabs_->show_panes(panes_);
    status_->show_switches(panes_, view_in_front());
}

void MainWindow::show_toolbar() {
    if (GetToolBar() == nullptr && panes_.shows(Pane::toolbar)) {
        add_toolbar(*this);
    } else if (GetToolBar() != nullptr && !panes_.shows(Pane::toolbar)) {
        GetToolBar()->Destroy();
    }
}

void MainWindow::show_library_pane() {
    if (panes_.shows(Pane::library) == halves_->IsSplit()) {
        return;
    }
    if (halves_->IsSplit()) {
        halves_->Unsplit(library_panel_);
        return;
    }
    if (library_panel_ == nullptr) {
        library_panel_ =
            new LibraryPanel(halves_, library_, [this](const std::string& id) { open_from_library(id); });
        library_panel_->MoveBeforeInTabOrder(work_);
    }
    halves_->SplitVertically(library_panel_, work_, library_width_);
    attempt([this] { library_panel_->refresh(); });
}

void MainWindow::open_from_library(const std::string& id) {
    if (!id.empty()) {
        attempt([&] { tabs_->open(id); });
    }
    panes_.end_search();
    show_panes();
    if (tabs_->current() != nullptr && (id.empty() || !halves_->IsSplit())) {
        tabs_->current()->take_focus();
    }
}

void MainWindow::show_findings_pane() {
    const OpenDocument* document = tabs_->current() != nullptr ? &tabs_->current()->document() : nullptr;
    if (!is_checked(document) || !panes_.shows(Pane::findings)) {
        if (work_->IsSplit()) {
            work_->Unsplit(findings_);
        }
        return;
    }
    if (findings_ == nullptr) {
        findings_ = new FindingsPanel(work_, [this](const Finding& finding) {
            if (DocumentTab* tab = tabs_->current()) {
                tab->point_at(finding);
            }
        });
        findings_->SetMinSize({1, 1});
    }
    findings_->show(document->document(), document->findings());
    if (!work_->IsSplit()) {
        work_->SplitHorizontally(tabs_, findings_, -findings_height_);
    }
}

std::vector<Finding> MainWindow::selected_findings() const {
    return work_->IsSplit() ? findings_->selected() : std::vector<Finding>();
}

void MainWindow::toggle(Pane pane) {
    panes_.toggle(pane);
    show_panes();
    if (pane == Pane::library && halves_->IsSplit()) {
        library_panel_->focus_search();
    } else if (pane == Pane::findings && work_->IsSplit()) {
        findings_->take_focus();
    } else if (tabs_->current() != nullptr && !panes_.shows(pane)) {
        tabs_->current()->take_focus();
    }
}

void MainWindow::show_manual() {
    if (manual_ == nullptr) {
        manual_ = new ManualWindow(this, ManualWindow::find_folder());
    }
    manual_->open(tabs_->current() != nullptr ? tabs_->current()->manual_page() : "editor.md");
}

void MainWindow::on_close(wxCloseEvent& event) {
    bool settled = false;
    tabs_->finish_typing();
    // When the session is ending there is nobody to ask, and the journal keeps what is unsaved.
    attempt([&] { settled = event.CanVeto() && tabs_->settle_all(); });
    if (!settled && event.CanVeto()) {
        event.Veto();
        return;
    }
    tabs_->remember(settled);
    remember_layout(library_, *this, library_width_);
    remember(library_, findings_setting, std::to_string(findings_height_));
    event.Skip();
}

}  // namespace muster::editor
