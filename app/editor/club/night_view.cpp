#include "app/editor/club/night_view.h"

#include <fmt/core.h>

#include "app/editor/club/night_dialogs.h"
#include "app/editor/document/file_dialogs.h"
#include "app/editor/widgets/background.h"
#include "app/editor/widgets/screen_canvas.h"
#include "app/jobs/members.h"
#include "app/jobs/packets.h"
#include "model/club/cautions.h"
#include "model/core/ceilings.h"
#include "model/core/lookup.h"
#include "templates/canvas/drawing.h"
#include "templates/map/scene.h"
#include "templates/wording/markup.h"
#include "templates/wording/night_wording.h"

namespace muster::editor {
namespace {

void draw_field(Canvas& canvas, Vec size, const Game* game) {
    if (game == nullptr) {
        return;
    }
    // It is drawn at twice the size and shrunk, so that its signs are in proportion.
    const Scene scene = Scene::of(game->scenario);
    const MapView view = MapView::fitting(scene.field.board, size * 2 + Vec{8, 8});
    Drawing drawing;
    draw_ground(drawing, scene, view, scene.whole());
    draw_pieces(drawing, scene, view, scene.whole());
    drawing.replay(canvas, {-2, -2}, 0.5);
}

}  // namespace

NightView::NightView(wxWindow* parent, OpenDocument& document, Library& library)
    : View(parent),
      document_(document),
      library_(library),
      settings_(new NightSettings(this, document, library)),
      games_(new RowList(this, "Tables", {{"Table", 76}, {"Side A", 280}, {"Side B"}, {"Result", 200}},
                         wxLC_SINGLE_SEL, [this] { show_table(); })),
      standings_(new RowList(this, "Standings", {{"Player"}, {"Score", 56, wxLIST_FORMAT_RIGHT}},
                             wxLC_SINGLE_SEL, [] {})),
      map_(picture(this, {230, 160}, [this](Canvas& canvas, Vec size) { draw_field(canvas, size, game()); })),
      about_(text_block(this, "About the table", 7)) {
    games_->SetMinSize(FromDIP(wxSize(300, 80)));
    games_->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { ask_for(this, Action::open_part); });
    standings_->SetMinSize(FromDIP(wxSize(180, 80)));
    wxSizer* rounds = round_buttons();
    result_ =
        new ResultBar(this, games_, [this](const std::function<void(Game&)>& entry) { enter_result(entry); });
    wxSizer* table = table_buttons();
    Box tables(wxVERTICAL);
    tables.add(rounds).add(games_, 1).add(result_).add(table).add(
        Box(wxHORIZONTAL)
            .add(map_)
            .add(about_, 1)
            .add(Box(wxVERTICAL).add(standings_, 1).add(player_buttons())));
    Box(wxHORIZONTAL).add(settings_).add(tables, 1).fill(this);
}

void NightView::roll() {
    settings_->refuse_bad_players();
    if (!may_drop_results(this, night())) {
        return;
    }
    const int rounds = rounds_->GetValue();
    try {
        try_change("Roll the night", [&](Night& night, const Catalogue& lists, const Progress& progress) {
            const Night before = night;
            roll_or_offer(night, lists, rounds, progress);
            // With nothing changed, the same seed would only give the same night.
            if (night == before) {
                night.seed = fresh_seed();
                roll_or_offer(night, lists, rounds, progress);
            }
        });
    } catch (const NightTooLarge& failure) {
        if (!failure.points()) {
            throw;
        }
        if (takes_smaller_night(this, failure)) {
            try_change("Roll the night", [&](Night& night, const Catalogue& lists, const Progress& progress) {
                night.format.points = failure.points();
                roll_or_offer(night, lists, rounds, progress);
            });
        }
    }
}

std::function<void()> NightView::action_for(Action action) {
    if (action != Action::roll_night) {
        return {};
    }
    return [this] { document_.attempt([this] { roll(); }); };
}

void NightView::enter_result(const std::function<void(Game&)>& change) {
    if (game() == nullptr) {
        return;
    }
    const auto place = static_cast<std::size_t>(game() - night().games.data());
    bool is_entered = false;
    document_.edit_as<Night>("Enter result", [&](Night& night) {
        change(night.games[place]);
        is_entered = night.games[place].result.has_value();
    });
    for (std::size_t step = 1; is_entered && step < night().games.size(); ++step) {
        const std::size_t next = (place + step) % night().games.size();
        if (night().games[next].round == night().games[place].round && !night().games[next].result) {
            games_->select({index_of(listed_, next)});
            show_table();
            return;
        }
    }
}

