#include "app/editor/army/list_view.h"

#include "app/editor/actions.h"
#include "model/armies/army_edits.h"
#include "model/core/text.h"
#include "templates/wording.h"

namespace muster::editor {
namespace {

/// A list that is not in the library goes by its id.
std::string names_text(Library& library, const std::string& caption, std::vector<std::string> ids) {
    for (std::string& id : ids) {
        if (const std::optional<Entry> entry = library.find(id)) {
            id = entry->name;
        }
    }
    return ids.empty() ? "" : caption + ": " + join(ids, ", ");
}

}  // namespace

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
    show_text(name, list.name);
    wxStaticText* facts = text_block(this, "List facts", 2);
    show_text(facts,
              join_present({list_facts(list), names_text(library, "enemies", list.enemies),
                            names_text(library, "allies", list.allies)},
                           " · "),
              colours::quiet());
    show_text(about_, list.about);
    const Box top =
        Box(wxHORIZONTAL)
            .add(name, 1)
            .add(label(this, "Costs under"))
            .add(rules_)
            .add(button(this, "Build an army from this list…", [this] { ask_for(this, Action::new_army); }));
    Box(wxVERTICAL).add(top.sizer()).add(facts).add(about_).add(columns_, 1).fill(this, 2 * gap);
}

void ListView::refresh() {
    columns_->show(new_army(library_.sources().ruleset(rules_->chosen()),
                            Snapshot(std::get<ArmyList>(document_.document()))));
}

}  // namespace muster::editor
