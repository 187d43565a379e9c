#include "app/editor/widgets/cell_grid.h"

#include <wx/weakref.h>

#include "app/editor/widgets/clipboard.h"
#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster::editor {
namespace {

/// A menu rather than a drop-down editor, so that typing replaces the cell as it does in every other column.
void offer_choices(CellGrid& grid, const std::vector<std::string>& choices,
                   const std::function<void(const std::string&)>& take) {
    wxMenu menu;
    for (const std::string& choice : choices) {
        menu.Append(wxID_HIGHEST + static_cast<int>(menu.GetMenuItemCount()), to_wx(choice));
    }
    const wxRect cell = grid.CellToRect(grid.GetGridCursorCoords());
    const int id = grid.GetGridWindow()->GetPopupMenuSelectionFromUser(
        menu, grid.CalcScrolledPosition(cell.GetBottomLeft()));
    if (id != wxID_NONE) {
        take(choices.at(static_cast<std::size_t>(id - wxID_HIGHEST)));
    }
}

}  // namespace

CellGrid::CellGrid(wxWindow* parent, std::string_view name, std::vector<Column> columns, Listener on_edit,
                   Listener on_paste)
    : wxGrid(parent, wxID_ANY, wxDefaultPosition, roomy_size, wxWANTS_CHARS | wxBORDER_THEME, to_wx(name)),
      columns_(std::move(columns)),
      on_edit_(std::move(on_edit)),
      on_paste_(on_paste ? std::move(on_paste) : on_edit_) {
    CreateGrid(0, static_cast<int>(columns_.size()));
    SetMinSize(FromDIP(wxSize(200, 120)));
    HideRowLabels();
    DisableDragRowSize();
    SetDefaultCellFitMode(wxGridFitMode::Ellipsize());
    SetDefaultCellAlignment(wxALIGN_LEFT, wxALIGN_CENTRE);
    SetColLabelAlignment(wxALIGN_LEFT, wxALIGN_CENTRE);
    SetColLabelSize(GetCharHeight() + FromDIP(8));
    SetDefaultRowSize(GetCharHeight() + FromDIP(8));
    SetLabelFont(smaller(GetFont().Bold(), 0.9F));
    SetGridLineColour(colours::line());
    SetTabBehaviour(Tab_Leave);
    set_out_columns();

    // The cell is vetoed back to what it held, and shows the new value only if the document takes it.
    Bind(wxEVT_GRID_CELL_CHANGING, [this](wxGridEvent& event) {
        event.Veto();
        on_edit_(static_cast<std::size_t>(event.GetRow()), static_cast<std::size_t>(event.GetCol()),
                 clean_text(from_wx(event.GetString())));
    });
    const auto choose = [this] {
        const Column& column = columns_.at(static_cast<std::size_t>(GetGridCursorCol()));
        if (!column.choices.empty() && IsEditable()) {
            offer_choices(*this, column.choices, [this](const std::string& text) { report(on_edit_, text); });
        }
        return !column.choices.empty();
    };
    Bind(wxEVT_GRID_CELL_LEFT_CLICK, [this, choose](wxGridEvent& event) {
        const bool is_current = GetGridCursorCoords() == wxGridCellCoords(event.GetRow(), event.GetCol());
        event.Skip(!is_current || !choose());
    });
    Bind(wxEVT_KEY_DOWN, [this, choose](wxKeyEvent& event) {
        if (event.AltDown() && event.GetKeyCode() == WXK_DOWN && current_row()) {
            choose();
        } else {
            on_key(event);
        }
    });
    if (std::ranges::count(columns_, true, &Column::editable) == 1) {
        keep_to_column(index_of(columns_, true, &Column::editable));
    }
    Bind(wxEVT_GRID_EDITOR_CREATED,
         [this](wxGridEditorCreatedEvent& event) { close_editor_promptly(event.GetWindow()); });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        fit_columns();
    });
}

void CellGrid::set_out_columns() {
    int index = 0;
    for (const Column& column : columns_) {
        auto* look = new wxGridCellAttr;
        look->SetReadOnly(!column.editable);
        if (!column.editable) {
            look->SetBackgroundColour(colours::panel());
        }
        SetColAttr(index, look);
        SetColLabelValue(index, to_wx(column.heading));
        SetColSize(index++, FromDIP(column.width));
    }
}

void CellGrid::show_columns(std::vector<Column> columns) {
    const auto headings = [](const std::vector<Column>& all) { return mapped(all, &Column::heading); };
    const bool is_same = headings(columns_) == headings(columns);
    columns_ = std::move(columns);
    if (is_same) {
        return;
    }
    const wxGridUpdateLocker quietly(this);
    const int more = static_cast<int>(columns_.size()) - GetNumberCols();
    if (more != 0) {
        more > 0 ? AppendCols(more) : DeleteCols(0, -more);
    }
    rows_.clear();
    set_out_columns();
    fit_columns();
}

void CellGrid::keep_to_column(std::size_t column) {
    Bind(wxEVT_GRID_SELECT_CELL, [this, column](wxGridEvent& event) {
        event.Skip();
        if (event.GetCol() != static_cast<int>(column)) {
            CallAfter([this, column, row = static_cast<std::size_t>(event.GetRow())] { go_to(row, column); });
        }
    });
    Bind(wxEVT_GRID_TABBING, [this](wxGridEvent& event) {
        finish_typing();
        Navigate(event.ShiftDown() ? wxNavigationKeyEvent::IsBackward : wxNavigationKeyEvent::IsForward);
    });
}

