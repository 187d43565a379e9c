// The cells of one spreadsheet row, read as values.
#pragma once

#include "importers/sheets/sheet.h"

namespace muster::sheets {

/// Each reader gives nothing for an empty cell, and throws `Error` naming the cell for a bad one.
class Record {
public:
    Record(const Sheet& sheet, const Row& row) : sheet_(sheet), row_(row) {}

    [[nodiscard]] int line() const { return row_.line; }

    [[nodiscard]] std::string text(Heading heading) const;
    [[nodiscard]] std::optional<int> whole(Heading heading, int lowest, int highest) const;
    /// "12-24", "12 to 24", "12+" or "16".
    [[nodiscard]] std::pair<std::optional<int>, std::optional<int>> range(Heading heading) const;
    /// "280 BC", "280BCE" or "-280".
    [[nodiscard]] std::optional<Year> year(Heading heading) const;
    /// "280-275 BC", "from 100 BC" or one year.
    [[nodiscard]] Period period(Heading heading) const;
    [[nodiscard]] std::optional<Decimal> amount(Heading heading) const;
    [[nodiscard]] bool ticked(Heading heading) const;

    template <NamedEnum E>
    [[nodiscard]] std::optional<E> word(Heading heading) const {
        const std::string typed = text(heading);
        const auto meaning = meaning_of<E>(typed);
        if (!typed.empty() && !meaning) {
            fail_unknown(heading, typed, {names_of<E>.begin(), names_of<E>.end()});
        }
        return meaning;
    }

    /// The Troop cell, which must not be empty.
    [[nodiscard]] std::string troop_name() const;
    /// The description of a troop that is in no list yet. Where the row gives no type, it says what it
    /// assumed.
    [[nodiscard]] Description new_description(const std::string& name, Warnings& warnings) const;
    /// `usual`, changed by whichever cells are filled in.
    [[nodiscard]] Description description(Description usual) const;
    /// The same, but for the Type cell.
    [[nodiscard]] Description equipped(Description usual) const;
    /// The row's points and statistics under `rules`: none, or one override.
    [[nodiscard]] std::vector<Override> overrides(const Ruleset& rules) const;

    [[noreturn]] void fail(Heading heading, const std::string& message) const;

private:
    [[nodiscard]] std::string cell(std::size_t column) const;
    [[nodiscard]] Decimal number(std::size_t column, const std::string& typed) const;
    [[nodiscard]] int whole_in(Heading heading, const std::string& typed, int lowest, int highest) const;
    [[noreturn]] void fail_at(std::size_t column, const std::string& message) const;
    [[noreturn]] void fail_unknown(Heading heading, const std::string& typed,
                                   const std::vector<std::string_view>& allowed) const;

    const Sheet& sheet_;
    const Row& row_;
};

/// The first row that has anything under a heading, for what is said once for the whole sheet. Else its first
/// row, which it must have.
Record said_once(const Sheet& sheet, Heading heading);

/// Takes back the warning that a troop's type was assumed. One of several units may have a number after its
/// name.
void withdraw_guess(Warnings& warnings, const std::string& name);

}  // namespace muster::sheets
