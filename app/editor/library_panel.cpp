#include "app/editor/library_panel.h"

#include <fmt/core.h>

#include "model/core/text.h"

namespace muster::editor {

LibraryPanel::LibraryPanel(wxWindow* parent, Library& library, std::function<void(const std::string&)> open)
    : wxPanel(parent),
      library_(library),
      open_(std::move(open)),
      search_(new wxSearchCtrl(this, wxID_ANY)),
      tree_(new wxTreeCtrl(
          this, wxID_ANY, wxDefaultPosition, wxDefaultSize,
          wxTR_HIDE_ROOT | wxTR_NO_LINES | wxTR_FULL_ROW_HIGHLIGHT | wxTR_NO_BUTTONS | wxBORDER_THEME)) {
    search_->SetName(L"Search");
    search_->SetDescriptiveText(L"Search the library");
    search_->ShowCancelButton(true);
    tree_->SetName(L"Library");
    tree_->SetIndent(static_cast<unsigned>(FromDIP(6)));
    tree_->SetSpacing(0);
    search_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { refresh(); });
    search_->Bind(wxEVT_SEARCH, [this](wxCommandEvent&) { open_item(best_match_); });
    tree_->Bind(wxEVT_TREE_ITEM_ACTIVATED, [this](wxTreeEvent& event) { open_item(event.GetItem()); });
    Box(wxVERTICAL).add(search_).add(tree_, 1).fill(this);
    refresh();
}

void LibraryPanel::refresh() {
    const std::string text = from_wx(search_->GetValue());
    const std::vector<Entry> entries = library_.search({.text = text});
    // Rebuilding the tree would lose the selection, so it is left alone when nothing has changed.
    std::string shown = text + "\n";
    for (const Entry& entry : entries) {
        shown += entry.id + entry.name;
    }
    if (std::exchange(shown_, shown) == shown) {
        return;
    }

    tree_->DeleteAllItems();
    items_.clear();
    best_match_.Unset();
    const wxTreeItemId root = tree_->AddRoot({});
    std::size_t best_score = 0;
    for (const auto& [kind, heading] : {std::pair(Kind::scenario, "Scenarios"),
                                        {Kind::army, "Armies"},
                                        {Kind::ruleset, "Rulesets"},
                                        {Kind::list, "Army lists"}}) {
        const auto count = std::ranges::count(entries, kind, &Entry::kind);
        if (count == 0) {
            continue;
        }
        const wxTreeItemId group = tree_->AppendItem(root, to_wx(fmt::format("{} ({})", heading, count)));
        tree_->SetItemBold(group);
        for (const Entry& entry : entries) {
            if (entry.kind != kind) {
                continue;
            }
            items_.emplace_back(tree_->AppendItem(group, to_wx(entry.name)), entry.id);
            const std::size_t score = fold(entry.name).find(fold(text)) == std::string::npos ? 1 : 2;
            if (score > std::exchange(best_score, std::max(score, best_score))) {
                best_match_ = items_.back().first;
            }
        }
        tree_->Expand(group);
    }
    if (entries.empty()) {
        tree_->SetItemTextColour(tree_->AppendItem(root, L"Nothing matches."), colours::quiet());
    }
    if (!text.empty() && best_match_.IsOk()) {
        tree_->SelectItem(best_match_);
    }
}

void LibraryPanel::focus_search() {
    search_->SetFocus();
    search_->SelectAll();
}

void LibraryPanel::open_item(const wxTreeItemId& item) {
    const auto found = std::ranges::find_if(items_, [&](const auto& listed) { return listed.first == item; });
    if (found != items_.end()) {
        open_(std::string(found->second));
    } else if (item.IsOk()) {
        tree_->Toggle(item);
    }
}

}  // namespace muster::editor
