#include "app/editor/playtest/playtest_report.h"

#include "app/editor/widgets/actions.h"
#include "app/editor/widgets/screen_canvas.h"
#include "model/core/text.h"
#include "model/playtest/game_report.h"
#include "templates/map/playtest_art.h"
#include "templates/wording/playtest_wording.h"

#include <fmt/core.h>

namespace muster::editor {
namespace {

constexpr int results_page = 0;
constexpr int sample_page = 3;
constexpr int balance_page = 4;

wxPanel* new_page(wxNotebook* pages) {
    auto* page = new wxPanel(pages, wxID_ANY, wxDefaultPosition, roomy_size);
    // A picture takes its background from this.
    page->SetBackgroundColour(colours::paper());
    return page;
}

}  // namespace

PlaytestReport::PlaytestReport(wxWindow* parent, std::function<void(const Remedy&)> apply)
    : wxPanel(parent, wxID_ANY, wxDefaultPosition, roomy_size),
      pages_(new wxNotebook(this, wxID_ANY, wxDefaultPosition, roomy_size, 0, L"Playtest pages")),
      map_(picture(this, {100, 100}, [this](Canvas& canvas, Vec area) { draw_map(canvas, area); })),
      caption_(text_block(this, "Map caption", 4)) {
    pages_->AddPage(make_results(), L"Results");
    pages_->AddPage(make_endings(), L"Endings");
    survival_ = new RowList(pages_, "Survival", {{"Unit"}, {"Survives", 90, wxLIST_FORMAT_RIGHT}},
                            wxLC_SINGLE_SEL, [] {});
    pages_->AddPage(survival_, L"Units");
    pages_->AddPage(make_sample(), L"Sample");
    pages_->AddPage(make_remedies(std::move(apply)), L"Balance");
    wxPanel* left_out = new_page(pages_);
    notes_ = new wxTextCtrl(left_out, wxID_ANY, {}, wxDefaultPosition, FromDIP(wxSize(200, 120)),
                            wxTE_MULTILINE | wxTE_READONLY, wxDefaultValidator, L"Playtest notes");
    Box(wxVERTICAL).add(notes_, 1).fill(left_out);
    pages_->AddPage(left_out, L"Left out");
    pages_->SetMinSize(FromDIP(wxSize(490, 330)));
    Box(wxHORIZONTAL).add(Box(wxVERTICAL).add(map_, 1).add(caption_), 1).add(pages_).fill(this, 0);
    // Neither event is for the document's own notebook.
    pages_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGING, [](wxBookCtrlEvent&) {});
    pages_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent&) {
        if (!IsBeingDeleted()) {
            show_step();
        }
    });
    show(nullptr);
}

wxWindow* PlaytestReport::make_results() {
    auto* page = new_page(pages_);
    verdict_ = text_block(page, "Verdict", 2);
    verdict_->SetFont(verdict_->GetFont().Bold());
    shares_ = new RowList(page, "Shares", {{"Result"}, {"Share (95% interval)", 170, wxLIST_FORMAT_RIGHT}},
                          wxLC_SINGLE_SEL, [] {});
    shares_->SetMinSize({FromDIP(300), 6 * GetCharHeight() + FromDIP(8)});
    length_ = text_block(page, "Game length", 1);
    chart_ = picture(page, {100, 92}, [this](Canvas& canvas, Vec area) {
        if (run_) {
            draw_length_chart(canvas, area, run_->result);
        }
    });
    caveat_ = text_block(page, "Caveat", 3);
    Box(wxVERTICAL).add(verdict_).add(shares_).add(caveat_).add(length_).add(chart_, 1).fill(page);
    return page;
}

wxWindow* PlaytestReport::make_endings() {
    auto* page = new_page(pages_);
    endings_ = new RowList(page, "Endings", {{"Games", 70, wxLIST_FORMAT_RIGHT}, {"How they ended"}},
                           wxLC_SINGLE_SEL, [this] { show_ending(); });
    ending_text_ = text_block(page, "Ending", 4);
    Box(wxVERTICAL).add(endings_, 1).add(ending_text_).fill(page);
    return page;
}