void NightView::hand_out_packets() {
    const std::optional<std::string> folder = ask_folder(this, "Folder for the packets");
    if (!folder) {
        return;
    }
    const PrintOptions options{.paper = from_name<Paper>(library_.setting("paper")).value_or(Paper::a4)};
    Warnings warnings;
    std::vector<Packet> packets;
    if (run_in_background(this, "Making the packets", [&](const Progress& progress) {
            packets = write_packets(library_, night(), options, *folder, warnings, progress);
        })) {
        document_.inform(join_present({fmt::format("Wrote a PDF and a phone's page for each of {} in {}.",
                                                   counted(std::ssize(packets), "player"), *folder),
                                       warnings_text(warnings)},
                                      "\n"));
    }
}

void NightView::start_projector() {
    if (const std::optional<std::string> path =
            ask_page_path(this, "Export the projector's page", "projector")) {
        projector_path_ = *path;
        show_on_projector();
        document_.inform(fmt::format(
            "Wrote {}. Open it in a browser: it follows this night for as long as its tab is open.", *path));
    }
}

void NightView::show_on_projector() {
    // One that cannot be written is reported once, and not at every change.
    const std::string path = std::exchange(projector_path_, "");
    if (!path.empty()) {
        const std::optional<Club> club = club_of(library_, night());
        write_projector_page(library_, night(), {}, club ? &*club : nullptr, path);
        projector_path_ = path;
    }
}

wxSizer* NightView::round_buttons() {
    wxButton* roll = button(this, "Roll the night", action_for(Action::roll_night));
    roll->SetFont(GetFont().Bold());
    roll->SetToolTip(L"Pairs the players and sets every table, from the start");
    rounds_ = new NumberInput(this, "Rounds", 1, ceiling::rounds, [](int) {});
    rounds_->show(1);
    Box box(wxHORIZONTAL);
    // They keep left, clear of any notice.
    box.add(roll).add("Rounds", rounds_);
    for (const auto& [text, pairing] : {std::pair("Next round", Pairing::fresh),
                                        {"Next by standings", Pairing::by_standings},
                                        {"Rematch", Pairing::rematch}}) {
        box.add(round_button(text, [this, asked = pairing] {
            if (asked == Pairing::by_standings && !may_pair_by_standings(this, night())) {
                return;
            }
            change("Add round", [asked](Night& night, const Catalogue& lists, const Progress& progress) {
                add_round(night, lists, asked, progress);
            });
        }));
    }
    return box.sizer();
}

wxSizer* NightView::player_buttons() {
    Box box(wxHORIZONTAL);
    box.add(round_button("Latecomer…", [this] {
        if (const std::optional<Player> player = ask_latecomer(this, library_, night())) {
            document_.attempt([&] {
                Warnings warnings;
                const Player late = as_latecomer(*player, night(), library_, warnings);
                try_change("Add latecomer", [&](Night& night, const Catalogue& lists, const Progress&) {
                    add_latecomer(night, lists, late);
                });
                document_.tell(warnings);
            });
        }
    }));
    box.add(round_button("Leaver…", [this] {
        if (const std::optional<std::string> name = ask_leaver(this, night())) {
            change("Take a player out", [&](Night& night, const Catalogue& lists, const Progress&) {
                withdraw_player(night, lists, *name);
            });
        }
    }));
    return box.sizer();
}

wxButton* NightView::round_button(std::string_view text, std::function<void()> action) {
    wxButton* control = button(this, text, std::move(action), wxBU_EXACTFIT);
    need_a_round_.push_back(control);
    return control;
}

wxButton* NightView::table_button(std::string_view text, const std::function<void(const Game&)>& action) {
    // The action gets a copy, since it will change the night.
    wxButton* control = button(this, text, [this, action] { action(Game(*game())); }, wxBU_EXACTFIT);
    need_a_table_.push_back(control);
    return control;
}

