#include "project/queries/skins.h"

#include "project/queries/folders.h"
#include "project/queries/lookup.h"

#include <algorithm>

namespace ks {

QStringList slotsOf(const Project& project) {
    QStringList all = project.slotOrder;
    if (!all.contains(kBodySlot)) {
        all.prepend(kBodySlot);
    }
    for (const auto& skin : project.skins) {
        all.append(skin->slot);
    }
    all.removeDuplicates();
    return all;
}

const Skin* findSkin(const Project& project, const QString& name) {
    const auto found =
        std::ranges::find_if(project.skins, [&](const auto& skin) { return skin->name == name; });
    return found == project.skins.end() ? nullptr : found->get();
}

const SkinArt* findSkinArt(const Skin& skin, Id sheet) {
    const auto found = std::ranges::find(skin.art, sheet, &SkinArt::sheet);
    return found == skin.art.end() ? nullptr : &*found;
}

std::vector<const Sheet*> sheetsMeantFor(const Project& project, const Skin& skin) {
    QSet<Id> covered;
    for (const SkinArt& art : skin.art) {
        covered.insert(art.sheet);
    }
    QSet<QString> folders;
    for (const auto& sheet : project.sheets) {
        if (covered.contains(sheet->id)) {
            folders.insert(folderOf(sheet->name));
        }
    }
    std::vector<const Sheet*> sheets;
    for (const auto& sheet : project.sheets) {
        if (skin.art.empty() || folders.contains(folderOf(sheet->name))) {
            sheets.push_back(sheet.get());
        }
    }
    return sheets;
}

std::vector<Id> skinsWithArtFor(const Project& project, const std::vector<Id>& sheets) {
    const QSet<Id> wanted(sheets.begin(), sheets.end());
    std::vector<Id> skins;
    for (const auto& skin : project.skins) {
        if (std::ranges::any_of(skin->art, [&](const SkinArt& art) {
                return art.hasPicture() && wanted.contains(art.sheet);
            })) {
            skins.push_back(skin->id);
        }
    }
    return skins;
}

std::vector<const Skin*> wornSkins(const Project& project, const std::vector<Id>& outfit) {
    QHash<QString, const Skin*> bySlot;
    for (const Id id : outfit) {
        if (const Skin* skin = findSkin(project, id)) {
            bySlot.insert(skin->slot, skin);
        }
    }
    std::vector<const Skin*> worn;
    for (const QString& slot : bySlot.isEmpty() ? QStringList() : slotsOf(project)) {
        if (const Skin* skin = bySlot.value(slot)) {
            worn.push_back(skin);
        }
    }
    return worn;
}

std::vector<Id> wornSkinIds(const Project& project, const std::vector<Id>& outfit) {
    std::vector<Id> ids;
    for (const Skin* skin : wornSkins(project, outfit)) {
        ids.push_back(skin->id);
    }
    return ids;
}

void keepWornSkins(Project& project, const std::vector<Id>& outfit) {
    const std::vector<const Skin*> worn = wornSkins(project, outfit);
    project.slotOrder = slotsOf(project);
    std::erase_if(project.skins,
                  [&](const auto& skin) { return std::ranges::count(worn, skin.get()) == 0; });
}

} // namespace ks
