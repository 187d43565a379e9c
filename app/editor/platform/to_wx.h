// Muster's text and colours as wx has them.
#pragma once

#include <wx/colour.h>
#include <wx/string.h>

#include <string>
#include <string_view>

namespace muster {
struct Colour;
}  // namespace muster

namespace muster::editor {

inline wxString to_wx(std::string_view text) {
    return wxString::FromUTF8(text.data(), text.size());
}

inline std::string from_wx(const wxString& text) {
    return text.utf8_string();
}

wxColour to_wx(const Colour& colour);

}  // namespace muster::editor
