#pragma once

#include "project/files/folder_index.h"

#include <QSize>
#include <QStringList>

#include <memory>
#include <vector>

namespace ks::art {

/// What the folders of some art hold. Each is listed once, however many sheets ask, so keep one
/// only for one task. Copies and threads share what has been listed.
class ArtFolders {
public:
    /// The files of `path`'s sequence that exist, in order.
    QStringList filesOfSequence(const QString& path) const;
    /// The sizes in the names of the files in `path`'s folder, such as 32x32.
    std::vector<QSize> cellsBeside(const QString& path) const;
    /// As resolveLink().
    QString resolve(const QString& link, const QString& folder) const;

private:
    struct Listing {
        /// Numbered files by their sequenceKey().
        QHash<QString, QStringList> sequences;
        std::vector<QSize> cells;
    };
    struct Listings {
        FolderIndex names;
        std::mutex mutex;
        QHash<QString, Listing> byFolder;
    };

    Listing listingBeside(const QString& path) const;

    std::shared_ptr<Listings> m_listings = std::make_shared<Listings>();
};

} // namespace ks::art
