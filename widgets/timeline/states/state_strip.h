#pragma once

#include "editing/state_history.h"
#include "widgets/common/input/drag_runner.h"

#include <QWidget>

namespace ks {

class EditorContext;

/// Which state showed when in the moves that Try has recorded. Dragging along it scrubs.
class StateStrip : public QWidget {
    Q_OBJECT

public:
    explicit StateStrip(EditorContext& context, QWidget* parent = nullptr);

    double xOf(Ticks time) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// The time that its whole width stands for.
    Ticks shownSpan() const;
    Ticks timeAt(double x) const;
    /// May be null.
    const StateSpan* spanAt(Ticks time);
    void scrubTo(double x);

    EditorContext& m_context;
    StateHistory m_history;
    DragRunner m_drags;
};

} // namespace ks
