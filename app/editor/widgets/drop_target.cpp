#include "app/editor/widgets/drop_target.h"

#include <wx/dnd.h>

#include "app/editor/widgets/controls.h"

namespace muster::editor {
namespace {

using Take = std::function<void(const std::vector<std::string>&, const std::string&)>;

class DropTarget final : public wxDropTarget {
public:
    DropTarget(wxWindow* window, Take take)
        : wxDropTarget(new wxDataObjectComposite), window_(window), take_(std::move(take)) {
        both()->Add(files_, true);
        both()->Add(text_);
    }

    wxDragResult OnData(wxCoord /*x*/, wxCoord /*y*/, wxDragResult /*asked*/) override {
        if (!GetData()) {
            return wxDragNone;
        }
        const bool are_files = both()->GetReceivedFormat() == wxDF_FILENAME;
        std::vector<std::string> paths;
        for (const wxString& path : are_files ? files_->GetFilenames() : wxArrayString()) {
            paths.push_back(from_wx(path));
        }
        window_->CallAfter(
            [take = take_, paths, text = are_files ? "" : from_wx(text_->GetText())] { take(paths, text); });
        // Never a move, which would let a file manager delete the file.
        return wxDragCopy;
    }

    wxDragResult OnDragOver(wxCoord /*x*/, wxCoord /*y*/, wxDragResult /*asked*/) override {
        return wxDragCopy;
    }

private:
    wxDataObjectComposite* both() { return static_cast<wxDataObjectComposite*>(GetDataObject()); }

    wxWindow* window_;
    Take take_;
    wxFileDataObject* files_ = new wxFileDataObject;
    wxTextDataObject* text_ = new wxTextDataObject;
};

}  // namespace

void accept_drops(wxWindow* window, Take take) {
    window->SetDropTarget(new DropTarget(window, std::move(take)));
}

}  // namespace muster::editor
