#pragma once

#include "formats/import/linking/followed_art.h"
#include "project/art/art.h"
#include "project/model/project.h"
#include "project/support/progress.h"

#include <QByteArray>

namespace ks {

/// A project with its art, read from a project file or a pack.
struct OpenedFile {
    /// Absolute. Empty for a project that has never been saved.
    QString path;
    Project project;
    ArtLibrary art;
    /// What art that has changed since the file was saved did to the project.
    FollowedArt followed;
    /// A pack can be viewed and exported, but not changed.
    bool isPack = false;
    /// Holds work that is not in the file at `path`, as a recovered project does.
    bool unsaved = false;
    /// What the file at `path` held, to tell when somebody else changes it.
    QByteArray digest;
    /// What was ignored or is missing, each naming its file.
    QStringList warnings;
    /// When reading began, in milliseconds since 1970; 0 if no file was read.
    qint64 readAt = 0;
};

QByteArray digestOf(const QByteArray& fileBytes);

/// Whether the file's content is that of a pack.
bool isPackFile(const QString& path);
/// Whether it is a project or a pack, rather than art, by its extension or its content.
bool isDocumentFile(const QString& path);

/// Reads a project or a pack with all its art, on any thread. Frames follow art that has changed
/// since the project was saved; missing art gives a placeholder and a warning.
/// Throws Error, or Cancelled.
OpenedFile openFile(const QString& path, Progress* progress = nullptr);

} // namespace ks
