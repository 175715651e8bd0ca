#include "widgets/skins/slot_list.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "formats/import/skin_import.h"
#include "project/edits/skin_edits.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/skins/outfit.h"
#include "widgets/skins/skin_pictures.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace ks {
namespace {

constexpr int kTileWidth = 62;
constexpr int kTilePictureHeight = 40;
constexpr int kTileGap = 3;
constexpr int kSlotNameWidth = 72;
constexpr int kGripWidth = 14;

} // namespace

SlotList::SlotList(EditorContext& context)
    : m_context(context), m_drags(*this, &context.document()) {
    setObjectName("slotList");
    setAccessibleName(tr("Slots and their skins"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(20);
    for (const auto signal :
         {&Document::projectChanged, &Document::artChanged, &Document::gestureEnded}) {
        connect(&context.document(), signal, this, &SlotList::followDocument);
    }
    connect(&context.playback(), &Playback::appearanceChanged, viewport(),
            qOverload<>(&QWidget::update));
    connect(&m_drags, &DragRunner::ended, this, [this] {
        m_dragged.clear();
        viewport()->update();
    });
}

void SlotList::followDocument() {
    if (!m_context.document().isInGesture()) {
        m_covers.clear();
    }
    arrange();
}

void SlotList::arrange() {
    const Project& project = m_context.document().project();
    QHash<QString, std::vector<Id>> skins{{kBodySlot, {kNoId}}};
    for (const auto& skin : project.skins) {
        skins[skin->slot].push_back(skin->id);
    }
    QStringList order = slotsOf(project);
    std::ranges::reverse(order);
    const int left = order.size() > 1 ? kSlotNameWidth : kTileGap;
    const QSize tile(kTileWidth, kTilePictureHeight + fontMetrics().height());
    // The bar's room is kept free, so that its coming and going moves no tile.
    const int room = width() - verticalScrollBar()->sizeHint().width() - left;
    const int columns = std::max(1, (room + kTileGap) / (kTileWidth + kTileGap));
    const int before = sizeHint().height();
    m_rows.clear();
    int top = 0;
    for (const QString& slot : std::as_const(order)) {
        Row& row =
            m_rows.emplace_back(Row{slot, QRect(0, top, width(), tile.height() + 2 * kTileGap)});
        for (int index = 0; const Id skin : skins[slot]) {
            const QPoint corner(left + index % columns * (kTileWidth + kTileGap),
                                top + kTileGap + index / columns * (tile.height() + kTileGap));
            row.tiles.push_back({skin, {corner, tile}});
            row.rect.setBottom(row.tiles.back().rect.bottom() + kTileGap);
            ++index;
        }
        top += row.rect.height();
    }
    verticalScrollBar()->setRange(0, std::max(0, top - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
    if (sizeHint().height() != before) {
        updateGeometry();
    }
}

QSize SlotList::sizeHint() const {
    return {kSlotNameWidth + 2 * kTileWidth, m_rows.empty() ? 0 : m_rows.back().rect.bottom() + 1};
}

QPoint SlotList::toContent(QPoint inViewport) const {
    return inViewport + QPoint(0, verticalScrollBar()->value());
}

QRect SlotList::tileRect(Id skin) const {
    for (const Row& row : m_rows) {
        if (const auto tile = std::ranges::find(row.tiles, skin, &Tile::skin);
            tile != row.tiles.end()) {
            return tile->rect.translated(-toContent({}));
        }
    }
    return {};
}

QRect SlotList::slotRect(const QString& slot) const {
    const auto row = std::ranges::find(m_rows, slot, &Row::slot);
    return row == m_rows.end() ? QRect() : row->rect.translated(-toContent({}));
}

void SlotList::scrollTo(Id skin) {
    const QRect tile = tileRect(skin).adjusted(0, -kTileGap, 0, kTileGap);
    const int by =
        tile.top() < 0 ? tile.top() : std::max(0, tile.bottom() + 1 - viewport()->height());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + by);
}

std::pair<const SlotList::Row*, const SlotList::Tile*> SlotList::hit(QPoint inViewport) const {
    const QPoint point = toContent(inViewport);
    for (const Row& row : m_rows) {
        if (row.rect.contains(point)) {
            const auto tile = std::ranges::find_if(
                row.tiles, [point](const Tile& each) { return each.rect.contains(point); });
            return {&row, tile == row.tiles.end() ? nullptr : &*tile};
        }
    }
    return {};
}

const SlotList::Cover& SlotList::coverOf(Id skin) {
    if (!m_covers.contains(skin)) {
        const Project& project = m_context.document().project();
        const ArtLibrary& art = m_context.document().art();
        Cover& cover = m_covers[skin];
        Skin shown;
        if (const Skin* found = findSkin(project, skin)) {
            shown = *found;
            const SkinPlan plan = planOfSkin(project, art, shown);
            cover.needsMending = plan.count(SkinFile::State::Fits) < std::ssize(plan.files) ||
                                 !lackingSheets(project, plan).empty();
        } else if (!project.skins.empty()) {
            for (const Sheet* sheet : sheetsMeantFor(project, *project.skins.front())) {
                shown.art.push_back({.sheet = sheet->id});
            }
        }
        cover.picture = coverPicture(project, art, shown);
    }
    return m_covers[skin];
}

void SlotList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), themeColors().well);
    painter.translate(-toContent({}));
    for (const Row& row : m_rows) {
        drawRow(painter, row);
    }
}

