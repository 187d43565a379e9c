// Printing goes straight to GTK, since wxPrinter takes a range of pages twice over and swaps the two kinds of
// duplex.
#include "app/editor/platform/linux.h"

#include <gtk/gtk.h>
#include <wx/artprov.h>
#include <wx/graphics.h>

#include <cstdlib>

#include "app/editor/platform/printer.h"
#include "app/editor/platform/printer_canvas.h"
#include "app/editor/platform/toolkit.h"
#include "model/core/error.h"

namespace muster::editor {
namespace {

constexpr double points_per_mm = 72 / 25.4;

const Page& page_at(const void* pages, int index) {
    return static_cast<const std::vector<Page>*>(pages)->at(static_cast<std::size_t>(index));
}

void turn_page(GtkPrintOperation* /*job*/, GtkPrintContext* /*paper*/, int index, GtkPageSetup* set_up,
               void* pages) {
    const Vec size = page_at(pages, index).size;
    gtk_page_setup_set_orientation(
        set_up, size.x > size.y ? GTK_PAGE_ORIENTATION_LANDSCAPE : GTK_PAGE_ORIENTATION_PORTRAIT);
}

void draw_page(GtkPrintOperation* /*job*/, GtkPrintContext* paper, int index, void* pages) {
    const std::unique_ptr<wxGraphicsContext> context(
        wxGraphicsContext::CreateFromNative(gtk_print_context_get_cairo_context(paper)));
    print_page(*context, points_per_mm, page_at(pages, index), Lettering::type);
}

std::unique_ptr<GtkPaperSize, void (*)(GtkPaperSize*)> size_of(Paper paper) {
    return {gtk_paper_size_new(paper == Paper::a4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER),
            gtk_paper_size_free};
}

}  // namespace

PrinterSettings printer_settings(const PrintOptions& options, const std::string& name) {
    PrinterSettings settings(gtk_print_settings_new(), g_object_unref);
    gtk_print_settings_set_paper_size(settings.get(), size_of(options.paper).get());
    // "Horizontal" turns the page on its long edge, like a book's.
    gtk_print_settings_set_duplex(settings.get(),
                                  options.duplex ? GTK_PRINT_DUPLEX_HORIZONTAL : GTK_PRINT_DUPLEX_SIMPLEX);
    gtk_print_settings_set_use_color(settings.get(), static_cast<gboolean>(options.ink == Ink::colour));
    gtk_print_settings_set(settings.get(), GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name.c_str());
    return settings;
}

bool send_to_printer(wxWindow* parent, const std::vector<Page>& pages, const std::string& name,
                     const PrintOptions& options) {
    const std::unique_ptr<GtkPrintOperation, void (*)(void*)> job(gtk_print_operation_new(), g_object_unref);
    const std::unique_ptr<GtkPageSetup, void (*)(void*)> set_up(gtk_page_setup_new(), g_object_unref);
    gtk_page_setup_set_paper_size(set_up.get(), size_of(options.paper).get());
    gtk_print_operation_set_default_page_setup(job.get(), set_up.get());
    gtk_print_operation_set_print_settings(job.get(), printer_settings(options, name).get());
    gtk_print_operation_set_job_name(job.get(), name.c_str());
    gtk_print_operation_set_n_pages(job.get(), static_cast<int>(pages.size()));
    gtk_print_operation_set_use_full_page(job.get(), TRUE);
    gtk_print_operation_set_unit(job.get(), GTK_UNIT_POINTS);
    void* shared = const_cast<std::vector<Page>*>(&pages);
    g_signal_connect(job.get(), "request-page-setup", G_CALLBACK(turn_page), shared);
    g_signal_connect(job.get(), "draw-page", G_CALLBACK(draw_page), shared);
    const GtkPrintOperationResult result =
        gtk_print_operation_run(job.get(), GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                                GTK_WINDOW(wxGetTopLevelParent(parent)->GetHandle()), nullptr);
    if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
        throw Error("The printer did not take the pages. Export a PDF, and print that.");
    }
    return result == GTK_PRINT_OPERATION_RESULT_APPLY;
}

void prepare_toolkit() {
    // GTK hides scroll bars until they are touched, which leaves no sign that a column has more troops.
    setenv("GTK_OVERLAY_SCROLLING", "0", 1);
    // Muster uses no OpenGL, and loading it is a tenth of the editor's start.
    setenv("GDK_GL", "disable", 0);
}

void prepare_look() {
    // The theme's tabs, buttons and boxes are sized for fingers.
    constexpr const char* style = R"css(
        notebook > header.top tab { min-height: 18px; padding: 2px 8px; }
        button { min-height: 20px; padding-top: 3px; padding-bottom: 3px; }
        entry, spinbutton.horizontal, spinbutton.horizontal entry { min-height: 26px; }
        spinbutton.horizontal button { min-height: 16px; }
        combobox.long { -GtkComboBox-appears-as-list: 1; }
        button.slim { min-height: 0; padding: 1px 6px; border-radius: 0; }
    )css";
    GtkCssProvider* provider = gtk_css_provider_new();
    gtk_css_provider_load_from_data(provider, style, -1, nullptr);
    gtk_style_context_add_provider_for_screen(gdk_screen_get_default(), GTK_STYLE_PROVIDER(provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    g_object_unref(provider);
}

// The theme has it once Muster is installed.
void give_icon(wxTopLevelWindow& window) {
    if (const wxIcon icon =
            wxArtProvider::GetIcon(L"muster", wxString::FromAscii(wxART_FRAME_ICON), {64, 64});
        icon.IsOk()) {
        window.SetIcon(icon);
    }
}

// The desktop's clipboard manager does it.
void let_clipboard_outlast_editor() {}

void make_slim(wxWindow* button) {
    GtkStyleContext* style = gtk_widget_get_style_context(button->GetHandle());
    gtk_style_context_add_class(style, "flat");
    gtk_style_context_add_class(style, "slim");
    gtk_widget_set_focus_on_click(button->GetHandle(), FALSE);
}

void show_notebook_tabs(wxWindow* notebook) {
    gtk_notebook_set_show_tabs(GTK_NOTEBOOK(notebook->GetHandle()), TRUE);
}

void hide_notebook_tabs(wxWindow* notebook) {
    gtk_notebook_set_show_tabs(GTK_NOTEBOOK(notebook->GetHandle()), FALSE);
}

void repaint_moved(wxWindow* /*window*/) {}

// As a menu, a thousand entries take half a second to show and another to open.
void suit_to_many_entries(wxWindow* choice) {
    GtkWidget* box = choice->GetHandle();
    gtk_style_context_add_class(gtk_widget_get_style_context(box), "long");
    g_signal_emit_by_name(box, "style-updated");
    gtk_cell_view_set_fit_model(GTK_CELL_VIEW(gtk_bin_get_child(GTK_BIN(box))), FALSE);
}

void drop_clear_of_the_edge(wxWindow* choice) {
    gtk_combo_box_set_wrap_width(GTK_COMBO_BOX(choice->GetHandle()), 1);
}

void finish_layout(wxWindow* window) {
    gtk_container_check_resize(GTK_CONTAINER(wxGetTopLevelParent(window)->GetHandle()));
}

}  // namespace muster::editor
