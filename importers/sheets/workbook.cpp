#include "importers/sheets/workbook.h"

#include <fmt/core.h>

#include <charconv>
#include <map>
#include <set>

#include "importers/encoding.h"
#include "importers/sheets/rows.h"
#include "importers/xml/element.h"
#include "importers/xml/foreign.h"
#include "model/core/ceilings.h"
#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster::sheets {
namespace {

using pugi::xml_node;
using xml::attribute_called;
using xml::child_called;
using xml::children_called;

/// Row and column, from 0.
using Place = std::pair<int, int>;

constexpr int most_rows = 1 << 20;
constexpr int most_columns = 1024;

/// The cells of one sheet after another. A few bytes can stand for millions of them, so it counts what it is
/// given.
class Cells {
public:
    explicit Cells(const std::string& file) : file_(file) {}

    void put(Place place, const std::string& text) {
        if (text.empty()) {
            return;
        }
        if (place.first >= most_rows || place.second >= most_columns) {
            throw Error(fmt::format("A sheet has a cell past the limit of {} rows and {} columns.", most_rows,
                                    most_columns),
                        file_);
        }
        spend(text.size() + 64);
        cells_[place] = text;
    }

    void fill_down(Place top, int rows) {
        const auto found = cells_.find(top);
        for (int down = 1; found != cells_.end() && down < rows; ++down) {
            put({top.first + down, top.second}, found->second);
        }
    }

    void finish_tab(std::string_view name, bool is_hidden, std::vector<Tab>& tabs) {
        std::vector<std::vector<std::string>> rows;
        for (auto& [place, text] : cells_) {
            const auto row = static_cast<std::size_t>(place.first);
            const auto column = static_cast<std::size_t>(place.second);
            spend((row + 1 - rows.size()) * sizeof(std::vector<std::string>));
            rows.resize(row + 1);
            spend((column + 1 - rows[row].size()) * sizeof(std::string));
            rows[row].resize(column);
            rows[row].push_back(std::move(text));
        }
        cells_.clear();
        if (!rows.empty()) {
            tabs.push_back(
                {one_line(utf8(code_points(name))), decode_text(join_rows(rows), file_), is_hidden});
        }
    }

private:
    void spend(std::size_t bytes) {
        spent_ += bytes;
        if (spent_ > ceiling::file_bytes) {
            throw Error(fmt::format("The workbook's cells come to more than the limit of {} MB.",
                                    ceiling::file_bytes >> 20U),
                        file_);
        }
    }

    const std::string& file_;
    std::map<Place, std::string> cells_;
    std::size_t spent_ = 0;
};

/// Without the noise of binary fractions: 3.4999999999999996 is 3.5.
std::string number_text(std::string_view stored) {
    double number = 0;
    const auto [end, error] = std::from_chars(stored.data(), stored.data() + stored.size(), number);
    return error == std::errc() && end == stored.data() + stored.size() ? fmt::format("{:.12g}", number)
                                                                        : std::string(stored);
}

void gather_text(xml_node node, std::string& text) {
    for (const xml_node part : node.children()) {
        const std::string_view name = xml::local_name(part.name());
        if (part.type() != pugi::node_element) {
            text += part.value();
        } else if (!contains(names("annotation", "rPh"), name)) {
            text += contains(names("p", "s", "tab", "line-break"), name) ? " " : "";
            gather_text(part, text);
        }
    }
}

/// On one line, and without comments or guides to pronunciation.
std::string text_in(xml_node node) {
    std::string text;
    gather_text(node, text);
    return join(words(replace_all(text, "_x000D_", ""), "\r\n"), " ");
}

/// "B3" gives {2, 1}.
std::optional<Place> place_of(std::string_view reference) {
    const std::size_t letters = reference.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const int row = letters >= 1 && letters <= 3 ? parse_int(reference.substr(letters)).value_or(0) : 0;
    int column = 0;
    for (const char letter : reference.substr(0, row > 0 ? letters : 0)) {
        column = column * 26 + (letter - 'A' + 1);
    }
    return row > 0 ? std::optional(Place(std::min(row - 1, most_rows), column - 1)) : std::nullopt;
}

bool is_date_format(std::string_view code) {
    // Words in a format are quoted, escaped or in brackets.
    char closer = 0;
    char last = 0;
    for (const char c : code) {
        if (closer != 0) {
            closer = c == closer ? '\0' : closer;
        } else if (c == '"' || c == '[') {
            closer = c == '"' ? '"' : ']';
        } else if (last != '\\' && std::string_view("dmyDMY").find(c) != std::string_view::npos) {
            return true;
        }
        last = c;
    }
    return false;
}

class Xlsx {
public:
    Xlsx(Zip& zip, const std::string& file) : zip_(zip), file_(file), cells_(file) {}

