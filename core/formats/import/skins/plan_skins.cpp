#include "formats/import/skin_import.h"
#include "formats/import/skins/skin_namer.h"
#include "formats/import/skins/skin_reader.h"
#include "formats/import/skins/slot_guess.h"
#include "project/files/files.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/support/natural_order.h"

#include <QFileInfo>

#include <algorithm>

namespace ks {
namespace {

using art::SheetFinder;
using art::SkinSource;

/// The folder of the library whose own art is among the sources; empty if there is none.
QString folderOfOwnArt(const Project& project, const std::vector<SkinSource>& sources) {
    QSet<QString> files;
    for (const SkinSource& source : sources) {
        files.unite({source.paths.begin(), source.paths.end()});
    }
    QStringList names;
    for (const auto& sheet : project.sheets) {
        if (files.contains(sheet->paths.value(0))) {
            names.append(sheet->name);
        }
    }
    return commonFolder(names);
}

/// A plan for a skin that is there already keeps what the new files do not replace.
SkinPlan withEarlierArt(SkinPlan plan, const Project& project, const ArtLibrary& art) {
    if (const Skin* skin = findSkin(project, plan.skin)) {
        const SkinPlan earlier = planOfSkin(project, art, *skin);
        plan.leftOut = earlier.leftOut;
        for (const SkinFile& old : earlier.files) {
            if (std::ranges::find(plan.files, old.sheet, &SkinFile::sheet) == plan.files.end()) {
                std::erase_if(plan.files, [&](const SkinFile& file) {
                    return file.sheet == kNoId && file.paths == old.paths;
                });
                plan.files.push_back(old);
            }
        }
    }
    return plan;
}

} // namespace

SkinPlan planSkin(const Project& project, const ArtLibrary& art, const QStringList& paths,
                  const SkinOptions& options, Progress* progress) {
    const SheetFinder finder(project, options.folder);
    const std::vector<SkinSource> sources = art::findSkinSources(paths, finder, {}, progress);
    SkinPlan plan =
        art::SkinReader(project, art, options, sources.size(), progress).plan(sources, finder);
    const QFileInfo first(absolutePath(paths.value(0)));
    plan.name = first.isDir() ? first.fileName() : first.completeBaseName();
    return plan;
}

std::vector<SkinPlan> planSkins(const Project& project, const ArtLibrary& art,
                                const QStringList& paths, const SkinOptions& options,
                                Progress* progress) {
    SheetFinder finder(project, options.folder);
    const std::vector<SkinSource> sources = art::findSkinSources(paths, finder, {}, progress);
    if (options.folder.isEmpty()) {
        finder = SheetFinder(project, folderOfOwnArt(project, sources));
    }
    QStringList strays;
    const art::SkinFolders folders = art::findSkinFolders(sources, finder, strays);
    QStringList order;
    for (const auto& [path, folder] : folders) {
        if (folder.hasOtherArt || options.layers) {
            order.append(path);
        }
    }
    sortNaturally(order);
    art::SkinReader reader(project, art, options, sources.size(), progress);
    art::SkinNamer namer(project, art, folders, paths);
    std::vector<SkinPlan> plans;
    for (const QString& path : std::as_const(order)) {
        const art::SkinFolder& folder = folders.at(path);
        SkinPlan plan = reader.plan(folder.sources, finder);
        namer.name(plan, path, folder);
        plans.push_back(withEarlierArt(std::move(plan), project, art));
    }
    std::ranges::stable_sort(plans, {},
                             [](const SkinPlan& plan) { return art::usualDepthOf(plan.slot); });
    for (const QString& stray : plans.empty() ? QStringList() : strays) {
        plans.back().warnings.append(stray + ": " + CoreText::tr("it matches no sheet"));
    }
    return plans;
}

SkinFile readSkinFile(const Project& project, const ArtLibrary& art, Id sheet, const QString& path,
                      const std::optional<QStringList>& layers) {
    const Sheet* own = findSheet(project, sheet);
    if (own == nullptr || (path.isEmpty() && own->paths.isEmpty())) {
        throw Error(CoreText::tr("That sheet is not in the project."));
    }
    QStringList files = path.isEmpty() ? own->paths : QStringList{absolutePath(path)};
    if (const QStringList run = art::ArtFolders().filesOfSequence(files.front());
        own->paths.size() > 1 && run.size() > 1) {
        files = run;
    }
    QStringList warnings;
    SkinFile file = art::SkinReader(project, art, {.layers = layers}, 1, nullptr)
                        .read({.paths = files, .root = QFileInfo(files.front()).path()}, warnings);
    if (file.state == SkinFile::State::Unreadable) {
        throw Error(file.problem);
    }
    art::settleSkinFile(file, own, art);
    return file;
}

} // namespace ks
