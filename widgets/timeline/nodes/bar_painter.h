#pragma once

#include "widgets/timeline/layout/node_geometry.h"

#include <QColor>
#include <QCoreApplication>

class QPainter;

namespace ks {

class NodeView;

/// Draws the bar of one row, with whatever its kind of node shows on it.
class BarPainter {
    Q_DECLARE_TR_FUNCTIONS(BarPainter)

public:
    BarPainter(QPainter& painter, const NodeView& view, const Row& row, const NodeHit& hovered);

    void draw();

private:
    void drawNeverRuns();
    void drawMoment();
    void drawLeadIn();
    void drawMiniature();
    void drawEchoes();
    void drawCutPart();
    void drawHeldPart();
    void drawPieceTail();
    void drawBody();
    void drawWait(Ticks wait);
    void drawDividers();
    void drawBeat(Ticks period, bool alternates);
    void drawKeys(const TweenNode& tween);
    void drawChildKeys(const AttachNode& attach);
    void drawPaceGrip();
    void drawMarker(const AttachNode& attach, MarkerKind kind);
    void drawSummary(bool besideBar);

    QPainter& m_painter;
    const NodeView& m_view;
    const TimeAxis& m_axis;
    const Row& m_row;
    const Bar& m_bar;
    const NodeData& m_data;
    NodeGeometry m_geometry;
    NodeHit m_hovered;
    QRectF m_rect;
    QColor m_color;
    bool m_selected;
    bool m_endless;
    /// A container is drawn lightly, as a bracket over the rows below it.
    bool m_bracket;
};

} // namespace ks
