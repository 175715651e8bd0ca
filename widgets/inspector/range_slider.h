#pragma once

#include "runtime/vocabulary.h"
#include "widgets/common/input/drag_runner.h"

#include <QWidget>

namespace ks {

/// A groove with a least and a most end. Each end drags, and so does the stretch between them.
class RangeSlider : public QWidget {
    Q_OBJECT

public:
    struct Scale {
        /// What the groove spans, unless the values need more.
        Range<double> usual;
        /// How far a drag past the groove's ends can go.
        Range<double> allowed;
        double step = 1;
    };
    using Setter = std::function<void(Project&, Selection&, const Range<double>&)>;

    /// `editName` is that of the undo step.
    RangeSlider(Document& document, const QString& editName, const Scale& scale, Setter set);

    /// Nothing for a selection whose ranges differ.
    void showRange(std::optional<Range<double>> range);
    /// Where a value lies in this widget.
    double xOf(double value) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Range<double> dragged(const Range<double>& before, const Pointer& now) const;
    void fitSpan();

    QString m_editName;
    Scale m_scale;
    Setter m_set;
    std::optional<Range<double>> m_range;
    Range<double> m_span;
    DragRunner m_drags;
};

} // namespace ks
