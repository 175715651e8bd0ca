#include "widgets/skins/outfit.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/support/name_lists.h"
#include "widgets/common/context/editor_context.h"

#include <QCryptographicHash>
#include <QSettings>

namespace ks {
namespace {

QString outfitKeyOf(const QString& path) {
    return "outfits/" + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Md5).toHex();
}

} // namespace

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

OutfitMemory::OutfitMemory(EditorContext& context, QObject* parent)
    : QObject(parent), m_context(context) {
    const Document& document = context.document();
    connect(&document, &Document::opened, this, &OutfitMemory::recall);
    connect(&context.playback(), &Playback::appearanceChanged, this, &OutfitMemory::remember);
    // After a save, which may be under a new name, or of skins that have new names.
    connect(&document, &Document::fileStateChanged, this, [this] {
        QMetaObject::invokeMethod(
            this,
            [this] {
                m_path = m_context.document().path();
                remember();
            },
            Qt::QueuedConnection);
    });
}

void OutfitMemory::remember() {
    const Document& document = m_context.document();
    if (m_path.isEmpty() || m_path != document.path()) {
        return;
    }
    const Appearance& appearance = m_context.playback().appearance();
    const QStringList names = namesOf(wornSkins(document.project(), appearance.outfit));
    QSettings settings;
    const QString key = outfitKeyOf(m_path);
    if (settings.value(key + "/skins").toStringList() != names ||
        settings.value(key + "/facing").toDouble() != appearance.facing) {
        settings.setValue(key + "/skins", names);
        settings.setValue(key + "/facing", appearance.facing);
    }
}

void OutfitMemory::recall() {
    const Document& document = m_context.document();
    QSettings settings;
    settings.beginGroup(outfitKeyOf(document.path()));
    const double facing = settings.value("facing").toDouble();
    Appearance appearance{.facing = std::isfinite(facing) ? facing : 0};
    for (const QString& name : settings.value("skins").toStringList()) {
        if (const Skin* skin = findSkin(document.project(), name)) {
            appearance.outfit.push_back(skin->id);
        }
    }
    m_path = document.path();
    m_context.playback().setAppearance(appearance);
}

} // namespace ks
