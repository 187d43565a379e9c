#include "app/editor/print/printer.h"

#include <wx/graphics.h>
#include <wx/mstream.h>
#include <wx/print.h>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/screen_canvas.h"
#include "model/core/error.h"

namespace muster::editor {
namespace {

class Printout final : public wxPrintout {
public:
    Printout(const std::vector<Page>& pages, const std::string& title)
        : wxPrintout(to_wx(title)), pages_(pages) {}

    void GetPageInfo(int* lowest, int* highest, int* from, int* to) override {
        *lowest = *from = 1;
        *highest = *to = static_cast<int>(pages_.size());
    }

    bool HasPage(int number) override { return number >= 1 && number <= std::ssize(pages_); }

    bool OnPrintPage(int number) override {
        wxSize dots_per_inch;
        GetPPIPrinter(&dots_per_inch.x, &dots_per_inch.y);
        const std::unique_ptr<wxGraphicsContext> context(wxGraphicsContext::CreateFromUnknownDC(*GetDC()));
        if (!context) {
            return false;
        }
        // The device's origin is the corner of what it can print on, not of the paper.
        const wxRect paper = GetPaperRectPixels();
        context->Translate(paper.x, paper.y);
        draw_on(
            *context, dots_per_inch.x / 25.4,
            [&](Canvas& canvas) { pages_.at(static_cast<std::size_t>(number - 1)).drawing.replay(canvas); },
            Lettering::type);
        return true;
    }

private:
    const std::vector<Page>& pages_;
};

}  // namespace

bool send_to_printer(wxWindow* parent, const std::vector<Page>& pages, const std::string& title,
                     const PrintOptions& options) {
    wxPrintData settings;
    settings.SetPaperId(options.paper == Paper::a4 ? wxPAPER_A4 : wxPAPER_LETTER);
    settings.SetDuplex(options.duplex ? wxDUPLEX_VERTICAL : wxDUPLEX_SIMPLEX);
    settings.SetColour(options.ink == Ink::colour);
    wxPrintDialogData choices(settings);
    choices.SetAllPages(true);
    wxPrinter printer(&choices);
    Printout printout(pages, title);
    if (printer.Print(wxGetTopLevelParent(parent), &printout)) {
        return true;
    }
    if (wxPrinter::GetLastError() == wxPRINTER_ERROR) {
        throw Error("The printer did not take the pages. Export a PDF, and print that.");
    }
    return false;
}

std::string png_of(const Page& page) {
    constexpr double pixels_per_mm = 200 / 25.4;
    constexpr double longest_side = 8000;
    const double scale = std::min(pixels_per_mm, longest_side / std::max(page.size.x, page.size.y));
    wxImage image(wxRound(page.size.x * scale), wxRound(page.size.y * scale));
    image.Clear(255);
    // The image takes what was drawn when its context ends.
    draw_on(*std::unique_ptr<wxGraphicsContext>(wxGraphicsContext::Create(image)), scale,
            [&](Canvas& canvas) { page.drawing.replay(canvas); });
    wxMemoryOutputStream stream;
    if (!wxPNGHandler().SaveFile(&image, stream, false)) {
        throw Error("The picture could not be made.");
    }
    std::string bytes(stream.GetSize(), '\0');
    stream.CopyTo(bytes.data(), bytes.size());
    return bytes;
}

}  // namespace muster::editor
