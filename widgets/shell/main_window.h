#pragma once

#include <QMainWindow>

class QStackedWidget;

namespace ks {

class EditorContext;
class ExportController;
class FileCommands;
class WelcomePage;
class Workspace;

/// The editor's window. It only puts the parts together; each has its own class.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(EditorContext& context);

    /// Opens a project or a pack among the paths, and imports the others as art.
    void openPaths(const QStringList& paths);
    /// Offers the unsaved work of an editor that died, if there is any.
    void offerRecovery();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void showWorkspace(bool shown);
    void showTitle();
    void showError(const QString& text);

    EditorContext& m_context;
    QStackedWidget* m_pages;
    WelcomePage* m_welcome;
    Workspace* m_workspace = nullptr;
    FileCommands* m_files = nullptr;
    ExportController* m_exports = nullptr;
    bool m_mayClose = false;
    bool m_closesAfterExport = false;
};

} // namespace ks
