#include "app/editor/widgets/inputs.h"

#include "app/editor/platform/toolkit.h"
#include "model/core/error.h"
#include "model/core/lookup.h"

namespace muster::editor {

TextInput::TextInput(wxWindow* parent, std::string_view name,
                     std::function<bool(const std::string&)> on_change, long style)
    : wxTextCtrl(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, style, wxDefaultValidator,
                 to_wx(name)) {
    Bind(wxEVT_TEXT, [this, on_change = std::move(on_change)](wxCommandEvent&) {
        typing_ = true;
        mark(!on_change(clean_text(from_wx(GetValue()))));
        if (wrong_ && value_ != before_typing_) {
            on_change(before_typing_);
        }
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
    before_typing_ = value;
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
    // Otherwise wx makes the box taller at each change of font.
    SetMinSize({GetMinWidth(), IsSingleLine() ? GetSize().y : GetMinHeight()});
    wxFont font = GetFont();
    font.SetStyle(is_wrong ? wxFONTSTYLE_ITALIC : wxFONTSTYLE_NORMAL);
    SetFont(font);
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
    Bind(wxEVT_CHAR_HOOK, &ChoiceInput::on_key, this);
    if (on_change) {
        Bind(wxEVT_CHOICE,
             [this, on_change = std::move(on_change)](wxCommandEvent&) { on_change(chosen()); });
    }
}

void ChoiceInput::on_key(wxKeyEvent& event) {
    constexpr long pause_ms = 1200;
    const auto key = static_cast<char32_t>(event.GetUnicodeKey());
    if (event.GetTimestamp() - typed_at_ > pause_ms) {
        typed_.clear();
    }
    if (event.GetKeyCode() == WXK_SHIFT) {
        event.Skip();
        return;
    }
    // A space on its own opens the list.
    if (event.HasModifiers() || key < ' ' || key == WXK_DELETE || (key == ' ' && typed_.empty())) {
        typed_.clear();
        event.Skip();
        return;
    }
    typed_at_ = event.GetTimestamp();
    typed_ += utf8(std::u32string(1, key));
    const auto typed_at = [this](const Option& option) {
        return (" " + fold(option.name)).find(" " + fold(typed_));
    };
    auto found = std::ranges::find(options_, 0U, typed_at);
    if (found == options_.end()) {
        found = std::ranges::find_if(
            options_, [&](const Option& option) { return typed_at(option) != std::string::npos; });
    }
    if (found != options_.end() && found->id != chosen()) {
        SetSelection(static_cast<int>(found - options_.begin()));
        SendSelectionChangedEvent(wxEVT_CHOICE);
    }
}

void ChoiceInput::show(const std::vector<Option>& options, std::string_view chosen) {
    if (options != options_) {
        constexpr std::size_t screenful = 30;
        if (options.size() > screenful) {
            suit_to_many_entries(this);
        }
        options_ = options;
        wxArrayString names;
        for (const Option& option : options_) {
            names.Add(to_wx(option.name));
        }
        Set(names);
    }
    select(chosen);
}

void ChoiceInput::show_with(std::vector<Option> options, const Option& chosen) {
    if (find_id(options, chosen.id) == nullptr) {
        options.push_back(chosen);
    }
    show(options, chosen.id);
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

TickList::TickList(wxWindow* parent, std::string_view name,
                   std::function<void(const std::string&, bool)> on_change)
    : wxCheckListBox(parent, wxID_ANY, wxDefaultPosition, wxSize(300, 200)) {
    SetName(to_wx(name));
    SetMinSize(FromDIP(wxSize(120, 80)));
    const auto report = [this, on_change = std::move(on_change)](int row) {
        on_change(std::string(options_.at(static_cast<std::size_t>(row)).id),
                  IsChecked(static_cast<unsigned>(row)));
    };
    Bind(wxEVT_CHECKLISTBOX, [report](wxCommandEvent& event) { report(event.GetInt()); });
    // GTK ticks with the space bar only while its cursor happens to be on the box.
    Bind(wxEVT_CHAR_HOOK, [this, report](wxKeyEvent& event) {
        const int row = std::max(0, GetSelection());
        if (event.GetKeyCode() != WXK_SPACE || IsEmpty()) {
            event.Skip();
            return;
        }
        SetSelection(row);
        Check(static_cast<unsigned>(row), !IsChecked(static_cast<unsigned>(row)));
        report(row);
    });
}

void TickList::show(const Options& options, const std::vector<std::string>& ticked) {
    if (options != options_) {
        options_ = options;
        Clear();
        for (const ChoiceInput::Option& option : options_) {
            Append(to_wx(option.name));
        }
    }
    for (unsigned row = 0; row < options_.size(); ++row) {
        Check(row, contains(ticked, options_[row].id));
    }
}

bool read_year(const std::string& typed, std::optional<Year>& year) {
    const std::optional<Year> read = Year::parse(typed);
    const bool is_usable = read || trim(typed).empty();
    year = is_usable ? read : year;
    return is_usable;
}

Period read_period(const wxTextCtrl& from, const wxTextCtrl& to) {
    Period period;
    if (!read_year(from_wx(from.GetValue()), period.from) || !read_year(from_wx(to.GetValue()), period.to)) {
        throw Error("Write a year like 280 BC or AD 43, or leave it empty.");
    }
    return period;
}

bool read_points(const std::string& typed, std::optional<Decimal>& points) {
    const std::optional<Decimal> number = parse_typed_number(trim(typed));
    const bool is_usable = trim(typed).empty() || number >= Decimal();
    points = is_usable ? number : points;
    return is_usable;
}

std::optional<Decimal> points_in(const wxTextCtrl& box) {
    std::optional<Decimal> points;
    if (!read_points(from_wx(box.GetValue()), points)) {
        throw Error("Points are a number, such as 600.");
    }
    return points;
}

}  // namespace muster::editor
