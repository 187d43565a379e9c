// Small makers for the controls that every page uses. A control's name is how tests and screen readers find
// it.
#pragma once

#include <wx/wx.h>

#include <functional>
#include <string>
#include <vector>

#include "app/editor/platform/to_wx.h"

namespace muster::editor {

/// The spacing between controls, in device-independent pixels.
inline constexpr int gap = 6;

/// For a panel that is laid out before it gets its real size: GTK complains of scroll bars with no room.
inline const wxSize roomy_size(1000, 560);

/// These follow a light or a dark theme.
namespace colours {
wxColour text();
wxColour quiet();
wxColour paper();
wxColour panel();
wxColour line();
wxColour problem();
wxColour caution();
wxColour good();
wxColour link();
/// Part of the way, from 0 to 1, from one colour to another.
wxColour mix(const wxColour& from, const wxColour& to, double share);
}  // namespace colours

/// Scaled down, but never to less than can be read. Windows' own font is small to start with.
wxFont smaller(const wxFont& font, float scale);

wxStaticText* label(wxWindow* parent, std::string_view text);
wxStaticText* title(wxWindow* parent, std::string_view text, float scale = 1);
/// Takes the width that it is given, and wraps within a height of so many lines.
wxStaticText* text_block(wxWindow* parent, std::string_view name, int lines);

/// Sets a label's text as it is, with no mnemonics, and its colour.
void show_text(wxStaticText* control, std::string_view text, const wxColour& colour = colours::text());

/// Its name is its label without the mnemonic.
wxButton* button(wxWindow* parent, std::string_view text, std::function<void()> action, long style = 0);

/// A button with an arrow, whose action pops up a menu.
wxButton* menu_button(wxWindow* parent, std::string_view text, std::function<void()> action);

/// Its name is its label.
wxCheckBox* tick_box(wxWindow* parent, std::string_view text, std::function<void(bool)> on_change = {});

/// Makes a dialog or frame open over the middle of its parent.
void open_over_parent(wxTopLevelWindow* window);

class Form;

/// Stacks windows and sizers with even gaps.
class Box {
public:
    explicit Box(wxOrientation direction) : sizer_(new wxBoxSizer(direction)) {}

    /// An item with a `stretch` takes a share of the room left over.
    Box& add(wxWindow* window, int stretch = 0);
    Box& add(wxSizer* sizer, int stretch = 0);
    Box& add(const Box& inner, int stretch = 0);
    Box& add(const Form& form);
    /// A control with its caption in front. `Form::show` hides both.
    Box& add(std::string_view caption, wxWindow* control, int stretch = 0);
    Box& space();

    [[nodiscard]] wxSizer* sizer() const { return sizer_; }

    /// Makes this the window's layout, inside a margin.
    void fill(wxWindow* window, int margin = gap) const;

private:
    [[nodiscard]] wxSizerFlags flags(int stretch, bool keeps_height) const;

    wxBoxSizer* sizer_;
};

/// Two columns: captions, and the controls beside them.
class Form {
public:
    explicit Form(wxWindow* parent);

    Form& add(std::string_view caption, wxWindow* control);
    /// Shows or hides a control together with its caption.
    static void show(wxWindow* control, bool shown);

    [[nodiscard]] wxSizer* sizer() const { return sizer_; }

private:
    wxWindow* parent_;
    wxFlexGridSizer* sizer_;
};

}  // namespace muster::editor
