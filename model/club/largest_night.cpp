#include "model/club/largest_night.h"

#include <fmt/core.h>

#include "model/club/table_wishes.h"
#include "model/core/text.h"

namespace muster {
namespace {

/// Goes down by tenths from what the tables that were set suggest, and then tries the fiftieths above. A list
/// has a least size too, so halving the gap could miss.
std::optional<Points> largest_points(const Night& night, const Catalogue& lists, int rounds,
                                     int likely_percent, const Progress& progress) {
    const std::optional<Points> asked = table_points(night.format);
    const auto size_at = [&](int percent) {
        const std::int64_t step = *asked >= Points(100) ? 5 : 1;
        return Points(1) * std::max(step, asked->floor() * percent / 100 / step * step);
    };
    const auto fits = [&](int percent) {
        Night smaller = night;
        smaller.format.points = size_at(percent);
        try {
            roll_night(smaller, lists, rounds, progress);
        } catch (const Error&) {
            return false;
        }
        return true;
    };
    for (int percent = std::min(90, likely_percent / 10 * 10 + 20); asked && percent > 0; percent -= 10) {
        if (fits(percent)) {
            int more = 8;
            while (more > 0 && !fits(percent + more)) {
                more -= 2;
            }
            return size_at(percent + more);
        }
    }
    return std::nullopt;
}

}  // namespace

void roll_or_offer(Night& night, const Catalogue& lists, int rounds, const Progress& progress) {
    Night rolled = night;
    try {
        roll_night(rolled, lists, rounds, progress);
    } catch (const TooFewFigures& failure) {
        const std::ptrdiff_t players = std::ssize(present_players(night));
        const int set = failure.tables_set();
        const std::optional<Points> points = largest_points(
            night, lists, rounds, static_cast<int>(100 * (set + 1L) / (players / 2)), progress);
        const std::string everyone = players == 2 ? "both players" : fmt::format("all {} players", players);
        const std::string offers =
            join_present({points ? fmt::format("{} at {} points", everyone, points->text()) : "",
                          set > 0 ? fmt::format("{} of this size, for {} or {} players",
                                                counted(set, "table"), 2 * set, 2 * set + 1)
                                  : ""},
                         ", or ");
        throw NightTooLarge(
            fmt::format("{} {}", failure.what(),
                        offers.empty() ? "No smaller night was found that the figures allow."
                                       : "The largest night that the figures allow is " + offers + "."),
            failure.search(), points);
    }
    night = std::move(rolled);
}

}  // namespace muster
