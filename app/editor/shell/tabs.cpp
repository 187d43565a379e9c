#include "app/editor/shell/tabs.h"

#include <fmt/core.h>

#include "app/editor/document/preferences.h"
#include "app/editor/shell/start_page.h"
#include "app/editor/widgets/flat_tabs.h"
#include "db/summary.h"
#include "model/core/error.h"
#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster::editor {
namespace {

constexpr const char* open_tabs_setting = "open-tabs";
constexpr std::size_t most_recent = 9;
constexpr const char* recent_setting = "recent";
constexpr const char* front_tab_setting = "front-tab";

wxString tab_text(const OpenDocument& document) {
    constexpr std::size_t longest = 32;
    const wxString name = to_wx(title_of(document.document()));
    return (document.history().is_modified() ? L"• " : L"") +
           (name.length() > longest ? name.Left(longest - 1) + L"…" : name);
}

}  // namespace

Tabs::Tabs(wxWindow* parent, Library& library, Listeners listeners)
    : wxAuiNotebook(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                    wxAUI_NB_TOP | wxAUI_NB_TAB_MOVE | wxAUI_NB_SCROLL_BUTTONS | wxAUI_NB_CLOSE_ON_ALL_TABS |
                        wxAUI_NB_MIDDLE_CLICK_CLOSE | wxBORDER_NONE),
      library_(library),
      listeners_(std::move(listeners)),
      autosave_(
          library.path(),
          [this] {
              return mapped(document_tabs(),
                            [](DocumentTab* tab) { return &std::as_const(tab->document()); });
          },
          [this](const std::string& why) { listeners_.notify(why, Tone::lasting_problem); }),
      recent_(words(library.setting(recent_setting))) {
    recent_.resize(std::min(recent_.size(), most_recent));
    SetName(L"Documents");
    SetArtProvider(new FlatTabs);
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        CallAfter(&Tabs::show_front_tab);
    });
    Bind(wxEVT_AUINOTEBOOK_PAGE_CHANGED, [this](wxAuiNotebookEvent&) {
        // One of its nights may have gone to the bin, or been changed by another program.
        if (!IsBeingDeleted() && current() != nullptr &&
            kind_of(current()->document().document()) == Kind::club) {
            current()->document().take_corrections(library_);
        }
        announce();
    });
    Bind(wxEVT_AUINOTEBOOK_PAGE_CLOSE, [this](wxAuiNotebookEvent& event) {
        event.Veto();
        SetSelection(static_cast<std::size_t>(event.GetSelection()));
        CallAfter(&Tabs::close_current);
    });
}

DocumentTab* Tabs::current() const {
    return dynamic_cast<DocumentTab*>(GetCurrentPage());
}

std::optional<ArmyList> Tabs::list_in_front() const {
    const auto* open =
        current() != nullptr ? std::get_if<ArmyList>(&current()->document().document()) : nullptr;
    if (open == nullptr) {
        return std::nullopt;
    }
    ArmyList list = *open;
    const OpenDocument& document = current()->document();
    const std::optional<Entry> stored = document.entry_in(library_);
    // Saving will give it another id, so this one would tie its armies to a different list.
    if (!stored || (stored->origin == Origin::starter && document.history().is_modified())) {
        list.id += "-unsaved";
    }
    return list;
}

std::string Tabs::own_game_in_front() const {
    if (current() == nullptr) {
        return {};
    }
    const Document& document = current()->document().document();
    const std::optional<Entry> rules =
        library_.find(kind_of(document) == Kind::ruleset ? id_of(document) : summarise(document).rules);
    return rules && rules->origin != Origin::starter ? rules->id : "";
}

DocumentTab* Tabs::tab_at(std::size_t index) const {
    return dynamic_cast<DocumentTab*>(GetPage(index));
}

DocumentTab& Tabs::open(const std::string& id) {
    const std::optional<Entry> entry = library_.find(id);
    for (std::size_t index = 0; index < GetPageCount(); ++index) {
        DocumentTab* tab = tab_at(index);
        if (tab == nullptr || tab->document().revision() == 0 || id_of(tab->document().document()) != id) {
            continue;
        }
        // An untouched tab gives way to a newer revision, such as one just imported.
        if (entry && entry->revision != tab->document().revision() &&
            !tab->document().history().is_modified()) {
            DeletePage(index);
            break;
        }
        SetSelection(index);
        tab->take_focus();
        return *tab;
    }
    DocumentTab& tab =
        add(entry ? library_.with_corrections(library_.load(id, entry->revision)) : library_.load(id),
            entry ? entry->revision : 0);
    note_recent(id);
    listeners_.opened(tab.document());
    return tab;
}

