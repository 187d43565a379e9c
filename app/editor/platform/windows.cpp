#include <wx/clipbrd.h>
#include <wx/dcprint.h>
#include <wx/graphics.h>
#include <wx/msw/wrapcctl.h>
#include <wx/print.h>
#include <wx/sysopt.h>
#include <wx/wx.h>

#include "app/editor/platform/printer.h"
#include "app/editor/platform/printer_canvas.h"
#include "app/editor/platform/to_wx.h"
#include "app/editor/platform/toolkit.h"
#include "model/core/error.h"

namespace muster::editor {
namespace {

class Printout final : public wxPrintout {
public:
    Printout(const std::vector<Page>& pages, const std::string& name)
        : wxPrintout(to_wx(name)), pages_(pages) {}

    bool HasPage(int number) override { return number >= 1 && number <= std::ssize(pages_); }

    void GetPageInfo(int* least, int* most, int* first, int* last) override {
        *least = *first = 1;
        *most = *last = static_cast<int>(pages_.size());
    }

    bool OnPrintPage(int number) override {
        const Page& page = pages_.at(static_cast<std::size_t>(number - 1));
        wxSize dots_per_inch;
        GetPPIPrinter(&dots_per_inch.x, &dots_per_inch.y);
        const wxRect paper = GetPaperRectPixels();
        const std::unique_ptr<wxGraphicsContext> context(
            wxGraphicsContext::CreateFromNativeHDC(GetDC()->GetHDC()));
        // GDI+ measures a printer's page in hundredths of an inch, from the corner of what it can ink.
        constexpr double units_per_inch = 100;
        constexpr double units_per_mm = units_per_inch / 25.4;
        context->Translate(paper.x * units_per_inch / dots_per_inch.x,
                           paper.y * units_per_inch / dots_per_inch.y);
        // One job has one way up, so a page of the other shape is turned.
        if ((page.size.x > page.size.y) != (paper.width > paper.height)) {
            context->Translate(0, page.size.x * units_per_mm);
            context->Rotate(wxDegToRad(-90));
        }
        print_page(*context, units_per_mm, page, Lettering::outlines);
        return true;
    }

private:
    const std::vector<Page>& pages_;
};

/// Tabs of one fixed size, a pixel high, are as good as none.
void fix_tab_size(wxWindow* notebook, bool is_fixed) {
    HWND control = notebook->GetHWND();
    const LONG_PTR style = GetWindowLongPtrW(control, GWL_STYLE);
    if (((style & TCS_FIXEDWIDTH) != 0) != is_fixed) {
        SetWindowLongPtrW(control, GWL_STYLE, style ^ TCS_FIXEDWIDTH);
        SendMessageW(control, TCM_SETITEMSIZE, 0, is_fixed ? MAKELPARAM(0, 1) : 0);
        notebook->SendSizeEvent();
    }
}

}  // namespace

bool send_to_printer(wxWindow* parent, const std::vector<Page>& pages, const std::string& name,
                     const PrintOptions& options) {
    wxPrintData settings;
    settings.SetPaperId(options.paper == Paper::a4 ? wxPAPER_A4 : wxPAPER_LETTER);
    // "Vertical" turns the page on its long edge, like a book's.
    settings.SetDuplex(options.duplex ? wxDUPLEX_VERTICAL : wxDUPLEX_SIMPLEX);
    settings.SetColour(options.ink == Ink::colour);
    wxPrintDialogData dialog(settings);
    wxPrinter printer(&dialog);
    Printout printout(pages, name);
    const bool is_sent = printer.Print(parent, &printout);
    if (!is_sent && wxPrinter::GetLastError() == wxPRINTER_ERROR) {
        throw Error("The printer did not take the pages. Export a PDF, and print that.");
    }
    return is_sent;
}

void prepare_toolkit() {
    // wx would recolour the toolbar's icons for a screen of 16 colours.
    wxSystemOptions::SetOption(L"msw.remap", 0);
}

// Windows' own fonts and sizes suit.
void prepare_look() {}

void give_icon(wxTopLevelWindow& window) {
    window.SetIcons(wxIconBundle(L"muster", nullptr));
}

void let_clipboard_outlast_editor() {
    wxTheClipboard->Flush();
}

// Windows' buttons are no higher than their text needs.
void make_slim(wxWindow* /*button*/) {}

void show_notebook_tabs(wxWindow* notebook) {
    fix_tab_size(notebook, false);
}

void hide_notebook_tabs(wxWindow* notebook) {
    fix_tab_size(notebook, true);
}

// Windows lays a window out at once.
void finish_layout(wxWindow* /*window*/) {}

void repaint_moved(wxWindow* window) {
    window->CallAfter([window] {
        RedrawWindow(window->GetHWND(), nullptr, nullptr,
                     RDW_INVALIDATE | RDW_ERASE | RDW_FRAME | RDW_ALLCHILDREN);
    });
}

// Windows does these two unasked.
void drop_clear_of_the_edge(wxWindow* /*choice*/) {}

void suit_to_many_entries(wxWindow* /*choice*/) {}

}  // namespace muster::editor
