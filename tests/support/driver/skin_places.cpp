#include "tests/support/driver/skin_places.h"

#include "project/queries/skins.h"
#include "render/raster.h"
#include "widgets/skins/facing_dial.h"
#include "widgets/skins/slot_list.h"

#include <QTreeWidget>
#include <QUrl>

namespace ks::test {

Place onSkin(const EditorDriver& editor, const QString& skin) {
    const Skin* found = findSkin(editor.project(), skin);
    if (found == nullptr && !skin.isEmpty()) {
        throw InputError("There is no skin " + skin + '.');
    }
    auto& list = editor.find<SlotList>("slotList");
    return {list.viewport(), list.tileRect(found != nullptr ? found->id : kNoId).center()};
}

Place onSlot(const EditorDriver& editor, const QString& slot) {
    auto& list = editor.find<SlotList>("slotList");
    return {list.viewport(), {20, list.slotRect(slot).center().y()}};
}

Place onDial(const EditorDriver& editor, double degrees) {
    auto& dial = editor.find<FacingDial>("facingDial");
    return {&dial, dial.pointAt(degrees)};
}

Place onTableRow(const EditorDriver& editor, const QString& sheet) {
    auto& table = editor.find<QTreeWidget>("skinTable");
    const QList<QTreeWidgetItem*> rows = table.findItems(sheet, Qt::MatchExactly);
    if (rows.isEmpty()) {
        throw InputError("The table has no row " + sheet + '.');
    }
    return {table.viewport(), table.visualItemRect(rows.front()).center()};
}

QStringList tableRows(const EditorDriver& editor) {
    const auto& table = editor.find<QTreeWidget>("skinTable");
    QStringList rows;
    for (int row = 0; row < table.topLevelItemCount(); ++row) {
        rows << table.topLevelItem(row)->text(0) + ": " + table.topLevelItem(row)->text(1);
    }
    return rows;
}

void dropFilesOn(EditorDriver& editor, const QStringList& paths, const Place& at) {
    QMimeData data;
    QList<QUrl> urls;
    for (const QString& path : paths) {
        urls << QUrl::fromLocalFile(path);
    }
    data.setUrls(urls);
    drop(data, at);
    editor.settle();
}

QRgb previewColor(const EditorDriver& editor, QPoint world) {
    Stage* stage = editor.playback().stage();
    if (stage == nullptr) {
        throw InputError("The preview shows nothing: " + editor.playback().error());
    }
    return renderQuads(stage->draw(), stage->pack().pages, {world, QSize(1, 1)}).pixel(0, 0);
}

} // namespace ks::test