wxSizer* NightView::table_buttons() {
    Box box(wxHORIZONTAL);
    box.add(table_button("Open", [this](const Game&) { ask_for(this, Action::open_part); }));
    box.add(table_button("Reroll table", [this](const Game& game) {
        change("Reroll table", [&](Night& night, const Catalogue& lists, const Progress&) {
            reroll_table(night, lists, game.round, game.table);
        });
    }));
    for (const SideId side : both_sides) {
        box.add(table_button(side == SideId::a ? "Reroll A" : "Reroll B", [this, side](const Game& game) {
            change("Reroll army", [&](Night& night, const Catalogue&, const Progress&) {
                reroll_army(night, game.round, game.table, side);
            });
        }));
    }
    box.add(table_button("Swap…", [this](const Game& game) {
        if (const auto names = ask_swap(this, night(), game.players[SideId::a].front())) {
            change("Swap players", [&](Night& night, const Catalogue& lists, const Progress&) {
                swap_players(night, lists, game.round, names->first, names->second);
            });
        }
    }));
    const auto choose = [this](const Game& game, const TableChoice& choice) {
        change("Change table", [&](Night& night, const Catalogue& lists, const Progress&) {
            choose_table(night, lists, game.round, game.table, choice);
        });
    };
    box.add(table_button("Own rules…", [this, choose](const Game& game) {
        if (const std::optional<GameFormat> format =
                ask_table_format(this, library_, format_of(night(), game))) {
            choose(game, {format == night().format && !game.choice.scenario ? std::nullopt : format,
                          game.choice.lists, game.choice.scenario});
        }
    }));
    box.add(table_button("Armies…", [this, choose](const Game& game) {
        if (const std::optional<TableChoice> choice = ask_table_armies(this, library_, game)) {
            choose(game, *choice);
        }
    }));
    box.space();
    box.add(round_button("Packets…", [this] { document_.attempt([this] { hand_out_packets(); }); }));
    box.add(round_button("Projector…", [this] { document_.attempt([this] { start_projector(); }); }));
    return box.sizer();
}

void NightView::change(const std::string& name, const Work& work) {
    document_.attempt([&] { try_change(name, work); });
}

void NightView::try_change(const std::string& name, const Work& work) {
    Night changed = night();
    const std::vector<std::string> known = cautions_of(changed);
    if (run_in_background(this, "Setting the tables",
                          [&, lists = library_.every_list()](const Progress& progress) {
                              work(changed, lists, progress);
                          })) {
        document_.refuse("");
        document_.edit_as<Night>(name, [&](Night& edited) { edited = std::move(changed); });
        const std::vector<std::string> cautions =
            filtered(cautions_of(night()), [&](const std::string& one) { return !contains(known, one); });
        document_.tell(mapped(cautions, [](const std::string& caution) { return Notice{caution}; }));
    }
}

const Game* NightView::game() const {
    const std::optional<std::size_t> row = games_->first_selected();
    const std::optional<std::size_t> place = row && *row < listed_.size() ? listed_[*row] : std::nullopt;
    return place && *place < night().games.size() ? &night().games[*place] : nullptr;
}

std::optional<Document> NightView::selected_part() {
    return game() != nullptr ? std::optional<Document>(game()->scenario) : std::nullopt;
}

void NightView::refresh() {
    settings_->refresh();
    show_games();
    std::vector<RowList::Row> rows;
    for (const Standing& standing : standings_of(night())) {
        rows.push_back({{standing.player, standing.score.text()}});
    }
    standings_->show(std::move(rows));
    for (wxWindow* control : need_a_round_) {
        control->Enable(!night().games.empty());
    }
    show_table();
    document_.attempt([this] { show_on_projector(); });
}

void NightView::show_games() {
    const std::size_t before = std::exchange(listed_, {}).size();
    std::vector<RowList::Row> rows;
    std::size_t last_round_start = 0;
    for (std::size_t place = 0; place < night().games.size(); ++place) {
        const Game& one = night().games[place];
        if (place == 0 || night().games[place - 1].round != one.round) {
            rows.push_back({.cells = {fmt::format("Round {}", one.round), "", "", ""}, .heading = true});
            listed_.emplace_back();
            last_round_start = rows.size();
        }
        const auto side = [&](SideId id) {
            return fmt::format("{}: {}", side_names(one, id), one.scenario.sides[id].name);
        };
        rows.push_back({{std::to_string(one.table), side(SideId::a), side(SideId::b), result_text(one)}});
        listed_.emplace_back(place);
    }
    games_->show(std::move(rows));
    if (listed_.size() != before && !listed_.empty()) {
        games_->select({last_round_start});
    }
}

void NightView::show_table() {
    const Game* shown = game();
    for (wxWindow* control : need_a_table_) {
        control->Enable(shown != nullptr);
    }
    result_->show(shown);
    const char* hint = night().games.empty() ? "Give the players, choose the rules, and roll the night. "
                                               "Export PDF then makes everything to hand out."
                                             : "Select a table.";
    show_text(about_, shown != nullptr ? write_markup(game_article(*shown), Markup::compact) : hint,
              shown != nullptr ? colours::text() : colours::quiet());
    map_->Refresh();
}

}  // namespace muster::editor
