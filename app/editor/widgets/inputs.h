// Controls that report what the user enters at once, and can be refreshed without disturbing the typing.
#pragma once

#include <wx/spinctrl.h>

#include "app/editor/widgets/controls.h"

namespace muster::editor {

class TextInput final : public wxTextCtrl {
public:
    /// `on_change` returns false for text that it cannot use, which is then marked until mended or left.
    TextInput(wxWindow* parent, std::string_view name, std::function<bool(const std::string&)> on_change,
              long style = 0);

    void show(const std::string& value);

private:
    void mark(bool is_wrong);

    std::string value_;
    bool typing_ = false;
    bool wrong_ = false;
};

class NumberInput final : public wxSpinCtrl {
public:
    NumberInput(wxWindow* parent, std::string_view name, int lowest, int highest,
                std::function<void(int)> on_change);

    void show(int value);

private:
    bool busy_ = false;
};

class ChoiceInput final : public wxChoice {
public:
    struct Option {
        std::string id;
        std::string name;

        bool operator==(const Option&) const = default;
    };

    ChoiceInput(wxWindow* parent, std::string_view name,
                std::function<void(const std::string&)> on_change = {});

    /// Shows the first option when `chosen` is not among them.
    void show(const std::vector<Option>& options, std::string_view chosen = {});
    void select(std::string_view chosen);
    /// Empty when there are no options.
    [[nodiscard]] std::string chosen() const;

private:
    std::vector<Option> options_;
};

/// Options from anything with an id and a name, after `first` if it has a name.
template <class Items>
std::vector<ChoiceInput::Option> options_of(const Items& items, const ChoiceInput::Option& first = {}) {
    std::vector<ChoiceInput::Option> options;
    if (!first.name.empty()) {
        options.push_back(first);
    }
    for (const auto& item : items) {
        options.push_back({item.id, item.name});
    }
    return options;
}

}  // namespace muster::editor
