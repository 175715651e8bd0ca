#include "project/files/file_copies.h"

#include "project/files/files.h"

#include <QDirIterator>

#include <algorithm>

namespace ks {
namespace {

/// Whether writing the file would lose nothing.
bool isAbsentOrSame(const OutputFile& file) {
    QFile existing(file.path);
    return !existing.exists() ||
           (existing.size() == file.bytes.size() && existing.open(QIODevice::ReadOnly) &&
            existing.readAll() == file.bytes);
}

} // namespace

QStringList filesBelow(const QString& folder) {
    QStringList files;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        files << file.next();
    }
    return files;
}

QString copyWithoutReplacing(const QStringList& files, const QString& from, const QString& folder) {
    std::vector<OutputFile> originals;
    for (const QString& file : files) {
        originals.push_back({QDir(from).relativeFilePath(file), readFile(file)});
    }
    for (int attempt = 1;; ++attempt) {
        QString to = attempt == 1 ? folder : folder + '-' + QString::number(attempt);
        std::vector<OutputFile> copies = originals;
        for (OutputFile& copy : copies) {
            copy.path.prepend(to + '/');
        }
        if (!QFileInfo(to).isFile() && std::ranges::all_of(copies, isAbsentOrSame)) {
            std::erase_if(copies,
                          [](const OutputFile& copy) { return QFileInfo::exists(copy.path); });
            writeFiles(copies);
            return to;
        }
    }
}

} // namespace ks
