#include "widgets/common/controls/color_popup.h"

#include "widgets/common/input/keys.h"
#include "widgets/common/look/checkerboard.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpressionValidator>
#include <QScreen>

#include <algorithm>
#include <functional>

namespace ks {
namespace {

constexpr int kPadWidth = 196;
constexpr int kSquareHeight = 120;
constexpr int kStripHeight = 18;
/// Room for the marker at the ends.
constexpr int kPadInset = 5;

/// One or two parts of a colour, to drag or to step with the arrow keys. Its points run from 0 to
/// 1, to the right and upwards.
class ColorPad : public QWidget {
public:
    struct Parts {
        std::function<QPointF()> point;
        std::function<void(QPointF)> moveTo;
        /// The colours from left to right.
        std::function<QList<QColor>()> across;
        /// Whether it also fades to black downwards.
        bool isSquare = false;
    };

    ColorPad(const QString& name, const QString& label, Parts parts) : m_parts(std::move(parts)) {
        setObjectName(name);
        setAccessibleName(label);
        setToolTip(label);
        setFocusPolicy(Qt::StrongFocus);
        setFixedSize(kPadWidth, m_parts.isSquare ? kSquareHeight : kStripHeight);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QRect area = field();
        QPainter painter(this);
        drawCheckerboard(painter, area, 4);
        QLinearGradient across(area.topLeft(), area.topRight());
        const QList<QColor> colors = m_parts.across();
        for (int stop = 0; stop < colors.size(); ++stop) {
            across.setColorAt(stop / (colors.size() - 1.0), colors[stop]);
        }
        painter.fillRect(area, across);
        if (m_parts.isSquare) {
            QLinearGradient down(area.topLeft(), area.bottomLeft());
            down.setStops({{0, Qt::transparent}, {1, Qt::black}});
            painter.fillRect(area, down);
        }
        const QPointF point = m_parts.point();
        const QPointF marker(area.left() + point.x() * area.width(),
                             area.top() + (m_parts.isSquare ? 1 - point.y() : 0.5) * area.height());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(hasFocus() ? themeColors().accent : QColor(Qt::black), 3));
        painter.drawEllipse(marker, 3.5, 3.5);
        painter.setPen(QPen(Qt::white, 1.5));
        painter.drawEllipse(marker, 3.5, 3.5);
    }

    void mousePressEvent(QMouseEvent* event) override {
        // A popup hands on the presses that miss it.
        m_pressed = rect().contains(event->position().toPoint());
        event->setAccepted(m_pressed);
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (m_pressed && event->buttons().testFlag(Qt::LeftButton)) {
            const QRect area = field();
            const QPointF within = event->position() - area.topLeft();
            moveTo({within.x() / area.width(), 1 - within.y() / area.height()});
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        const QPointF way(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                          int{key == Qt::Key_Up} - int{key == Qt::Key_Down});
        event->setAccepted(!way.isNull());
        if (!way.isNull()) {
            moveTo(m_parts.point() +
                   way * (event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 0.01));
        }
    }

private:
    QRect field() const {
        const int above = m_parts.isSquare ? kPadInset : 2;
        return rect().adjusted(kPadInset, above, -kPadInset, -above);
    }

    void moveTo(QPointF point) const {
        m_parts.moveTo({std::clamp(point.x(), 0.0, 1.0), std::clamp(point.y(), 0.0, 1.0)});
    }

    Parts m_parts;
    bool m_pressed = false;
};

} // namespace

QString hexOfColor(QRgb color, bool withAlpha) {
    return QColor::fromRgba(color).name(withAlpha && qAlpha(color) < 255 ? QColor::HexArgb
                                                                         : QColor::HexRgb);
}

ColorPopup::ColorPopup(QWidget& field, QRgb color, bool withAlpha)
    : QFrame(&field, Qt::Popup), m_withAlpha(withAlpha), m_hex(new QLineEdit) {
    setObjectName("colorPopup");
    setFrameShape(StyledPanel);
    setAttribute(Qt::WA_DeleteOnClose);
    // The click that closes it must not also edit the sprite, or open it again.
    setAttribute(Qt::WA_NoMouseReplay);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 6);
    layout->setSpacing(2);
    addPads();

