#pragma once

#include "editing/recovery.h"

#include <QObject>

#include <functional>

namespace ks {

class ArtImporter;
class EditorContext;
class Saver;
class WelcomePage;

/// The File menu: what the window has open, and every way of replacing it.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(EditorContext& context, QWidget* window);

    /// Carries out the page's requests and keeps its recent files current.
    void serve(WelcomePage& page);
    /// Opens a project or a pack among the paths, and imports the others as art.
    void openPaths(const QStringList& paths);
    /// Offers what has not been declined before.
    void offerRecovery();

    bool isSafeToLeave() const;
    /// Calls `next` once unsaved work is saved or given up.
    void askToLeave(const std::function<void()>& next);
    /// Removes the recovery copy, for a window that closes.
    void giveUpUnsavedWork();

signals:
    /// The project was closed and nothing took its place.
    void closed();
    /// It is to be taken as if it had been dropped on the window.
    void tutorialArtInstalled(const QStringList& paths);

private:
    using Reader = std::function<OpenedFile(Progress&)>;
    using Opener = std::function<void(const OpenedFile&)>;

    void addCommands();
    void addRecentMenu();
    void startEmpty(bool closes);
    void startTutorial(QStringList (*installArt)());
    void chooseFile();
    void open(const QString& path, const QStringList& artToImport = {});
    void replace(const QString& title, const Reader& read, const Opener& opener);
    void showOpened(const OpenedFile& file);
    void offer(const std::vector<RecoveryCopy>& copies);

    EditorContext& m_context;
    QWidget* m_window;
    Recovery m_recovery;
    Saver* m_saver;
    ArtImporter* m_importer;
};

} // namespace ks