    std::vector<Tab> read() {
        with_part("xl/sharedStrings.xml", [&](xml_node root) {
            for (const xml_node item : children_called(root, "si")) {
                strings_.push_back(text_in(item));
            }
        });
        with_part("xl/styles.xml", [&](xml_node root) { read_styles(root); });
        std::map<std::string, std::string> parts;
        with_part("xl/_rels/workbook.xml.rels", [&](xml_node root) {
            for (const xml_node link : root.children()) {
                const std::string target(attribute_called(link, "Target"));
                parts[std::string(attribute_called(link, "Id"))] =
                    target.starts_with('/') ? target.substr(1) : "xl/" + target;
            }
        });
        std::vector<Tab> tabs;
        with_part("xl/workbook.xml", [&](xml_node root) {
            for (const xml_node sheet : children_called(child_called(root, "sheets"), "sheet")) {
                with_part(parts[std::string(attribute_called(sheet, "id"))],
                          [&](xml_node part) { read_sheet(part); });
                cells_.finish_tab(attribute_called(sheet, "name"),
                                  attribute_called(sheet, "state").ends_with("idden"), tabs);
            }
        });
        return tabs;
    }

private:
    void with_part(const std::string& name, const std::function<void(xml_node)>& use) {
        if (const std::string text = zip_.text_of(name); !text.empty()) {
            use(xml::Source(text, file_).foreign_root());
        }
    }

    void read_styles(xml_node root) {
        std::set<int> dates{14, 15, 16, 17, 18, 19, 20, 21, 22};
        for (const xml_node format : child_called(root, "numFmts").children()) {
            if (is_date_format(attribute_called(format, "formatCode"))) {
                dates.insert(format.attribute("numFmtId").as_int());
            }
        }
        for (const xml_node style : children_called(child_called(root, "cellXfs"), "xf")) {
            is_date_style_.push_back(dates.contains(style.attribute("numFmtId").as_int()));
        }
    }

    [[nodiscard]] std::string value_of(xml_node cell) const {
        const std::string_view type = attribute_called(cell, "t");
        std::string value = text_in(child_called(cell, type == "inlineStr" ? "is" : "v"));
        const std::size_t style = cell.attribute("s").as_uint();
        if (type == "s" && !value.empty()) {
            const auto index = static_cast<std::size_t>(parse_int(value).value_or(-1));
            if (index >= strings_.size()) {
                throw Error("The workbook is damaged: a cell's text is missing.", file_);
            }
            return strings_[index];
        }
        if (type == "b") {
            return value == "1" ? "yes" : "no";
        }
        if (value.empty() || !contains(names("", "n", "d"), type)) {
            // A formula that was never worked out is shown, so that it is not taken for an empty cell.
            const std::string formula =
                value.empty() && type != "str" ? text_in(child_called(cell, "f")) : "";
            return formula.empty() ? value : "=" + formula;
        }
        return type == "d" || (style < is_date_style_.size() && is_date_style_[style])
                   ? std::string(date_cell)
                   : number_text(value);
    }

