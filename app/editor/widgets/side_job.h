// Long work that goes on while the user does other things.
#pragma once

#include "model/core/progress.h"

#include <wx/timer.h>

#include <atomic>
#include <future>
#include <string>

namespace muster::editor {

class SideJob {
public:
    /// Run on the window's thread when the work is over.
    using Finish = std::function<void()>;
    using Work = std::function<Finish(const Progress&)>;

    /// `on_progress` is given a share from 0 to 1, and `on_failure` the text of whatever the work throws.
    SideJob(std::function<void(double)> on_progress, std::function<void(const std::string&)> on_failure);
    SideJob(const SideJob&) = delete;
    SideJob& operator=(const SideJob&) = delete;

    ~SideJob() { cancel(); }

    /// Cancels any work in hand. `work` runs on another thread, and must touch no window, nor the library's
    /// database.
    void start(Work work);
    /// Waits until the work next reports, and drops it.
    void cancel();

    [[nodiscard]] bool is_running() const { return outcome_.valid(); }

private:
    void poll();

    std::function<void(double)> on_progress_;
    std::function<void(const std::string&)> on_failure_;
    wxTimer timer_;
    std::atomic<double> share_ = 0;
    std::atomic<bool> is_cancelled_ = false;
    std::future<Finish> outcome_;
};

}  // namespace muster::editor
