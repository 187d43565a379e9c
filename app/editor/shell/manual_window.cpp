#include "app/editor/shell/manual_window.h"

#include <fmt/core.h>

#include "app/editor/shell/manual_html.h"
#include "importers/platform/platform.h"
#include "importers/platform/system.h"
#include "model/core/error.h"
#include "model/core/lookup.h"

namespace muster::editor {
namespace {

constexpr int manual_contents_width = 240;
constexpr int manual_picture_width = 720;

}  // namespace

std::filesystem::path ManualWindow::find_folder() {
    std::filesystem::path folder = std::filesystem::path(installed_folder()) / "docs";
    if (std::error_code unknown; !std::filesystem::is_directory(folder, unknown)) {
        throw Error("The manual is missing. Install Muster again.", folder.string());
    }
    return folder;
}

ManualWindow::ManualWindow(wxWindow* parent, std::filesystem::path folder)
    : wxFrame(parent, wxID_ANY, L"Manual"), folder_(std::move(folder)) {
    if (wxImage::FindHandler(wxBITMAP_TYPE_PNG) == nullptr) {
        wxImage::AddHandler(new wxPNGHandler);
    }
    auto* panel = new wxPanel(this, wxID_ANY, wxDefaultPosition, roomy_size);
    back_ = button(panel, "‹ Back", [this] { go_back(); });
    contents_ = new RowList(panel, "Contents", {{}}, wxLC_NO_HEADER | wxLC_SINGLE_SEL, [this] {
        if (const auto row = contents_->first_selected(); row && listed_.at(*row) != visited_.back().file) {
            show(visited_.emplace_back(Place{listed_.at(*row)}));
        }
    });
    contents_->SetMinSize(FromDIP(wxSize(manual_contents_width, 100)));
    page_ =
        new wxHtmlWindow(panel, wxID_ANY, wxDefaultPosition, roomy_size, wxHW_SCROLLBAR_AUTO, L"Manual page");
    page_->SetMinSize(FromDIP(wxSize(300, 100)));
    page_->SetBorders(FromDIP(3 * gap));
    page_->SetStandardFonts(GetFont().GetPointSize() + 1);
    page_->Bind(wxEVT_HTML_LINK_CLICKED, [this](wxHtmlLinkEvent& event) {
        // The link belongs to the page that following it replaces.
        CallAfter(
            [this, link = from_wx(event.GetLinkInfo().GetHref())] { follow(visited_.back().file, link); });
    });
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        if (event.GetKeyCode() == WXK_ESCAPE) {
            Close();
        } else if (event.GetKeyCode() == WXK_LEFT && event.AltDown()) {
            go_back();
        } else {
            event.Skip();
        }
    });
    Box(wxHORIZONTAL).add(Box(wxVERTICAL).add(back_).add(contents_, 1)).add(page_, 1).fill(panel);
    SetClientSize(FromDIP(wxSize(manual_contents_width + manual_picture_width + 130, 620)));
    SetMinClientSize(FromDIP(wxSize(640, 300)));
    open_over_parent(this);
    list_pages();
}

void ManualWindow::list_pages() {
    std::error_code unknown;
    for (const auto& file : std::filesystem::directory_iterator(folder_, unknown)) {
        if (file.path().extension() == ".md") {
            listed_.push_back(file.path());
        }
    }
    // The guides, and then the rest, as the README lists them.
    const std::filesystem::path readme = folder_.parent_path() / "README.md";
    const std::string index = std::filesystem::exists(readme, unknown) ? read_file(readme.string()) : "";
    std::ranges::sort(listed_, {}, [&](const std::filesystem::path& file) {
        const std::string name = file.filename().string();
        return std::tuple(!name.starts_with("guide"), index.rfind("docs/" + name), name);
    });
    contents_->show(rows_of(mapped(
        listed_, [](const std::filesystem::path& file) { return manual_title(read_file(file.string())); })));
}

void ManualWindow::open(const std::string& page) {
    Show();
    Raise();
    follow(folder_ / page, page);
    page_->SetFocus();
}

void ManualWindow::follow(const std::filesystem::path& from, const std::string& link) {
    if (link.starts_with("https://") || link.starts_with("http://")) {
        wxLaunchDefaultBrowser(to_wx(link));
        return;
    }
    const std::size_t hash = std::min(link.find('#'), link.size());
    Place place{hash == 0 ? from : (from.parent_path() / link.substr(0, hash)).lexically_normal(),
                link.substr(std::min(hash + 1, link.size()))};
    show(visited_.emplace_back(std::move(place)));
}

void ManualWindow::go_back() {
    if (visited_.size() > 1) {
        visited_.pop_back();
        show(visited_.back());
    }
}

void ManualWindow::show(const Place& place) {
    std::string markdown;
    try {
        markdown = read_file(place.file.string());
    } catch (const Error&) {
        markdown = fmt::format("# Not in the manual\n\n`{}` comes only with Muster's source.",
                               place.file.filename().string());
    }
    SetTitle(to_wx(manual_title(markdown) + " – Muster manual"));
    page_->GetParser()->GetFS()->ChangePathTo(wxFileSystem::FileNameToURL(to_wx(place.file.string())));
    page_->SetPage(to_wx(manual_html(markdown, place.file.parent_path(), manual_picture_width)));
    // The page has its final width only once the window is up.
    CallAfter([this, anchor = to_wx("#" + place.anchor)] {
        const wxLogNull quiet;
        if (anchor.length() > 1) {
            page_->LoadPage(anchor);
        }
    });
    const std::size_t row = index_of(listed_, place.file);
    contents_->select(row < listed_.size() ? std::vector{row} : std::vector<std::size_t>());
    back_->Enable(visited_.size() > 1);
}

}  // namespace muster::editor
