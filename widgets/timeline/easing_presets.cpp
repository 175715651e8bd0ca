#include "widgets/timeline/easing_presets.h"

#include "widgets/theme/theme.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ks {

std::vector<EasingPreset> easingPresets() {
    using Kind = Easing::Kind;
    return {
        {QCoreApplication::translate("Easing", "Linear"), {}},
        {QCoreApplication::translate("Easing", "Ease in"), {Kind::Curve, 0.42F, 0, 1, 1}},
        {QCoreApplication::translate("Easing", "Ease out"), {Kind::Curve, 0, 0, 0.58F, 1}},
        {QCoreApplication::translate("Easing", "Ease in and out"), {Kind::Curve}},
        {QCoreApplication::translate("Easing", "Snap"), {Kind::Curve, 0.1F, 0.9F, 0.2F, 1}},
        {QCoreApplication::translate("Easing", "Wind up"), {Kind::Curve, 0.4F, 0, 0.7F, -0.5F}},
        {QCoreApplication::translate("Easing", "Overshoot"), {Kind::Curve, 0.3F, 1.5F, 0.6F, 1}},
        {QCoreApplication::translate("Easing", "Bounce"), {Kind::Bounce}},
        {QCoreApplication::translate("Easing", "Elastic"), {Kind::Elastic}},
        {QCoreApplication::translate("Easing", "Hold"), {Kind::Hold}}};
}

bool isSameCurve(const Easing& a, const Easing& b) {
    return a.kind == Easing::Kind::Curve ? a == b : a.kind == b.kind;
}

std::optional<Easing> asCurve(const Easing& easing) {
    if (easing.kind == Easing::Kind::Linear) {
        return Easing{Easing::Kind::Curve, 0.25F, 0.25F, 0.75F, 0.75F};
    }
    return easing.kind == Easing::Kind::Curve ? std::optional(easing) : std::nullopt;
}

float toHundredths(double value, double low, double high) {
    return static_cast<float>(std::round(std::clamp(value, low, high) * 100) / 100);
}

QPolygonF easingPolyline(const Easing& easing, const QRectF& box) {
    const int segments = std::clamp(static_cast<int>(box.width()), 8, 96);
    QPolygonF line;
    for (int segment = 0; segment <= segments; ++segment) {
        const double progress = static_cast<double>(segment) / segments;
        line << QPointF(box.left() + progress * box.width(),
                        box.bottom() - ease(easing, progress) * box.height());
    }
    return line;
}

QIcon easingIcon(const Easing& easing) {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(themeColors().path, 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(easingPolyline(easing, QRectF(6, 16, 52, 38)));
    painter.end();
    return picture;
}

} // namespace ks
