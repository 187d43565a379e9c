// One document out of a file, which may hold many.
#pragma once

#include "model/document.h"

namespace muster {

struct Reading {
    Document document;
    /// What tells it from the file's other documents; empty if it is the only one.
    std::string part;
    /// Set if it is the same document from whichever file it comes, as a published list is.
    std::string identity;
};

}  // namespace muster
