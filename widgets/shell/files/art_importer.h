#pragma once

#include <QObject>

namespace ks {

class EditorContext;
struct FolderImport;

/// Adds art that has been read as one undo step. If `opens` is set, it is also shown and played.
void addImportedArt(EditorContext& context, const FolderImport& imported, bool opens);

/// Reads art in the background, adds it as one undo step and sets it playing.
class ArtImporter : public QObject {
    Q_OBJECT

public:
    ArtImporter(EditorContext& context, QWidget* window);

    void chooseArt();
    void chooseFolder();
    void import(const QStringList& paths);

private:
    EditorContext& m_context;
    QWidget* m_window;
};

} // namespace ks
