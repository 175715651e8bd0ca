#pragma once

#include <QObject>
#include <QPoint>

#include <optional>

class QDropEvent;

namespace ks {

class EditorContext;
class FileCommands;
class LibraryTree;
class SkinImporter;

/// Decides by where files are dropped on the window whether they are opened, imported or made
/// skins. A folder of the library that is dropped on another may become a skin too.
class ArtDrops : public QObject {
    Q_OBJECT

public:
    ArtDrops(EditorContext& context, FileCommands& files, SkinImporter& skins, QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// False if the drag holds no files.
    bool takeFileDrag(const QWidget& window, QDropEvent& drag);
    /// The folder of the library's row at that point of the window, or that the row lies in.
    std::optional<QString> folderAt(const QWidget& window, QPoint point) const;
    void take(const QStringList& paths, const std::optional<QString>& folder);
    bool takeLibraryFolder();

    EditorContext& m_context;
    FileCommands& m_files;
    SkinImporter& m_skins;
    QWidget& m_window;
    LibraryTree& m_library;
};

} // namespace ks