    void read_sheet(xml_node root) {
        int row = -1;
        for (const xml_node line : children_called(child_called(root, "sheetData"), "row")) {
            row = std::clamp(line.attribute("r").as_int(row + 2), 1, most_rows + 1) - 1;
            Place place(row, -1);
            for (const xml_node cell : children_called(line, "c")) {
                place = place_of(attribute_called(cell, "r")).value_or(Place(row, place.second + 1));
                cells_.put(place, value_of(cell));
            }
        }
        for (const xml_node merge : child_called(root, "mergeCells").children()) {
            const std::vector<std::string> corners = split(attribute_called(merge, "ref"), ':');
            const auto top = place_of(corners.front());
            if (const auto bottom = place_of(corners.back());
                top && bottom && top->second == bottom->second) {
                cells_.fill_down(*top, bottom->first - top->first + 1);
            }
        }
    }

    Zip& zip_;
    const std::string& file_;
    Cells cells_;
    std::vector<std::string> strings_;
    std::vector<bool> is_date_style_;
};

int times(xml_node node, std::string_view attribute) {
    return std::clamp(parse_int(attribute_called(node, attribute)).value_or(1), 1, most_rows);
}

std::string ods_value(xml_node cell) {
    const std::string_view type = attribute_called(cell, "value-type");
    if (type == "float" || type == "currency") {
        return number_text(attribute_called(cell, "value"));
    }
    if (type == "boolean") {
        return attribute_called(cell, "boolean-value") == "true" ? "yes" : "no";
    }
    return type == "date" ? std::string(date_cell) : text_in(cell);
}

void read_ods_row(xml_node line, int row, Cells& cells) {
    int column = 0;
    for (const xml_node cell : line.children()) {
        const std::string text = xml::local_name(cell.name()) == "table-cell" ? ods_value(cell) : "";
        const int across = times(cell, "number-columns-repeated");
        for (int copy = 0; copy < across && !text.empty(); ++copy) {
            const bool is_merged_across = times(cell, "number-columns-spanned") > 1;
            cells.put({row, column + copy}, text);
            cells.fill_down({row, column + copy},
                            std::max(times(line, "number-rows-repeated"),
                                     is_merged_across ? 1 : times(cell, "number-rows-spanned")));
        }
        column = std::min(column + across, most_columns);
    }
}

/// Rows may lie in groups, to any depth.
void read_ods_rows(xml_node parent, int& row, Cells& cells) {
    for (const xml_node node : parent.children()) {
        const std::string_view name = xml::local_name(node.name());
        if (name == "table-row") {
            read_ods_row(node, row, cells);
            row = std::min(row + times(node, "number-rows-repeated"), most_rows);
        } else if (contains(names("table-header-rows", "table-rows", "table-row-group"), name)) {
            read_ods_rows(node, row, cells);
        }
    }
}

std::vector<Tab> read_ods(Zip& zip, const std::string& file) {
    const std::string text = zip.text_of("content.xml");
    const xml::Source source(text, file);
    std::vector<std::string_view> hidden_styles;
    for (const xml_node style : child_called(source.foreign_root(), "automatic-styles").children()) {
        if (attribute_called(child_called(style, "table-properties"), "display") == "false") {
            hidden_styles.push_back(attribute_called(style, "name"));
        }
    }
    Cells cells(file);
    std::vector<Tab> tabs;
    for (const xml_node table :
         children_called(child_called(child_called(source.foreign_root(), "body"), "spreadsheet"), "table")) {
        int row = 0;
        read_ods_rows(table, row, cells);
        cells.finish_tab(attribute_called(table, "name"),
                         contains(hidden_styles, attribute_called(table, "style-name")), tabs);
    }
    return tabs;
}

}  // namespace

bool is_workbook(const Zip& zip) {
    return contains(zip.names(), "xl/workbook.xml") || contains(zip.names(), "content.xml");
}

std::vector<Tab> tabs_of(Zip& zip, const std::string& file) {
    return contains(zip.names(), "xl/workbook.xml") ? Xlsx(zip, file).read() : read_ods(zip, file);
}

std::vector<Tab> tabs_in(std::string_view bytes, const std::string& file) {
    if (!is_zip(bytes)) {
        return {{"", decode_text(bytes, file)}};
    }
    Zip zip(bytes, file);
    return is_workbook(zip) ? tabs_of(zip, file) : std::vector<Tab>();
}

}  // namespace muster::sheets
