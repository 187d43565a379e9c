#include "app/editor/shell/document_tab.h"

#include <fmt/core.h>

#include "app/editor/army/army_builder.h"
#include "app/editor/army/catalogue_builder.h"
#include "app/editor/club/club_view.h"
#include "app/editor/club/collection_view.h"
#include "app/editor/club/night_view.h"
#include "app/editor/list/catalogue_view.h"
#include "app/editor/list/list_details.h"
#include "app/editor/list/list_view.h"
#include "app/editor/list/troops_view.h"
#include "app/editor/parts/parts_view.h"
#include "app/editor/platform/toolkit.h"
#include "app/editor/playtest/playtest_view.h"
#include "app/editor/print/print_view.h"
#include "app/editor/ruleset/rules_view.h"
#include "app/editor/scenario/briefing_view.h"
#include "app/editor/scenario/details_view.h"
#include "app/editor/scenario/field_view.h"
#include "app/editor/shell/new_document_dialogs.h"
#include "model/scenarios/scenario_edits.h"

namespace muster::editor {
namespace {

/// In a scenario the field comes first, then each side's builder.
constexpr std::size_t first_side_page = 1;
/// In a list the cards come first, then the grid.
constexpr std::size_t troops_page = 1;

View* new_builder(wxWindow* page, ArmySlot slot, Library& library,
                  const std::function<void()>& replace = {}) {
    if (is_from_catalogue(slot.army())) {
        return new CatalogueBuilder(page, slot, library, replace);
    }
    return new ArmyBuilder(page, slot, library, replace);
}

/// Whether a page has one kind of builder, and its army now needs the other.
bool is_wrong_builder(const View* view, const Document& document, std::size_t page) {
    const bool is_for_catalogue = dynamic_cast<const CatalogueBuilder*>(view) != nullptr;
    if (!is_for_catalogue && dynamic_cast<const ArmyBuilder*>(view) == nullptr) {
        return false;
    }
    const auto* scenario = std::get_if<Scenario>(&document);
    return is_for_catalogue !=
           is_from_catalogue(scenario != nullptr ? scenario->sides[both_sides.at(page - first_side_page)].army
                                                 : std::get<Army>(document));
}

Snapshot<Ruleset> rules_of(const Document& document) {
    if (const auto* army = std::get_if<Army>(&document)) {
        return army->rules;
    }
    const auto* scenario = std::get_if<Scenario>(&document);
    return scenario != nullptr ? scenario->rules : Snapshot<Ruleset>();
}

}  // namespace

DocumentTab::DocumentTab(wxWindow* parent, Library& library, Document document, int revision,
                         const OpenDocument::Listeners& listeners)
    : wxPanel(parent, wxID_ANY, wxDefaultPosition, roomy_size),
      document_(std::move(document), revision,
                {.changed =
                     [this, changed = listeners.changed] {
                         refresh();
                         changed();
                     },
                 .refused = listeners.refused,
                 .informed = listeners.informed}),
      changed_(listeners.changed),
      views_(new wxNotebook(this, wxID_ANY, wxDefaultPosition, roomy_size, 0, L"Views")) {
    views_->SetMinSize({1, 1});
    add_views(library);
    Box(wxVERTICAL).add(views_, 1).fill(this, 0);
    views_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGING, [this](wxBookCtrlEvent& event) {
        const std::optional<SideId> viewer = document_.viewer();
        const auto page = static_cast<std::size_t>(event.GetSelection());
        if (viewer && !IsBeingDeleted() && page != 0 && page != first_side_page + place_of(*viewer)) {
            event.Veto();
            document_.refuse("That page may show the other side's secrets. View as the umpire to open it.");
        }
    });
    views_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent&) {
        if (IsBeingDeleted()) {
            return;
        }
        refresh();
        changed_();
        // GTK hands the keyboard to a page's first control, where a stray key would replace a name.
        CallAfter([this] {
            if (FindFocus() != views_) {
                take_focus();
            }
        });
    });
    refresh();
}

