#include "importers/words/lexicon.h"

#include <numeric>
#include <stdexcept>
#include <unordered_map>
#include <utility>

#include "model/core/lookup.h"
#include "model/core/per_thread.h"
#include "model/core/text.h"

namespace muster {
namespace {

constexpr std::size_t longest_phrase = 4;

struct Meaning {
    Part part = Part::troop;
    std::vector<Form> forms;
};

using Meanings = std::vector<Meaning>;

std::string stem_of(std::string word) {
    if (word.ends_with("men")) {
        return word.replace(word.size() - 2, 1, "a");
    }
    if (word.size() > 4 && word.ends_with("ies")) {
        return word.replace(word.size() - 3, 3, "y");
    }
    if (word.size() > 4 &&
        std::ranges::any_of(names("xes", "ches", "sses"), [&](auto end) { return word.ends_with(end); })) {
        word.resize(word.size() - 2);
    } else if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss")) {
        word.pop_back();
    }
    return word;
}

std::string key_of(std::string_view phrase) {
    if (std::ranges::all_of(phrase,
                            [](char c) { return is_capital(c) || (c >= 'a' && c <= 'z') || is_digit(c); })) {
        return stem_of(fold(phrase));
    }
    std::string key;
    for (const std::string& word : words(slug(phrase), "-")) {
        key += stem_of(word);
    }
    return key;
}

/// Before the type, "B" is a grade and "Art" the type. After it, they are a bow and an engine.
Form form_of(std::string_view text, Part part) {
    Form form;
    for (const std::string& code : words(text)) {
        const bool is_kit = form.type || part == Part::gear;
        if (code == "Reg" || code == "Irr" || code == "Barb") {
            form.training = static_cast<Training>(std::string_view("RIB").find(code[0]));
        } else if (code == "Sh" || code == "no-Sh") {
            form.shield = code == "Sh";
        } else if (!is_kit && from_name<Grade>(code)) {
            form.grade = from_name<Grade>(code);
        } else if (!is_kit && from_name<TroopType>(code)) {
            form.type = from_name<TroopType>(code);
        } else if (from_name<Armour>(code)) {
            form.armour = from_name<Armour>(code);
        } else if (const std::optional<Weapon> weapon = from_name<Weapon>(code)) {
            form.weapons.push_back(*weapon);
        } else {
            throw std::logic_error("The vocabulary has the unknown code " + code);
        }
    }
    return form;
}

class Lexicon {
public:
    Lexicon() {
        Part part = Part::troop;
        for (const std::string& line : words(vocabulary_text(), "\n")) {
            if (line.starts_with('[')) {
                part = from_name<Part>(line.substr(1, line.size() - 2)).value();
            } else if (!line.starts_with('#')) {
                add(line, part);
            }
        }
    }

    [[nodiscard]] const Meanings* word(const std::string& key) const { return found_in(words_, key); }

    [[nodiscard]] const Meanings* code(const std::string& typed) const { return found_in(codes_, typed); }

    [[nodiscard]] const Meanings* code_in_any_case(const std::string& typed) const {
        return found_in(folded_codes_, fold(typed));
    }

    [[nodiscard]] const Meanings* misspelt(const std::string& key) const {
        const auto near = std::ranges::find_if(
            nouns_, [&](const std::string& noun) { return noun[0] == key[0] && is_misspelling(key, noun); });
        return near != nouns_.end() ? word(*near) : nullptr;
    }

private:
    using Table = std::unordered_map<std::string, Meanings>;

    static const Meanings* found_in(const Table& table, const std::string& key) {
        const auto found = table.find(key);
        return found != table.end() ? &found->second : nullptr;
    }

    void add(const std::string& line, Part part) {
        const std::size_t colon = std::min(line.find(':'), line.size());
        Meaning meaning{part};
        for (const std::string& form : split(line.substr(std::min(colon + 1, line.size())), '/')) {
            meaning.forms.push_back(form_of(form, part));
        }
        for (const std::string& spelling : words(line.substr(0, colon), ",")) {
            if (std::ranges::any_of(spelling, is_capital)) {
                codes_[spelling].push_back(meaning);
                if (part == Part::code || (part == Part::gear && spelling.size() > 2)) {
                    folded_codes_.try_emplace(fold(spelling), Meanings{meaning});
                }
                continue;
            }
            const std::string key = key_of(spelling);
            if (Meanings& known = words_[key]; known.empty() || known.back().part != part) {
                known.push_back(meaning);
            }
            // A short word is a slip away from too many others.
            if (part <= Part::arm && part != Part::people && key.size() > (part == Part::troop ? 4U : 5U)) {
                nouns_.push_back(key);
            }
        }
    }

