#include "widgets/welcome/sample_card.h"

#include "widgets/common/input/keys.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

constexpr int kCoverHeight = 144;
constexpr int kCardPadding = 12;

} // namespace

SampleCard::SampleCard(const Sample& sample, QWidget* parent)
    : QAbstractButton(parent), m_description(sample.description),
      m_cover(":/samples/covers/" + sample.name + ".png") {
    setObjectName("sample-" + sample.name);
    setText(sample.title);
    setToolTip(sample.description);
    setAccessibleDescription(sample.description);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize SampleCard::sizeHint() const {
    return {230, minimumSizeHint().height()};
}

QSize SampleCard::minimumSizeHint() const {
    return {150, kCoverHeight + 2 * kCardPadding + 4 * fontMetrics().lineSpacing()};
}

void SampleCard::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = themeColors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath card;
    card.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    painter.fillPath(card, colors.well);
    painter.setClipPath(card);
    paintCover(painter, {0, 0, width(), kCoverHeight});
    painter.setClipping(false);
    const bool isLit = underMouse() || hasFocus();
    painter.strokePath(card, QPen(isLit ? colors.accent : colors.border, 1));

    const QRect words =
        rect().adjusted(kCardPadding, kCoverHeight + kCardPadding - 2, -kCardPadding, 0);
    painter.setPen(colors.mutedText);
    painter.drawText(words.adjusted(0, fontMetrics().lineSpacing() + 4, 0, 0), Qt::TextWordWrap,
                     m_description);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(isLit ? colors.accent : colors.text);
    painter.drawText(words, Qt::TextSingleLine, text());
}

void SampleCard::keyPressEvent(QKeyEvent* event) {
    if (isEnterKey(event->key())) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

void SampleCard::paintCover(QPainter& painter, const QRect& area) const {
    if (m_cover.isNull()) {
        return;
    }
    // A whole number of device pixels to each of the cover's keeps the art crisp.
    const qreal ratio = devicePixelRatioF();
    const qreal fill =
        std::max(area.width() * ratio / m_cover.width(), area.height() * ratio / m_cover.height());
    QRectF target({}, QSizeF(m_cover.size()) * std::ceil(fill) / ratio);
    target.moveCenter(QRectF(area).center());
    painter.setClipRect(area, Qt::IntersectClip);
    painter.drawImage(target, m_cover);
}

} // namespace ks
