#include "formats/import/art_sources.h"

#include "formats/import/art_formats.h"
#include "formats/import/art_import.h"
#include "formats/import/reading/numbered_name.h"
#include "project/files/files.h"
#include "project/support/error.h"
#include "project/support/natural_order.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace ks::art {
namespace {

struct FoundFile {
    std::optional<ArtKind> kind;
    bool isNamed = false;
};

using FoundFiles = QHash<QString, FoundFile>;

/// What editors, merges and our own exports leave beside the real file.
bool isBackup(const QString& name) {
    static const QRegularExpression ending(R"((~|\.(bak|orig|old|tmp))$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return ending.match(name).hasMatch();
}

bool mayBeData(const QString& name) {
    return name.endsWith(u".json", Qt::CaseInsensitive) ||
           name.endsWith(u".xml", Qt::CaseInsensitive) ||
           name.endsWith(u".plist", Qt::CaseInsensitive);
}

std::optional<ArtKind> kindOfFile(const QString& path, bool mayBeLongAtlas) {
    if (const std::optional<ArtKind> kind = recogniseByHead(path); kind || !mayBeLongAtlas) {
        return kind;
    }
    try {
        Reading reading;
        return recognise(ArtFile(path, reading));
    } catch (const Error&) {
        return std::nullopt; // Importing it gives the cause.
    }
}

void addArtInFolder(const QString& folder, FoundFiles& found, const Progress* progress) {
    bool holdsArt = false;
    const QStringList artNames = artNameFilters();
    QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString path = files.next();
        if (progress != nullptr) {
            progress->throwIfCancelled();
        }
        if (isBackup(files.fileName())) {
            continue;
        }
        const std::optional<ArtKind> kind = kindOfFileInFolder(path);
        // Any program may keep JSON or XML there, but a picture that is none is worth a word.
        if (kind || (!mayBeData(files.fileName()) && QDir::match(artNames, files.fileName()))) {
            found[path].kind = kind;
            holdsArt = true;
        }
    }
    if (!holdsArt) {
        throw Error(folder, CoreText::tr("there is no art in this folder"));
    }
}

} // namespace

std::optional<ArtKind> kindOfFileInFolder(const QString& path) {
    return isBackup(path) ? std::nullopt : kindOfFile(path, mayBeData(path));
}

std::vector<ArtSource> findArtSources(const QStringList& paths, const Progress* progress) {
    FoundFiles found;
    for (const QString& given : paths) {
        const QString path = absolutePath(given);
        if (QFileInfo(path).isDir()) {
            addArtInFolder(path, found, progress);
        } else {
            found.insert(path, {kindOfFile(path, true), true});
        }
    }
    QStringList files = found.keys();
    sortNaturally(files);

    std::vector<ArtSource> sources;
    QHash<QString, std::size_t> sequences;
    for (const QString& path : std::as_const(files)) {
        const auto [kind, isNamed] = found.value(path);
        // A bad file stays in its sequence, so that its frame joins once it is mended.
        const QString key =
            kind.value_or(ArtKind::Picture) == ArtKind::Picture ? sequenceKey(path) : QString();
        if (!key.isEmpty() && sequences.contains(key)) {
            sources[sequences.value(key)].paths.append(path);
            sources[sequences.value(key)].isNamed |= isNamed;
        } else {
            sequences.insert(key, sources.size());
            sources.push_back({{path}, kind == ArtKind::Atlas, isNamed});
        }
    }
    for (ArtSource& source : sources) {
        sortByNumber(source.paths);
    }
    return sources;
}

} // namespace ks::art
