#include "app/editor/print/print_view.h"

#include "app/editor/actions.h"
#include "model/core/error.h"
#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster::editor {
namespace {

wxString sheet_name(SheetKind sheet, Kind kind) {
    if (sheet == SheetKind::map) {
        return L"Map";
    }
    if (sheet == SheetKind::qrs) {
        return L"Quick reference sheet";
    }
    if (kind == Kind::list) {
        return L"The four columns";
    }
    return kind == Kind::scenario ? L"Rosters" : L"Roster";
}

}  // namespace

PrintView::PrintView(wxWindow* parent, const OpenDocument& document)
    : View(parent),
      document_(document),
      paper_(new ChoiceInput(this, "Paper", [this](const std::string&) { refresh(); })),
      side_(new ChoiceInput(this, "Copy for", [this](const std::string&) { refresh(); })),
      summary_(text_block(this, "Page count", 3)),
      pages_(new PageStrip(this)) {
    const Kind kind = kind_of(document.document());
    Box choices(wxVERTICAL);
    choices.add(title(this, "Sheets"));
    for (const SheetKind sheet : possible_sheets(kind)) {
        auto* box = sheets_[sheet] = new wxCheckBox(this, wxID_ANY, sheet_name(sheet, kind));
        box->SetName(box->GetLabel());
        box->SetValue(contains(usual_sheets(kind), sheet));
        box->MoveBeforeInTabOrder(paper_);
        // At least one sheet stays ticked.
        box->Bind(wxEVT_CHECKBOX, [this, box](wxCommandEvent&) {
            if (options().sheets.empty()) {
                box->SetValue(true);
            }
            refresh();
        });
        choices.add(box);
    }
    paper_->show({{"a4", "A4"}, {"letter", "Letter"}});
    choices.add(Form(this).add("Paper", paper_).add("Copy for", side_).sizer());
    Form::show(side_, kind == Kind::scenario);
    choices.add(button(this, "Export PDF…", [this] { ask_for(this, Action::export_pdf); })).add(summary_);
    Box(wxHORIZONTAL).add(choices.sizer()).add(pages_, 1).fill(this);
}

void PrintView::refresh() {
    if (const auto* scenario = std::get_if<Scenario>(&document_.document())) {
        side_->show({{"", "Everyone"}, {"a", scenario->sides[0].name}, {"b", scenario->sides[1].name}},
                    side_->chosen());
    }
    try {
        std::vector<Page> pages = make_pack({document_.document()}, options());
        show_text(summary_, counted(std::ssize(pages), "page"), colours::quiet());
        pages_->show(std::move(pages));
    } catch (const Error& error) {
        show_text(summary_, error.what(), colours::problem());
        pages_->show({});
    }
}

PrintOptions PrintView::options() const {
    PrintOptions options{.paper = from_name<Paper>(paper_->chosen()).value_or(Paper::a4)};
    for (const auto& [sheet, box] : sheets_) {
        if (box->IsChecked()) {
            options.sheets.push_back(sheet);
        }
    }
    if (!side_->chosen().empty()) {
        options.side = side_->chosen() == "a" ? 0 : 1;
    }
    return options;
}

}  // namespace muster::editor
