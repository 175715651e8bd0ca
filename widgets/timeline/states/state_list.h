#pragma once

#include "widgets/common/context/edit_target.h"
#include "widgets/common/input/drag_runner.h"
#include "widgets/timeline/states/state_rows.h"

#include <QAbstractScrollArea>

namespace ks {

/// The open character's states in their ranks, and its bridges, with the one that shows lit.
class StateList : public QAbstractScrollArea, public EditTarget {
    Q_OBJECT

public:
    explicit StateList(EditorContext& context, QWidget* parent = nullptr);

    EditorContext& context() const { return m_context; }
    const std::vector<StateRow>& rows() const { return m_rows; }
    /// The row that is lit, or -1.
    int activeRow() const;
    /// From the rows' coordinates.
    QPoint toViewport(QPoint point) const;

    bool handleEdit(EditCommand command) override;
    bool nudge(QPoint delta) override;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QPoint toRows(QPointF point) const;
    /// Each is null if there is none.
    const StateRow* rowAt(QPoint point) const;
    const StateRow* pickedRow() const;
    void pick(const StateRow* row);
    void showPickedRow();
    void layOut();
    Drag reordering(const StateRow& row) const;
    QString tipAt(QPoint point) const;

    EditorContext& m_context;
    DragRunner m_drags;
    std::vector<StateRow> m_rows;
    int m_litRow = -1;
    std::optional<QPoint> m_mouse;
    /// The place among the states that a dragged clip would take.
    std::optional<int> m_dropPlace;
};

} // namespace ks
