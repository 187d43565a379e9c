#include "app/editor/widgets/row_list.h"

#include "model/core/lookup.h"

namespace muster::editor {

RowList::RowList(wxWindow* parent, std::string_view name, std::vector<Column> columns, long style,
                 std::function<void()> on_pick)
    : wxListCtrl(parent, wxID_ANY, wxDefaultPosition, wxSize(300, 200), wxLC_REPORT | wxBORDER_THEME | style),
      columns_(std::move(columns)),
      on_pick_(std::move(on_pick)) {
    SetName(to_wx(name));
    // wxMSW leaves the room under the rows to the control, which does not paint it under Wine.
    SetBackgroundStyle(wxBG_STYLE_ERASE);
    SetMinSize(FromDIP(wxSize(120, 48)));
    for (const Column& column : columns_) {
        AppendColumn(to_wx(column.heading), column.align, FromDIP(column.width));
    }
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        fit_columns();
        Refresh();
    });
    for (const auto& type : {wxEVT_LIST_ITEM_SELECTED, wxEVT_LIST_ITEM_DESELECTED}) {
        Bind(type, [this](wxListEvent&) { report_pick(); });
    }
    // A row that is cut short shows whole in a tooltip.
    Bind(wxEVT_MOTION, [this](wxMouseEvent& event) {
        event.Skip();
        const std::optional<std::size_t> row = row_under(event);
        const int column = stretchy_column();
        const wxString text = row ? GetItemText(static_cast<long>(*row), column) : wxString();
        const wxString tip = GetTextExtent(text).x + FromDIP(8) > GetColumnWidth(column) ? text : wxString();
        if (GetToolTipText() != tip) {
            SetToolTip(tip);
        }
    });
    Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) {
        event.Skip();
        report_pick();
    });
}

// One change of selection comes as several events, so the report waits until they are over.
void RowList::report_pick() {
    if (!silent_) {
        CallAfter(on_pick_);
    }
}

void RowList::show_badges() {
    wxVector<wxBitmapBundle> icons;
    for (int badge = 0; badge <= static_cast<int>(Badge::chosen); ++badge) {
        icons.push_back(badge_icon(*this, static_cast<Badge>(badge)));
    }
    SetSmallImages(icons);
    has_badges_ = true;
}

void RowList::show(std::vector<Row> rows) {
    silent_ = true;
    while (GetItemCount() > std::ssize(rows)) {
        DeleteItem(GetItemCount() - 1);
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto item = static_cast<long>(index);
        if (index < rows_.size() && rows_[index] == rows[index]) {
            continue;
        }
        const int image = has_badges_ ? static_cast<int>(rows[index].badge) : rows[index].image;
        if (item == GetItemCount()) {
            InsertItem(item, wxString(), image);
        }
        int column = 0;
        for (const std::string& cell : rows[index].cells) {
            SetItem(item, column++, to_wx(cell));
        }
        SetItemImage(item, image);
        SetItemTextColour(item, rows[index].colour);
        SetItemFont(item, rows[index].heading ? GetFont().Bold() : GetFont());
        SetItemBackgroundColour(item, rows[index].heading ? colours::panel() : colours::paper());
    }
    rows_ = std::move(rows);
    silent_ = false;
}

std::vector<std::size_t> RowList::selection() const {
    std::vector<std::size_t> rows;
    for (long item = -1; (item = GetNextItem(item, wxLIST_NEXT_ALL, wxLIST_STATE_SELECTED)) != -1;) {
        rows.push_back(static_cast<std::size_t>(item));
    }
    return rows;
}

std::optional<std::size_t> RowList::first_selected() const {
    const std::vector<std::size_t> rows = selection();
    return rows.empty() ? std::nullopt : std::optional(rows.front());
}

void RowList::select(const std::vector<std::size_t>& rows) {
    if (rows == selection()) {
        return;
    }
    silent_ = true;
    for (long item = 0; item < GetItemCount(); ++item) {
        SetItemState(item, contains(rows, static_cast<std::size_t>(item)) ? wxLIST_STATE_SELECTED : 0,
                     wxLIST_STATE_SELECTED);
    }
    if (!rows.empty()) {
        SetItemState(static_cast<long>(rows.front()), wxLIST_STATE_FOCUSED, wxLIST_STATE_FOCUSED);
        EnsureVisible(static_cast<long>(rows.front()));
    }
    silent_ = false;
}

void RowList::on_delete(std::function<void()> action) {
    Bind(wxEVT_LIST_KEY_DOWN, [action = std::move(action)](wxListEvent& event) {
        if (event.GetKeyCode() == WXK_DELETE || event.GetKeyCode() == WXK_BACK) {
            action();
        } else {
            event.Skip();
        }
    });
}

// wx's own drag event never comes if the pointer leaves the list quickly.
void RowList::on_drag(std::function<void(std::size_t)> action) {
    Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) {
        event.Skip();
        pressed_row_ = row_under(event);
        pressed_at_ = event.GetPosition();
    });
    Bind(wxEVT_MOTION, [this, action = std::move(action)](wxMouseEvent& event) {
        event.Skip();
        const wxPoint moved = event.GetPosition() - pressed_at_;
        if (!event.LeftIsDown()) {
            pressed_row_.reset();
        }
        if (pressed_row_ && std::abs(moved.x) + std::abs(moved.y) > FromDIP(8)) {
            action(std::exchange(pressed_row_, std::nullopt).value());
        }
    });
}

std::optional<std::size_t> RowList::row_under(const wxMouseEvent& event) const {
    for (long item = GetTopItem(); item < GetItemCount() && item <= GetTopItem() + GetCountPerPage();
         ++item) {
        wxRect area;
        if (GetItemRect(item, area) && area.Contains(event.GetPosition())) {
            return static_cast<std::size_t>(item);
        }
    }
    return std::nullopt;
}

int RowList::stretchy_column() const {
    return static_cast<int>(index_of(columns_, 0, &Column::width));
}

int RowList::fixed_width() const {
    return sum_over(columns_, [this](const Column& column) { return FromDIP(column.width); });
}

void RowList::fit_columns() {
    const int scroll_bar =
        std::max(FromDIP(18), wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this) + GetWindowBorderSize().x);
    SetColumnWidth(stretchy_column(), std::max(GetSize().x - scroll_bar - fixed_width(), FromDIP(40)));
}

std::vector<RowList::Row> rows_of(const std::vector<std::string>& lines) {
    return mapped(lines, [](const std::string& line) { return RowList::Row{{line}}; });
}

}  // namespace muster::editor
