#include "widgets/skins/skin_search.h"

#include "project/art/dressing.h"
#include "project/edits/folder_edits.h"
#include "project/queries/folders.h"
#include "project/support/natural_order.h"

#include <QDir>

namespace ks {
namespace {

bool isBodyName(const QString& name) {
    return QStringList{kBodySlot, "bodies", "base"}.contains(name, Qt::CaseInsensitive);
}

QStringList subfoldersOf(const QDir& folder) {
    QStringList names = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    sortNaturally(names);
    return names;
}

/// Such as "doll/body/Ivory", if it has other folders beside it. Otherwise empty.
QString bodyFolderAmong(const QStringList& paths) {
    QStringList parts = paths;
    if (paths.size() == 1) {
        const QDir folder(paths.front());
        parts = subfoldersOf(folder);
        std::ranges::transform(parts, parts.begin(),
                               [&](const QString& name) { return folder.filePath(name); });
    }
    const auto body = std::ranges::find_if(parts, [](const QString& path) {
        return QFileInfo(path).isDir() && isBodyName(QDir(path).dirName());
    });
    if (body == parts.end() || parts.size() < 2) {
        return {};
    }
    const QDir folder(*body);
    const bool holdsArt = !folder.entryList(artNameFilters(), QDir::Files).isEmpty();
    return holdsArt || subfoldersOf(folder).isEmpty()
               ? *body
               : folder.filePath(subfoldersOf(folder).front());
}

FoundSkins findDoll(Project project, ArtLibrary art, const QStringList& paths, Progress& progress) {
    const QString body = bodyFolderAmong(paths);
    if (body.isEmpty()) {
        return {};
    }
    FoundSkins found;
    found.body = addArt(project, readArtByFolders({body}, {}, &progress));
    art.insert(found.body.art);
    // The clips are every outfit's, so they are named after the doll and not after one body.
    QString folder = QDir(body).dirName();
    const QString doll =
        (paths.size() == 1 ? QDir(paths.front()) : QFileInfo(paths.front()).dir()).dirName();
    if (itemsInFolder(project, folder).size() ==
            found.body.sheets.size() + found.body.clips.size() &&
        itemsInFolder(project, doll).empty()) {
        folder = renameFolder(project, folder, doll);
    }
    found.plans = planSkins(project, art, paths, {.folder = folder}, &progress);
    found.withBody = std::move(project);
    return found;
}

} // namespace

int FoundSkins::count(SkinFile::State state) const {
    int sum = 0;
    for (const SkinPlan& plan : plans) {
        sum += plan.count(state);
    }
    return sum;
}

bool FoundSkins::isConvincing() const {
    std::size_t files = 0;
    for (const SkinPlan& plan : plans) {
        files += plan.files.size();
    }
    return 2 * static_cast<std::size_t>(count(SkinFile::State::Fits)) > files;
}

QStringList filesLikeThoseOf(const Project& project, const ArtLibrary& art, const QString& folder,
                             const QString& other) {
    QHash<QString, QSize> sizes;
    for (const auto& sheet : project.sheets) {
        if (isInFolder(sheet->name, other) && !isInFolder(sheet->name, folder)) {
            sizes.insert(nameBelow(other, sheet->name), art.value(sheet->id).image.size());
        }
    }
    QStringList files;
    int lead = 0;
    for (const auto& sheet : project.sheets) {
        if (isInFolder(sheet->name, folder)) {
            files += sheet->paths;
            lead += skinScale(sizes.value(nameBelow(folder, sheet->name)),
                              art.value(sheet->id).image.size()) > 0
                        ? 1
                        : -1;
        }
    }
    return lead > 0 ? files : QStringList();
}

FoundSkins findSkins(const Project& project, const ArtLibrary& art, const QStringList& paths,
                     const QString& folder, bool staysInFolder, Progress& progress) {
    FoundSkins best;
    if (!project.sheets.empty()) {
        best.plans = planSkins(project, art, paths, {.folder = folder}, &progress);
    }
    const auto keepIfBetter = [&best](FoundSkins other) {
        if (other.count(SkinFile::State::Fits) > best.count(SkinFile::State::Fits)) {
            best = std::move(other);
        }
    };
    if (!staysInFolder && !best.isConvincing() && !folder.isEmpty()) {
        keepIfBetter({planSkins(project, art, paths, {}, &progress)});
    }
    if (!staysInFolder && !best.isConvincing()) {
        keepIfBetter(findDoll(project, art, paths, progress));
    }
    return best;
}

} // namespace ks
