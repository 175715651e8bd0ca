#pragma once

#include "project/model/sheet.h"
#include "widgets/common/input/drag_runner.h"
#include "widgets/sheet/sheet_painter.h"

#include <QWidget>

#include <optional>

namespace ks {

class EditorContext;
class PanZoom;

/// The shown sheet with its frames drawn over it, to select, drag away, draw and reshape.
class SheetView : public QWidget {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t {
        /// Selects frames and drags them to other panels.
        Select,
        /// Draws, moves and resizes their rectangles.
        Frame,
        Eyedropper,
    };

    explicit SheetView(EditorContext& context, QWidget* parent = nullptr);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    QPointF mapFromSheet(QPointF point) const;
    /// The picture's rectangle.
    QRect sheetRect() const;

    /// Fits the sheet, and keeps it fitted until the artist pans or zooms.
    void zoomToFit();
    void zoomBy(int steps);
    void zoomToActualSize();
    /// Call it when the document has changed.
    void refresh();

signals:
    void colorPicked(QRgb color);
    /// Esc was pressed while the eyedropper was out.
    void pickAbandoned();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    const Frame* frameAt(QPointF point) const;
    bool isPicked(const Frame* frame) const;
    /// The one picked frame, while its rectangle can be resized.
    const Frame* grippedFrame() const;
    Qt::Edges gripAt(QPointF inView) const;
    bool movesFrom(QPointF point) const;
    Drag dragAt(const QMouseEvent& press);
    Drag carrying();
    Drag selectingByBox(bool adds);
    void pickColor(QPointF point);
    void hover(QPointF inView);
    QString hintAt(QPointF point) const;

    EditorContext& m_context;
    PanZoom* m_panZoom;
    DragRunner m_drags;
    Tool m_tool = Tool::Select;
    /// The box that selects, while one is dragged.
    std::optional<QRectF> m_band;
    ReducedPicture m_reduced;
    Id m_hovered = kNoId;
    Id m_fittedSheet = kNoId;
    bool m_keepsFitted = true;
};

} // namespace ks
