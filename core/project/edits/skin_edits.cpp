#include "project/edits/skin_edits.h"

#include "project/edits/cast_deletion.h"
#include "project/edits/folder_edits.h"
#include "project/edits/library_edits.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/support/error.h"
#include "project/support/free_names.h"
#include "project/support/name_lists.h"
#include "project/support/text.h"

#include <algorithm>

namespace ks {
namespace {

QString unusedSkinName(const Project& project, const QString& wanted) {
    return FreeNames(namesOf(project.skins)).take(cleanName(wanted));
}

} // namespace

void renameSkin(Project& project, Id skin, const QString& name) {
    const QString clean = cleanName(name);
    if (const Skin* owner = findSkin(project, clean); owner != nullptr && owner->id != skin) {
        throw Error(CoreText::tr("Another skin is already named \"%1\".").arg(clean));
    }
    const QString old = std::exchange(editSkin(project, skin).name, clean);
    for (ExportTarget& target : project.exportTargets) {
        std::ranges::replace(target.wear, old, clean);
    }
}

void deleteSkin(Project& project, Id skin) {
    const Skin doomed = editSkin(project, skin);
    dropSkins(project, {skin});
    QStringList files;
    for (const SkinArt& art : doomed.art) {
        files += art.paths;
    }
    skipFiles(project, files);
}

Id duplicateSkin(Project& project, ArtLibrary& art, Id skin, const QString& name) {
    Skin copy = editSkin(project, skin);
    copy.id = project.takeId();
    copy.name = unusedSkinName(project, name);
    for (SkinArt& each : copy.art) {
        if (const Id old = std::exchange(each.id, project.takeId()); art.contains(old)) {
            art.insert(each.id, art.value(old));
        }
    }
    const auto place =
        std::ranges::find(project.skins, skin, [](const auto& each) { return each->id; });
    return (*project.skins.insert(place + 1, std::move(copy)))->id;
}

Id addSkinOfSheets(Project& project, const std::vector<Id>& sheets, const QString& name) {
    Skin skin{.id = project.takeId(), .name = unusedSkinName(project, name)};
    for (const Id sheet : sheets) {
        skin.art.push_back({project.takeId(), sheet});
    }
    return project.skins.emplace_back(std::move(skin))->id;
}

void leaveSheetOut(Project& project, Id skin, Id sheet) {
    if (const SkinArt* old = findSkinArt(editSkin(project, skin), sheet)) {
        skipFiles(project, old->paths);
    }
    std::vector<SkinArt>& art = editSkin(project, skin).art;
    std::erase_if(art, [sheet](const SkinArt& each) { return each.sheet == sheet; });
    art.push_back({project.takeId(), sheet});
}

void moveSkinToSlot(Project& project, Id skin, const QString& slot) {
    project.slotOrder = slotsOf(project);
    const QString old = std::exchange(editSkin(project, skin).slot, cleanName(slot));
    project.slotOrder = slotsOf(project);
    dropSlotIfEmpty(project, old);
}

void moveSlot(Project& project, const QString& slot, int index) {
    QStringList order = slotsOf(project);
    if (const qsizetype from = order.indexOf(slot); from >= 0 && from != index) {
        order.move(from, std::clamp<qsizetype>(index, 0, order.size() - 1));
        project.slotOrder = order;
    }
}

void renameSlot(Project& project, const QString& slot, const QString& name) {
    const QString clean = cleanName(name);
    if (clean == slot) {
        return;
    }
    if (slot == kBodySlot) {
        throw Error(CoreText::tr("The slot that shows the sheets' own art cannot be renamed."));
    }
    project.slotOrder = slotsOf(project);
    if (project.slotOrder.contains(clean)) {
        throw Error(CoreText::tr("Another slot is already named \"%1\".").arg(clean));
    }
    std::ranges::replace(project.slotOrder, slot, clean);
    for (auto& skin : project.skins) {
        if (skin->slot == slot) {
            skin.edit().slot = clean;
        }
    }
}

} // namespace ks