void PlaytestReport::show_ending() {
    const std::optional<std::size_t> chosen = endings_->first_selected();
    show_text(ending_text_,
              run_ && chosen ? endings_of(run_->prepared, run_->result).at(*chosen).ending.text : "");
}

wxWindow* PlaytestReport::make_sample() {
    auto* page = new_page(pages_);
    steps_ = new RowList(page, "Steps", {{"Turn", 54}, {"What happens"}}, wxLC_SINGLE_SEL,
                         [this] { show_step(); });
    game_title_ = label(page, "Game 1");
    enum class Rolls { shown, skipped };
    const auto stepper = [this](int stride, Rolls rolls) {
        return [this, stride, rolls] {
            if (!game_.steps.empty()) {
                const auto now = static_cast<int>(steps_->first_selected().value_or(0));
                int next = std::clamp(now + stride, 0, static_cast<int>(game_.steps.size()) - 1);
                // A game's last step is never a roll.
                while (rolls == Rolls::skipped && game_.steps[static_cast<std::size_t>(next)].thrown) {
                    ++next;
                }
                steps_->select({static_cast<std::size_t>(next)});
                steps_->EnsureVisible(next);
                show_step();
            }
        };
    };
    Box(wxVERTICAL)
        .add(steps_, 1)
        .add(Box(wxHORIZONTAL)
                 .add(button(page, "Back", stepper(-1, Rolls::shown)))
                 .add(button(page, "Next", stepper(1, Rolls::shown)))
                 .add(button(page, "Next move", stepper(1, Rolls::skipped)))
                 .space()
                 .add(game_title_)
                 .add(button(page, "Another", [this] { show_game(game_index_ + 1); })))
        .add(button(page, "Make a report of this game", Action::open_part))
        .fill(page);
    return page;
}

wxWindow* PlaytestReport::make_remedies(std::function<void(const Remedy&)> apply) {
    auto* page = new_page(pages_);
    advice_ = text_block(page, "Balance advice", 2);
    remedy_rows_ = new RowList(page, "Remedies", {{"Change"}, {"A wins", 70, wxLIST_FORMAT_RIGHT}},
                               wxLC_SINGLE_SEL, [this] { show_remedy(); });
    remedy_text_ = text_block(page, "Remedy", 8);
    apply_ = button(page, "Make these changes", [this, apply = std::move(apply)] {
        if (const std::optional<std::size_t> chosen = remedy_rows_->first_selected()) {
            // Applying it starts a new playtest, which clears the remedies.
            const Remedy remedy = remedies_.at(*chosen);
            apply(remedy);
        }
    });
    Box(wxVERTICAL)
        .add(advice_)
        .add(remedy_rows_, 1)
        .add(remedy_text_)
        .add(Box(wxHORIZONTAL).space().add(apply_))
        .fill(page);
    return page;
}

const GameStep* PlaytestReport::shown_step() const {
    const std::optional<std::size_t> chosen = steps_->first_selected();
    return chosen && pages_->GetSelection() == sample_page ? &game_.steps.at(*chosen) : nullptr;
}

void PlaytestReport::draw_map(Canvas& canvas, Vec area) const {
    if (const GameStep* step = run_ ? shown_step() : nullptr) {
        draw_game_step(canvas, area, run_->prepared, *step);
    } else if (run_) {
        draw_heat_map(canvas, area, run_->prepared, run_->result);
    }
}

void PlaytestReport::show(std::shared_ptr<const PlaytestRun> run) {
    run_ = std::move(run);
    show_results();
    show_game(0);
    if (pages_->GetSelection() == balance_page) {
        pages_->ChangeSelection(results_page);
    }
    remedies_.clear();
    remedy_rows_->show({});
    show_text(advice_, "\"Balance this\" looks for the smallest changes that make the game even.",
              colours::quiet());
    show_remedy();
}

