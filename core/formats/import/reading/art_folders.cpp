#include "formats/import/reading/art_folders.h"

#include "formats/import/reading/numbered_name.h"
#include "project/files/files.h"
#include "slicing/detect/name_hint.h"

#include <QDir>
#include <QFileInfo>

namespace ks::art {

QStringList ArtFolders::filesOfSequence(const QString& path) const {
    const QString key = sequenceKey(path);
    QStringList files = key.isEmpty() ? QStringList() : listingBeside(path).sequences.value(key);
    sortByNumber(files);
    return files;
}

std::vector<QSize> ArtFolders::cellsBeside(const QString& path) const {
    return listingBeside(path).cells;
}

ArtFolders::Listing ArtFolders::listingBeside(const QString& path) const {
    // A folder with more sizes than these says nothing about any one file.
    constexpr std::size_t kMostCells = 16;
    const QDir folder = QFileInfo(path).dir();
    const std::scoped_lock lock(m_listings->mutex);
    if (!m_listings->byFolder.contains(folder.path())) {
        Listing& listing = m_listings->byFolder[folder.path()];
        for (const QString& name : folder.entryList(QDir::Files, QDir::Unsorted)) {
            listing.sequences[sequenceKey(folder.filePath(name))].append(folder.filePath(name));
            const QSize cell = readNameHint(name).cell;
            if (cell.isValid() && listing.cells.size() <= kMostCells &&
                std::ranges::count(listing.cells, cell) == 0) {
                listing.cells.push_back(cell);
            }
        }
        listing.cells.resize(listing.cells.size() > kMostCells ? 0 : listing.cells.size());
    }
    return m_listings->byFolder[folder.path()];
}

QString ArtFolders::resolve(const QString& link, const QString& folder) const {
    return resolveLink(link, folder, m_listings->names);
}

} // namespace ks::art