    Table words_;
    Table codes_;
    Table folded_codes_;
    std::vector<std::string> nouns_;
};

const Lexicon& lexicon() {
    static const Lexicon all;
    return all;
}

struct Word {
    std::string typed;
    std::string key;
    std::size_t piece = 0;
    bool is_carried = false;
    /// The letter of a DBM grade, as in "Bd(O)".
    char mark = 0;
};

bool is_dbm_grade(char letter) {
    return std::string_view("SOIFX").find(letter) != std::string_view::npos;
}

std::vector<Word> words_in(std::string_view text) {
    std::vector<Word> all;
    Word next;
    const auto end_word = [&] {
        next.key = key_of(next.typed);
        if (next.key == "with" || next.key == "w" || next.key == "including") {
            next = {.piece = next.piece + 1, .is_carried = true};
        } else if (!next.key.empty()) {
            all.push_back(next);
        }
        next.typed.clear();
    };
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '(' && at + 2 < text.size() && text[at + 2] == ')' && is_dbm_grade(text[at + 1])) {
            end_word();
            (all.empty() ? next : all.back()).mark = text[at + 1];
            at += 2;
        } else if (std::string_view(",;:()[]").find(c) != std::string_view::npos ||
                   text.substr(at, 3) == " - ") {
            end_word();
            next = {.piece = next.piece + (all.empty() ? 0 : 1)};
        } else if (std::string_view(" \t-/+&.*!?\"").find(c) != std::string_view::npos) {
            end_word();
        } else {
            next.typed += c;
        }
    }
    end_word();
    return all;
}

class Finder {
public:
    Finder(std::string_view text, Slips slips) : words_(words_in(text)), slips_(slips) {}

    std::vector<Mention> find() {
        for (std::size_t at = 0; at < words_.size();) {
            at += std::max<std::size_t>(1, take(at));
        }
        return std::move(found_);
    }

    [[nodiscard]] std::size_t word_count() const { return words_.size(); }

private:
    /// Returns how many words it took.
    std::size_t take(std::size_t at) {
        for (std::size_t length = std::min(longest_phrase, words_.size() - at); length > 1; --length) {
            std::string key;
            for (std::size_t part = at; part < at + length; ++part) {
                key += words_[part].piece == words_[at].piece ? words_[part].key : "|";
            }
            // "A X" is no axe.
            if (const Meanings* meanings = key.size() > length ? lexicon().word(key) : nullptr) {
                return add(*meanings, at, length);
            }
        }
        if (take_grade(at) || take_code(at)) {
            return 1;
        }
        if (const Meanings* meanings = lexicon().word(words_[at].key)) {
            return add(*meanings, at, 1);
        }
        const Meanings* meant = slips_ == Slips::allowed ? lexicon().misspelt(words_[at].key) : nullptr;
        return meant != nullptr ? add(*meant, at, 1, words_[at].typed) : 0;
    }

    std::size_t add(const Meanings& meanings, std::size_t at, std::size_t length,
                    const std::string& slip = {}) {
        for (const Meaning& meaning : meanings) {
            found_.push_back({meaning.part, meaning.forms, words_[at].piece, at, at + length,
                              words_[at].is_carried, slip});
        }
        return length;
    }

    [[nodiscard]] bool ends_piece(std::size_t at) const {
        return at + 1 == words_.size() || words_[at + 1].piece != words_[at].piece;
    }

    [[nodiscard]] bool follows_training(std::size_t at) const {
        return !found_.empty() && found_.back().end == at && found_.back().part == Part::quality &&
               found_.back().forms[0].training && words_[at - 1].piece == words_[at].piece;
    }

    /// The letter of "Irr B", "class B" or "B class", or one that stands alone where no weapon could be
    /// meant.
    bool take_grade(std::size_t at) {
        const auto is_label = [&](std::size_t other) {
            return other < words_.size() && contains(names("class", "grade", "morale"), words_[other].key);
        };
        const bool stands_alone = at > 0 && words_[at - 1].piece != words_[at].piece && ends_piece(at) &&
                                  !has_part(found_, Part::code);
        const bool is_labelled = follows_training(at) || is_label(at - 1) || is_label(at + 1);
        const std::optional<Grade> grade =
            from_name<Grade>(is_labelled ? capitalised(words_[at].typed) : words_[at].typed);
        if (grade && (is_labelled || stands_alone)) {
            add({{Part::quality, {{.grade = grade}}}}, at, 1);
            found_.back().is_letter = true;
        }
        return grade && (is_labelled || stands_alone);
    }

