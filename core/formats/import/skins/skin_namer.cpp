#include "formats/import/skins/skin_namer.h"

#include "formats/import/skins/slot_guess.h"
#include "project/files/files.h"
#include "project/queries/folders.h"
#include "project/queries/skins.h"

#include <QFileInfo>

#include <algorithm>

namespace ks::art {
namespace {

QString lastNameIn(const QString& path) {
    return path.section('/', -1);
}

bool hasLostFile(const SkinArt& art) {
    return !art.paths.isEmpty() && !QFileInfo::exists(art.paths.front());
}

} // namespace

SkinNamer::SkinNamer(const Project& project, const ArtLibrary& art, const SkinFolders& folders,
                     const QStringList& given)
    : m_project(project), m_art(art), m_isSeveral(folders.size() > 1),
      m_top(folders.empty() ? QString() : folders.begin()->first) {
    for (const auto& [path, folder] : folders) {
        while (!m_top.isEmpty() && path != m_top && !path.startsWith(m_top + '/')) {
            m_top = pathAbove(m_top);
        }
    }
    for (const QString& slot : slotsOf(project)) {
        m_slots.insert(slot.toCaseFolded(), slot);
    }
    for (const QString& path : given) {
        m_given.insert(absolutePath(path));
    }
    for (const auto& skin : project.skins) {
        m_names.reserve(skin->name);
        for (const SkinArt& each : skin->art) {
            m_usersOfFile[each.paths.value(0)].emplace_back(skin.get(), &each);
        }
    }
}

void SkinNamer::name(SkinPlan& plan, const QString& path, const SkinFolder& folder) {
    guessNames(plan, path, folder);
    if (const Skin* earlier = earlierSkinOf(plan)) {
        plan.skin = earlier->id;
        plan.name = earlier->name;
        plan.slot = earlier->slot;
    } else {
        plan.name = m_names.take(plan.name);
        plan.slot = m_slots.value(plan.slot.toCaseFolded(), plan.slot);
    }
}

void SkinNamer::guessNames(SkinPlan& plan, const QString& path, const SkinFolder& folder) const {
    const bool covers = coversOwnArt(plan, m_project, m_art);
    const QStringList below = path.mid(m_top.size()).split('/', Qt::SkipEmptyParts);
    const QString above = pathAbove(path);
    const bool isBesideOwn = above == pathAbove(folder.ownFolder);
    if (below.size() > 1) {
        plan.name = below.join('/');
        plan.slot = isBesideOwn && covers ? QString(kBodySlot) : below.front();
        return;
    }
    const bool isNamedByFile = folder.isLoneFile || path == folder.ownFolder;
    const bool isInTree = m_isSeveral || m_given.contains(above) ||
                          pathAbove(above) == pathAbove(folder.ownFolder, 2);
    const bool isInSlot =
        (isInTree && !isBesideOwn && !covers) || m_slots.contains(lastNameIn(above).toCaseFolded());
    plan.name = lastNameIn(isNamedByFile ? folder.sources.front().stem : path);
    if (isInSlot && !isNamedByFile) {
        plan.slot = lastNameIn(above);
        plan.name = nameInFolder(plan.slot, plan.name);
    } else if (!covers) {
        plan.slot = plan.name;
    }
}

/// It has the plan's files, or its name and files that have gone. A skin of another name that has
/// colours is a variant, which only shares the art.
const Skin* SkinNamer::earlierSkinOf(const SkinPlan& plan) const {
    const Skin* found = m_names.isTaken(plan.name) ? findSkin(m_project, plan.name) : nullptr;
    if (found != nullptr && std::ranges::any_of(found->art, hasLostFile)) {
        return found;
    }
    found = nullptr;
    for (const SkinFile& file : plan.files) {
        for (const auto& [skin, art] : m_usersOfFile.value(file.paths.front())) {
            if (art->layers == file.layers &&
                (skin->name == plan.name || (found == nullptr && skin->colors.empty()))) {
                found = skin;
            }
        }
    }
    return found;
}

} // namespace ks::art
