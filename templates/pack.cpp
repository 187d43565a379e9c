#include "templates/pack.h"

#include <fmt/core.h>

#include "model/core/ceilings.h"
#include "model/core/error.h"
#include "model/core/lookup.h"
#include "model/core/text.h"
#include "model/scenarios/check.h"
#include "model/scenarios/side_view.h"
#include "templates/canvas/font.h"
#include "templates/sheets/house_style.h"
#include "templates/sheets/sheets.h"

namespace muster {
namespace {

class Pack {
public:
    explicit Pack(const PrintOptions& options) : options_(options) {}

    void add(const Document& document) {
        refuse_draft(document);
        sheets_ = options_.sheets.empty() ? usual_sheets(kind_of(document)) : options_.sheets;
        if (const auto* rules = std::get_if<Ruleset>(&document)) {
            ask_for_reference(Snapshot(*rules), {});
        } else if (const auto* list = std::get_if<ArmyList>(&document)) {
            if (wants(SheetKind::roster)) {
                add_pages(list_pages(*list, options_.paper));
            }
        } else if (const auto* army = std::get_if<Army>(&document)) {
            if (wants(SheetKind::roster)) {
                add_pages(roster_pages(*army, check(document), std::nullopt, options_.paper));
            }
            ask_for_reference(army->rules, army->scale);
        } else {
            const auto& scenario = std::get<Scenario>(document);
            add_scenario(options_.side ? side_view(scenario, *options_.side) : scenario);
        }
    }

    std::vector<Page> finish() {
        for (const auto& [rules, scale] : references_) {
            add_pages(reference_pages(*rules, scale, options_.paper));
        }
        for (std::size_t index = 0; index < pages_.size(); ++index) {
            add_foot(pages_[index], index + 1);
        }
        return std::move(pages_);
    }

private:
    [[nodiscard]] bool wants(SheetKind sheet) const { return contains(sheets_, sheet); }

    void add_pages(std::vector<Page> pages) {
        append(pages_, std::move(pages));
        if (pages_.size() > ceiling::pages) {
            throw Error(
                fmt::format("A PDF may have at most {} pages. Print fewer things at once.", ceiling::pages));
        }
    }

    void ask_for_reference(const Snapshot<Ruleset>& rules, const Scale& scale) {
        const Basing* basing = basing_for(*rules, scale);
        const DistanceScale* distances = distance_scale_for(*rules, scale);
        const std::pair reference(
            rules, Scale{basing != nullptr ? basing->id : "", distances != nullptr ? distances->id : ""});
        if (wants(SheetKind::qrs) && !contains(references_, reference)) {
            references_.push_back(reference);
        }
    }

    // Each roster starts a page of its own, so that it can be handed to one player.
    void add_rosters(const Scenario& scenario) {
        const std::vector<Finding> all = check_scenario(scenario);
        for (std::size_t index = 0; index < scenario.sides.size(); ++index) {
            const Side& side = scenario.sides.at(index);
            if (side.concealed) {
                continue;
            }
            std::vector<Finding> findings = all;
            std::erase_if(findings, [&](const Finding& finding) { return finding.side != index; });
            add_pages(roster_pages(side.army, findings, Posting{scenario, index}, options_.paper));
        }
    }

    void add_scenario(const Scenario& scenario) {
        if (wants(SheetKind::map)) {
            add_pages(map_pages(scenario, options_.paper));
        }
        if (wants(SheetKind::roster)) {
            add_rosters(scenario);
        }
        ask_for_reference(scenario.rules, scenario.scale);
    }

    void add_foot(Page& page, std::size_t number) const {
        constexpr TextStyle style{7.5, Face::regular, ink::grey};
        const double y = page.size.y - Frame::foot + 6;
        const bool has_house_value = std::ranges::any_of(page.drawing.texts(), [](const Drawing::Text& text) {
            return text.text.find(house_mark) != std::string::npos;
        });
        const std::string right = join_present(
            {has_house_value ? fmt::format("{} A house value: Muster's own, not the publisher's.", house_mark)
                             : "",
             fmt::format("Page {} of {}", number, pages_.size())},
            "     ");
        const double right_start = page.size.x - Frame::margin - text_width(right, style);
        page.drawing.write(shortened(page.title, style, right_start - Frame::margin - 5), {Frame::margin, y},
                           style, 0);
        page.drawing.write(right, {right_start, y}, style, 0);
    }

    const PrintOptions& options_;
    std::vector<SheetKind> sheets_;
    std::vector<Page> pages_;
    std::vector<std::pair<Snapshot<Ruleset>, Scale>> references_;
};

}  // namespace

std::vector<SheetKind> possible_sheets(Kind kind) {
    switch (kind) {
        case Kind::ruleset:
            return {SheetKind::qrs};
        case Kind::list:
            return {SheetKind::roster};
        case Kind::army:
            return {SheetKind::roster, SheetKind::qrs};
        default:
            return every<SheetKind>();
    }
}

std::vector<SheetKind> usual_sheets(Kind kind) {
    return kind == Kind::army ? std::vector{SheetKind::roster} : possible_sheets(kind);
}

std::vector<Page> make_pack(const std::vector<Document>& documents, const PrintOptions& options) {
    Pack pack(options);
    for (const Document& document : documents) {
        pack.add(document);
    }
    std::vector<Page> pages = pack.finish();
    if (pages.empty()) {
        std::vector<std::string_view> possible;
        for (const SheetKind sheet : possible_sheets(kind_of(documents.at(0)))) {
            possible.push_back(name_of(sheet));
        }
        throw Error(fmt::format("There is nothing to print: {} is {}, whose sheets are: {}.",
                                title_of(documents.at(0)), a_kind(kind_of(documents.at(0))),
                                join(possible, ", ")));
    }
    return pages;
}

}  // namespace muster
