// A dialog of captioned controls that stays open, saying why, until its answer can be used.
#pragma once

#include <optional>

#include "app/editor/widgets/controls.h"

namespace muster::editor {

class FormDialog final : public wxDialog {
public:
    FormDialog(wxWindow* parent, std::string_view title);

    template <class Control>
    Control* add(std::string_view caption, Control* control) {
        control->SetMinSize({FromDIP(380), -1});
        form_.add(caption, control);
        first_ = first_ != nullptr ? first_ : control;
        return control;
    }

    /// `answer` reads the controls when the user confirms, and throws `Error` to refuse. Empty when
    /// cancelled.
    template <class T>
    std::optional<T> ask(std::string_view verb, const std::function<T()>& answer) {
        std::optional<T> result;
        run(verb, [&] { result = answer(); });
        return result;
    }

private:
    void run(std::string_view verb, const std::function<void()>& confirm);

    Form form_;
    wxWindow* first_ = nullptr;
};

}  // namespace muster::editor
