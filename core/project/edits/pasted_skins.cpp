#include "project/edits/pasted_skins.h"

#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/support/free_names.h"
#include "project/support/name_lists.h"

#include <algorithm>

namespace ks {
namespace {

/// Puts the slot behind the next one of `theirs` that the project has too.
void adoptSlot(Project& project, const QString& slot, const QStringList& theirs) {
    QStringList order = slotsOf(project);
    if (order.contains(slot)) {
        return;
    }
    const auto next = std::find_if(std::ranges::find(theirs, slot), theirs.end(),
                                   [&](const QString& each) { return order.contains(each); });
    order.insert(next == theirs.end() ? order.size() : order.indexOf(*next), slot);
    project.slotOrder = order;
}

} // namespace

void pasteSkins(Project& project, const Project& copied, const std::function<Id(Id)>& addedSheet) {
    if (std::ranges::all_of(copied.sheets,
                            [&](const auto& sheet) { return addedSheet(sheet->id) == kNoId; })) {
        return;
    }
    FreeNames names(namesOf(project.skins));
    const QStringList theirSlots = slotsOf(copied);
    for (const auto& theirs : copied.skins) {
        Skin skin = *theirs;
        std::erase_if(skin.art, [&](const SkinArt& art) { return addedSheet(art.sheet) == kNoId; });
        if (skin.art.empty() != theirs->art.empty()) {
            continue;
        }
        for (SkinArt& art : skin.art) {
            art.id = project.takeId();
            art.sheet = addedSheet(art.sheet);
        }
        const Skin* own = findSkin(project, skin.name);
        if (own != nullptr && own->slot == skin.slot && own->colors == skin.colors &&
            own->art.empty() == skin.art.empty()) {
            std::ranges::move(skin.art, std::back_inserter(editSkin(project, own->id).art));
            continue;
        }
        adoptSlot(project, skin.slot, theirSlots);
        skin.id = project.takeId();
        skin.name = names.take(skin.name);
        project.skins.emplace_back(std::move(skin));
    }
}

} // namespace ks
