#include "widgets/timeline/view/drag_feedback.h"

#include "widgets/theme/theme.h"
#include "widgets/timeline/view/painting.h"

#include <QPainter>

#include <algorithm>

namespace ks {

void drawFeedbackShapes(QPainter& painter, const DragFeedback& feedback) {
    const ThemeColors& colors = themeColors();
    if (!feedback.box.isNull()) {
        drawBox(painter, feedback.box, colors.selectionFill, colors.accent, 0);
    }
    if (!feedback.ghost.isNull()) {
        drawBox(painter, feedback.ghost, faded(feedback.ghostColor, 0.7), colors.text);
        if (feedback.drawGhost) {
            feedback.drawGhost(painter, feedback.ghost);
        }
    }
    if (!feedback.insertion.isNull()) {
        painter.setPen(QPen(colors.accent, 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(feedback.insertion);
    }
}

void drawCaption(QPainter& painter, const QString& caption, QPointF mouse, const QRectF& bounds) {
    if (caption.isEmpty()) {
        return;
    }
    const ThemeColors& colors = themeColors();
    QRectF box(mouse + QPointF(14, 16),
               QSizeF(painter.fontMetrics().horizontalAdvance(caption) + 14, 20));
    box.moveLeft(std::max(bounds.left(), std::min(box.left(), bounds.right() - box.width() - 2)));
    if (box.bottom() > bounds.bottom()) {
        // Above the mouse it would be under the picture of what is dragged.
        box.moveBottom(bounds.bottom() - 2);
        box.moveLeft(std::max(bounds.left(), std::min(box.left(), mouse.x() - 14 - box.width())));
    }
    box.moveTop(std::max(box.top(), bounds.top()));
    drawBox(painter, box.toRect(), colors.frame, colors.accent);
    painter.setPen(colors.text);
    painter.drawText(box, Qt::AlignCenter, caption);
}

} // namespace ks
