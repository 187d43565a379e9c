#include "app/editor/shell/manual_html.h"

#include <fmt/core.h>
#include <md4c-html.h>

#include "app/editor/widgets/controls.h"
#include "model/core/text.h"

namespace muster::editor {
namespace {

/// Replaces the text between each `start` and the `end` that follows it.
std::string with_spans_rewritten(std::string html, std::string_view start, std::string_view end,
                                 const std::function<std::string(const std::string&)>& rewrite) {
    for (std::size_t at = html.find(start); at != std::string::npos; at = html.find(start, at)) {
        at += start.size();
        const std::string span = html.substr(at, html.find(end, at) - at);
        html.replace(at, span.size(), rewrite(span));
    }
    return html;
}

std::string anchored_heading(const std::string& heading) {
    std::string plain = heading;
    for (const std::string_view unspoken : {"<code>", "</code>", "&quot;", "'", "."}) {
        plain = replace_all(plain, unspoken, "");
    }
    return fmt::format(R"(<a name="{}"></a>{})", slug(plain), heading);
}

}  // namespace

std::string manual_title(const std::string& markdown) {
    const std::string line = markdown.substr(0, markdown.find('\n'));
    return line.starts_with("# ") ? line.substr(2) : "Muster";
}

std::string manual_html(const std::string& markdown, const std::filesystem::path& folder, int widest) {
    std::string html;
    const auto take = [](const MD_CHAR* text, MD_SIZE size, void* into) {
        static_cast<std::string*>(into)->append(text, size);
    };
    md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), take, &html, MD_FLAG_TABLES, 0);
    for (const int level : {1, 2, 3, 4}) {
        html = with_spans_rewritten(html, fmt::format("<h{}>", level), fmt::format("</h{}>", level),
                                    anchored_heading);
    }
    html = with_spans_rewritten(html, R"(<img src=")", R"(")", [&](const std::string& source) {
        const wxLogNull quiet;
        const wxImage picture(to_wx((folder / source).string()), wxBITMAP_TYPE_PNG);
        // wx keeps the whole height of a picture that is given only a width.
        const wxSize whole = picture.IsOk() ? picture.GetSize() : wxSize(0, 0);
        const int width = std::min(widest, whole.x);
        return fmt::format(R"({}" width="{}" height="{})", source, width,
                           whole.y * width / std::max(whole.x, 1));
    });
    const auto in_html = [](const wxColour& colour) {
        return from_wx(colour.GetAsString(wxC2S_HTML_SYNTAX));
    };
    html = replace_all(html, "<table>",
                       fmt::format(R"(<p></p><table cellspacing="1" cellpadding="5" bgcolor="{}">)",
                                   in_html(colours::line())));
    html =
        replace_all(html, "<td", fmt::format(R"(<td valign="top" bgcolor="{}")", in_html(colours::paper())));
    html = replace_all(html, "<th>",
                       fmt::format(R"(<th align="left" bgcolor="{}">)", in_html(colours::panel())));
    return fmt::format(R"(<html><body bgcolor="{}" text="{}" link="{}">{}</body></html>)",
                       in_html(colours::paper()), in_html(colours::text()), in_html(colours::link()), html);
}

}  // namespace muster::editor
