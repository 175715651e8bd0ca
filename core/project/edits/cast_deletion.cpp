#include "project/edits/cast_deletion.h"

#include "project/edits/folder_edits.h"
#include "project/queries/skins.h"

#include <algorithm>
#include <utility>

namespace ks {

void deleteStatesPlaying(Project& project, const QSet<Id>& items) {
    const auto playsItem = [&](const auto& part) { return items.contains(part.plays); };
    for (auto& shared : project.characters) {
        if (std::ranges::none_of(shared->states, playsItem) &&
            std::ranges::none_of(shared->bridges, playsItem)) {
            continue;
        }
        Character& character = shared.edit();
        QSet<QString> gone;
        for (const CharacterState& state : character.states) {
            if (playsItem(state) && !state.name.isEmpty()) {
                gone.insert(state.name);
            }
        }
        std::erase_if(character.states, playsItem);
        std::erase_if(character.bridges, [&](const Bridge& bridge) {
            return playsItem(bridge) || gone.contains(bridge.from) || gone.contains(bridge.to);
        });
    }
}

void dropSlotIfEmpty(Project& project, const QString& slot) {
    if (slot != kBodySlot &&
        std::ranges::none_of(project.skins, [&](const auto& skin) { return skin->slot == slot; })) {
        project.slotOrder.removeAll(slot);
    }
    if (project.slotOrder == QStringList{kBodySlot}) {
        project.slotOrder.clear();
    }
}

void dropSkins(Project& project, const QSet<Id>& skins) {
    if (skins.isEmpty()) {
        return;
    }
    project.slotOrder = slotsOf(project);
    QSet<QString> vacated;
    for (const auto& skin : std::exchange(project.skins, {})) {
        if (!skins.contains(skin->id)) {
            project.skins.push_back(skin);
            continue;
        }
        vacated.insert(skin->slot);
        for (ExportTarget& target : project.exportTargets) {
            target.wear.removeAll(skin->name);
        }
    }
    for (const QString& slot : std::as_const(vacated)) {
        dropSlotIfEmpty(project, slot);
    }
}

void deleteSkinArtFor(Project& project, const QSet<Id>& sheets) {
    const auto isDoomed = [&](const SkinArt& art) { return sheets.contains(art.sheet); };
    QStringList files;
    QSet<Id> emptied;
    for (auto& skin : project.skins) {
        if (std::ranges::none_of(skin->art, isDoomed)) {
            continue;
        }
        for (const SkinArt& art : skin->art) {
            files += isDoomed(art) ? art.paths : QStringList();
        }
        std::erase_if(skin.edit().art, isDoomed);
        if (skin->art.empty() ||
            (skin->colors.empty() && std::ranges::none_of(skin->art, &SkinArt::hasPicture))) {
            emptied.insert(skin->id);
        }
    }
    skipFiles(project, files);
    dropSkins(project, emptied);
}

} // namespace ks
