#pragma once

#include "widgets/timeline/layout/step_geometry.h"
#include "widgets/timeline/view/timeline_view.h"

namespace ks {

/// The open clip's steps, as cards whose width is their duration. With nothing open, it makes a
/// clip of the frames dropped on it.
class ClipView : public TimelineView {
    Q_OBJECT

public:
    /// An edit of the open clip that gives the steps to select afterwards.
    using StepEdit = std::function<std::vector<int>(Project&, Id clip)>;

    explicit ClipView(EditorContext& context, QWidget* parent = nullptr);

    /// Empty, with no id, while no clip is open.
    const Clip& clip() const { return *m_clip; }
    const StepStrip& strip() const { return m_strip; }
    /// In the facing that shows.
    Id frameOf(int step) const;
    StepGeometry stepGeometry() const;
    /// See artWidthShare().
    double artShare() const;
    int playingStep() const { return m_playingStep; }

    const std::vector<int>& selectedSteps() const;
    bool isSelected(int step) const;
    /// The selected steps, or all of them if none is.
    std::vector<int> targetSteps() const;
    void select(std::vector<int> steps);
    /// Picks a step as a click with these keys does, and moves a paused playhead to it.
    void pick(int step, Qt::KeyboardModifiers modifiers);
    void editSteps(const QString& name, const StepEdit& edit);

    /// Reverses the selected steps, or the whole clip if fewer than two are.
    void reverse();
    /// Asks for the name of a new event on the selected steps, or on the one at the playhead.
    void addEvent();
    bool handleEdit(EditCommand command) override;

    std::optional<TimeRange> selectedRange() const override;
    Ticks rulerTimeOf(Ticks played) const override { return m_strip.placeOf(played); }
    Ticks playedTimeOf(Ticks onRuler) const override { return m_strip.timeOf(onRuler); }
    TimeRange convertRange(TimeRange range) const override;
    Ticks endTime() const override { return m_strip.length(); }
    std::vector<Ticks> landmarks() const override;

protected:
    void rebuild() override;
    /// Artists think of a step's duration in milliseconds.
    Ticks longestSpanInMilliseconds() const override { return 10 * kTicksPerSecond; }
    double rowsHeight() const override;
    Ticks fittedSpan() const override;
    Ticks openingSpan() const override;
    Ticks usedSpan() const override { return m_strip.length(); }
    void drawRows(QPainter& painter, const QRectF& area) override;
    Drag dragAt(const Pointer& pointer) override;
    void doubleClickAt(const Pointer& pointer) override;
    Hover hoverAt(const Pointer& pointer) override;
    void fillMenu(QMenu& menu, const Pointer& pointer) override;
    std::function<void()> offerDrop(const QMimeData& mime, const Pointer& pointer) override;

private:
    void followPlayingStep();
    void selectPlayingStep();
    bool paste();
    /// Renames the event `before` on these steps, or adds one if that is empty.
    void askForEvent(const std::vector<int>& steps, const QString& before);
    void renameEvent(const std::vector<int>& steps, const QString& before, const QString& after);

    Shared<Clip> m_clip{Clip{}};
    StepStrip m_strip;
    mutable std::optional<double> m_artShare;
    StepHit m_hovered;
    int m_playingStep = -1;
    /// Where a Shift-click's run of steps starts.
    int m_anchorStep = 0;
};

} // namespace ks
