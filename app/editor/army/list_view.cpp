#include "app/editor/army/list_view.h"

#include "app/editor/actions.h"
#include "model/armies/army_edits.h"
#include "model/core/text.h"

namespace muster::editor {

ListView::ListView(wxWindow* parent, const OpenDocument& document, Library& library)
    : View(parent),
      document_(document),
      library_(library),
      about_(text_block(this, "About", 3)),
      rules_(new ChoiceInput(this, "Costs under", [this](const std::string&) { refresh(); })),
      columns_(new FourColumns(this, {})) {
    const auto& list = std::get<ArmyList>(document.document());
    rules_->show(options_of(library.search({Kind::ruleset})), default_ruleset);
    rules_->SetMinSize({FromDIP(220), -1});
    wxStaticText* name = text_block(this, "List name", 1);
    name->SetFont(GetFont().Bold().Scaled(1.3F));
    name->SetMinSize({FromDIP(40), name->GetCharHeight() + 2});
    show_text(name, join_present({list.name, list.period.text()}, ", "));
    show_text(about_, list.about);
    const Box top =
        Box(wxHORIZONTAL)
            .add(name, 1)
            .add(label(this, "Costs under"))
            .add(rules_)
            .add(button(this, "Build an army from this list…", [this] { ask_for(this, Action::new_army); }));
    Box(wxVERTICAL).add(top.sizer()).add(about_).add(columns_, 1).fill(this, 2 * gap);
}

void ListView::refresh() {
    columns_->show(new_army(library_.sources().ruleset(rules_->chosen()),
                            Snapshot(std::get<ArmyList>(document_.document()))));
}

}  // namespace muster::editor
