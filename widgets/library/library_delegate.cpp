#include "widgets/library/library_delegate.h"

#include "editing/document.h"
#include "project/edits/library_edits.h"
#include "project/lookup.h"
#include "widgets/common/controls.h"
#include "widgets/common/counts.h"
#include "widgets/common/editor_context.h"
#include "widgets/common/thumbnails.h"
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
constexpr int kHeaderHeight = 26;
constexpr int kThumbnailSide = 24;
constexpr int kRowInset = 8;
constexpr int kNameLeft = kRowInset + kThumbnailSide + 8;

Id idOfIndex(const QModelIndex& index) {
    return index.data(LibraryTree::kIdRole).toUInt();
}

/// The number at the right of a row, or -1.
int countShown(const Project& project, Id id) {
    if (const Sheet* sheet = findSheet(project, id)) {
        return static_cast<int>(sheet->frames.size());
    }
    const Clip* clip = findClip(project, id);
    return clip != nullptr ? static_cast<int>(clip->steps.size()) : -1;
}

void paintHeader(QPainter& painter, const QStyleOptionViewItem& option, const QString& title) {
    const bool open = option.state.testFlag(QStyle::State_Open);
    themedIcon(open ? "chevron-down" : "chevron-right", themeColors().mutedText)
        .paint(&painter, QRect(option.rect.x() + 4, option.rect.center().y() - 7, 16, 16));
    QFont font = option.font;
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(themeColors().mutedText);
    painter.drawText(option.rect.adjusted(24, 0, 0, 0), Qt::AlignVCenter, title);
}

} // namespace

LibraryDelegate::LibraryDelegate(EditorContext& context, QObject* parent)
    : QStyledItemDelegate(parent), m_context(context) {}

void LibraryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    painter->save();
    if (!index.parent().isValid()) {
        paintHeader(*painter, option, index.data().toString());
    } else if (idOfIndex(index) == kNoId) {
        const QRect box = option.rect.adjusted(24, 0, -4, 0);
        painter->setPen(themeColors().mutedText);
        painter->drawText(
            box, Qt::AlignVCenter,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, box.width()));
    } else {
        paintItem(*painter, option, index);
    }
    painter->restore();
}

QSize LibraryDelegate::sizeHint(const QStyleOptionViewItem& option,
                                const QModelIndex& index) const {
    const int height = idOfIndex(index) == kNoId ? kHeaderHeight : kRowHeight;
    return {kNameLeft, std::max(height, option.fontMetrics.height() + 6)};
}

bool LibraryDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view,
                                const QStyleOptionViewItem& /*option*/, const QModelIndex& index) {
    const Document& document = m_context.document();
    const Id id = idOfIndex(index);
    QStringList lines{index.data().toString()};
    if (const Sheet* sheet = findSheet(document.project(), id)) {
        const QString error = document.art().value(id).error;
        lines << countOfFrames(sheet->frames.size())
              << (error.isEmpty() ? sheet->paths.value(0) : error);
    } else if (const Clip* clip = findClip(document.project(), id)) {
        lines << countOfSteps(clip->steps.size())
              << tr("Drag it onto the canvas or the timeline to use it in an animation.");
    } else if (id != kNoId) {
        lines << tr("Drag it onto the canvas or the timeline to use it in another animation.");
    } else {
        return false;
    }
    QToolTip::showText(event->globalPos(), plainToolTip(lines.join('\n')), view);
    return true;
}

void LibraryDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                           const QModelIndex& index) const {
    const bool isHeader = idOfIndex(index) == kNoId;
    editor->setGeometry(isHeader ? option.rect : option.rect.adjusted(kNameLeft - 4, 2, -4, -2));
}

void LibraryDelegate::setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                                   const QModelIndex& index) const {
    const QString name = static_cast<QLineEdit*>(editor)->text();
    const Id id = idOfIndex(index);
    if (id != kNoId && name != index.data().toString()) {
        m_context.document().edit(tr("Rename %1").arg(index.data().toString()),
                                  [&](Project& project) { renameItem(project, id, name); });
    }
}

// Qt ends the edit only later, by when a quick next key would have joined the name.
bool LibraryDelegate::eventFilter(QObject* editor, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter) {
        return QStyledItemDelegate::eventFilter(editor, event);
    }
    emit commitData(static_cast<QWidget*>(editor));
    emit closeEditor(static_cast<QWidget*>(editor));
    return true;
}

void LibraryDelegate::paintItem(QPainter& painter, const QStyleOptionViewItem& option,
                                const QModelIndex& index) const {
    const Document& document = m_context.document();
    const ThemeColors& colors = themeColors();
    const Id id = idOfIndex(index);
    const QRect row = option.rect;
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(row, colors.well);
        painter.fillRect(row, colors.selectionFill);
    } else if (option.state.testFlag(QStyle::State_MouseOver)) {
        painter.fillRect(row, colors.hoverFill);
    }
    if (id == document.selection().subject) {
        painter.fillRect(QRect(row.x(), row.y(), 3, row.height()), colors.accent);
    }

    const QRect box(row.x() + kRowInset, row.y() + (row.height() - kThumbnailSide) / 2,
                    kThumbnailSide, kThumbnailSide);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.raised);
    painter.drawRoundedRect(box, 3, 3);
    const QPixmap picture =
        m_context.thumbnails().pixmap(id, kThumbnailSide, painter.device()->devicePixelRatioF());
    const QRect iconBox = box.adjusted(4, 4, -4, -4);
    if (!document.art().value(id).error.isEmpty()) {
        themedIcon("unlink", colors.error).paint(&painter, iconBox);
    } else if (picture.isNull()) {
        const bool isClip = index.parent().row() == LibraryTree::Clips;
        themedIcon(isClip ? "clip" : "animation").paint(&painter, iconBox);
    } else {
        painter.drawPixmap(box.topLeft(), picture);
    }

    QRect text = row.adjusted(kNameLeft, 0, -kRowInset, 0);
    if (const int count = countShown(document.project(), id); count >= 0) {
        const QString number = QString::number(count);
        painter.setPen(colors.mutedText);
        painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, number);
        text.setRight(text.right() - option.fontMetrics.horizontalAdvance(number) - kRowInset);
    }
    painter.setPen(colors.text);
    painter.drawText(
        text, Qt::AlignVCenter | Qt::TextSingleLine,
        option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, text.width()));
}

} // namespace ks
