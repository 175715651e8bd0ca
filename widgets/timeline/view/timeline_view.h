#pragma once

#include "editing/document.h"
#include "editing/playback.h"
#include "project/time/time_text.h"
#include "widgets/common/context/edit_target.h"
#include "widgets/timeline/layout/snapper.h"
#include "widgets/timeline/layout/time_axis.h"
#include "widgets/timeline/view/timeline_input.h"

#include <QAbstractScrollArea>

class QMenu;
class QMimeData;

namespace ks {

class EditorContext;

struct TrackOptions {
    bool snaps = true;
    /// Shows a Timed or a Delayed on the row of what it holds.
    bool compact = true;
};

/// What the views of a clip and of an animation share: the ruler and playhead, zooming and
/// scrolling.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TimelineView(EditorContext& context, QWidget* parent);

    EditorContext& context() const { return m_context; }
    const TimeAxis& axis() const { return m_axis; }
    const TrackOptions& options() const { return m_options; }
    void setOptions(const TrackOptions& options);
    /// Puts a widget above the names, beside the ruler.
    void setHeading(QWidget* heading);
    /// From the coordinates of the rows to those of the viewport.
    QPoint toViewport(QPointF point) const;
    /// Whether times show in frames rather than seconds.
    bool countsFrames() const;
    /// What the ruler counts in.
    TimeUnit timeUnit() const;
    QString timeText(Ticks time) const;

    void zoomToFit();
    void zoomBy(double steps);
    /// Shows the same span of time as another view, in whose place it comes.
    void takeAxisOf(const TimelineView& other);
    virtual bool handleEdit(EditCommand command) = 0;
    /// The span of what is selected, if anything, as the ruler counts it.
    virtual std::optional<TimeRange> selectedRange() const = 0;

    // The ruler of a clip that plays backwards does not count the time played.
    virtual Ticks rulerTimeOf(Ticks played) const { return played; }
    virtual Ticks playedTimeOf(Ticks onRuler) const { return onRuler; }
    /// From the ruler's times to those played, and equally back.
    virtual TimeRange convertRange(TimeRange range) const { return range; }
    /// Where the open thing ends on the ruler; may be kEndless.
    virtual Ticks endTime() const = 0;
    /// The moments that the playhead and the loop range snap to.
    virtual std::vector<Ticks> landmarks() const = 0;

    /// Snaps to frames and to `targets` if snapping is on. Ctrl does the opposite.
    Snapper snapper(const Pointer& pointer, std::vector<Ticks> targets) const;
    /// The same, with a playhead that is paused among the targets.
    Snapper snapperWithPlayhead(const Pointer& pointer, std::vector<Ticks> targets) const;
    // See DragRunner.
    void showEdit(const QString& name, const Document::Edit& edit) {
        m_input->drags().showEdit(name, edit);
    }
    DragFeedback& feedback() { return m_input->feedback(); }
    bool isPressed() const { return m_input->drags().isPressed(); }
    bool isDragging() const { return m_input->drags().isDragging(); }

    /// Adds the window's commands of these ids; an empty one stands for a separator.
    void addCommands(QMenu& menu, const QStringList& ids) const;

protected:
    struct Hover {
        Qt::CursorShape cursor = Qt::ArrowCursor;
        QString hint;
    };

    /// Lays out the document again.
    virtual void rebuild() = 0;
    virtual double namesWidth() const { return 0; }
    virtual double rowsHeight() const = 0;
    /// The time that fitting shows.
    virtual Ticks fittedSpan() const = 0;
    /// The time that shows when something is opened.
    virtual Ticks openingSpan() const { return fittedSpan(); }
    /// A ruler that shows less than this counts milliseconds.
    virtual Ticks longestSpanInMilliseconds() const { return kTicksPerSecond; }
    /// The time up to which there is something to see.
    virtual Ticks usedSpan() const = 0;
    virtual void drawRows(QPainter& painter, const QRectF& area) = 0;
    virtual Drag dragAt(const Pointer& pointer) = 0;
    virtual void doubleClickAt(const Pointer& pointer) = 0;
    /// Also called with a place outside the view when the mouse leaves.
    virtual Hover hoverAt(const Pointer& pointer) = 0;
    virtual void fillMenu(QMenu& menu, const Pointer& pointer) = 0;
    /// Sets the feedback for something dragged in from elsewhere, and gives what dropping it
    /// would do; empty if it cannot be dropped.
    virtual std::function<void()> offerDrop(const QMimeData& mime, const Pointer& pointer) = 0;

    /// Catches up with the document.
    void refresh();
    void scrollToShow(double top, double bottom);
    double visibleHeight() const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    friend class TimelineInput;

    double rowsTop() const;
    void showOpening();
    void zoomAt(double steps, double x);
    QPointF scrollPosition() const;
    void scrollBy(QPointF pixels);
    void syncScrollBars();
    void followPlayhead();

    EditorContext& m_context;
    TimelineInput* m_input;
    TimeAxis m_axis;
    TrackOptions m_options;
    QWidget* m_heading = nullptr;
    Id m_subject = kNoId;
    /// Whether the view still shows the fitted span.
    bool m_fits = true;
    bool m_syncing = false;
    double m_playheadX = 0;
};

} // namespace ks
