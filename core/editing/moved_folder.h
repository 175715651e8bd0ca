#pragma once

#include "project/files/files.h"
#include "project/model/project.h"

#include <QHash>

namespace ks {

/// A folder that was renamed or moved, with all that it holds.
struct FolderMove {
    QString from;
    QString to;

    /// Each leaves alone what lies elsewhere.
    QString moved(const QString& path) const;
    void applyTo(Shared<Sheet>& sheet) const;
    void applyTo(Project& project) const;
};

/// The move that would take the folder `gone` to `found`. It is of the outermost folder that is no
/// longer there, so art beside the project's own folder goes along.
FolderMove moveBetween(const QString& gone, const QString& found);

/// Knows a folder and those above it well enough to find them under another name.
class FolderTrail {
public:
    explicit FolderTrail(const QString& folder = {});

    /// Nothing if the folder is still there, or is nowhere near.
    std::optional<FolderMove> findMove() const;

private:
    QString m_folder;
    QHash<QString, FileId> m_ids;
};

} // namespace ks
