#pragma once

#include "project/folder_index.h"

#include <QStringList>

#include <memory>

namespace ks::art {

/// What the folders of some art hold. Each is listed once, however many sheets ask, so keep one
/// only for one piece of work. Copies and threads share what has been listed.
class ArtFolders {
public:
    /// The files of `path`'s sequence that exist, in order.
    QStringList filesOfSequence(const QString& path) const;
    /// As resolveLink().
    QString resolve(const QString& link, const QString& folder) const;

private:
    struct Listings {
        FolderIndex names;
        std::mutex mutex;
        /// For each folder, its numbered files by their sequenceKey().
        QHash<QString, QHash<QString, QStringList>> sequences;
    };

    std::shared_ptr<Listings> m_listings = std::make_shared<Listings>();
};

} // namespace ks::art
