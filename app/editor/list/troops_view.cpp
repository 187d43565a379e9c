#include "app/editor/list/troops_view.h"

#include "app/editor/list/list_dialogs.h"
#include "app/editor/parts/limit_dialog.h"
#include "app/jobs/transfer.h"
#include "importers/sheets/troop_grid.h"
#include "model/core/lookup.h"
#include "model/lists/list_edits.h"
#include "templates/wording/phrases.h"

namespace muster::editor {
namespace {

using sheets::TroopCell;

int width_of(const sheets::GridColumn& column) {
    using sheets::BookHeading;
    constexpr std::array<int, names_of<TroopCell>.size()> widths{160, 70, 44, 74, 48, 80, 58, 50, 38,
                                                                 38,  46, 70, 72, 62, 62, 54, 50, 200};
    if (const auto* cell = std::get_if<TroopCell>(&column.holds)) {
        return widths.at(place_of(*cell));
    }
    const auto* heading = std::get_if<sheets::BookHeading>(&column.holds);
    if (heading != nullptr && contains(std::array{BookHeading::troop, BookHeading::special_rules,
                                                  BookHeading::options, BookHeading::group},
                                       *heading)) {
        return *heading == BookHeading::group ? 100 : 170;
    }
    return std::clamp(16 + 7 * static_cast<int>(code_points(column.heading).size()),
                      heading != nullptr ? 66 : 44, 130);
}

std::vector<CellGrid::Column> troop_columns(const sheets::TroopGrid& grid) {
    return mapped(grid.columns(), [&](const sheets::GridColumn& column) {
        return CellGrid::Column{column.heading, width_of(column), true, column.choices,
                                &column == &grid.columns().back()};
    });
}

template <class T>
void erase_at(std::vector<T>& items, std::size_t index) {
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace

TroopsView::TroopsView(wxWindow* parent, OpenDocument& document, Library& library)
    : View(parent),
      document_(document),
      library_(library),
      rules_(rules_to_show(library, library.sources(), &list())),
      grid_(new CellGrid(this, "Troops", troop_columns({list(), *rules_}),
                         std::bind_front(&TroopsView::type_in, this),
                         std::bind_front(&TroopsView::paste, this))) {
    grid_->on_move([this] { show_upgrades(); });
    const auto shift = [this](int step) {
        edit_troop("Change column",
                   [&](ArmyList& edited, std::size_t troop) { shift_column(edited.troops[troop], step); });
    };
    grid_->Bind(wxEVT_CHAR_HOOK, [this, shift](wxKeyEvent& event) {
        const int key = event.GetKeyCode();
        if (event.GetModifiers() == wxMOD_ALT && for_columns_.front()->IsShown() &&
            (key == WXK_LEFT || key == WXK_RIGHT)) {
            shift(key == WXK_LEFT ? -1 : 1);
        } else if (event.GetModifiers() == wxMOD_CONTROL && key == WXK_RETURN) {
            add_troop();
        } else if (event.GetModifiers() == wxMOD_CONTROL && key == WXK_DELETE) {
            edit_troop("Remove troop", remove_troop);
        } else {
            event.Skip();
        }
    });

    Box buttons(wxHORIZONTAL);
    const auto add_button = [&](std::string_view text, const wchar_t* tip, std::function<void()> action) {
        wxButton* control = button(this, text, std::move(action));
        control->SetToolTip(tip);
        buttons.add(control);
        return control;
    };
    add_button("Add troop", L"Ctrl+Enter", [this] { add_troop(); });
    add_button("Remove troop", L"Ctrl+Delete", [this] { edit_troop("Remove troop", remove_troop); });
    for_columns_ = {add_button("‹ Column", L"Towards required (Alt+Left)", [shift] { shift(-1); }),
                    add_button("Column ›", L"Towards special (Alt+Right)", [shift] { shift(1); })};
    rules_choice_ = new ChoiceInput(this, "Points under", [this](const std::string& id) {
        rules_ = library_.sources().ruleset(id);
        refresh();
    });
    rules_choice_->SetMinSize({FromDIP(220), -1});
    rules_choice_->SetToolTip(
        L"A cost typed under Points is for this ruleset. Left empty, the ruleset works it out.");
    buttons.space().add("Points under", rules_choice_);

    upgrades_ = new ItemList(this, "Upgrades", "Add upgrade…",
                             {.add = [this] { change_upgrade({}); },
                              .change = [this](std::size_t index) { change_upgrade(index); },
                              .remove =
                                  [this](std::size_t index) {
                                      edit_troop("Remove upgrade", [&](ArmyList& edited, std::size_t troop) {
                                          erase_at(edited.troops[troop].upgrades, index);
                                      });
                                  }});
    limits_ = new ItemList(this, "Limits", "Add limit…",
                           {.add = [this] { change_limit({}); },
                            .change = [this](std::size_t index) { change_limit(index); },
                            .remove =
                                [this](std::size_t index) {
                                    document_.edit_as<ArmyList>("Remove limit", [&](ArmyList& edited) {
                                        erase_at(edited.limits, index);
                                    });
                                }});
    Box(wxVERTICAL)
        .add(grid_, 2)
        .add(buttons)
        .add(Box(wxHORIZONTAL).add(upgrades_, 2).add(limits_, 3), 1)
        .fill(this);
}

void TroopsView::refresh() {
    rules_choice_->show(options_of(library_.search({Kind::ruleset})), rules_->id);
    // Its ruleset may have been changed in another tab.
    if (const std::optional<Entry> entry = library_.find(rules_->id);
        entry && std::exchange(rules_revision_, entry->revision) != entry->revision) {
        const Snapshot<Ruleset> newest = library_.usable<Ruleset>(entry->id);
        rules_ = newest ? newest : rules_;
    }
    const sheets::TroopGrid cells(list(), *rules_);
    grid_->show_columns(troop_columns(cells));
    // A book's table is wider than the window.
    grid_->FreezeTo(0, cells.is_from_a_book() ? 1 : 0);
    for (wxButton* control : for_columns_) {
        if (control->Show(!cells.is_from_a_book() || list().keeps_columns)) {
            Layout();
        }
    }
    std::vector<CellGrid::Row> rows;
    for (const Troop& troop : list().troops) {
        CellGrid::Row& row = rows.emplace_back(CellGrid::Row{cells.row(list(), troop)});
        if (std::ranges::count(document_.findings(), troop.id, &Finding::troop) > 0) {
            row.colour = colours::problem();
            row.bold = true;
        }
    }
    grid_->show(std::move(rows));
    std::vector<std::string> sentences;
    for (const Limit& limit : list().limits) {
        sentences.push_back(sentence(limit) + (limit.severity == Severity::warning ? " Advice only." : ""));
    }
    limits_->show("Proportions and other limits", sentences);
    show_upgrades();
}

void TroopsView::point_at(const Finding& finding) {
    grid_->go_to(index_of(list().troops, finding.troop, &Troop::id));
    if (const Limit* limit = finding.flaw ? flawed_limit(list(), *finding.flaw) : nullptr) {
        limits_->select(static_cast<std::size_t>(limit - list().limits.data()));
    }
}

std::function<void()> TroopsView::action_for(Action action) {
    if (action == Action::move_up || action == Action::move_down) {
        return [this, action] { move_troop(action == Action::move_up ? -1 : 1); };
    }
    return grid_->action_for(action);
}

void TroopsView::edit_troop(const std::string& name,
                            const std::function<void(ArmyList&, std::size_t)>& change) {
    finish_typing();
    if (const std::optional<std::size_t> troop = grid_->current_row()) {
        document_.edit_as<ArmyList>(name, [&](ArmyList& edited) { change(edited, *troop); });
    }
}

void TroopsView::type_in(std::size_t row, std::size_t column, const std::string& text) {
    const sheets::TroopGrid cells(list(), *rules_);
    document_.edit_as<ArmyList>("Change " + fold(cells.columns().at(column).heading),
                                [&](ArmyList& edited) { cells.set(edited, row, column, text); });
}

void TroopsView::paste(std::size_t row, std::size_t column, const std::string& text) {
    Warnings warnings;
    document_.edit_as<ArmyList>("Paste", [&](ArmyList& edited) {
        Warnings own;
        sheets::TroopGrid(edited, *rules_).paste(edited, row, column, text, own);
        warnings = std::move(own);
    });
    document_.tell(warnings);
}

void TroopsView::add_troop() {
    finish_typing();
    const std::size_t place = grid_->current_row() ? *grid_->current_row() + 1 : 0;
    document_.edit_as<ArmyList>("Add troop", [&](ArmyList& edited) { insert_troop(edited, place); });
    grid_->go_to(place, 0);
    grid_->SetFocus();
}

void TroopsView::move_troop(int step) {
    const std::ptrdiff_t other = static_cast<std::ptrdiff_t>(grid_->current_row().value_or(0)) + step;
    if (other < 0 || other >= std::ssize(list().troops)) {
        return;
    }
    const auto place = static_cast<std::size_t>(other);
    edit_troop("Move troop", [&](ArmyList& edited, std::size_t troop) {
        std::swap(edited.troops[troop], edited.troops[place]);
    });
    grid_->go_to(place);
}

void TroopsView::change_upgrade(std::optional<std::size_t> index) {
    finish_typing();
    if (!grid_->current_row()) {
        return;
    }
    const Troop& troop = list().troops.at(*grid_->current_row());
    if (const auto changed =
            ask_upgrade(this, troop, index ? troop.upgrades.at(*index) : Upgrade(), *rules_)) {
        edit_troop(index ? "Change upgrade" : "Add upgrade",
                   [&](ArmyList& edited, std::size_t row) { edited.troops[row] = *changed; });
    }
}

void TroopsView::change_limit(std::optional<std::size_t> index) {
    finish_typing();
    if (const auto limit =
            ask_limit(this, list(), index ? list().limits.at(*index) : Limit{.amount = Decimal(2)})) {
        document_.edit_as<ArmyList>(index ? "Change limit" : "Add limit",
                                    [&](ArmyList& edited) { put_limit(edited, *limit); });
    }
}

void TroopsView::show_upgrades() {
    const std::optional<std::size_t> row = grid_->current_row();
    const Troop troop = row && *row < list().troops.size() ? list().troops[*row] : Troop();
    const std::vector<std::string> lines = mapped(
        troop.upgrades, [&](const Upgrade& upgrade) { return upgrade_text(troop, upgrade, rules_.get()); });
    upgrades_->show(join_present({"Upgrades", troop.name}, " for "), lines);
}

}  // namespace muster::editor
