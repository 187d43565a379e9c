#include "app/editor/widgets/inputs.h"

#include "model/core/decimal.h"
#include "model/core/text.h"

namespace muster::editor {

TextInput::TextInput(wxWindow* parent, std::string_view name,
                     std::function<bool(const std::string&)> on_change, long style)
    : wxTextCtrl(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, style, wxDefaultValidator,
                 to_wx(name)) {
    Bind(wxEVT_TEXT, [this, on_change = std::move(on_change)](wxCommandEvent&) {
        typing_ = true;
        mark(!on_change(clean_text(from_wx(GetValue()))));
        typing_ = false;
    });
    Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
        event.Skip();
        show(std::string(value_));
        SetSelection(GetInsertionPoint(), GetInsertionPoint());
    });
}

void TextInput::show(const std::string& value) {
    value_ = value;
    if (typing_) {
        return;
    }
    if (from_wx(GetValue()) != value) {
        ChangeValue(to_wx(value));
    }
    mark(false);
}

void TextInput::mark(bool is_wrong) {
    if (is_wrong == wrong_) {
        return;
    }
    wrong_ = is_wrong;
    SetBackgroundColour(is_wrong ? colours::mix(colours::paper(), colours::problem(), 0.2) : wxNullColour);
}

NumberInput::NumberInput(wxWindow* parent, std::string_view name, int lowest, int highest,
                         std::function<void(int)> on_change)
    : wxSpinCtrl(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxSP_ARROW_KEYS, lowest, highest,
                 lowest, to_wx(name)) {
    // Typed digits count at once, so that a save straight afterwards has them.
    const auto report = [this, on_change = std::move(on_change)](wxCommandEvent&) {
        const auto value = parse_int(from_wx(GetTextValue()));
        if (busy_ || !value || *value < GetMin() || *value > GetMax()) {
            return;
        }
        busy_ = true;
        on_change(*value);
        busy_ = false;
    };
    Bind(wxEVT_TEXT, report);
    Bind(wxEVT_SPINCTRL, report);
}

void NumberInput::show(int value) {
    if (busy_) {
        return;
    }
    busy_ = true;
    SetValue(value);
    busy_ = false;
}

ChoiceInput::ChoiceInput(wxWindow* parent, std::string_view name,
                         std::function<void(const std::string&)> on_change)
    : wxChoice(parent, wxID_ANY) {
    SetName(to_wx(name));
    SetMinSize({FromDIP(130), -1});
    if (on_change) {
        Bind(wxEVT_CHOICE,
             [this, on_change = std::move(on_change)](wxCommandEvent&) { on_change(chosen()); });
    }
}

void ChoiceInput::show(const std::vector<Option>& options, std::string_view chosen) {
    if (options != options_) {
        options_ = options;
        Clear();
        for (const Option& option : options_) {
            Append(to_wx(option.name));
        }
    }
    select(chosen);
}

void ChoiceInput::select(std::string_view chosen) {
    const auto found = std::ranges::find(options_, chosen, &Option::id);
    if (!options_.empty()) {
        SetSelection(found == options_.end() ? 0 : static_cast<int>(found - options_.begin()));
    }
}

std::string ChoiceInput::chosen() const {
    return GetSelection() == wxNOT_FOUND ? "" : options_.at(static_cast<std::size_t>(GetSelection())).id;
}

}  // namespace muster::editor
