#include "app/editor/playtest/playtest_view.h"

#include "app/editor/playtest/playtest_report.h"

#include <fmt/core.h>

namespace muster::editor {
namespace {

constexpr int gauge_steps = 1000;

}  // namespace

PlaytestView::PlaytestView(wxWindow* parent, OpenDocument& document, Library& library)
    : View(parent),
      document_(document),
      library_(library),
      rules_(new ChoiceInput(this, "Playtest under", [this](const std::string& /*id*/) { play(); })),
      games_(new ChoiceInput(this, "Games", [this](const std::string& /*id*/) { play(); })),
      first_(new ChoiceInput(this, "First move", [this](const std::string& /*id*/) { play(); })),
      seed_box_(new TextInput(this, "Playtest seed",
                              [this](const std::string& typed) {
                                  const std::optional<Seed> seed = parse_seed(trim(typed));
                                  seed_ = seed.value_or(seed_);
                                  seed_box_->show(std::to_string(seed_));
                                  return seed.has_value();
                              })),
      play_(button(this, "Playtest", [this] { play(); })),
      balance_(button(this, "Balance this", [this] { find_remedies(); })),
      cancel_(button(this, "Cancel",
                     [this] {
                         job_.cancel();
                         show_status("Cancelled.", colours::quiet());
                     })),
      gauge_(new wxGauge(this, wxID_ANY, gauge_steps, wxDefaultPosition, FromDIP(wxSize(120, -1)))),
      status_(text_block(this, "Playtest status", 2)),
      report_(new PlaytestReport(this,
                                 [this](const Remedy& remedy) {
                                     document_.edit_scenario(
                                         "Balance", [&](Scenario& scenario) { scenario = remedy.scenario; });
                                 })),
      job_([this](double share) { gauge_->SetValue(static_cast<int>(share * gauge_steps)); },
           [this](const std::string& why) { show_status(why, colours::problem()); }) {
    games_->show(
        {{"", "Usual"}, {"500", "500"}, {"2000", "2,000"}, {"10000", "10,000"}, {"100000", "100,000"}});
    first_->show({{"", "As written"}, {"alternate", "By turns"}, {"a", "Side A"}, {"b", "Side B"}});
    seed_box_->show(std::to_string(seed_));
    seed_box_->SetMinSize({FromDIP(100), -1});
    Box(wxVERTICAL)
        .add(Box(wxHORIZONTAL)
                 .add(play_)
                 .add(balance_)
                 .add("Games", games_)
                 .add("First move", first_)
                 .add("Seed", seed_box_)
                 // These come and go here, so that nothing below moves from under the pointer.
                 .space()
                 .add(gauge_)
                 .add(cancel_)
                 .add(button(this, "Odds…", Action::odds)))
        .add(Box(wxHORIZONTAL).add(rules_).add(status_, 1))
        .add(report_, 1)
        .fill(this);
    show_status("", colours::quiet());
}

void PlaytestView::refresh() {
    if (shown_ == document_.scenario()) {
        return;
    }
    const bool has_new_rules = !shown_ || shown_->rules != document_.scenario().rules;
    shown_ = document_.scenario();
    if (has_new_rules) {
        offer_rules();
    }
    // A conversion is played only once it has been asked for.
    if (can_playtest(*shown_) || (run_ && !has_new_rules)) {
        play();
        return;
    }
    job_.cancel();
    report_->show(run_ = nullptr);
    show_status(fmt::format("Muster cannot play {} on {}. Press Playtest to try a conversion.",
                            shown_->rules->name, shown_->field.board.long_text()),
                colours::caution());
}

std::optional<Document> PlaytestView::selected_part() {
    return report_->game_as_report();
}

void PlaytestView::offer_rules() {
    Options options;
    if (system_of(*shown_->rules) == nullptr) {
        for (const Snapshot<Ruleset>& rules : library_.rulesets()) {
            if (system_of(*rules) != nullptr) {
                options.push_back({rules->id, "Converted to " + rules->name});
            }
        }
    }
    rules_->show(options);
    rules_->SetMinSize({FromDIP(330), -1});
    rules_->Show(!options.empty());
}

void PlaytestView::play() {
    Target target;
    document_.attempt([&] {
        target.rules = rules_->chosen().empty() ? target.rules : library_.sources().ruleset(rules_->chosen());
    });
    const PlaytestOptions options{
        .games = parse_int(games_->chosen()), .seed = seed_, .first = from_name<FirstMove>(first_->chosen())};
    report_->show(run_ = nullptr);
    start("Playing…",
          [this, scenario = document_.scenario(), target,
           options](const Progress& progress) -> SideJob::Finish {
              const PlaytestSubject subject = playtest_subject(scenario, target);
              const auto run = std::make_shared<PlaytestRun>(
                  PlaytestRun{prepare_game(subject.scenario), options, {}, subject.label});
              run->result = run_playtest(run->prepared, options, progress);
              return [this, run, played = subject.scenario] {
                  played_ = played;
                  report_->show(run_ = run);
                  show_status(run->label, colours::caution());
              };
          });
}

void PlaytestView::find_remedies() {
    start("Trying changes…",
          [this, scenario = played_, options = run_->options](const Progress& progress) -> SideJob::Finish {
              return [this, remedies = balance(scenario, options, progress)] {
                  report_->show_remedies(remedies);
                  show_status(run_->label, colours::caution());
              };
          });
}

void PlaytestView::start(const std::string& doing, SideJob::Work work) {
    job_.start(std::move(work));
    gauge_->SetToolTip(to_wx(doing));
    show_status("", colours::quiet());
}

void PlaytestView::show_status(const std::string& message, const wxColour& colour) {
    show_text(status_, message, colour);
    status_->Show(!message.empty());
    gauge_->SetValue(0);
    gauge_->Show(job_.is_running());
    cancel_->Show(job_.is_running());
    balance_->Enable(run_ && !job_.is_running());
    Layout();
}

}  // namespace muster::editor
