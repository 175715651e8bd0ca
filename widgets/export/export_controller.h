#pragma once

#include <QObject>

class QWidget;

namespace ks {

class EditorContext;
class ExportDialog;
class ExportRunner;

/// Registers the commands that export and share, and runs them. The window only has to create it.
class ExportController : public QObject {
    Q_OBJECT

public:
    /// `window` owns the controller and its dialog.
    ExportController(EditorContext& context, QWidget* window);

    /// Opens the dialog, whose objectName is "exportDialog", without blocking.
    void showDialog();
    /// Writes every saved target in the background, or opens the dialog if there is none.
    void exportAgain();
    bool isExporting() const;

signals:
    /// An export ended, however it was started. `written` is false if it failed or was cancelled.
    void finished(bool written);

private:
    ExportDialog& dialog();

    EditorContext& m_context;
    QWidget* m_window;
    ExportRunner* m_runner;
    ExportDialog* m_dialog = nullptr;
};

} // namespace ks
