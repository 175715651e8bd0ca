#include "widgets/presets/preset_gallery.h"

#include "editing/document.h"
#include "editing/subject_edits.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/input/dragged_effect.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QContextMenuEvent>
#include <QDrag>
#include <QMenu>

#include <algorithm>

namespace ks {
namespace {

constexpr int kThumbnailMilliseconds = 33;
constexpr int kThumbnailsAcross = 8;
constexpr int kThumbnailGap = 12;
constexpr int kSmallestThumbnail = 80;
constexpr int kLargestThumbnail = 168;

} // namespace

PresetGallery::PresetGallery(Document& document, QWidget* parent)
    : QListWidget(parent), m_document(document) {
    setObjectName("presetGallery");
    setAccessibleName(tr("Effects"));
    setFrameShape(QFrame::NoFrame);
    setViewMode(QListView::IconMode);
    setMovement(QListView::Static);
    setResizeMode(QListView::Adjust);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(QAbstractItemView::DragOnly);
    m_clock.start();
    m_timer.setInterval(kThumbnailMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &PresetGallery::playThumbnails);
    connect(this, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { emit chosen(m_presets[row(item)], {}); });
    connect(&document, &Document::artChanged, this, [this] { m_films.clear(); });
    connect(&document, &Document::fileStateChanged, this, [this] { m_films.clear(); });
}

void PresetGallery::setPresets(std::vector<Preset> presets) {
    clear();
    m_films.clear();
    m_presets = std::move(presets);
    for (const Preset& preset : m_presets) {
        auto* item = new QListWidgetItem(preset.title(), this);
        item->setToolTip(plainToolTip(
            preset.folder.isEmpty()
                ? preset.title()
                : tr("%1 is a preset of your own. Right-click to delete it.").arg(preset.name)));
    }
    fitThumbnails();
}

void PresetGallery::fitThumbnails() {
    // Room is left for a scroll bar, so that its coming changes nothing.
    const int across = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - kThumbnailGap;
    const int side = std::clamp(across / kThumbnailsAcross - kThumbnailGap, kSmallestThumbnail,
                                kLargestThumbnail);
    setIconSize({side, side});
    setGridSize({side + kThumbnailGap, side + kThumbnailGap + fontMetrics().height()});
    for (int index = 0; index < count(); ++index) {
        item(index)->setSizeHint(gridSize() - QSize(2, 2));
    }
    playThumbnails();
}

void PresetGallery::holdAt(Ticks time) {
    m_timer.stop();
    paintThumbnails(time);
}

void PresetGallery::playThumbnails() {
    paintThumbnails(milliseconds(m_clock.elapsed()));
}

void PresetGallery::paintThumbnails(Ticks time) {
    if (!isVisible()) {
        return;
    }
    const Id subject = effectHolder(m_document.project(), m_document.selection());
    if (std::exchange(m_filmedSubject, subject) != subject || m_films.empty()) {
        m_films.clear();
        for (const Preset& preset : m_presets) {
            m_films.emplace_back(preset, m_document.project(), m_document.art(), subject);
        }
    }
    const qreal ratio = devicePixelRatioF();
    for (int index = 0; index < count(); ++index) {
        QPixmap picture = QPixmap::fromImage(m_films[index].pictureAt(
            time, qRound(iconSize().width() * ratio), themeColors().checkerDark));
        picture.setDevicePixelRatio(ratio);
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        item(index)->setIcon(icon);
    }
}

void PresetGallery::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    fitThumbnails();
    m_timer.start();
}

void PresetGallery::hideEvent(QHideEvent* event) {
    QListWidget::hideEvent(event);
    m_timer.stop();
    m_films.clear();
}

void PresetGallery::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitThumbnails();
}

void PresetGallery::contextMenuEvent(QContextMenuEvent* event) {
    const QListWidgetItem* picked =
        event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem();
    if (!picked) {
        return;
    }
    const Preset& preset = m_presets[row(picked)];
    QMenu* menu = makePopupMenu(this);
    menu->addAction(themedIcon("add"), tr("Add"), this,
                    [this, preset] { emit chosen(preset, {}); });
    menu->addAction(themedIcon("delete"), tr("Delete Preset…"), this,
                    [this, preset] { emit deletionWanted(preset); })
        ->setEnabled(!preset.folder.isEmpty());
    menu->popup(event->globalPos());
}

void PresetGallery::startDrag(Qt::DropActions /*actions*/) {
    const Preset& preset = m_presets[currentRow()];
    auto* drag = new QDrag(this);
    drag->setMimeData(new DraggedEffect(
        preset.title(), [this, preset](QPointF offset) { emit chosen(preset, offset); }));
    emit dragStarted();
    drag->exec(Qt::CopyAction);
    emit dragEnded();
}

} // namespace ks