void CellGrid::close_editor_promptly(wxWindow* editor) {
    editor->GetEventHandler()->Bind(wxEVT_KILL_FOCUS, [this, editor](wxFocusEvent&) {
        CallAfter([this, kept = wxWeakRef<wxWindow>(editor)] {
            if (kept != nullptr && !kept->HasFocus()) {
                finish_typing();
            }
        });
    });
    editor->GetEventHandler()->Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) {
        if (event.GetKeyCode() != WXK_ESCAPE) {
            event.Skip();
            return;
        }
        wxGridCellEditorPtr(GetDefaultEditor())->Reset();
        finish_typing();
    });
}

void CellGrid::on_key(wxKeyEvent& event) {
    const int key = IsCellEditControlEnabled() ? WXK_NONE : event.GetKeyCode();
    if (!event.HasModifiers() && (key == WXK_DELETE || key == WXK_BACK)) {
        report(on_edit_, "");
    } else if (event.GetModifiers() == wxMOD_CONTROL && key == 'V') {
        paste();
    } else if (event.GetModifiers() == wxMOD_CONTROL && key == 'C') {
        copy();
    } else {
        event.Skip();
    }
}

void CellGrid::report(const Listener& listener, const std::string& text) {
    if (current_row() && CanEnableCellControl()) {
        listener(*current_row(), static_cast<std::size_t>(GetGridCursorCol()), text);
    }
}

std::function<void()> CellGrid::action_for(Action action) {
    if (action == Action::copy || action == Action::paste) {
        return [this, action] { action == Action::copy ? copy() : paste(); };
    }
    return {};
}

void CellGrid::copy() {
    if (!current_row()) {
        return;
    }
    const wxGridBlocks blocks = GetSelectedBlocks();
    const wxGridBlockCoords block = blocks.begin() != blocks.end()
                                        ? *blocks.begin()
                                        : wxGridBlockCoords(GetGridCursorRow(), GetGridCursorCol(),
                                                            GetGridCursorRow(), GetGridCursorCol());
    std::vector<std::string> lines;
    for (int row = block.GetTopRow(); row <= block.GetBottomRow(); ++row) {
        const std::vector<std::string>& cells = rows_.at(static_cast<std::size_t>(row)).cells;
        lines.push_back(join(
            std::vector(cells.begin() + block.GetLeftCol(), cells.begin() + block.GetRightCol() + 1), "\t"));
    }
    set_clipboard(join(lines, "\n"));
}

void CellGrid::paste() {
    report(on_paste_, clipboard_text());
}

void CellGrid::show(std::vector<Row> rows) {
    const wxGridUpdateLocker quietly(this);
    const int count = static_cast<int>(rows.size());
    if (count > GetNumberRows()) {
        AppendRows(count - GetNumberRows());
    } else if (count < GetNumberRows()) {
        DeleteRows(count, GetNumberRows() - count);
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (index < rows_.size() && rows_[index] == rows[index]) {
            continue;
        }
        auto* look = new wxGridCellAttr;
        look->SetTextColour(rows[index].colour);
        look->SetFont(rows[index].bold ? GetDefaultCellFont().Bold() : GetDefaultCellFont());
        SetRowAttr(static_cast<int>(index), look);
        int column = 0;
        for (const std::string& cell : rows[index].cells) {
            GetTable()->SetValue(static_cast<int>(index), column++, to_wx(cell));
        }
    }
    rows_ = std::move(rows);
    if (count > 0 &&
        (!current_row() || !columns_.at(static_cast<std::size_t>(GetGridCursorCol())).editable)) {
        go_to(current_row().value_or(0), index_of(columns_, true, &Column::editable));
    }
}

std::optional<std::size_t> CellGrid::current_row() const {
    const int row = GetGridCursorRow();
    return row >= 0 && row < GetNumberRows() ? std::optional(static_cast<std::size_t>(row)) : std::nullopt;
}

void CellGrid::go_to(std::size_t row, std::optional<std::size_t> column) {
    if (row < rows_.size()) {
        ClearSelection();
        GoToCell(static_cast<int>(row), column ? static_cast<int>(*column) : std::max(0, GetGridCursorCol()));
    }
}

void CellGrid::on_move(std::function<void()> action) {
    // The event comes before the cursor moves.
    Bind(wxEVT_GRID_SELECT_CELL, [this, action = std::move(action)](wxGridEvent& event) {
        event.Skip();
        CallAfter(action);
    });
}

void CellGrid::fit_columns() {
    const auto growing = std::ranges::find(columns_, true, &Column::grows);
    if (growing == columns_.end()) {
        return;
    }
    const int index = static_cast<int>(growing - columns_.begin());
    int spare = GetSize().x - FromDIP(22);
    for (int column = 0; column < GetNumberCols(); ++column) {
        spare -= column == index ? 0 : GetColSize(column);
    }
    SetColSize(index, std::max(spare, FromDIP(growing->width)));
}

}  // namespace muster::editor