    /// "El" is a code, but not in "El Cid".
    [[nodiscard]] bool starts_name(std::size_t at) const {
        const std::string& typed = words_[at].typed;
        return !ends_piece(at) && typed.size() > 1 && !is_capital(typed.back()) && is_capital(typed[0]) &&
               is_capital(words_[at + 1].typed[0]) && lexicon().word(words_[at + 1].key) == nullptr &&
               lexicon().code(words_[at + 1].typed) == nullptr && words_[at].mark == 0;
    }

    bool take_code(std::size_t at) {
        const Word& word = words_[at];
        std::string code = word.typed;
        Form rating;
        char mark = word.mark;
        if (lexicon().code(code) == nullptr && code.size() > 2 && code[0] > '0' && code[0] <= '9') {
            // DBA's figures to a base, as in "4Bd".
            code.erase(0, 1);
        } else if (lexicon().code(code) == nullptr && code.size() > 3 && (code[0] == 'I' || code[0] == 'R') &&
                   is_dbm_grade(code.back())) {
            // DBM's shorthand, as in "ICvO".
            rating.training = code[0] == 'I' ? Training::irregular : Training::regular;
            mark = code.back();
            code = code.substr(1, code.size() - 2);
        }
        const Meanings* meanings = lexicon().code(code);
        if (meanings == nullptr && lexicon().word(word.key) == nullptr &&
            (ends_piece(at) || mark != 0 || code.size() > 2 || follows_training(at))) {
            meanings = lexicon().code_in_any_case(code);
        }
        // A single letter is a weapon only after the type that it arms.
        if (meanings == nullptr || starts_name(at) || (code.size() == 1 && !has_part(found_, Part::code))) {
            return false;
        }
        add(*meanings, at, 1);
        if (mark == 'S' || mark == 'I') {
            rating.grade = mark == 'S' ? Grade::b : Grade::d;
        }
        if (rating.training || rating.grade) {
            add({{Part::quality, {rating}}}, at, 1);
        }
        return true;
    }

    std::vector<Word> words_;
    Slips slips_;
    std::vector<Mention> found_;
};

}  // namespace

std::vector<Mention> mentions_of_words(std::string_view text, Slips slips) {
    // Each step of reading a line asks about the same few phrases.
    constexpr std::size_t most_kept = 4096;
    auto& by_slips = per_thread<std::array<std::unordered_map<std::string, std::vector<Mention>>, 2>>();
    auto& known = by_slips.at(static_cast<std::size_t>(slips));
    if (known.size() > most_kept) {
        known.clear();
    }
    const auto found = known.find(std::string(text));
    return found != known.end() ? found->second
                                : known.emplace(text, Finder(text, slips).find()).first->second;
}

bool has_part(const std::vector<Mention>& mentions, Part part) {
    return std::ranges::count(mentions, part, &Mention::part) > 0;
}

bool is_made_of(std::string_view text, const std::vector<Part>& parts) {
    Finder finder(text, Slips::refused);
    std::size_t covered = 0;
    for (const Mention& mention : finder.find()) {
        covered = mention.start == covered && contains(parts, mention.part) ? mention.end : covered;
    }
    return covered > 0 && covered == finder.word_count();
}

bool is_misspelling(std::string_view one, std::string_view other) {
    const std::size_t slips = std::min<std::size_t>(std::max(one.size(), other.size()) / 5, 2);
    if (one.size() > other.size() + slips || other.size() > one.size() + slips || one.size() > 100) {
        return false;
    }
    // Edit distances to each start of `other`, for the last three starts of `one`. Two letters swapped are
    // one slip.
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> last = row;
    for (std::size_t down = 1; down <= one.size(); ++down) {
        const std::vector<std::size_t> before = std::exchange(last, row);
        row[0] = down;
        for (std::size_t across = 1; across <= other.size(); ++across) {
            row[across] = std::min({last[across] + 1, row[across - 1] + 1,
                                    last[across - 1] + (one[down - 1] == other[across - 1] ? 0 : 1)});
            if (down > 1 && across > 1 && one[down - 1] == other[across - 2] &&
                one[down - 2] == other[across - 1]) {
                row[across] = std::min(row[across], before[across - 2] + 1);
            }
        }
    }
    return row.back() <= slips;
}

}  // namespace muster
