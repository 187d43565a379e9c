#include "tests/app/editor/window/system.h"

#include <wx/mstream.h>
#include <wx/msw/wrapwin.h>

#include <atomic>

#include "tests/app/editor/window/ask.h"
#include "tests/app/editor/window/user.h"

namespace muster::test::user {
namespace {

std::atomic<int> presses = 0;
std::atomic<bool> has_had_a_key = false;

LRESULT CALLBACK count_press(int code, WPARAM message, LPARAM details) {
    const bool is_press = message == WM_LBUTTONDOWN || message == WM_LBUTTONDBLCLK ||
                          message == WM_RBUTTONDOWN || message == WM_RBUTTONDBLCLK;
    if (code == HC_ACTION && is_press) {
        ++presses;
    }
    return CallNextHookEx(nullptr, code, message, details);
}

LRESULT CALLBACK note_key(int code, WPARAM key, LPARAM details) {
    has_had_a_key = true;
    return CallNextHookEx(nullptr, code, key, details);
}

}  // namespace

void watch_for_presses() {
    SetWindowsHookExW(WH_MOUSE, count_press, nullptr, GetCurrentThreadId());
    SetWindowsHookExW(WH_KEYBOARD, note_key, nullptr, GetCurrentThreadId());
    // While a menu is open, wx takes what another thread asks of it only when some message comes.
    constexpr UINT period_ms = 20;
    SetTimer(nullptr, 0, period_ms, nullptr);
}

int presses_seen() {
    return presses;
}

bool is_idle() {
    // There is no waiting for the display, so what is on its way is given a moment to arrive.
    constexpr DWORD moment_ms = 10;
    return MsgWaitForMultipleObjectsEx(0, nullptr, moment_ms, QS_INPUT, MWMO_INPUTAVAILABLE) ==
               WAIT_TIMEOUT &&
           !wxTheApp->HasPendingEvents();
}

std::string screen_as_png() {
    const wxRect area = main_window().GetScreenRect();
    wxBitmap picture(area.GetSize(), 24);
    wxScreenDC screen;
    wxMemoryDC(picture).Blit({0, 0}, area.GetSize(), &screen, area.GetPosition());
    wxMemoryOutputStream png;
    wxImage image = picture.ConvertToImage();
    wxPNGHandler().SaveFile(&image, png);
    std::string bytes(png.GetSize(), ' ');
    png.CopyTo(bytes.data(), bytes.size());
    return bytes;
}

std::string keys_for_path(const std::string& /*title*/) {
    return "alt+n Home shift+End";
}

// With no fork, the editor runs in the test's own process, which CTest starts for each test.
bool runs_editor(const std::string& library, const std::function<void()>& script) {
    return runs_editor_here(library, [&] {
        // Wine drops keys for a moment after the window shows.
        wait_until("the keyboard", [] {
            press("Pause");
            return has_had_a_key.load();
        });
        script();
    });
}

}  // namespace muster::test::user
