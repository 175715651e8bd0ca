#include "formats/import/skin_import.h"
#include "formats/import/skins/skin_reader.h"
#include "formats/import/skins/slot_guess.h"
#include "project/files/files.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/support/free_names.h"
#include "project/support/natural_order.h"

#include <QFileInfo>

#include <algorithm>
#include <map>

namespace ks {
namespace {

using art::SheetFinder;
using art::SkinSource;

QString pathAbove(const QString& path, qsizetype levels = 1) {
    return levels == 0 ? path : path.section('/', 0, -1 - levels);
}

QString lastNameIn(const QString& path) {
    return path.section('/', -1);
}

bool liesIn(const QString& path, const QString& folder) {
    return path == folder || path.startsWith(folder + '/');
}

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

/// The sheets that the longest end of a source's path matches.
struct LongestMatch {
    std::vector<const Sheet*> sheets;
    /// How many parts that end has.
    qsizetype length = 0;
};

LongestMatch longestMatchOf(const SkinSource& source, const SheetFinder& finder) {
    for (QStringList parts = source.partsBelow(source.root); !parts.isEmpty();
         parts.removeFirst()) {
        if (std::vector<const Sheet*> sheets = finder.find(parts); !sheets.empty()) {
            return {std::move(sheets), parts.size()};
        }
    }
    return {};
}

struct SkinFolder {
    std::vector<SkinSource> sources;
    /// The like of this folder for the sheets' own art.
    QString ownFolder;
    bool hasOtherArt = false;
};

/// A skin's folder holds its files as the folder that its sheets share holds those.
std::map<QString, SkinFolder> findSkinFolders(std::vector<SkinSource> sources,
                                              const SheetFinder& finder) {
    std::vector<LongestMatch> matches;
    QHash<QString, QStringList> sheetsOfFolder;
    for (const SkinSource& source : sources) {
        LongestMatch& match = matches.emplace_back(longestMatchOf(source, finder));
        if (match.sheets.empty() && sources.size() == 1 && finder.onlySheet() != nullptr) {
            match = {{finder.onlySheet()}, 1};
        }
        if (!match.sheets.empty()) {
            sheetsOfFolder[pathAbove(source.stem, match.length)].append(match.sheets.front()->name);
        }
    }
    QHash<QString, QString> sharedFolders;
    for (auto each = sheetsOfFolder.cbegin(); each != sheetsOfFolder.cend(); ++each) {
        sharedFolders.insert(each.key(), commonFolder(each.value()));
    }
    std::map<QString, SkinFolder> found;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (const auto& [sheets, length] = matches[i]; !sheets.empty()) {
            const QString shared = sharedFolders.value(pathAbove(sources[i].stem, length));
            const Sheet& sheet = *sheets.front();
            const qsizetype depth = std::min(length, nameBelow(shared, sheet.name).count('/') + 1);
            sources[i].root = pathAbove(sources[i].stem, depth);
            SkinFolder& folder = found[sources[i].root];
            folder.ownFolder =
                sheet.paths.isEmpty() ? QString() : pathAbove(art::stemOfFiles(sheet.paths), depth);
            const bool isOwn = std::ranges::any_of(sheets, [&](const Sheet* each) {
                return !each->paths.isEmpty() && art::stemOfFiles(each->paths) == sources[i].stem;
            });
            folder.hasOtherArt = folder.hasOtherArt || !isOwn;
        }
    }
    // A file that matches nothing is shown with the skin that it lies in.
    for (std::size_t i = 0; i < sources.size(); ++i) {
        SkinSource& source = sources[i];
        QString folder = matches[i].sheets.empty() ? pathAbove(source.stem) : source.root;
        while (!folder.isEmpty() && !found.contains(folder)) {
            folder = pathAbove(folder);
        }
        if (const auto holder = found.find(folder); holder != found.end()) {
            source.root = folder;
            holder->second.sources.push_back(source);
        }
    }
    return found;
}

/// Names skins and their slots after the folders that they lie in.
class SkinNamer {
public:
    SkinNamer(const Project& project, const ArtLibrary& art,
              const std::map<QString, SkinFolder>& folders)
        : m_project(project), m_art(art), m_slots(slotsOf(project)),
          m_isSeveral(folders.size() > 1) {
        m_top = folders.empty() ? QString() : folders.begin()->first;
        for (const auto& [path, folder] : folders) {
            while (!m_top.isEmpty() && !liesIn(path, m_top)) {
                m_top = pathAbove(m_top);
            }
        }
        for (const auto& skin : project.skins) {
            m_names.reserve(skin->name);
        }
    }

