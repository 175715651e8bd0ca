#include "tests/support/driver/preset_places.h"

#include <QListWidget>
#include <QTabBar>
#include <QTabWidget>

namespace ks::test {

Place showPreset(EditorDriver& editor, const QString& name) {
    const auto& area = editor.find<QTabWidget>("bottomArea");
    const int tab = area.indexOf(area.findChild<QWidget*>("effectsPanel"));
    editor.click({area.tabBar(), area.tabBar()->tabRect(tab).center()});
    auto& gallery = editor.find<QListWidget>("presetGallery");
    const QListWidgetItem* item = gallery.findItems(name, Qt::MatchExactly).value(0);
    if (item == nullptr) {
        throw InputError("There is no preset named " + name + '.');
    }
    gallery.scrollToItem(item);
    return {gallery.viewport(), gallery.visualItemRect(item).center()};
}

} // namespace ks::test