void DocumentTab::add_views(Library& library) {
    const Kind kind = kind_of(document_.document());
    if (kind == Kind::list && !std::get<ArmyList>(document_.document()).catalogues.empty()) {
        add_view(L"List", "catalogues.md",
                 [&](wxWindow* page) { return new CatalogueView(page, document_, library); });
        add_view(L"Details", "editor.md#type-in-a-list",
                 [&](wxWindow* page) { return new ListDetails(page, document_, library); });
    } else if (kind == Kind::list) {
        add_view(L"List", "lists.md", [&](wxWindow* page) { return new ListView(page, document_, library); });
        add_view(L"Edit troops", "editor.md#type-in-a-list",
                 [&](wxWindow* page) { return new TroopsView(page, document_, library); });
        add_view(L"Details", "editor.md#type-in-a-list",
                 [&](wxWindow* page) { return new ListDetails(page, document_, library); });
        add_view(L"Every part", "own-game.md#the-forms",
                 [&](wxWindow* page) { return new PartsView(page, document_, library); });
    } else if (kind == Kind::ruleset) {
        add_view(L"Values and tables", "editor.md#make-house-rules",
                 [&](wxWindow* page) { return new RulesView(page, document_, library); });
        add_view(L"Every part", "own-game.md#the-forms",
                 [&](wxWindow* page) { return new PartsView(page, document_, library); });
    } else if (kind == Kind::army) {
        add_view(L"Army", "editor.md#build-an-army", [&](wxWindow* page) {
            return new_builder(page, ArmySlot(document_, std::nullopt), library);
        });
    } else if (kind == Kind::collection) {
        add_view(L"Figures", "club-nights.md#collections",
                 [&](wxWindow* page) { return new CollectionView(page, document_, library); });
    } else if (kind == Kind::club) {
        add_view(L"Club", "clubs.md", [&](wxWindow* page) { return new ClubView(page, document_, library); });
    } else if (kind == Kind::night) {
        add_view(L"Night", "club-nights.md#the-night",
                 [&](wxWindow* page) { return new NightView(page, document_, library); });
    } else {
        add_view(L"Field", "scenarios.md",
                 [&](wxWindow* page) { return new FieldView(page, document_, library); });
        for (const SideId side : both_sides) {
            add_view(L"Side", "editor.md#build-an-army", [this, &library, side](wxWindow* page) {
                return new_builder(page, ArmySlot(document_, side), library,
                                   [this, &library, side] { change_army(library, side); });
            });
        }
        add_view(L"Details", "guide-scenario.md",
                 [&](wxWindow* page) { return new DetailsView(page, document_); });
        add_view(L"Rules and briefings", "scenarios.md#special-rules",
                 [&](wxWindow* page) { return new BriefingView(page, document_); });
        add_view(L"Playtest", "playtest.md",
                 [&](wxWindow* page) { return new PlaytestView(page, document_, library); });
    }
    add_view(kind == Kind::ruleset ? L"Quick reference" : L"Print", "printing.md",
             [&](wxWindow* page) { return new PrintView(page, document_, library); });
}

void DocumentTab::add_view(const wxString& name, std::string manual, std::function<View*(wxWindow*)> make) {
    pages_.push_back({std::move(make), std::move(manual)});
    views_->AddPage(new wxPanel(views_, wxID_ANY, wxDefaultPosition, roomy_size), name);
}

View& DocumentTab::view_at(std::size_t place) const {
    Page& page = pages_.at(place);
    if (page.view == nullptr) {
        wxWindow* holder = views_->GetPage(place);
        page.view = page.make(holder);
        page.view->SetMinSize({1, 1});
        Box(wxVERTICAL).add(page.view, 1).fill(holder, 0);
        holder->Layout();
    }
    return *page.view;
}

void DocumentTab::change_army(Library& library, SideId side) {
    if (const std::optional<Army> army = ask_side_army(this, library, document_.scenario(), side)) {
        document_.edit_scenario("Change army", [&](Scenario& scenario) { set_army(scenario, side, *army); });
    }
}

