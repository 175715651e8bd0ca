#include "widgets/sheet/layer_list.h"

#include "editing/document.h"
#include "formats/import/art_import.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/jobs.h"
#include "widgets/sheet/shown_sheet.h"
#include "widgets/theme/icons.h"

#include <QMouseEvent>

namespace ks {

LayerList::LayerList(EditorContext& context) : m_context(context) {
    setObjectName("sheetLayers");
    setAccessibleName(tr("Layers"));
    setToolTip(tr("The file's layers. Those that are ticked make up the frames."));
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTextElideMode(Qt::ElideLeft);
    hide();
    connect(this, &QListWidget::itemChanged, this, &LayerList::applyTicks);
}

void LayerList::mousePressEvent(QMouseEvent* event) {
    // The whole row ticks, not only its box. The base class would tick it again on release.
    QListWidgetItem* clicked = itemAt(event->position().toPoint());
    if (clicked != nullptr && event->button() == Qt::LeftButton) {
        clicked->setCheckState(clicked->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    }
}

void LayerList::refresh() {
    const Sheet* sheet = shownSheet(m_context.document());
    const QString path = sheet ? sheet->paths.value(0) : QString();
    const SheetArt art = sheet ? m_context.document().art().value(sheet->id) : SheetArt();
    if (std::exchange(m_listedPath, path) != path) {
        m_layers.clear();
    }
    showLayers();
    const qint64 picture = art.source.cacheKey();
    if (std::exchange(m_listedPicture, picture) == picture || !art.error.isEmpty() ||
        picture == 0) {
        return;
    }
    m_context.jobs().run(
        tr("Reading layers"), this, [path](Progress&) { return listLayers(path); },
        [this, picture](std::vector<ArtLayer> layers) {
            if (picture == m_listedPicture) {
                m_layers = std::move(layers);
                showLayers();
            }
        },
        // The sheet reports a file that cannot be read once its art is loaded again.
        [](const QString&) {});
}

void LayerList::showLayers() {
    constexpr int kMostRowsShown = 8;
    const Sheet* sheet = shownSheet(m_context.document());
    setVisible(sheet != nullptr && m_layers.size() > 1);
    if (isHidden()) {
        return;
    }
    const QSignalBlocker quiet(this);
    const int layers = static_cast<int>(m_layers.size());
    if (count() != layers) {
        clear();
        addItems(QStringList(layers, QString()));
    }
    for (int row = 0; row < layers; ++row) {
        // Top layer first, as paint programs list them.
        const ArtLayer& layer = m_layers[layers - 1 - row];
        const bool shown = sheet->layers ? sheet->layers->contains(layer.path) : layer.visible;
        item(row)->setIcon(themedIcon("layers"));
        item(row)->setText(layer.path);
        item(row)->setCheckState(shown ? Qt::Checked : Qt::Unchecked);
    }
    setFixedHeight(std::min(layers, kMostRowsShown) * sizeHintForRow(0) + 2 * frameWidth());
}

void LayerList::applyTicks() {
    QStringList ticked;
    bool asInFile = true;
    int row = count();
    for (const ArtLayer& layer : m_layers) {
        const bool shown = item(--row)->checkState() == Qt::Checked;
        asInFile = asInFile && shown == layer.visible;
        if (shown) {
            ticked.append(layer.path);
        }
    }
    const Id sheet = shownSheet(m_context.document())->id;
    const bool done = m_context.document().edit(tr("Choose Layers"), [&](Project& project) {
        editSheet(project, sheet).layers = asInFile ? std::nullopt : std::optional(ticked);
    });
    if (!done) {
        showLayers();
    }
}

} // namespace ks