void Tabs::note_recent(const std::string& id) {
    std::erase(recent_, id);
    recent_.insert(recent_.begin(), id);
    recent_.resize(std::min(recent_.size(), most_recent));
}

std::vector<DocumentTab*> Tabs::document_tabs() const {
    std::vector<DocumentTab*> open;
    for (std::size_t index = 0; index < GetPageCount(); ++index) {
        if (DocumentTab* tab = tab_at(index)) {
            open.push_back(tab);
        }
    }
    return open;
}

DocumentTab& Tabs::start(Document document) {
    return add(std::move(document), 0);
}

void Tabs::finish_typing() {
    for (DocumentTab* tab : document_tabs()) {
        tab->current_view().finish_typing();
    }
}

DocumentTab& Tabs::add(Document document, int revision) {
    auto* tab = new DocumentTab(
        this, library_, std::move(document), revision,
        {.changed = [this] { announce(); },
         .refused = [this](const std::string& why) { listeners_.notify(why, Tone::problem); },
         .informed = [this](const std::string& news) { listeners_.notify(news, Tone::news); }});
    AddPage(tab, tab_text(tab->document()), true);
    tab->CallAfter(&DocumentTab::take_focus);
    announce();
    return *tab;
}

void Tabs::show_start_page() {
    for (std::size_t index = 0; index < GetPageCount(); ++index) {
        if (tab_at(index) == nullptr) {
            SetSelection(index);
            return;
        }
    }
    InsertPage(0, make_start_page(this, library_), L"Start", true);
    announce();
}

void Tabs::show_panes(const Panes& panes) {
    const int height = panes.shows(Pane::tabs) ? GetCharHeight() + FromDIP(7) : 0;
    if (height != GetTabCtrlHeight()) {
        SetTabCtrlHeight(height);
    }
    if (DocumentTab* tab = current()) {
        tab->show_panes(panes);
    }
}

void Tabs::save(DocumentTab& tab, SaveAs as) {
    tab.refuse_unfinished();
    OpenDocument& document = tab.document();
    const std::optional<Entry> before = document.entry_in(library_);
    const bool was_binned = document.revision() != 0 && !before;
    const Entry after = document.save(library_, as);
    autosave_.flush();
    note_recent(after.id);
    remember_tabs();
    for (DocumentTab* other : document_tabs()) {
        other->document().take_corrections(library_);
        if (other != &tab && after.kind < Kind::army) {
            other->take_saved_game();
        }
    }
    listeners_.saved();
    if (was_binned && as == SaveAs::itself) {
        listeners_.notify(
            fmt::format("It had been moved to the bin elsewhere, and is back in the library as {}.",
                        in_quotes(after.name)),
            Tone::news);
    }
    if (as == SaveAs::copy || !before || before->id == after.id) {
        return;
    }
    const std::string why = before->origin == Origin::starter ? "comes with Muster and stays as it was"
                                                              : "was changed elsewhere while you had it open";
    listeners_.notify(
        fmt::format("{} {}, so yours is saved as {}.", before->name, why, in_quotes(after.name)), Tone::news);
}

bool Tabs::settle(DocumentTab* tab) {
    if (tab == nullptr || !tab->document().history().is_modified()) {
        return true;
    }
    SetSelection(static_cast<std::size_t>(GetPageIndex(tab)));
    wxMessageDialog question(
        this, to_wx(fmt::format("Save the changes to {}?", in_quotes(title_of(tab->document().document())))),
        L"Unsaved changes", wxYES_NO | wxCANCEL | wxICON_WARNING);
    question.SetExtendedMessage(L"If you do not save them, they will be lost.");
    question.SetYesNoLabels(L"&Save", L"&Don't save");
    const int answer = question.ShowModal();
    if (answer == wxID_YES) {
        save(*tab);
    }
    return answer != wxID_CANCEL;
}

void Tabs::close_current() {
    finish_typing();
    if ((GetPageCount() == 1 && current() == nullptr) || !settle(current())) {
        return;
    }
    DeletePage(static_cast<std::size_t>(GetSelection()));
    autosave_.flush();
    if (GetPageCount() == 0) {
        show_start_page();
    }
    announce();
}

