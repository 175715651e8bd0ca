#pragma once

#include "editing/playback.h"
#include "widgets/common/input/drag.h"

#include <QCoreApplication>

namespace ks {

class TimelineView;

/// The strip at the top of a view, with the playhead and, along its upper edge, the loop range.
/// It holds no state, and works in the coordinates of the viewport.
class Ruler {
    Q_DECLARE_TR_FUNCTIONS(Ruler)

public:
    static constexpr int kHeight = 30;
    static constexpr int kLoopLaneHeight = 9;

    explicit Ruler(TimelineView& view);

    static bool isInLoopLane(QPointF point) { return point.y() < kLoopLaneHeight; }
    Qt::CursorShape cursorAt(QPointF point) const;
    static QString hintAt(QPointF point);
    Drag dragAt(const Pointer& pointer) const;

    /// The lines that run down from the labelled marks, behind the rows.
    void drawGrid(QPainter& painter) const;
    /// The ruler, and what it lays over the rows.
    void draw(QPainter& painter, std::optional<Ticks> guide) const;
    /// What must be painted again when a playhead at `x` moves.
    QRect playheadArea(double x) const;

private:
    enum class Grip : std::uint8_t { None, Start, End, Middle };

    std::optional<TimeRange> shownRange() const;
    Grip gripAt(QPointF point) const;
    Drag scrubDrag(const Pointer& pointer) const;
    Drag loopDrag(const Pointer& pointer) const;
    int markedFrameRate() const;
    void drawMarks(QPainter& painter) const;
    void drawLoopRange(QPainter& painter) const;
    void drawPlayhead(QPainter& painter) const;

    TimelineView& m_view;
    Playback& m_playback;
};

} // namespace ks
