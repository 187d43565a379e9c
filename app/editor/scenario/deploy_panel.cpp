#include "app/editor/scenario/deploy_panel.h"

#include <fmt/core.h>

#include "app/editor/widgets/actions.h"
#include "app/editor/widgets/screen_canvas.h"
#include "model/core/text.h"
#include "model/scenarios/deploy.h"
#include "model/scenarios/scenario_edits.h"
#include "model/scenarios/side_view.h"

namespace muster::editor {
namespace {

void draw_die(Canvas& canvas, Vec size, const std::optional<DeployRoll>& roll) {
    const double side = std::min(size.x, size.y) - 2;
    const Vec centre = size * 0.5;
    const int face = roll ? roll->die.value_or(0) : 0;
    const Path square = Path().polygon(rectangle(centre, {side, side}));
    canvas.draw(square, {.stroke = face != 0 ? ink::black : ink::rule, .width = 1.8});
    canvas.draw(square, {ink::white, ink::white, 1.2});
    if (face < 1 || face > 6) {
        const std::string blank = roll ? "–" : "?";
        write_centred(canvas, face != 0 ? std::to_string(face) : blank, centre,
                      {18, Face::bold, face != 0 ? ink::black : ink::rule});
        return;
    }
    Path pips;
    if (face % 2 == 1) {
        pips.circle(centre, side * 0.11);
    }
    constexpr std::array<Vec, 3> pairs{{{1, -1}, {1, 1}, {1, 0}}};
    for (int pair = 0; pair < face / 2; ++pair) {
        const Vec offset = pairs.at(static_cast<std::size_t>(pair)) * (side * 0.3);
        pips.circle(centre + offset, side * 0.11).circle(centre - offset, side * 0.11);
    }
    canvas.draw(pips, {.fill = ink::black});
}

}  // namespace

DeployPanel::DeployPanel(wxWindow* parent, OpenDocument& document)
    : wxPanel(parent),
      document_(document),
      set_up_(new ChoiceInput(this, "Set-up",
                              [this](const std::string& id) {
                                  document_.edit_scenario("Change set-up", [&](Scenario& scenario) {
                                      choose_set_up(scenario, id);
                                  });
                              })),
      die_(picture(this, {36, 36},
                   [this](Canvas& canvas, Vec size) { draw_die(canvas, size, document_.scenario().roll); })),
      roll_(button(
          this, "Roll", [this] { roll_for_deployment(document_); }, wxBU_EXACTFIT)),
      steps_(button(this, "Steps…", Action::step_set_up, wxBU_EXACTFIT)),
      outcome_(text_block(this, "Deploy outcome", 3)) {
    steps_->SetToolTip(L"Go through the set-up step by step, with your own dice if you like (Ctrl+T)");
    set_up_->SetMinSize({FromDIP(120), -1});
    outcome_->SetFont(smaller(GetFont(), 0.92F));
    Box(wxVERTICAL)
        .add(set_up_)
        .add(Box(wxHORIZONTAL).add(die_).add(roll_, 1).add(steps_, 1))
        .add(outcome_)
        .fill(this, 0);
}

void DeployPanel::refresh(std::optional<SideId> viewer) {
    const Scenario& scenario = document_.scenario();
    std::vector<SetUp> set_ups = set_ups_on_offer(*scenario.rules);
    for (SetUp& set_up : set_ups) {
        set_up.name = marked(set_up.name, set_up.house);
    }
    const SetUp chosen = set_up_of(scenario);
    set_up_->show(options_of(set_ups), chosen.id);
    // A change of set-up, or a new roll, could show a player where the enemy stands.
    set_up_->Enable(!viewer);
    roll_->Enable(!viewer && chosen.id != fixed_set_up);
    steps_->Enable(roll_->IsThisEnabled());

    std::string text = chosen.id == fixed_set_up ? outcome_text(scenario, First::both) : "Not rolled yet.";
    std::string log;
    if (const std::optional<DeployRoll>& roll = scenario.roll) {
        text = join_present(
            {outcome_text(scenario, roll->first), roll->die ? fmt::format("Rolled {}.", *roll->die) : "",
             viewer ? "" : seed_text(*roll)},
            " ");
        log = join(texts_of(viewer ? *side_view(scenario, *viewer).roll : *roll), "\n");
    }
    show_text(outcome_, text, scenario.roll ? colours::text() : colours::quiet());
    outcome_->SetToolTip(to_wx(log));
    die_->Refresh();
}

void roll_for_deployment(OpenDocument& document) {
    document.edit_scenario("Roll for deployment", [](Scenario& scenario) {
        scenario.roll = roll_deployment(scenario, fresh_seed());
    });
}

}  // namespace muster::editor
