#include "widgets/skins/outfit_memory.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/support/name_lists.h"
#include "widgets/common/context/editor_context.h"

#include <QCryptographicHash>
#include <QSettings>

#include <cmath>

namespace ks {
namespace {

QString outfitKeyOf(const QString& path) {
    return "outfits/" + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Md5).toHex();
}

} // namespace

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