    void name(SkinPlan& plan, const QString& path, const SkinFolder& folder, bool isInGiven) {
        const QStringList below = path.mid(m_top.size()).split('/', Qt::SkipEmptyParts);
        const QString parent = lastNameIn(pathAbove(path));
        const bool isBesideOwn = pathAbove(path) == pathAbove(folder.ownFolder);
        const bool isCousin = pathAbove(path, 2) == pathAbove(folder.ownFolder, 2);
        const bool covers = art::coversOwnArt(plan, m_project, m_art);
        const bool isSortedBySlot =
            !isBesideOwn && !covers && (isCousin || isInGiven || m_isSeveral);
        plan.name =
            path == folder.ownFolder ? lastNameIn(folder.sources.front().stem) : lastNameIn(path);
        if (below.size() > 1) {
            plan.slot = isBesideOwn && covers ? QString(kBodySlot) : below.front();
            plan.name = below.join('/');
        } else if (isSortedBySlot || m_slots.contains(parent, Qt::CaseInsensitive)) {
            plan.slot = parent;
            plan.name = nameInFolder(parent, plan.name);
        } else if (!covers) {
            plan.slot = plan.name;
        }
        if (const auto known =
                std::ranges::find(m_slots, plan.slot.toCaseFolded(),
                                  [](const QString& slot) { return slot.toCaseFolded(); });
            known != m_slots.end()) {
            plan.slot = *known;
        }
        if (const Skin* earlier = earlierSkinOf(plan)) {
            plan.skin = earlier->id;
            plan.name = earlier->name;
            plan.slot = earlier->slot;
        } else {
            plan.name = m_names.take(plan.name);
        }
    }

private:
    /// The skin that has the plan's files, or its name and files that have gone. One with colours
    /// may only share its art with that one.
    const Skin* earlierSkinOf(const SkinPlan& plan) const {
        const Skin* found = nullptr;
        for (const auto& skin : m_project.skins) {
            const bool isIt = std::ranges::any_of(skin->art, [&](const SkinArt& art) {
                return !art.paths.isEmpty() &&
                       ((skin->name == plan.name && !QFileInfo::exists(art.paths.front())) ||
                        std::ranges::any_of(plan.files, [&](const SkinFile& file) {
                            return file.paths.front() == art.paths.front() &&
                                   file.layers == art.layers;
                        }));
            });
            if (isIt && (skin->name == plan.name || (found == nullptr && skin->colors.empty()))) {
                found = skin.get();
            }
        }
        return found;
    }

    const Project& m_project;
    const ArtLibrary& m_art;
    QStringList m_slots;
    bool m_isSeveral;
    /// The deepest folder that holds all the skins.
    QString m_top;
    FreeNames m_names;
};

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
    const std::map<QString, SkinFolder> folders = findSkinFolders(sources, finder);
    QStringList order;
    for (const auto& [path, folder] : folders) {
        if (folder.hasOtherArt || options.layers) {
            order.append(path);
        }
    }
    sortNaturally(order);
    art::SkinReader reader(project, art, options, sources.size(), progress);
    SkinNamer namer(project, art, folders);
    std::vector<SkinPlan> plans;
    for (const QString& path : std::as_const(order)) {
        const SkinFolder& folder = folders.at(path);
        SkinPlan plan = reader.plan(folder.sources, finder);
        namer.name(plan, path, folder, std::ranges::any_of(paths, [&](const QString& given) {
                       return absolutePath(given) == pathAbove(path);
                   }));
        plans.push_back(withEarlierArt(std::move(plan), project, art));
    }
    std::ranges::stable_sort(plans, {},
                             [](const SkinPlan& plan) { return art::usualDepthOf(plan.slot); });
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
