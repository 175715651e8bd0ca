#include "formats/import/skins/sheet_finder.h"

#include "formats/import/art_sources.h"
#include "formats/import/sheet_import.h"
#include "project/files/files.h"
#include "project/queries/folders.h"
#include "slicing/detect/name_hint.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace ks::art {
namespace {

/// Some systems spell an accented letter in a file's name as two characters.
QStringList foldedParts(const QString& path) {
    return path.normalized(QString::NormalizationForm_C)
        .toCaseFolded()
        .split('/', Qt::SkipEmptyParts);
}

QString rootOfFile(const QString& file, const QStringList& given) {
    const auto holder = std::ranges::find_if(
        given, [&](const QString& folder) { return file.startsWith(folder + '/'); });
    return holder == given.end() ? QFileInfo(file).path() : *holder;
}

} // namespace

SheetFinder::SheetFinder(const Project& project, const QString& folder) {
    const auto add = [](Entries& entries, const Sheet& sheet, const QString& path) {
        if (const QStringList parts = foldedParts(path); !parts.isEmpty()) {
            entries[withoutSizeHint(parts.back())].push_back({&sheet, parts});
        }
    };
    int count = 0;
    for (const auto& sheet : project.sheets) {
        if (sheet->name == folder || isInFolder(sheet->name, folder)) {
            add(m_byName, *sheet, sheet->name);
            add(m_byFile, *sheet, sheet->paths.isEmpty() ? QString() : stemOfFiles(sheet->paths));
            m_only = ++count == 1 && !folder.isEmpty() ? sheet.get() : nullptr;
        }
    }
}

std::vector<const Sheet*> SheetFinder::find(const QStringList& parts) const {
    const QStringList folded = foldedParts(parts.join('/'));
    if (folded.isEmpty()) {
        return {};
    }
    const std::vector<const Sheet*> named = findIn(m_byName, folded);
    return named.empty() ? findIn(m_byFile, folded) : named;
}

std::vector<const Sheet*> SheetFinder::findIn(const Entries& entries, const QStringList& parts) {
    const auto alike = entries.constFind(withoutSizeHint(parts.back()));
    if (alike == entries.constEnd()) {
        return {};
    }
    std::vector<const Sheet*> found;
    std::vector<const Sheet*> exact;
    QSet<QString> folders;
    for (const Entry& entry : *alike) {
        if (entry.parts.size() >= parts.size() &&
            std::equal(parts.rbegin() + 1, parts.rend(), entry.parts.rbegin() + 1)) {
            found.push_back(entry.sheet);
            folders.insert(folderOf(entry.sheet->name));
            if (entry.parts.back() == parts.back()) {
                exact.push_back(entry.sheet);
            }
        }
    }
    // Within a folder, the hint may be all that tells two sheets apart.
    return folders.size() == 1 && !exact.empty() ? exact : found;
}

QStringList SkinSource::partsBelow(const QString& folder) const {
    const QStringList parts = stem.mid(folder.size()).split('/', Qt::SkipEmptyParts);
    return parts.isEmpty() ? QStringList{QFileInfo(stem).fileName()} : parts;
}

QString stemOfFiles(const QStringList& paths) {
    const QString folder = QFileInfo(paths.front()).path();
    const QString name = nameOfFiles(paths);
    return name.isEmpty() ? folder : folder + '/' + name;
}

std::vector<SkinSource> findSkinSources(const QStringList& paths, const SheetFinder& finder,
                                        const ArtFolders& folders, const Progress* progress) {
    QStringList given = paths;
    std::ranges::transform(given, given.begin(),
                           [](const QString& path) { return absolutePath(path); });
    given.removeIf([](const QString& path) { return !QFileInfo(path).isDir(); });
    const auto namesSheet = [&](const QStringList& files) {
        return std::ranges::any_of(
            finder.find({QFileInfo(stemOfFiles(files)).fileName()}),
            [&](const Sheet* sheet) { return files.size() > 1 || sheet->paths.size() == 1; });
    };
    std::vector<SkinSource> sources;
    QSet<QString> taken;
    const auto add = [&](const QStringList& files) {
        if (!taken.contains(files.front())) {
            taken.unite({files.begin(), files.end()});
            sources.push_back({files, stemOfFiles(files), rootOfFile(files.front(), given)});
        }
    };
    for (const ArtSource& source : findArtSources(paths, progress)) {
        if (std::ranges::any_of(source.paths,
                                [&](const QString& path) { return namesSheet({path}); })) {
            for (const QString& path : source.paths) {
                add({path});
            }
            continue;
        }
        // One file stands for its run, and one page for its atlas.
        const QStringList run = source.paths.size() == 1
                                    ? folders.filesOfSequence(source.paths.front())
                                    : QStringList();
        add(run.size() > 1 && namesSheet(run) ? run : source.paths);
    }
    return sources;
}

} // namespace ks::art
