// How documents change: from one revision to the next, and when their lists and rulesets move on.
#pragma once

#include "db/library.h"

namespace muster {

struct Update {
    /// "the list Gauls"
    std::string subject;
    std::vector<std::string> differences;
};

struct UpdateOffer {
    /// Empty when there is nothing newer.
    std::vector<Update> updates;
    /// The document with them taken. Unset if they cannot be.
    std::optional<Document> updated;
    /// What taking them does to points and legality, or why they cannot be taken.
    std::vector<std::string> effects;

    /// "The list Gauls has changed since this was built, and it stays as it was."
    [[nodiscard]] std::string news() const;
};

UpdateOffer offer_updates(Library& library, const Document& document);

/// How a revision differs from the one before it. The first says that it is the first.
std::vector<std::string> changes_in(Library& library, const std::string& id, int revision);

}  // namespace muster
