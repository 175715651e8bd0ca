#pragma once

#include "widgets/common/context/jobs.h"
#include "widgets/export/trial_export.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace ks {

class ChoiceBox;
class EditorContext;
class ExportSetup;
class FootagePlayer;
class PickerBox;
class PictureView;

/// Shows what the current target would write: its pages or pictures, its size, and what it cannot
/// carry. It works only while it is visible.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    ExportPreview(EditorContext& context, ExportSetup& setup, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// What a trial depends on.
    struct Inputs {
        Project project;
        std::optional<ExportTarget> target;
        bool operator==(const Inputs&) const = default;
    };

    void layOut();
    void schedule();
    void abandonWork();
    void startTrial();
    void takeTrial(std::optional<TrialExport> trial, const QString& failure = {});
    void showPlayable(Id wanted);
    void showTrial();
    void showPage();
    void playFromAtlas();

    EditorContext& m_context;
    ExportSetup& m_setup;
    QTabBar* m_tabs;
    ChoiceBox* m_page;
    PickerBox* m_playable;
    QToolButton* m_pause;
    QToolButton* m_fit;
    QStackedWidget* m_views;
    PictureView* m_view;
    QPlainTextEdit* m_text;
    QLabel* m_figures;
    QPlainTextEdit* m_notes;
    FootagePlayer* m_player;
    QTimer m_delay;
    Jobs::Handle m_trialJob;
    Jobs::Handle m_viewJob;
    std::optional<Inputs> m_inputs;
    std::optional<TrialExport> m_trial;
};

} // namespace ks
