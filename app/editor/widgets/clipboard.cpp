#include "app/editor/widgets/clipboard.h"

#include <wx/clipbrd.h>

#include "app/editor/widgets/controls.h"

namespace muster::editor {

std::string clipboard_text() {
    const wxClipboardLocker lock;
    wxTextDataObject data;
    return !!lock && wxTheClipboard->GetData(data) ? from_wx(data.GetText()) : "";
}

void set_clipboard(const std::string& text) {
    if (const wxClipboardLocker lock; !!lock) {
        wxTheClipboard->SetData(new wxTextDataObject(to_wx(text)));
    }
}

}  // namespace muster::editor
