#pragma once

#include "widgets/library/library_outline.h"

#include <QStyledItemDelegate>

namespace ks {

class EditorContext;
class LibraryTree;

/// Paints the library's rows, and takes the names that are typed into them.
class LibraryDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    LibraryDelegate(EditorContext& context, LibraryTree& tree);

    /// A folder's arrow lies to the left of this.
    static int pictureLeftOf(const LibraryRow& row);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override;

signals:
    void renamed(const ks::LibraryPlace& place, const QString& name) const;

protected:
    bool eventFilter(QObject* editor, QEvent* event) override;

private:
    void paintItem(QPainter& painter, const QStyleOptionViewItem& option,
                   const LibraryRow& shown) const;
    void paintPicture(QPainter& painter, const QRect& box, const LibraryPlace& place) const;

    EditorContext& m_context;
    const LibraryTree& m_tree;
};

} // namespace ks