void SlotList::drawRow(QPainter& painter, const Row& row) {
    const ThemeColors& colors = themeColors();
    const QRect inSight = viewport()->rect().translated(toContent({}));
    // A slot with many skins is taller than the panel, and its name must stay in sight.
    const QRect named = row.rect.height() > inSight.height() / 2 ? row.rect & inSight : row.rect;
    if (m_rows.size() > 1 && !named.isEmpty()) {
        painter.fillRect(row.rect, row.slot == m_dragged ? colors.selectionFill : Qt::transparent);
        painter.fillRect(row.rect.adjusted(0, row.rect.height() - 1, 0, 0), colors.panel);
        for (int dot = 0; dot < 6; ++dot) {
            painter.fillRect(4 + dot % 2 * 4, named.center().y() - 4 + dot / 2 * 4, 2, 2,
                             colors.mutedText);
        }
        painter.setPen(colors.text);
        painter.drawText(
            QRect(kGripWidth, named.top(), kSlotNameWidth - kGripWidth - 2, named.height()),
            Qt::AlignVCenter | Qt::TextWordWrap, row.slot);
    }
    const Skin* worn = wornIn(m_context, row.slot);

    for (const Tile& tile : row.tiles) {
        if (tile.rect.intersects(inSight)) {
            drawTile(painter, tile, tile.skin == (worn != nullptr ? worn->id : kNoId));
        }
    }
}

void SlotList::drawTile(QPainter& painter, const Tile& tile, bool isWorn) {
    const ThemeColors& colors = themeColors();
    const Skin* skin = findSkin(m_context.document().project(), tile.skin);
    const Cover& cover = coverOf(tile.skin);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isWorn ? QPen(colors.accent, 2) : Qt::NoPen);
    painter.setBrush(colors.raised);
    painter.drawRoundedRect(tile.rect.adjusted(1, 1, -1, -1), 4, 4);
    painter.restore();
    const QRect box(tile.rect.topLeft() + QPoint(3, 3),
                    QSize(kTileWidth - 6, kTilePictureHeight - 4));
    const QRect place = fittedInto(cover.picture.size(), box, 2);
    // Dark hair would be lost on the tile itself.
    painter.fillRect(box, colors.checkerLight.lighter(130));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, place.width() < cover.picture.width());
    painter.drawImage(
        place, skin != nullptr
                   ? m_context.playback().recolorer().swapped(cover.picture, skin->colors).whole()
                   : cover.picture);
    painter.save();
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    painter.setPen(isWorn ? colors.text : colors.mutedText);
    const QRect caption = tile.rect.adjusted(2, kTilePictureHeight - 2, -2, -1);
    painter.drawText(
        caption, Qt::AlignCenter,
        painter.fontMetrics().elidedText(skin != nullptr ? leafOf(skin->name) : tr("Original"),
                                         Qt::ElideMiddle, caption.width()));
    painter.restore();
    if (cover.needsMending) {
        themedIcon("warning", colors.warning)
            .paint(&painter, QRect(box.topRight() - QPoint(11, 0), QSize(12, 12)));
    }
}

bool SlotList::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto [row, tile] = hit(help->pos());
    QString text;
    if (tile != nullptr) {
        text = tile->skin == kNoId ? tr("The sheets' own art.")
                                   : tr("%1. Click to wear it or take it off, or double-click for "
                                        "its art and colours.")
                                         .arg(nameOf(m_context.document().project(), tile->skin));
    } else if (row != nullptr && m_rows.size() > 1) {
        text = tr("The slot %1. Drag it up to draw it in front of others.").arg(row->slot);
    }
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), viewport());
    return true;
}

void SlotList::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

Drag SlotList::slotDrag(const QString& slot) {
    std::vector<int> others;
    for (const Row& row : m_rows) {
        if (row.slot != slot) {
            others.push_back(row.rect.center().y());
        }
    }
    const auto edit = [this, slot, others](Project& project, Selection&, const Pointer& now) {
        const int y = toContent(now.position.toPoint()).y();
        moveSlot(project, slot, static_cast<int>(std::ranges::count_if(others, [y](int other) {
                     return other > y;
                 })));
        return QString();
    };
    const auto move = [this, slot](const Pointer& now) {
        m_dragged = slot;
        const int y = now.position.toPoint().y();
        verticalScrollBar()->setValue(verticalScrollBar()->value() + y -
                                      std::clamp(y, 0, viewport()->height()));
    };
    return {.name = tr("Move Slot"), .edit = edit, .move = move, .threshold = 8};
}

void SlotList::mousePressEvent(QMouseEvent* event) {
    const auto [row, tile] = hit(event->position().toPoint());
    if (row == nullptr || event->button() != Qt::LeftButton) {
        return;
    }
    Drag drag = slotDrag(row->slot);
    if (tile != nullptr) {
        drag.click = [this, slot = row->slot, skin = tile->skin] { emit clicked(slot, skin); };
    }
    m_drags.start(*event, std::move(drag));
}

void SlotList::mouseDoubleClickEvent(QMouseEvent* event) {
    const Tile* tile = hit(event->position().toPoint()).second;
    if (tile != nullptr && tile->skin != kNoId && event->button() == Qt::LeftButton) {
        emit doubleClicked(tile->skin);
    }
}

void SlotList::contextMenuEvent(QContextMenuEvent* event) {
    if (const auto [row, tile] = hit(event->pos()); row != nullptr) {
        emit menuRequested(row->slot, tile != nullptr ? tile->skin : kNoId, event->globalPos());
    }
}

} // namespace ks
