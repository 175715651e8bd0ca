#pragma once

#include "widgets/timeline/layout/step_geometry.h"

#include <QCoreApplication>

class QPainter;

namespace ks {

class ClipView;

/// Draws the cards and event flags of a clip that has steps.
class StepPainter {
    Q_DECLARE_TR_FUNCTIONS(StepPainter)

public:
    StepPainter(QPainter& painter, const ClipView& view, const StepHit& hovered);

    void draw(const QRectF& area);

private:
    void drawCard(int step);
    void drawCardCaption(int step, const QRectF& rect, bool selected);
    void drawEvents(int step);
    void drawEnding();

    QPainter& m_painter;
    const ClipView& m_view;
    const Clip& m_clip;
    StepGeometry m_geometry;
    StepHit m_hovered;
    double m_usualWidth;
};

} // namespace ks
