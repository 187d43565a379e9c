#include "app/editor/document_tab.h"

#include <fmt/core.h>

#include "app/editor/army/army_builder.h"
#include "app/editor/club/collection_view.h"
#include "app/editor/club/night_view.h"
#include "app/editor/dialogs.h"
#include "app/editor/field/briefing_view.h"
#include "app/editor/field/details_view.h"
#include "app/editor/field/field_view.h"
#include "app/editor/list/list_details.h"
#include "app/editor/list/list_view.h"
#include "app/editor/list/troops_view.h"
#include "app/editor/play/playtest_view.h"
#include "app/editor/print/print_view.h"
#include "app/editor/rules/rules_view.h"
#include "model/scenarios/scenario_edits.h"

namespace muster::editor {
namespace {

/// In a scenario the field comes first, then each side's builder.
constexpr std::size_t first_side_page = 1;
/// In a list the cards come first, then the grid.
constexpr std::size_t troops_page = 1;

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
                 .refused = listeners.refused}),
      views_(new wxNotebook(this, wxID_ANY, wxDefaultPosition, roomy_size, 0, L"Views")) {
    views_->SetMinSize({1, 1});
    add_views(library);
    Box(wxVERTICAL).add(views_, 1).fill(this, 0);
    views_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGING, [this](wxBookCtrlEvent& event) {
        const std::optional<std::size_t> viewer = document_.viewer();
        const auto page = static_cast<std::size_t>(event.GetSelection());
        if (viewer && !IsBeingDeleted() && page != 0 && page != first_side_page + *viewer) {
            event.Veto();
            document_.refuse("That page may show the other side's secrets. View as the umpire to open it.");
        }
    });
    views_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent&) {
        if (IsBeingDeleted()) {
            return;
        }
        refresh();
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
    if (kind == Kind::list) {
        views_->AddPage(new ListView(views_, document_, library), L"List");
        views_->AddPage(new TroopsView(views_, document_, library), L"Edit troops");
        views_->AddPage(new ListDetails(views_, document_, library), L"Details");
    } else if (kind == Kind::ruleset) {
        views_->AddPage(new RulesView(views_, document_, library), L"Values and tables");
    } else if (kind == Kind::army) {
        views_->AddPage(new ArmyBuilder(views_, ArmySlot(document_, std::nullopt), library), L"Army");
    } else if (kind == Kind::collection) {
        views_->AddPage(new CollectionView(views_, document_, library), L"Figures");
    } else if (kind == Kind::night) {
        views_->AddPage(new NightView(views_, document_, library), L"Night");
    } else {
        views_->AddPage(new FieldView(views_, document_, library), L"Field");
        for (const std::size_t side : {0U, 1U}) {
            views_->AddPage(new ArmyBuilder(views_, ArmySlot(document_, side), library,
                                            [this, &library, side] { change_army(library, side); }),
                            L"Side");
        }
        views_->AddPage(new DetailsView(views_, document_), L"Details");
        views_->AddPage(new BriefingView(views_, document_), L"Rules and briefings");
        views_->AddPage(new PlaytestView(views_, document_, library), L"Playtest");
    }
    print_ = new PrintView(views_, document_, library);
    views_->AddPage(print_, kind == Kind::ruleset ? L"Quick reference" : L"Print");
}

void DocumentTab::change_army(Library& library, std::size_t side) {
    if (const std::optional<Army> army = ask_side_army(this, library, document_.scenario(), side)) {
        document_.edit_scenario("Change army", [&](Scenario& scenario) { set_army(scenario, side, *army); });
    }
}

PrintOptions DocumentTab::print_options() const {
    PrintOptions options = print_->options();
    if (const std::optional<std::size_t> viewer = document_.viewer(); viewer && viewer != options.side) {
        options.side = viewer;
        options.command.clear();
    }
    return options;
}

void DocumentTab::point_at(const Finding& finding) {
    if (kind_of(document_.document()) == Kind::list) {
        turn_to(troops_page);
        current_view().point_at(finding);
        return;
    }
    const bool stays_on_field = finding.on_field || (views_->GetSelection() == 0 && !finding.units.empty());
    turn_to(finding.side && !stays_on_field ? first_side_page + *finding.side : 0);
    current_view().point_at(finding);
}

void DocumentTab::advance_view(bool forward) {
    views_->AdvanceSelection(forward);
    take_focus();
}

void DocumentTab::take_focus() {
    // Giving the keyboard to a hidden tab would bring it to the front.
    if (IsShown()) {
        current_view().take_focus();
    }
}

void DocumentTab::turn_to(std::size_t page) {
    if (views_->GetSelection() == static_cast<int>(page)) {
        return;
    }
    views_->ChangeSelection(page);
    refresh();
}

void DocumentTab::refresh() {
    if (const auto* scenario = std::get_if<Scenario>(&document_.document())) {
        for (const std::size_t side : {0U, 1U}) {
            const wxString name =
                to_wx(fmt::format("{}: {}", side == 0 ? 'A' : 'B', scenario->sides.at(side).name));
            views_->SetPageText(first_side_page + side, name.length() > 36 ? name.Left(35) + L"…" : name);
        }
    }
    current_view().refresh();
}

View& DocumentTab::current_view() const {
    return dynamic_cast<View&>(*views_->GetCurrentPage());
}

}  // namespace muster::editor
