#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace ks {

class EditorContext;

/// Hints and passing messages, and the progress of background work with a button to cancel it.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(EditorContext& context);

private:
    void followJobs();
    void showProgress();

    EditorContext& m_context;
    QWidget* m_job;
    QLabel* m_jobTitle;
    QProgressBar* m_progress;
    /// Runs only while a job does. Its first tick shows the bar, so quick jobs cause no flicker.
    QTimer m_poll;
};

} // namespace ks