PrintOptions DocumentTab::print_options() const {
    const PrintOptions options = dynamic_cast<PrintView&>(view_at(pages_.size() - 1)).options();
    return document_.viewer() && document_.viewer() != options.side ? print_options_for(document_.viewer())
                                                                    : options;
}

PrintOptions DocumentTab::print_options_for(std::optional<SideId> side) const {
    return dynamic_cast<PrintView&>(view_at(pages_.size() - 1)).options_for(side);
}

void DocumentTab::point_at(const Finding& finding) {
    if (kind_of(document_.document()) < Kind::army) {
        // The forms come last but for the paper.
        const std::size_t forms_page = pages_.size() - 2;
        const bool is_for_grid = kind_of(document_.document()) == Kind::list && !finding.troop.empty() &&
                                 views_->GetSelection() != static_cast<int>(forms_page);
        turn_to(is_for_grid ? troops_page : forms_page);
        current_view().point_at(finding);
        return;
    }
    const bool stays_on_field = finding.on_field || (views_->GetSelection() == 0 && !finding.units.empty());
    turn_to(finding.side && !stays_on_field ? first_side_page + place_of(*finding.side) : 0);
    current_view().point_at(finding);
}

void DocumentTab::advance_view(TabStep way) {
    views_->AdvanceSelection(way == TabStep::forward);
    take_focus();
}

void DocumentTab::take_focus() {
    // Giving the keyboard to a hidden tab would bring it to the front.
    if (IsShown()) {
        current_view().take_focus();
    }
}

void DocumentTab::show_panes(const Panes& panes) {
    panes.shows(Pane::tabs) ? show_notebook_tabs(views_) : hide_notebook_tabs(views_);
    current_view().show_panes(panes);
}

std::optional<SideId> DocumentTab::side_in_front() const {
    for (const SideId side : both_sides) {
        if (kind_of(document_.document()) == Kind::scenario &&
            static_cast<std::size_t>(views_->GetSelection()) == first_side_page + place_of(side)) {
            return side;
        }
    }
    return std::nullopt;
}

std::string DocumentTab::manual_page() const {
    return pages_.at(static_cast<std::size_t>(views_->GetSelection())).manual;
}

void DocumentTab::turn_to(std::size_t page) {
    if (views_->GetSelection() == static_cast<int>(page)) {
        return;
    }
    views_->ChangeSelection(page);
    refresh();
    changed_();
}

void DocumentTab::take_saved_game() {
    if (kind_of(document_.document()) < Kind::army) {
        refresh();
    }
}

void DocumentTab::refuse_unfinished() const {
    for (const Page& page : pages_) {
        if (page.view != nullptr) {
            page.view->refuse_unfinished();
        }
    }
}

/// An update or a restore can change the rules, which decide a view's columns, boxes and terrain.
void DocumentTab::drop_outdated_views() {
    const Snapshot<Ruleset> rules = rules_of(document_.document());
    const bool has_same_rules = std::exchange(rules_, rules) == rules;
    for (Page& page : pages_) {
        const auto place = static_cast<std::size_t>(&page - pages_.data());
        if (has_same_rules ? is_wrong_builder(page.view, document_.document(), place)
                           : page.view != nullptr && dynamic_cast<PrintView*>(page.view) == nullptr) {
            page.view->Hide();
            wxTheApp->ScheduleForDestruction(std::exchange(page.view, nullptr));
        }
    }
}

void DocumentTab::refresh() {
    drop_outdated_views();
    if (const auto* scenario = std::get_if<Scenario>(&document_.document())) {
        for (const SideId side : both_sides) {
            const wxString name = to_wx(fmt::format("{}: {}", side_letter(side), scenario->sides[side].name));
            const wxString shown = name.length() > 36 ? name.Left(35) + L"…" : name;
            if (views_->GetPageText(first_side_page + place_of(side)) != shown) {
                views_->SetPageText(first_side_page + place_of(side), shown);
                // Wine leaves the end of a row of tabs that has shrunk.
                views_->Refresh();
            }
        }
    }
    current_view().refresh();
}

View& DocumentTab::current_view() const {
    return view_at(static_cast<std::size_t>(views_->GetSelection()));
}

}  // namespace muster::editor
