#include "widgets/library/library_delegate.h"

#include "editing/document.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/input/keys.h"
#include "widgets/common/look/thumbnails.h"
#include "widgets/common/text/counts.h"
#include "widgets/library/library_tree.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QLineEdit>
#include <QPainter>
#include <QToolTip>

namespace ks {
namespace {

constexpr int kRowHeight = 28;
constexpr int kThumbnailSide = 24;
constexpr int kRowInset = 8;
constexpr int kArrowSide = 16;
constexpr int kIndent = 10;

int nameLeftOf(const LibraryRow& row) {
    return LibraryDelegate::pictureLeftOf(row) +
           (row.place.isFolder() ? kArrowSide + 4 : kThumbnailSide + 8);
}

void paintArrow(QPainter& painter, const QRect& row, int left, bool open) {
    themedIcon(open ? "chevron-down" : "chevron-right", themeColors().mutedText)
        .paint(&painter, QRect(left, row.center().y() - 7, kArrowSide, kArrowSide));
}

/// The number at the right of a row, or -1.
int countShown(const Project& project, Id id) {
    if (const Sheet* sheet = findSheet(project, id)) {
        return static_cast<int>(sheet->frames.size());
    }
    if (const Character* character = findCharacter(project, id)) {
        return static_cast<int>(character->states.size());
    }
    const Clip* clip = findClip(project, id);
    return clip != nullptr ? static_cast<int>(clip->steps.size()) : -1;
}

void paintHeader(QPainter& painter, const QStyleOptionViewItem& option, const LibraryRow& row) {
    paintArrow(painter, option.rect, 4, row.isOpen);
    QFont font = option.font;
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(themeColors().mutedText);
    painter.drawText(option.rect.adjusted(24, 0, 0, 0), Qt::AlignVCenter, row.text);
}

} // namespace

LibraryDelegate::LibraryDelegate(EditorContext& context, LibraryTree& tree)
    : QStyledItemDelegate(&tree), m_context(context), m_tree(tree) {}

int LibraryDelegate::pictureLeftOf(const LibraryRow& row) {
    return kRowInset + (row.depth - 1) * kIndent + (row.place.isFolder() ? kArrowSide - 4 : 0);
}

void LibraryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    const LibraryRow& row = m_tree.rows().rowAt(index);
    painter->save();
    if (row.depth == 0) {
        paintHeader(*painter, option, row);
    } else if (row.place.isHeading()) {
        const QRect box = option.rect.adjusted(24, 0, -4, 0);
        painter->setPen(themeColors().mutedText);
        painter->drawText(box, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(row.text, Qt::ElideRight, box.width()));
    } else {
        paintItem(*painter, option, row);
    }
    if (row.place == m_tree.dropTarget()) {
        painter->setPen(themeColors().accent);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
    painter->restore();
}

QSize LibraryDelegate::sizeHint(const QStyleOptionViewItem& option,
                                const QModelIndex& /*index*/) const {
    return {kThumbnailSide, std::max(kRowHeight, option.fontMetrics.height() + 6)};
}

bool LibraryDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view,
                                const QStyleOptionViewItem& /*option*/, const QModelIndex& index) {
    const Document& document = m_context.document();
    const LibraryPlace place = index.isValid() ? m_tree.rows().rowAt(index).place : LibraryPlace();
    const Id id = place.id;
    QStringList lines{place.isFolder() ? place.folder : nameOf(document.project(), id)};
    if (const Sheet* sheet = findSheet(document.project(), id)) {
        const QString error = document.art().value(id).error;
        lines << countOfFrames(sheet->frames.size())
              << (error.isEmpty() ? sheet->paths.value(0) : error);
    } else if (const Clip* clip = findClip(document.project(), id)) {
        lines << countOfSteps(clip->steps.size())
              << tr("Drag it onto the canvas or the timeline to use it in an animation.");
    } else if (place.group == LibraryGroup::Characters && id != kNoId) {
        lines << tr("Click it to edit its states, and to try it with the keyboard.");
    } else if (id != kNoId) {
        lines << tr("Drag it onto the canvas or the timeline to use it in another animation.");
    } else if (place.isFolder()) {
        lines << tr(
            "Click it to edit all that it holds at once. Drag things onto it to move them.");
    } else {
        return false;
    }
    QToolTip::showText(event->globalPos(), plainToolTip(lines.join('\n')), view);
    return true;
}

void LibraryDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                           const QModelIndex& index) const {
    const LibraryRow& row = m_tree.rows().rowAt(index);
    editor->setGeometry(row.depth == 0 ? option.rect
                                       : option.rect.adjusted(nameLeftOf(row) - 4, 2, -4, -2));
}

void LibraryDelegate::setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                                   const QModelIndex& index) const {
    const auto* field = qobject_cast<QLineEdit*>(editor);
    if (field != nullptr && index.isValid() && field->text() != index.data().toString()) {
        // Afterwards, because the row may go while its field is still open.
        QMetaObject::invokeMethod(
            editor->parent(),
            [this, place = m_tree.rows().rowAt(index).place, name = field->text()] {
                emit renamed(place, name);
            },
            Qt::QueuedConnection);
    }
}

// Qt ends the edit only later, by when a quick next key would have joined the name.
bool LibraryDelegate::eventFilter(QObject* editor, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (!isEnterKey(key)) {
        return QStyledItemDelegate::eventFilter(editor, event);
    }
    emit commitData(static_cast<QWidget*>(editor));
    emit closeEditor(static_cast<QWidget*>(editor));
    return true;
}

void LibraryDelegate::paintItem(QPainter& painter, const QStyleOptionViewItem& option,
                                const LibraryRow& shown) const {
    const Document& document = m_context.document();
    const ThemeColors& colors = themeColors();
    const Id id = shown.place.id;
    const QRect row = option.rect;
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(row, colors.well);
        painter.fillRect(row, colors.selectionFill);
    } else if (option.state.testFlag(QStyle::State_MouseOver)) {
        painter.fillRect(row, colors.hoverFill);
    }
    if (id != kNoId && id == document.selection().subject) {
        painter.fillRect(QRect(row.x(), row.y(), 3, row.height()), colors.accent);
    }

    const int left = pictureLeftOf(shown);
    if (shown.place.isFolder()) {
        paintArrow(painter, row, left - kArrowSide, shown.isOpen);
        themedIcon("folder").paint(&painter,
                                   QRect(left, row.center().y() - 7, kArrowSide, kArrowSide));
    } else {
        paintPicture(
            painter,
            {left, row.y() + (row.height() - kThumbnailSide) / 2, kThumbnailSide, kThumbnailSide},
            shown.place);
    }
    QRect text = row.adjusted(nameLeftOf(shown), 0, -kRowInset, 0);
    if (const int count = shown.place.isFolder() ? shown.count : countShown(document.project(), id);
        count >= 0) {
        const QString number = QString::number(count);
        painter.setPen(colors.mutedText);
        painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, number);
        text.setRight(text.right() - option.fontMetrics.horizontalAdvance(number) - kRowInset);
    }
    if (shown.place.group == LibraryGroup::Characters && id != kNoId) {
        text.setRight(text.right() - kArrowSide);
        themedIcon("character", colors.mutedText)
            .paint(&painter, QRect(text.right() + 4, row.center().y() - 7, kArrowSide, kArrowSide));
    }
    painter.setPen(colors.text);
    painter.drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
                     option.fontMetrics.elidedText(shown.text, Qt::ElideMiddle, text.width()));
}

void LibraryDelegate::paintPicture(QPainter& painter, const QRect& box,
                                   const LibraryPlace& place) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(themeColors().raised);
    painter.drawRoundedRect(box, 3, 3);
    const Thumbnails& thumbnails = m_context.thumbnails();
    const double ratio = painter.device()->devicePixelRatioF();
    const QPixmap picture = m_tree.playsThumbnails()
                                ? thumbnails.playingPixmap(place.id, kThumbnailSide, ratio)
                                : thumbnails.pixmap(place.id, kThumbnailSide, ratio);
    const QRect iconBox = box.adjusted(4, 4, -4, -4);
    if (!m_context.document().art().value(place.id).error.isEmpty()) {
        themedIcon("unlink", themeColors().error).paint(&painter, iconBox);
    } else if (picture.isNull()) {
        themedIcon(place.group == LibraryGroup::Clips        ? "clip"
                   : place.group == LibraryGroup::Characters ? "character"
                                                             : "animation")
            .paint(&painter, iconBox);
    } else {
        painter.drawPixmap(box.topLeft(), picture);
    }
}

} // namespace ks
