// A scenario's Playtest page. It plays again whenever it is shown a scenario that has changed.
#pragma once

#include "app/editor/document/open_document.h"
#include "app/editor/document/view.h"
#include "app/editor/widgets/inputs.h"
#include "app/editor/widgets/side_job.h"
#include "model/playtest/subject.h"

namespace muster::editor {

class PlaytestReport;
struct PlaytestRun;

class PlaytestView final : public View {
public:
    PlaytestView(wxWindow* parent, OpenDocument& document, Library& library);

    void refresh() override;

    void take_focus() override { play_->SetFocus(); }

    std::optional<Document> selected_part() override;

private:
    void offer_rules();
    void play();
    void find_remedies();
    void start(const std::string& doing, SideJob::Work work);
    void show_status(const std::string& message, const wxColour& colour);

    OpenDocument& document_;
    Library& library_;
    /// The scenario as it was when last shown.
    std::optional<Scenario> shown_;
    std::shared_ptr<const PlaytestRun> run_;
    Scenario played_;
    Seed seed_ = fresh_seed();
    ChoiceInput* rules_;
    ChoiceInput* games_;
    ChoiceInput* first_;
    TextInput* seed_box_;
    wxButton* play_;
    wxButton* balance_;
    wxButton* cancel_;
    wxGauge* gauge_;
    wxStaticText* status_;
    PlaytestReport* report_;
    SideJob job_;
};

}  // namespace muster::editor
