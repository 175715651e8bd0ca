#include "formats/import/reading/art_folders.h"

#include "formats/import/reading/numbered_name.h"
#include "project/files.h"

#include <QDir>
#include <QFileInfo>

namespace ks::art {

QStringList ArtFolders::filesOfSequence(const QString& path) const {
    const QString key = sequenceKey(path);
    if (key.isEmpty()) {
        return {};
    }
    const QDir folder = QFileInfo(path).dir();
    std::unique_lock lock(m_listings->mutex);
    if (!m_listings->sequences.contains(folder.path())) {
        QHash<QString, QStringList>& sequences = m_listings->sequences[folder.path()];
        for (const QString& name : folder.entryList(QDir::Files, QDir::Unsorted)) {
            sequences[sequenceKey(folder.filePath(name))].append(folder.filePath(name));
        }
    }
    QStringList files = m_listings->sequences[folder.path()].value(key);
    lock.unlock();
    sortByNumber(files);
    return files;
}

QString ArtFolders::resolve(const QString& link, const QString& folder) const {
    return resolveLink(link, folder, m_listings->names);
}

} // namespace ks::art