    m_hex->setObjectName("colorHex");
    m_hex->setAccessibleName(tr("Colour code"));
    m_hex->setToolTip(withAlpha ? tr("Type #rrggbb, or #aarrggbb with the opacity first.")
                                : tr("Type #rrggbb."));
    m_hex->setValidator(new QRegularExpressionValidator(
        QRegularExpression(QString("#?[0-9a-fA-F]{0,%1}").arg(withAlpha ? 8 : 6)), this));
    connect(m_hex, &QLineEdit::textEdited, this, &ColorPopup::readHex);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(kPadInset, 2, kPadInset, 0);
    row->addWidget(m_hex);
    layout->addLayout(row);

    setColor(color);
    m_hex->setText(hexOfColor(color, withAlpha));
    m_hex->selectAll();
    m_hex->setFocus();
    placeAt(field);
}

void ColorPopup::addPads() {
    const auto pick = [this](float hue, float saturation, float value, float alpha) {
        m_color = QColor::fromHsvF(hue, saturation, value, alpha);
        m_hex->setText(hexOfColor(m_color.rgba(), m_withAlpha));
        announce();
    };
    const QColor& now = m_color;
    const ColorPad::Parts shades{
        [&now] { return QPointF(now.saturationF(), now.valueF()); },
        [&now, pick](QPointF to) { pick(now.hueF(), to.x(), to.y(), now.alphaF()); },
        [&now] { return QList<QColor>{Qt::white, QColor::fromHsvF(now.hueF(), 1, 1)}; }, true};
    const ColorPad::Parts hues{
        [&now] { return QPointF(now.hueF(), 0); },
        [&now, pick](QPointF to) { pick(to.x(), now.saturationF(), now.valueF(), now.alphaF()); },
        [] {
            return QList<QColor>{Qt::red,  Qt::yellow,  Qt::green, Qt::cyan,
                                 Qt::blue, Qt::magenta, Qt::red};
        }};
    const ColorPad::Parts opacities{
        [&now] { return QPointF(now.alphaF(), 0); },
        [&now, pick](QPointF to) { pick(now.hueF(), now.saturationF(), now.valueF(), to.x()); },
        [&now] { return QList{QColor::fromRgba(now.rgb() & RGB_MASK), QColor(now.rgb())}; }};
    layout()->addWidget(new ColorPad("colorShade", tr("Saturation and value"), shades));
    layout()->addWidget(new ColorPad("colorHue", tr("Hue"), hues));
    if (m_withAlpha) {
        layout()->addWidget(new ColorPad("colorOpacity", tr("Opacity"), opacities));
    }
}

void ColorPopup::placeAt(const QWidget& field) {
    adjustSize();
    const QRect room = field.screen()->availableGeometry();
    const QRect beside(field.mapToGlobal(QPoint()), field.size());
    const bool fitsBelow = beside.bottom() + height() < room.bottom();
    move(std::max(room.left(), std::min(beside.left(), room.right() - width())),
         std::max(room.top(), fitsBelow ? beside.bottom() + 1 : beside.top() - height()));
}

void ColorPopup::setColor(QRgb color) {
    const QColor hsv = QColor::fromRgba(color).toHsv();
    m_color = QColor::fromHsvF(hsv.hueF() < 0 ? m_color.hueF() : hsv.hueF(), hsv.saturationF(),
                               hsv.valueF(), m_withAlpha ? hsv.alphaF() : 1);
}

void ColorPopup::readHex(const QString& text) {
    const QString digits = QString(text).remove('#');
    if (digits.size() == 6 || digits.size() == 8) {
        setColor(QColor('#' + digits).rgba());
        announce();
    }
}

void ColorPopup::announce() {
    update();
    emit picked(m_color.rgba());
}

void ColorPopup::keyPressEvent(QKeyEvent* event) {
    if (endsTyping(event->key())) {
        m_accepted = event->key() != Qt::Key_Escape;
        close();
    }
}

void ColorPopup::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        emit finished(m_accepted);
    }
}

} // namespace ks
