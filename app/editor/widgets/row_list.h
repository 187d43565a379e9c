// A list of rows in columns, refreshed in place so that it keeps its scroll position.
#pragma once

#include <wx/listctrl.h>

#include <optional>

#include "app/editor/widgets/badges.h"
#include "app/editor/widgets/controls.h"

namespace muster::editor {

class RowList final : public wxListCtrl {
public:
    struct Column {
        std::string heading;
        /// 0 for the one column that takes the rest of the width.
        int width = 0;
        wxListColumnFormat align = wxLIST_FORMAT_LEFT;
    };

    struct Row {
        std::vector<std::string> cells;
        wxColour colour = colours::text();
        int image = -1;
        /// Set off in bold, on a tint.
        bool heading = false;
        /// In place of an image, in a list that shows badges.
        Badge badge = Badge::none;

        bool operator==(const Row&) const = default;
    };

    /// `on_pick` is called when the user selects or clicks a row, and never for `select`.
    RowList(wxWindow* parent, std::string_view name, std::vector<Column> columns, long style,
            std::function<void()> on_pick);

    /// Leaves room for a badge before each row.
    void show_badges();
    void show(std::vector<Row> rows);

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

    [[nodiscard]] std::vector<std::size_t> selection() const;
    [[nodiscard]] std::optional<std::size_t> first_selected() const;
    void select(const std::vector<std::size_t>& rows);
    /// Called for Delete and Backspace.
    void on_delete(std::function<void()> action);
    /// Called with a row once the pointer has pulled away from it with the button down.
    void on_drag(std::function<void(std::size_t)> action);

    /// Of all the columns but the one that stretches.
    [[nodiscard]] int fixed_width() const;

private:
    [[nodiscard]] std::optional<std::size_t> row_under(const wxMouseEvent& event) const;
    [[nodiscard]] int stretchy_column() const;
    void fit_columns();
    void report_pick();

    std::vector<Column> columns_;
    std::vector<Row> rows_;
    std::function<void()> on_pick_;
    bool has_badges_ = false;
    bool silent_ = false;
    std::optional<std::size_t> pressed_row_;
    wxPoint pressed_at_;
};

/// For a list of one column.
std::vector<RowList::Row> rows_of(const std::vector<std::string>& lines);

}  // namespace muster::editor
