#pragma once

#include "widgets/export/export_runner.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace ks {

class EditorContext;
class ExportSetup;
class Thumbnails;

/// Sets up the project's export targets, previews each, and writes them.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(EditorContext& context, ExportRunner& runner, QWidget* parent);

    /// Each suggests a target if none fits, and does not block.
    void showForProject();
    void showForSharing();
    void showForSelection();

private:
    QWidget* makeSettings(const Thumbnails& thumbnails);
    QLayout* makeFooter();
    void comeForward();
    void write(bool all);
    void showButtons();
    void showOutcome(ExportEnd end, const QString& message);

    ExportRunner& m_runner;
    ExportSetup* m_setup;
    QLabel* m_outcomeIcon;
    QLabel* m_outcome;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_writeOne;
    QPushButton* m_writeAll;
    QTimer m_progressTimer;
};

} // namespace ks