void PlaytestReport::show_results() {
    std::vector<RowList::Row> shares;
    std::vector<RowList::Row> endings;
    std::vector<RowList::Row> units;
    const std::vector<std::string> left_out = run_ ? run_->prepared.unmodelled : std::vector<std::string>();
    if (run_) {
        const Playtest& result = run_->result;
        for (const ResultCount& count : results_of(run_->prepared, result)) {
            shares.push_back({{count.name, share_text(count.games, result.games)}});
        }
        for (const auto& [ending, games] : endings_of(run_->prepared, result)) {
            endings.push_back({{percent_text(Estimate::of(games, result.games).share), ending.text}});
        }
        for (const GameUnit& profile : run_->prepared.units) {
            units.push_back(
                {{profile.name,
                  percent_text(Estimate::of(result.survivals.at(units.size()), result.games).share)}});
        }
    }
    show_text(verdict_, run_ ? verdict_text(run_->prepared, run_->result) : "");
    show_text(length_, run_ ? length_text(run_->result) : "");
    shares_->show(std::move(shares));
    survival_->show(std::move(units));
    endings_->show(std::move(endings));
    endings_->select(run_ ? std::vector<std::size_t>{0} : std::vector<std::size_t>());
    show_ending();
    show_text(caveat_,
              fmt::format("{}{}", playtest_caveat,
                          left_out.empty() ? "" : " Some of the scenario is not modelled: see Left out."),
              colours::caution());
    notes_->ChangeValue(to_wx(left_out.empty() ? "Nothing." : join(left_out, "\n\n")));
    chart_->Refresh();
}

void PlaytestReport::show_game(int index) {
    game_index_ = index;
    game_ = run_ ? sample_game(run_->prepared, run_->options, index) : SampleGame();
    std::vector<RowList::Row> rows;
    for (const GameStep& step : game_.steps) {
        rows.push_back(
            {{step.turn == 0 ? "" : fmt::format("{} {}", step.turn, side_letter(step.side)), step.text},
             step.thrown ? colours::quiet() : colours::text()});
    }
    steps_->show(std::move(rows));
    if (run_) {
        steps_->select({0});
        steps_->EnsureVisible(0);
    }
    show_text(game_title_, fmt::format("Game {}", index + 1));
    game_title_->GetParent()->Layout();
    show_step();
}

std::optional<Scenario> PlaytestReport::game_as_report() const {
    return run_ ? std::optional(report_of(run_->prepared, game_, game_index_ + 1)) : std::nullopt;
}

void PlaytestReport::show_step() {
    if (const GameStep* step = shown_step()) {
        show_text(caption_, fmt::format("{}. {}\n{}", turn_text(*step), step->text, modifiers_text(*step)));
    } else {
        show_text(caption_,
                  run_ ? "Where the fighting is, from 1 to 9.\n" +
                             conditions_text(run_->prepared, run_->result, run_->options)
                       : "",
                  colours::quiet());
    }
    map_->Refresh();
}

void PlaytestReport::show_remedies(std::vector<Remedy> remedies) {
    remedies_ = std::move(remedies);
    std::vector<RowList::Row> rows;
    for (const Remedy& remedy : remedies_) {
        rows.push_back({{join(remedy.changes, "; "), percent_text(remedy.result.tilt())}});
    }
    remedy_rows_->show(std::move(rows));
    if (!remedies_.empty()) {
        remedy_rows_->select({0});
    }
    show_text(advice_,
              remedies_.empty()
                  ? no_remedy_text(run_->prepared, run_->result)
                  : "Any one of these brings the game nearer to even. Each was measured on fresh games.");
    pages_->ChangeSelection(balance_page);
    show_step();
    show_remedy();
}

void PlaytestReport::show_remedy() {
    const std::optional<std::size_t> chosen = remedy_rows_->first_selected();
    const Remedy* remedy = chosen ? &remedies_.at(*chosen) : nullptr;
    show_text(remedy_text_, remedy != nullptr
                                ? join(remedy->changes, ".\n") + ".\n" + remedy_text(run_->prepared, *remedy)
                                : "");
    apply_->Enable(remedy != nullptr && run_->label.empty());
}

}  // namespace muster::editor
