#include "formats/import/art_sources.h"

#include "formats/import/art_formats.h"
#include "formats/import/art_import.h"
#include "formats/import/reading/numbered_name.h"
#include "project/error.h"
#include "project/files.h"
#include "project/natural_order.h"

#include <QDirIterator>

namespace ks::art {
namespace {

using KindsByPath = QHash<QString, std::optional<ArtKind>>;

std::optional<ArtKind> kindOfFile(const QString& path, const Progress* progress) {
    Reading reading{.progress = progress};
    const ArtFile file(path, reading);
    file.throwIfCancelled();
    return recognise(file);
}

void addArtInFolder(const QString& folder, KindsByPath& kinds, const Progress* progress) {
    bool found = false;
    QDirIterator files(folder, artNameFilters(), QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString path = files.next();
        const std::optional<ArtKind> kind = kindOfFile(path, progress);
        // Any program may keep JSON or XML there, but a picture that is none is worth a word.
        if (kind || !QDir::match(QStringLiteral("*.json *.xml *.plist"), files.fileName())) {
            kinds.insert(path, kind);
            found = true;
        }
    }
    if (!found) {
        throw Error(folder, CoreText::tr("there is no art in this folder"));
    }
}

} // namespace

std::vector<ArtSource> findArtSources(const QStringList& paths, const Progress* progress) {
    KindsByPath kinds;
    for (const QString& given : paths) {
        const QString path = absolutePath(given);
        if (QFileInfo(path).isDir()) {
            addArtInFolder(path, kinds, progress);
        } else {
            kinds.insert(path, kindOfFile(path, progress));
        }
    }
    QStringList files = kinds.keys();
    sortNaturally(files);

    std::vector<ArtSource> sources;
    QHash<QString, std::size_t> sequences;
    for (const QString& path : std::as_const(files)) {
        const std::optional<ArtKind> kind = kinds.value(path);
        const QString key = kind == ArtKind::Picture ? sequenceKey(path) : QString();
        if (!key.isEmpty() && sequences.contains(key)) {
            sources[sequences.value(key)].paths.append(path);
        } else {
            sequences.insert(key, sources.size());
            sources.push_back({{path}, kind == ArtKind::Atlas});
        }
    }
    for (ArtSource& source : sources) {
        sortByNumber(source.paths);
    }
    return sources;
}

} // namespace ks::art
