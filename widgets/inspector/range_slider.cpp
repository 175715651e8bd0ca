#include "widgets/inspector/range_slider.h"

#include "widgets/common/controls/fields.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

/// The least end's grip lies left of its value and the most end's right, so both can be had when
/// they are equal.
constexpr double kGripWidth = 8;
constexpr int kSliderHeight = 14;

} // namespace

RangeSlider::RangeSlider(Document& document, const QString& editName, const Scale& scale,
                         Setter set)
    : m_editName(editName), m_scale(scale), m_set(std::move(set)), m_span(scale.usual),
      m_drags(*this, &document) {
    setFixedHeight(kSliderHeight);
    setCursor(Qt::SizeHorCursor);
    setToolTip(tr("Each piece takes a value between the two ends.\nDrag an end, or the middle to "
                  "move both. Shift keeps the ends together."));
    connect(&m_drags, &DragRunner::ended, this, [this] {
        leaveField(this);
        fitSpan();
    });
}

void RangeSlider::showRange(std::optional<Range<double>> range) {
    m_range = range;
    if (!m_drags.isPressed()) {
        fitSpan();
    }
    update();
}

void RangeSlider::fitSpan() {
    m_span = m_scale.usual;
    while (m_range && m_range->most > m_span.most) {
        m_span.most *= 2;
    }
    if (m_range && m_range->least < m_span.least) {
        m_span.least = std::min(m_range->least, -m_span.most);
    }
    update();
}

double RangeSlider::xOf(double value) const {
    const double share = std::clamp((value - m_span.least) / (m_span.most - m_span.least), 0., 1.);
    return kGripWidth + share * (width() - 2 * kGripWidth);
}

void RangeSlider::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = themeColors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double middle = height() / 2.0;
    painter.setBrush(colors.border);
    painter.drawRoundedRect(QRectF(0, middle - 2, width(), 4), 2, 2);
    if (m_span.least < 0) {
        painter.fillRect(QRectF(xOf(0) - 0.5, middle - 4, 1, 8), colors.mutedText);
    }
    if (!m_range) {
        return;
    }
    const double left = std::round(xOf(m_range->least));
    const double right = std::round(xOf(m_range->most));
    painter.fillRect(QRectF(left - 1, middle - 2, right - left + 2, 4), colors.accent);
    painter.setBrush(colors.accent);
    for (const double x : {left - kGripWidth + 1, right + 1}) {
        painter.drawRoundedRect(QRectF(x, 1, kGripWidth - 2, height() - 2), 2, 2);
    }
}

Range<double> RangeSlider::dragged(const Range<double>& before, const Pointer& now) const {
    const double perPixel = (m_span.most - m_span.least) / (width() - 2 * kGripWidth);
    const double pressed = now.pressedAt.x();
    const double left = xOf(before.least);
    const double right = xOf(before.most);
    const auto snapped = [this](double value) {
        const double perUnit = 1 / m_scale.step;
        return std::clamp(std::round(value * perUnit) / perUnit, m_scale.allowed.least,
                          m_scale.allowed.most);
    };
    if (pressed > left && pressed < right) {
        const double by =
            std::clamp(now.travel().x() * perPixel, m_scale.allowed.least - before.least,
                       m_scale.allowed.most - before.most);
        return {snapped(before.least + by), snapped(before.most + by)};
    }
    // A press beside a grip brings that grip to it.
    const bool movesLeast = pressed <= left;
    const double grip =
        movesLeast ? std::max(pressed, left - kGripWidth) : std::min(pressed, right + kGripWidth);
    const double value =
        snapped((movesLeast ? before.least : before.most) + (now.x() - grip) * perPixel);
    if (now.holdsShift()) {
        return {value, value};
    }
    return movesLeast ? Range<double>{value, std::max(value, before.most)}
                      : Range<double>{std::min(value, before.least), value};
}

void RangeSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    // So that Esc reaches the drag.
    setFocus();
    const Range<double> before = m_range.value_or(Range<double>{m_span.least, m_span.least});
    const auto edit = [this, before](Project& project, Selection& selection, const Pointer& now) {
        m_set(project, selection, dragged(before, now));
        return QString();
    };
    const double x = event->position().x();
    m_drags.start(*event, {.name = m_editName,
                           .edit = edit,
                           .startsAtPress = x < xOf(before.least) - kGripWidth ||
                                            x > xOf(before.most) + kGripWidth,
                           .threshold = 1});
}

} // namespace ks
