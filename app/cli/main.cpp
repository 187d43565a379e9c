#include <csignal>
#include <iostream>

#include "app/cli/cli.h"

int main(int argc, char** argv) {
    // Past a limit on file size, a write should fail with a message rather than end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    return muster::cli::run({argv + 1, argv + argc}, std::cout, std::cerr);
}
