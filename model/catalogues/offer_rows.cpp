#include "model/catalogues/offer_rows.h"

#include <algorithm>

#include <fmt/format.h>

#include "model/catalogues/breaches.h"
#include "model/catalogues/information.h"
#include "model/catalogues/roster_edits.h"
#include "model/core/lookup.h"
#include "model/core/text.h"

namespace muster::catalogues {
namespace {

std::string limits_text(const Allowance& allowance) {
    if (!allowance.most) {
        return allowance.least > 0 ? fmt::format("{}+", allowance.least) : "";
    }
    return allowance.least == *allowance.most ? std::to_string(allowance.least)
                                              : fmt::format("{}–{}", allowance.least, *allowance.most);
}

class RowMaker {
public:
    explicit RowMaker(const Evaluation& roster) : roster_(roster), breaches_(breaches_of(roster)) {}

    [[nodiscard]] OfferRow row_at(const Place& place, int depth) const {
        const Offer& offer = *place.offer;
        const Allowance allowance = allowance_of(roster_, place);
        OfferRow row{.depth = depth,
                     .name = roster_.name(place),
                     .holder = roster_[place.parent].selection->id,
                     .taken = allowance.taken,
                     .limits = limits_text(allowance)};
        row.is_broken = std::ranges::any_of(breaches_, [&](const Breach& breach) {
            return breach.place.offer == &offer &&
                   (breach.place.parent == place.parent || breach.range.node == 0);
        });
        if (offer.is_selection()) {
            row.path = offer.path.text;
            row.selection = place.node != nowhere ? roster_[place.node].selection->id : 0;
            row.price = price_of(roster_, place);
            row.is_exclusive = offer.group != nullptr &&
                               allowance_of(roster_, roster_.place_in(place.parent, *offer.group)).most == 1;
        }
        return row;
    }

    void add_options(std::size_t node, int depth, std::vector<OfferRow>& rows) const {
        for (const Offer& offer : roster_[node].offer->menu().offers) {
            const Place place = roster_.place_in(node, offer);
            int own_depth = depth;
            for (const Offer* group = offer.group; group != nullptr; group = group->group) {
                ++own_depth;
            }
            if (place.node != nowhere && offer.is_selection()) {
                add_taken(place, own_depth, rows);
            } else if (place.node != nowhere || roster_.is_offered(place)) {
                rows.push_back(row_at(place, own_depth));
            }
        }
        for (const std::size_t child : roster_.children(node)) {
            if (const Selection& lost = *roster_[child].selection; roster_[child].offer == nullptr) {
                rows.push_back({.depth = depth,
                                .name = lost.name,
                                .holder = roster_[node].selection->id,
                                .path = lost.entry.text,
                                .selection = lost.id,
                                .taken = lost.number,
                                .is_broken = true});
            }
        }
    }

private:
    /// A row for each selection of it, since each has options of its own.
    void add_taken(const Place& place, int depth, std::vector<OfferRow>& rows) const {
        for (const std::size_t child : roster_.children(place.parent)) {
            if (roster_[child].offer == place.offer) {
                rows.push_back(row_at(roster_.place_of(child), depth));
                rows.back().taken = roster_[child].number;
                add_options(child, depth + 1, rows);
            }
        }
    }

    const Evaluation& roster_;
    std::vector<Breach> breaches_;
};

/// "25–50%", "0–30%" or "25%+".
std::string shares_text(const Evaluation& roster, const Place& category) {
    Decimal least;
    std::optional<Decimal> most;
    for (const Offer::Bound& bound : category.offer->bounds) {
        const Constraint& constraint = *bound.constraint;
        const Decimal value = roster.number(category, constraint.id.key, constraint.query.value);
        if (!constraint.query.percent || value <= Decimal()) {
            continue;
        }
        if (constraint.is_minimum) {
            least = std::max(least, value);
        } else {
            most = std::min(most.value_or(value), value);
        }
    }
    if (most) {
        return fmt::format("{}–{}%", least.text(), most->text());
    }
    return least > Decimal() ? least.text() + "%+" : "";
}

}  // namespace

Decimal price_of(const Evaluation& roster, const Place& place) {
    const Game& game = roster.game();
    const Offer& offer = *place.offer;
    if (std::ranges::none_of(offer.menu().bounded, &Offer::has_minimum)) {
        const Decimal each =
            roster.number(place, game.cost_types()[game.points()].id.key, offer.prices[game.points()]);
        return each * (offer.collective ? roster[place.parent].number : 1);
    }
    Roster tried = roster.roster();
    const std::optional<Decimal> budget = roster.limit(game.points());
    const int id = RosterEdits(game, tried, budget).select(roster[place.parent].selection->id, offer);
    const Evaluation after(game, tried, budget);
    const bool is_stacked = place.node != nowhere && roster[place.node].selection->id == id;
    return after.points(after.node_of(id)) - (is_stacked ? roster.points(place.node) : Decimal());
}

std::vector<OfferRow> units_on_offer(const Evaluation& roster, std::size_t holder) {
    if (roster[holder].offer == nullptr) {
        return {};
    }
    const RowMaker maker(roster);
    const std::size_t force = roster[holder].force;
    const Menu& listing = roster[force].offer->menu();
    std::vector<std::vector<OfferRow>> sorted(listing.listed_categories + 1);
    for (const Offer& offer : roster[holder].offer->menu().offers) {
        const Place place = roster.place_in(holder, offer);
        if (offer.is_selection() && roster.is_offered(place)) {
            const std::size_t category = index_of(listing.categories, roster.primary_category(place),
                                                  [](const Offer& each) { return each.entry->id.key; });
            sorted[std::min(category, listing.listed_categories)].push_back(maker.row_at(place, 1));
            sorted[std::min(category, listing.listed_categories)].back().name = roster.name({holder, &offer});
        }
    }
    std::vector<OfferRow> rows;
    for (std::size_t category = 0; category < sorted.size(); ++category) {
        if (sorted[category].empty()) {
            continue;
        }
        OfferRow heading{.name = rows.empty() ? roster.name(holder) : "Others"};
        if (category < listing.listed_categories) {
            const Place place{force, &listing.categories[category]};
            heading = maker.row_at(place, 0);
            heading.limits = join_present({heading.limits, shares_text(roster, place)}, " ");
        }
        heading.taken = sum_over(sorted[category], &OfferRow::taken);
        rows.push_back(std::move(heading));
        std::ranges::stable_sort(sorted[category], {}, [](const OfferRow& row) { return fold(row.name); });
        append(rows, std::move(sorted[category]));
    }
    return rows;
}

std::vector<OfferRow> option_rows(const Evaluation& roster, std::size_t node) {
    std::vector<OfferRow> rows;
    if (roster[node].offer != nullptr) {
        RowMaker(roster).add_options(node, 0, rows);
    }
    return rows;
}

}  // namespace muster::catalogues
