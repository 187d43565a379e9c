#include "app/editor/widgets/background.h"

#include <wx/progdlg.h>

#include <atomic>
#include <future>

#include "app/editor/widgets/controls.h"

namespace muster::editor {
namespace {

struct Cancelled {};

constexpr int whole = 1000;

}  // namespace

bool run_in_background(wxWindow* parent, std::string_view title,
                       const std::function<void(const Progress&)>& work) {
    using namespace std::chrono_literals;
    std::atomic<int> share = 0;
    std::atomic<bool> is_cancelled = false;
    const Progress progress = [&](std::size_t done, std::size_t total) {
        share = static_cast<int>(done * (whole - 1) / std::max<std::size_t>(total, 1));
        if (is_cancelled) {
            throw Cancelled();
        }
    };
    std::future<void> outcome = std::async(std::launch::async, [&] { work(progress); });
    if (outcome.wait_for(300ms) != std::future_status::ready) {
        wxProgressDialog dialog(L"Working", to_wx(title), whole, wxGetTopLevelParent(parent),
                                wxPD_APP_MODAL | wxPD_CAN_ABORT | wxPD_AUTO_HIDE);
        while (outcome.wait_for(30ms) != std::future_status::ready) {
            is_cancelled = !dialog.Update(share) || is_cancelled;
        }
    }
    try {
        outcome.get();
    } catch (const Cancelled&) {
        return false;
    }
    // Work that never reports cannot be stopped, but its result can still be dropped.
    return !is_cancelled;
}

}  // namespace muster::editor
