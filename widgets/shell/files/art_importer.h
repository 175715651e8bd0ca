#pragma once

#include "formats/import/folder_import.h"

#include <QObject>

namespace ks {

class EditorContext;

/// An import that is added to a copy of the project on the thread that read it, because naming
/// thousands of frames takes a while. Throws Error.
class PreparedImport {
public:
    PreparedImport(const Project& project, FolderImport imported);

    const FolderImport& imported() const { return m_imported; }
    /// It does the work again if the project has changed meanwhile.
    AddedArt addTo(Project& project) const;

private:
    FolderImport m_imported;
    Project m_before;
    Project m_after;
    AddedArt m_added;
};

/// Adds art that has been read as one undo step. If `opens` is set, it is also shown and played.
void addImportedArt(EditorContext& context, const PreparedImport& prepared, bool opens);

/// Reads art in the background, adds it as one undo step and sets it playing.
class ArtImporter : public QObject {
    Q_OBJECT

public:
    ArtImporter(EditorContext& context, QWidget* window);

    void chooseArt();
    void chooseFolder();
    /// Sounds among them are added at the playhead.
    void import(const QStringList& files);

private:
    EditorContext& m_context;
    QWidget* m_window;
};

} // namespace ks