bool Tabs::settle_all() {
    for (std::size_t index = 0; index < GetPageCount(); ++index) {
        if (!settle(tab_at(index))) {
            return false;
        }
    }
    return true;
}

void Tabs::remember(bool is_settled) {
    is_settled ? autosave_.let_go() : autosave_.flush();
    remember_tabs();
}

void Tabs::remember_tabs() {
    std::vector<std::string> ids;
    for (DocumentTab* tab : document_tabs()) {
        if (tab->document().revision() != 0) {
            ids.push_back(id_of(tab->document().document()));
        }
    }
    editor::remember(library_, recent_setting, join(recent_, " "));
    editor::remember(library_, open_tabs_setting, join(ids, " "));
    editor::remember(library_, front_tab_setting,
                     current() != nullptr ? id_of(current()->document().document()) : "");
}

void Tabs::recover() {
    std::vector<std::string> names;
    const Warnings warnings = autosave_.recover([&](const Unsaved& unsaved) -> const OpenDocument& {
        names.push_back(in_quotes(title_of(unsaved.document)));
        const std::string& id = id_of(unsaved.document);
        const std::optional<Entry> entry = unsaved.revision > 0 ? library_.find(id) : std::nullopt;
        if (!entry || entry->revision < unsaved.revision) {
            return start(unsaved.document).document();
        }
        for (std::size_t index = GetPageCount(); index-- > 0;) {
            if (DocumentTab* tab = tab_at(index); tab != nullptr && id_of(tab->document().document()) == id &&
                                                  !tab->document().history().is_modified()) {
                DeletePage(index);
            }
        }
        OpenDocument& document = add(library_.load(id, unsaved.revision), unsaved.revision).document();
        document.edit("Recovered changes", [&](Document& edited) { edited = unsaved.document; });
        return document;
    });
    const std::string news = fmt::format(
        "Muster did not close properly. Your unsaved changes to {} are back: save them, or close the tab to "
        "let them go.",
        join(names, ", "));
    if (!names.empty() || !warnings.empty()) {
        listeners_.notify(join_present({names.empty() ? "" : news, warnings_text(warnings)}, "\n"),
                          warnings.empty() ? Tone::news : Tone::problem);
    }
}

void Tabs::restore() {
    const std::vector<std::string> recent = recent_;
    try {
        for (const std::string& id : words(library_.setting(open_tabs_setting))) {
            if (library_.find(id)) {
                open(id);
            }
        }
        if (const std::string front = library_.setting(front_tab_setting); library_.find(front)) {
            open(front);
        }
    } catch (const Error& error) {
        listeners_.notify(error.what(), Tone::problem);
    }
    recent_ = recent;
    recover();
}

void Tabs::show_front_tab() {
    wxAuiTabCtrl* strip = nullptr;
    int place = 0;
    if (GetCurrentPage() == nullptr || !FindTab(GetCurrentPage(), &strip, &place) ||
        !strip->IsShownOnScreen()) {
        return;
    }
    // AUI would leave it cut off by the scroll buttons.
    int room = strip->GetSize().x - FromDIP(48);
    wxClientDC surface(strip);
    int first = place + 1;
    while (first > 0) {
        const wxAuiNotebookPage& page = strip->GetPage(static_cast<std::size_t>(first - 1));
        int width = 0;
        GetArtProvider()->GetTabSize(surface, strip, page.caption, page.bitmap, true,
                                     wxAUI_BUTTON_STATE_NORMAL, &width);
        room -= width;
        if (room < 0 && first <= place) {
            break;
        }
        --first;
    }
    const auto offset = std::clamp(static_cast<int>(strip->GetTabOffset()), first, place);
    strip->SetTabOffset(static_cast<std::size_t>(offset));
    strip->Refresh();
}

void Tabs::announce() {
    if (IsBeingDeleted()) {
        return;
    }
    for (std::size_t index = 0; index < GetPageCount(); ++index) {
        DocumentTab* tab = tab_at(index);
        if (tab != nullptr && GetPageText(index) != tab_text(tab->document())) {
            SetPageText(index, tab_text(tab->document()));
        }
    }
    show_front_tab();
    autosave_.note_change();
    listeners_.changed();
}

}  // namespace muster::editor
