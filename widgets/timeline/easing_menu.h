#pragma once

#include "editing/document.h"
#include "runtime/easing.h"

#include <QCoreApplication>
#include <QPoint>

#include <functional>

class QMenu;

namespace ks {

class TimelineView;

/// Offers the presets and the curve editor for one easing. What it makes outlives it.
class EasingMenu {
    Q_DECLARE_TR_FUNCTIONS(EasingMenu)

public:
    using Setter = std::function<void(Project&, const Easing&)>;

    /// The curve editor opens above `anchor`, which is among the view's rows.
    EasingMenu(TimelineView& view, const Easing& current, Setter set, QPointF anchor)
        : m_view(view), m_current(current), m_set(std::move(set)), m_anchor(anchor) {}

    void addTo(QMenu& menu) const;
    void showCurveEditor() const;

private:
    Document::Edit editTo(const Easing& easing) const;

    TimelineView& m_view;
    Easing m_current;
    Setter m_set;
    QPointF m_anchor;
};

} // namespace ks
