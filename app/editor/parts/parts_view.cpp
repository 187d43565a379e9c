#include "app/editor/parts/parts_view.h"

#include <fmt/format.h>
#include <wx/button.h>
#include <wx/menu.h>

#include "app/editor/parts/limit_dialog.h"
#include "app/editor/parts/part_rows.h"
#include "app/editor/widgets/form_dialog.h"
#include "app/editor/widgets/menu_items.h"
#include "importers/xml/outline_edits.h"
#include "importers/xml/outline_search.h"
#include "model/core/lookup.h"
#include "model/lists/list_edits.h"

namespace muster::editor {
namespace {

std::string uses_text(std::vector<std::string> uses) {
    constexpr std::size_t most_named = 6;
    const std::size_t others = uses.size() - std::min(uses.size(), most_named);
    uses.resize(uses.size() - others);
    return uses.empty() ? ""
                        : fmt::format("Used by: {}{}.", join(uses, "; "),
                                      others > 0 ? fmt::format("; and {} more", others) : "");
}

}  // namespace

PartsView::PartsView(wxWindow* parent, OpenDocument& document, Library& library)
    : View(parent),
      document_(document),
      is_fixed_(kind_of(document.document()) == Kind::ruleset && document.is_starter(library)),
      game_(library),
      sections_(new RowList(this, "Sections", {{}, {"", 34, wxLIST_FORMAT_RIGHT}},
                            wxLC_NO_HEADER | wxLC_SINGLE_SEL, [this] { take_section(); })),
      help_(text_block(this, "About this part", 2)),
      parts_(new RowList(this, "Parts", {{}}, wxLC_NO_HEADER | wxLC_SINGLE_SEL, [this] { take_part(); })),
      add_(button(
          this, "Add…",
          [this] { add({}, section_.value_or(0), outline_.lists.at(section_.value_or(0)).kinds.front()); },
          wxBU_EXACTFIT)),
      add_inside_(menu_button(this, "Add to it", [this] { pop_up_inner_kinds(); })),
      sentence_(button(
          this, "Sentence…", [this] { change_limit(chosen_.at(0).place); }, wxBU_EXACTFIT)),
      for_chosen_{button(this, "Copy", Action::duplicate, wxBU_EXACTFIT),
                  button(this, "Remove", Action::remove, wxBU_EXACTFIT),
                  button(this, "Up", Action::move_up, wxBU_EXACTFIT),
                  button(this, "Down", Action::move_down, wxBU_EXACTFIT)},
      form_(new PartForm(
          this, [this](std::size_t field, const std::string& value) { return take_field(field, value); },
          [this](std::string_view kind) { return options_of(game_.on_offer(outline_, chosen_, kind)); })),
      remark_(text_block(this, "Remark", 2)),
      preview_(new SheetPreview(this, document, library)) {
    parts_->on_delete([this] { ask_for(this, Action::remove); });
    sections_->SetMinSize(FromDIP(wxSize(220, 100)));
    parts_->SetMinSize(FromDIP(wxSize(490, 80)));
    form_->SetMinSize(FromDIP(wxSize(490, 100)));
    Box buttons(wxHORIZONTAL);
    buttons.add(add_).add(add_inside_).add(sentence_).space();
    for (wxButton* control : for_chosen_) {
        buttons.add(control);
    }
    Box left(wxVERTICAL);
    left.add(sections_, 1);
    if (kind_of(document.document()) == Kind::ruleset) {
        wxButton* next = is_fixed_ ? button(this, "Change a copy of it", Action::house_variant)
                                   : button(this, "New list for these rules", Action::new_list);
        next->MoveAfterInTabOrder(sections_);
        left.add(next);
    }
    Box(wxHORIZONTAL)
        .add(left)
        .add(Box(wxVERTICAL).add(help_).add(parts_, 2).add(buttons).add(form_, 3).add(remark_))
        .add(preview_, 1)
        .fill(this);
}

void PartsView::refresh() {
    outline_ = outline_of(document_.document());
    while (part_at(outline_, chosen_) == nullptr) {
        chosen_.back().place > 0 ? static_cast<void>(--chosen_.back().place) : chosen_.pop_back();
    }
    section_rows_ = show_sections(*sections_, outline_);
    sections_->select({index_of(section_rows_, section_)});
    show_form();
    preview_->refresh_soon();
}

std::string PartsView::parent_kind(const PartPath& path) const {
    return path.empty() ? "" : part_at(outline_, {path.begin(), path.end() - 1})->kind;
}

void PartsView::show_form() {
    const FormPart* part = section_ && chosen_.empty() ? nullptr : part_at(outline_, chosen_);
    const PartWords words = part != nullptr
                                ? words_for(parent_kind(chosen_), part->kind)
                                : words_for(outline_.kind, outline_.lists.at(*section_).kinds.front());
    if (section_) {
        part_rows_ = show_parts(*parts_, document_.document(), outline_, *section_, chosen_);
        parts_->select(chosen_.empty() ? std::vector<std::size_t>()
                                       : std::vector{index_of(part_rows_, chosen_)});
    }
    for (wxWindow* control : std::initializer_list<wxWindow*>{parts_, add_, add_inside_}) {
        control->Show(section_.has_value());
    }
    for (wxButton* control : for_chosen_) {
        control->Show(section_.has_value());
        control->Enable(!chosen_.empty() && !is_fixed_);
    }
    add_->Enable(!is_fixed_);
    sentence_->Enable(!is_fixed_);
    add_inside_->Enable(!is_fixed_ && !chosen_.empty() && (chosen_.size() > 1 || !part->lists.empty()));
    sentence_->Show(!chosen_.empty() &&
                    limits_in(document_.document(), outline_.lists[chosen_.front().list]) != nullptr);
    show_text(help_, words.help, colours::quiet());
    form_->show(part, words.key);
    show_text(remark_, uses_text(uses()), colours::quiet());
    Layout();
}

std::vector<std::string> PartsView::uses() {
    const FormPart& part = *part_at(outline_, chosen_);
    return chosen_.empty() || part.value("name").empty()
               ? std::vector<std::string>()
               : game_.uses_of(outline_, part.kind, part.value("id"));
}

void PartsView::take_section() {
    const std::optional<std::size_t> row = sections_->first_selected();
    if (!row || section_rows_.at(*row) == section_) {
        return;
    }
    section_ = section_rows_[*row];
    chosen_ = section_ && !outline_.lists.at(*section_).parts.empty() ? PartPath{{*section_, 0}} : PartPath();
    show_form();
}

void PartsView::take_part() {
    if (const std::optional<std::size_t> row = parts_->first_selected();
        row && part_rows_.at(*row) != chosen_) {
        chosen_ = part_rows_[*row];
        show_form();
    }
}

void PartsView::point_at(const Finding& finding) {
    chosen_ = path_of(outline_, finding.flaw.value_or(Flaw()));
    section_ = chosen_.empty() ? std::nullopt : std::optional(chosen_.front().list);
    refresh();
}

bool PartsView::take_field(std::size_t field, const std::string& value) {
    Document edited = document_.document();
    try {
        if (is_fixed_) {
            throw Error("It comes with Muster, and stays as it is. Change a copy of it.");
        }
        set_field(edited, chosen_, field, value);
    } catch (const Error& error) {
        // The box is put back to what it was, which would otherwise wipe this away.
        CallAfter([this, why = std::string(error.what())] { show_text(remark_, why, colours::problem()); });
        return false;
    }
    const std::vector<std::string> steps =
        mapped(chosen_, [](PartStep step) { return fmt::format("{}/{}", step.list, step.place); });
    document_.edit(
        "Change " + fold_case(words_for(parent_kind(chosen_), part_at(outline_, chosen_)->kind).one),
        [&](Document& document) { document = std::move(edited); },
        fmt::format("{} {}", join(steps, " "), field));
    return true;
}

void PartsView::edit(const std::string& name, const std::function<PartPath(Document&)>& change) {
    document_.edit(name, [&](Document& document) { chosen_ = change(document); });
}

void PartsView::add(const PartPath& parent, std::size_t list, const std::string& kind) {
    if (parent.empty() && limits_in(document_.document(), outline_.lists.at(list)) != nullptr) {
        change_limit(std::nullopt);
        return;
    }
    const std::string holder = part_at(outline_, parent)->kind;
    const std::string title = "Add " + fold_case(words_for(holder, kind).one);
    std::optional<std::string> name = "";
    if (is_named(holder, kind)) {
        FormDialog dialog(this, title, 280);
        const wxTextCtrl* box = dialog.add_text("Name");
        name = dialog.ask<std::string>("Add", [&] {
            Document trial = document_.document();
            add_part(trial, parent, list, kind, from_wx(box->GetValue()));
            return from_wx(box->GetValue());
        });
    }
    if (name) {
        edit(title, [&](Document& document) { return add_part(document, parent, list, kind, *name); });
    }
}

/// What can go in the selected part, and in each part that holds it.
void PartsView::pop_up_inner_kinds() {
    wxMenu menu;
    for (PartPath path = chosen_; !path.empty(); path.pop_back()) {
        const FormPart& holder = *part_at(outline_, path);
        if (menu.GetMenuItemCount() > 0) {
            menu.AppendSeparator();
        }
        for (std::size_t list = 0; list < holder.lists.size(); ++list) {
            for (const std::string& kind : holder.lists[list].kinds) {
                add_item(menu, words_for(holder.kind, kind).one, [this, path, list, kind] {
                    CallAfter([=, this] { add(path, list, kind); });
                })->Enable(!holder.lists[list].is_single || holder.lists[list].parts.empty());
            }
        }
    }
    PopupMenu(&menu, add_inside_->GetRect().GetBottomLeft());
}

void PartsView::change_limit(std::optional<std::size_t> place) {
    const auto* rules = std::get_if<Ruleset>(&document_.document());
    ArmyList list = rules != nullptr ? ArmyList{.troops = rules->troops, .limits = rules->limits}
                                     : std::get<ArmyList>(document_.document());
    const std::optional<Limit> limit =
        ask_limit(this, list, place ? list.limits.at(*place) : Limit{.amount = Decimal(2)});
    if (!limit) {
        return;
    }
    put_limit(list, *limit);
    edit(place ? "Change limit" : "Add limit", [&](Document& document) {
        (rules != nullptr ? std::get<Ruleset>(document).limits : std::get<ArmyList>(document).limits) =
            list.limits;
        return PartPath{{section_.value_or(0), place.value_or(list.limits.size() - 1)}};
    });
}

void PartsView::remove() {
    const FormPart& part = *part_at(outline_, chosen_);
    const std::string title = "Remove " + fold_case(words_for(parent_kind(chosen_), part.kind).one);
    const std::string used = uses_text(uses());
    if (used.empty() ||
        is_confirmed(this, to_wx(title), to_wx(fmt::format("Remove {}?", in_quotes(part_title(part)))),
                     to_wx(used + " Saved armies keep their values until you update them."), L"Remove")) {
        document_.edit(title, [&](Document& document) { remove_part(document, chosen_); });
    }
}

std::function<void()> PartsView::action_for(Action action) {
    if (chosen_.empty() || is_fixed_) {
        return {};
    }
    switch (action) {
        case Action::remove:
            return [this] { remove(); };
        case Action::duplicate:
            return [this] { edit("Copy", [&](Document& document) { return copy_part(document, chosen_); }); };
        case Action::move_up:
        case Action::move_down:
            return [this, action] {
                edit("Move", [&](Document& document) {
                    return move_part(document, chosen_, action == Action::move_up ? -1 : 1);
                });
            };
        default:
            return {};
    }
}

}  // namespace muster::editor
