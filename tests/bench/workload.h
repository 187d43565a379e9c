// What every command and editor action is timed on.
#pragma once

#include <string>

#include "tests/support/scratch.h"

namespace muster::test {

/// A folder with `library.db`, `troops.csv` and `posted.txt`, at `times` the usual size. The library has the
/// documents `army`, `troops`, `battle`, `cupboard`, `night` and `club`, and copies of the starter lists.
class Workload {
public:
    explicit Workload(int times);

    /// A shell command that runs in a new copy of the folder, where `$players` is a night's number of them.
    [[nodiscard]] std::string afresh(const std::string& command) const;

private:
    Scratch scratch_;
    int players_;
};

/// Each is made once.
const Workload& usual_workload();
const Workload& tenfold_workload();

}  // namespace muster::test
