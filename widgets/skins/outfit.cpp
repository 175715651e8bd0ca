#include "widgets/skins/outfit.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "widgets/common/context/editor_context.h"

namespace ks {

const Skin* wornIn(const EditorContext& context, const QString& slot) {
    const std::vector<const Skin*> worn =
        wornSkins(context.document().project(), context.playback().appearance().outfit);
    const auto found = std::ranges::find(worn, slot, &Skin::slot);
    return found == worn.end() ? nullptr : *found;
}

void wearInSlot(EditorContext& context, const QString& slot, Id skin) {
    Appearance appearance = context.playback().appearance();
    std::erase_if(appearance.outfit, [&](Id id) {
        const Skin* worn = findSkin(context.document().project(), id);
        return worn == nullptr || worn->slot == slot;
    });
    if (skin != kNoId) {
        appearance.outfit.push_back(skin);
    }
    context.playback().setAppearance(appearance);
}

void wearNewSkins(EditorContext& context, const std::vector<Id>& skins) {
    Appearance appearance = context.playback().appearance();
    for (const Id skin : skins) {
        std::erase(appearance.outfit, skin);
        appearance.outfit.push_back(skin);
    }
    context.playback().setAppearance(appearance);
}

void turnTo(EditorContext& context, double degrees) {
    context.playback().setAppearance({context.playback().appearance().outfit, degrees});
}

const Sheet* sheetInView(const EditorContext& context) {
    const Project& project = context.document().project();
    const Selection& selection = context.document().selection();
    const Sheet* picked = findSheet(project, selection.sheet);
    const Sheet* shown = findSheetOfFrame(project, context.playback().currentFrame());
    if (shown != nullptr && selection.focus != Selection::Focus::Sheet) {
        return shown;
    }
    return picked != nullptr || project.sheets.empty() ? picked : project.sheets.front().get();
}

std::vector<Id> sheetsOfHeroInView(const EditorContext& context) {
    std::vector<Id> sheets;
    if (const Sheet* inView = sheetInView(context)) {
        const Skin covering{.art = {{.sheet = inView->id}}};
        for (const Sheet* sheet : sheetsMeantFor(context.document().project(), covering)) {
            sheets.push_back(sheet->id);
        }
    }
    return sheets;
}

} // namespace ks
