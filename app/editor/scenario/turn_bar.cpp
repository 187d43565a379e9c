#include "app/editor/scenario/turn_bar.h"

#include <fmt/format.h>

#include "app/editor/document/file_dialogs.h"
#include "app/editor/platform/toolkit.h"
#include "app/editor/widgets/actions.h"
#include "importers/common/image.h"
#include "model/scenarios/turns.h"

namespace muster::editor {

Options turn_options(const Scenario& scenario) {
    Options options{{"start", "Start"}};
    for (std::size_t turn = 0; turn < scenario.turns.size(); ++turn) {
        const std::string name = turn_name(scenario, turn);
        options.push_back({std::to_string(turn + 1),
                           scenario.turns[turn].name.empty() ? name : fmt::format("{}. {}", turn + 1, name)});
    }
    options.push_back({"add", "Add a turn map"});
    return options;
}

TurnBar::TurnBar(wxWindow* parent, FieldSlot& field, const std::function<void()>& pop_up_states)
    : wxPanel(parent, wxID_ANY, wxDefaultPosition, roomy_size),
      field_(field),
      name_(new TextInput(this, "Turn's name",
                          [this](const std::string& typed) {
                              edit("Rename turn", [&](TurnMap& turn) { turn.name = one_line(typed); });
                              return true;
                          })),
      caption_(new TextInput(
          this, "Turn's caption",
          [this](const std::string& typed) {
              edit("Change caption", [&](TurnMap& turn) { turn.text = typed; });
              return true;
          },
          wxTE_MULTILINE)),
      states_(menu_button(this, "Mark as", pop_up_states)),
      photograph_(button(
          this, "Remove photograph", [this] { change_photograph(); }, wxBU_EXACTFIT)),
      telling_(new ChoiceInput(this, "Turns tell of", [this](const std::string& /*id*/) {
          field_.document().edit_scenario("Change what the turns tell of", [&](Scenario& scenario) {
              scenario.turns_tell = chosen_in<Telling>(*telling_);
          });
      })) {
    photograph_->SetName(L"Photograph");
    photograph_->SetMinSize(photograph_->GetBestSize());
    drop_clear_of_the_edge(telling_);
    name_->SetMinSize({FromDIP(200), -1});
    caption_->SetMinSize({FromDIP(200), FromDIP(40)});
    caption_->SetToolTip(L"What happens. Markdown gives *emphasis* and lists.");
    states_->SetToolTip(L"Mark the selected units. A right click on them does the same.");
    telling_->SetToolTip(L"Players' copies leave out the phases of the real battle");
    telling_->SetMinSize({FromDIP(200), -1});
    telling_->MoveAfterInTabOrder(name_);
    wxButton* next = button(this, "Add next turn", Action::add_turn, wxBU_EXACTFIT);
    wxButton* remove = button(this, "Remove turn", Action::remove_turn, wxBU_EXACTFIT);
    auto* buttons = new wxGridSizer(2, FromDIP(wxSize(gap, gap)));
    for (wxButton* control : {states_, photograph_, next, remove}) {
        buttons->Add(control, wxSizerFlags().Expand());
    }
    Box(wxHORIZONTAL)
        .add(Form(this).add("Name", name_).add("Shows", telling_))
        .add("Caption", caption_, 1)
        .add(buttons)
        .fill(this, 3);
    GetSizer()->GetItem(caption_, true)->SetFlag(wxEXPAND | wxLEFT);
    SetMinSize(wxDefaultSize);
}

void TurnBar::edit(const std::string& name, const std::function<void(TurnMap&)>& change) {
    if (const std::optional<std::size_t> turn = field_.turn()) {
        field_.document().edit_scenario(
            name, [&](Scenario& scenario) { change(scenario.turns.at(*turn)); },
            fmt::format("{} {}", name, *turn));
    }
}

void TurnBar::change_photograph() {
    if (field_.document().scenario().turns.at(field_.turn().value_or(0)).photograph) {
        edit("Remove photograph", [](TurnMap& turn) { turn.photograph = {}; });
    } else if (const std::optional<std::string> path = ask_picture_path(this, "Photograph")) {
        edit("Add photograph", [&](TurnMap& turn) { turn.photograph = read_picture(*path); });
    }
}

void TurnBar::refresh() {
    const Scenario& scenario = field_.document().scenario();
    const TurnMap& turn = scenario.turns.at(field_.turn().value_or(0));
    name_->show(turn.name);
    caption_->show(turn.text);
    photograph_->SetLabel(turn.photograph ? L"Remove photograph" : L"Add photograph…");
    telling_->show({{"battle", "The real battle"}, {"game", "A game"}}, name_of(scenario.turns_tell));
    Layout();
}

}  // namespace muster::editor
