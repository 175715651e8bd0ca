#pragma once

#include "project/model/project.h"
#include "widgets/common/input/drag_runner.h"

#include <QAbstractScrollArea>

namespace ks {

class EditorContext;

/// The slots from front to back, each with a tile for each of its skins. Dragging orders the slots.
class SlotList : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit SlotList(EditorContext& context);

    /// In the viewport. kNoId is the tile of the sheets' own art.
    QRect tileRect(Id skin) const;
    QRect slotRect(const QString& slot) const;
    void scrollTo(Id skin);
    /// The height at which all shows.
    QSize sizeHint() const override;

signals:
    void clicked(const QString& slot, ks::Id skin);
    void doubleClicked(ks::Id skin);
    /// `skin` is kNoId away from the skins' tiles.
    void menuRequested(const QString& slot, ks::Id skin, QPoint globalPosition);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Tile {
        Id skin = kNoId;
        QRect rect;
    };
    struct Row {
        QString slot;
        QRect rect;
        std::vector<Tile> tiles;
    };
    struct Cover {
        QImage picture;
        bool needsMending = false;
    };

    void followDocument();
    void arrange();
    QPoint toContent(QPoint inViewport) const;
    /// Either may be null.
    std::pair<const Row*, const Tile*> hit(QPoint inViewport) const;
    Drag slotDrag(const QString& slot);
    const Cover& coverOf(Id skin);
    void drawRow(QPainter& painter, const Row& row);
    void drawTile(QPainter& painter, const Tile& tile, bool isWorn);

    EditorContext& m_context;
    DragRunner m_drags;
    std::vector<Row> m_rows;
    QString m_dragged;
    /// Before their colours are swapped.
    QHash<Id, Cover> m_covers;
};

} // namespace ks
