#include "widgets/canvas/tools/emit_guide.h"

#include "project/queries/lookup.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/sprites.h"
#include "widgets/theme/theme.h"

#include <QScopedValueRollback>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

// In view pixels.
constexpr double kStillRadius = 36;
constexpr double kHandleGap = 16;
constexpr double kAreaGap = 13;
constexpr QPointF kGravityPlace(-96, 28);
constexpr double kGravityRoom = 60;
constexpr double kViewRim = 4;
/// For each px/s².
constexpr double kGravityArrow = 0.2;
/// A handle this near to a round value takes it.
constexpr double kPull = 4;

constexpr double kShownSeconds = 0.3;
constexpr double kGravityStep = 5;

double snappedTo(double value, double step) {
    return std::round(value / step) * step;
}

/// Halves `scale` until `fits`, or doubles it while twice that would fit as well. So a handle that
/// was let go within the view stays where it is.
void settleScale(double& scale, const std::function<bool()>& fits) {
    const auto fitsAt = [&](double other) {
        const QScopedValueRollback tried(scale, other);
        return fits();
    };
    while (scale < 1 && fitsAt(4 * scale)) {
        scale *= 2;
    }
    while (!fits() && fitsAt(0)) {
        scale /= 2;
    }
}

} // namespace

EmitGuide::EmitGuide(const CanvasView& view, Id node, const Spray& spray, const QTransform& toWorld,
                     Scale scale)
    : m_node(node), m_spray(spray), m_toWorld(toWorld), m_worldPixel(view.worldDistance(1)),
      m_pixel(m_worldPixel / std::sqrt(std::abs(toWorld.determinant()))), m_scale(scale),
      m_inView(view.mapToWorld({kViewRim, kViewRim}),
               view.mapToWorld({view.width() - kViewRim, view.height() - kViewRim})) {}

EmitGuide::Scale EmitGuide::fitToView() {
    settleScale(m_scale.speed, [this] {
        const auto showsEdge = [this](double side) {
            return m_inView.contains(
                worldAt(spreadRadius(), m_spray.angle + side * m_spray.spread / 2));
        };
        return m_inView.contains(worldAt(mostRadius(), m_spray.angle)) &&
               (showsEdge(-1) || showsEdge(1));
    });
    settleScale(m_scale.gravity, [this] { return m_inView.contains(gravityTip()); });
    return m_scale;
}

double EmitGuide::seconds() const {
    const double drag = m_spray.drag;
    return m_scale.speed * (drag > 0 ? -std::expm1(-drag * kShownSeconds) / drag : kShownSeconds);
}

double EmitGuide::gravityArrow() const {
    return m_scale.gravity * kGravityArrow * m_worldPixel;
}

QLineF EmitGuide::rayTo(QPointF world) const {
    return {pointOf(m_spray.offset), m_toWorld.inverted().map(world)};
}

QPointF EmitGuide::worldAt(double radius, double degrees) const {
    return m_toWorld.map(pointOf(m_spray.offset) + QLineF::fromPolar(radius, -degrees).p2());
}

double EmitGuide::leastRadius() const {
    return kStillRadius * m_pixel + std::max(m_spray.speed.least, 0.0) * seconds();
}

double EmitGuide::mostRadius() const {
    return (kStillRadius + kHandleGap) * m_pixel + std::max(m_spray.speed.most, 0.0) * seconds();
}

double EmitGuide::spreadRadius() const {
    return mostRadius() + kHandleGap * m_pixel;
}

QPointF EmitGuide::areaCorner() const {
    return m_toWorld.map(pointOf(m_spray.offset) + pointOf(m_spray.area) / 2 +
                         QPointF(kAreaGap, kAreaGap) * m_pixel);
}

QPointF EmitGuide::gravityBase() const {
    // It shows no place in the world, so it may as well be where it can be seen.
    const QPointF beside = worldAt(0, 0) + kGravityPlace * m_worldPixel;
    const double room = kGravityRoom * m_worldPixel;
    return {std::max(m_inView.left() + room, std::min(beside.x(), m_inView.right() - room)),
            std::max(m_inView.top() + room, std::min(beside.y(), m_inView.bottom() - room))};
}

QPointF EmitGuide::gravityTip() const {
    return gravityBase() + pointOf(m_spray.gravity) * gravityArrow();
}

void EmitGuide::paint(Overlay& overlay) const {
    const ThemeColors& colors = themeColors();
    const double half = m_spray.spread / 2;
    for (const double radius : {leastRadius(), mostRadius()}) {
        const QRectF circle(pointOf(m_spray.offset) - QPointF(radius, radius),
                            QSizeF(2 * radius, 2 * radius));
        QPainterPath arc;
        arc.arcMoveTo(circle, half - m_spray.angle);
        arc.arcTo(circle, half - m_spray.angle, -m_spray.spread);
        overlay.path(m_toWorld.map(arc), colors.effectNode,
                     radius < mostRadius() ? Qt::DashLine : Qt::SolidLine);
    }
    for (const double side : {-half, half}) {
        overlay.line(worldAt(leastRadius(), m_spray.angle + side),
                     worldAt(spreadRadius(), m_spray.angle + side), colors.effectNode);
    }
    overlay.line(worldAt(kHandleGap * m_pixel, m_spray.angle), worldAt(mostRadius(), m_spray.angle),
                 colors.effectNode, Qt::DotLine);

    const QRectF area(pointOf(m_spray.offset) - pointOf(m_spray.area) / 2,
                      QSizeF(m_spray.area.x, m_spray.area.y));
    overlay.box(area, m_toWorld, colors.eventNode, 0, Qt::DashLine);
    overlay.line(m_toWorld.map(area.bottomRight()), areaCorner(), colors.eventNode, Qt::DotLine);

    if (m_spray.gravity != Pair{}) {
        overlay.line(gravityBase(), gravityTip(), colors.motionNode);
        overlay.dots({gravityBase()}, colors.motionNode);
    }
    overlay.label(gravityBase(), tr("gravity"), colors.motionNode, {-58, 9});
}

std::vector<Handle> EmitGuide::handles() const {
    const ThemeColors& colors = themeColors();
    std::vector<Handle> handles;
    const auto add = [&](QPointF at, Mark shape, const QColor& color, const QString& name,
                         const QString& editName, Change change) {
        Drag drag{.name = editName,
                  .edit =
                      [guide = *this, change](Project& project, Selection&, const Pointer& now) {
                          return (guide.*change)(editNodeAs<EmitNode>(project, guide.m_node), now);
                      },
                  .locksAxis = change == &EmitGuide::moveOrigin || change == &EmitGuide::setArea};
        handles.push_back({.at = at,
                           .shape = shape,
                           .color = color,
                           .picked = change == &EmitGuide::aim,
                           .grab = [drag](auto) { return drag; },
                           .name = name});
    };
    add(gravityTip(), Mark::Diamond, colors.motionNode, tr("Gravity"), tr("Set Gravity"),
        &EmitGuide::setGravity);
    add(areaCorner(), Mark::Square, colors.eventNode, tr("Area"), tr("Set Area"),
        &EmitGuide::setArea);
    for (const double side : {-1, 1}) {
        add(worldAt(spreadRadius(), m_spray.angle + side * m_spray.spread / 2), Mark::Diamond,
            colors.effectNode, tr("Spread"), tr("Set Spread"), &EmitGuide::setSpread);
    }
    add(worldAt(leastRadius(), m_spray.angle), Mark::Circle, colors.effectNode, tr("Least speed"),
        tr("Set Speed"), &EmitGuide::setLeastSpeed);
    add(worldAt(mostRadius(), m_spray.angle), Mark::Circle, colors.effectNode,
        tr("Direction and most speed"), tr("Aim Pieces"), &EmitGuide::aim);
    add(worldAt(0, 0), Mark::Target, colors.effectNode, tr("Origin"), tr("Move Emit"),
        &EmitGuide::moveOrigin);
    return handles;
}

void EmitGuide::nudge(Document& document, QPoint delta) const {
    const auto move = [&](Project& project) {
        Pair& offset = editNodeAs<EmitNode>(project, m_node).offset;
        offset = pairOf(pointOf(offset) + localNudge(m_toWorld, delta));
    };
    document.edit(tr("Move Emit"), move, "canvas.nudge");
}

double EmitGuide::speedChange(const Pointer& now) const {
    const double outwards = rayTo(now.position).length() - rayTo(now.pressedAt).length();
    return std::abs(outwards) < kPull * m_pixel ? 0 : std::round(outwards / seconds());
}

QString EmitGuide::moveOrigin(Spray& spray, const Pointer& now) const {
    spray.offset = pairOf(pointOf(spray.offset) + localShift(m_toWorld, now.travel()).toPoint());
    return offsetText(pointOf(spray.offset));
}

QString EmitGuide::aim(Spray& spray, const Pointer& now) const {
    const QLineF ray = rayTo(now.position);
    const double turn = std::remainder(degreesOf(ray) - degreesOf(rayTo(now.pressedAt)), 360);
    if (now.holdsShift()) {
        spray.angle = snappedTo(degreesOf(ray), now.angleStep());
    } else if (std::abs(qDegreesToRadians(turn)) * ray.length() > kPull * m_pixel) {
        spray.angle = std::remainder(std::round(spray.angle + turn), 360);
    }
    spray.speed.most =
        std::max(spray.speed.most + speedChange(now), std::min(spray.speed.most, 0.));
    spray.speed.least = std::min(spray.speed.least, spray.speed.most);
    return tr("%1°, up to %2 px/s").arg(spray.angle).arg(spray.speed.most);
}

QString EmitGuide::setLeastSpeed(Spray& spray, const Pointer& now) const {
    // Along the fan's middle, so that going past the origin does not speed it up again.
    const QPointF way = QLineF::fromPolar(1, -spray.angle).p2();
    const double outwards = QPointF::dotProduct(localShift(m_toWorld, now.travel()), way);
    spray.speed.least = std::max(spray.speed.least + std::round(outwards / seconds()),
                                 std::min(spray.speed.least, 0.));
    spray.speed.most = std::max(spray.speed.most, spray.speed.least);
    return tr("at least %1 px/s").arg(spray.speed.least);
}

QString EmitGuide::setSpread(Spray& spray, const Pointer& now) const {
    const QLineF ray = rayTo(now.position);
    const double half = std::abs(std::remainder(degreesOf(ray) - spray.angle, 360));
    const double pull = qRadiansToDegrees(kPull * m_pixel / spreadRadius());
    spray.spread = half < pull ? 0 : half > 180 - pull ? 360 : snappedTo(2 * half, now.angleStep());
    return tr("%1° wide").arg(spray.spread);
}

QString EmitGuide::setArea(Spray& spray, const Pointer& now) const {
    const QPoint by = (2 * localShift(m_toWorld, now.travel())).toPoint();
    spray.area = {std::max(spray.area.x + by.x(), 0.), std::max(spray.area.y + by.y(), 0.)};
    return tr("%1 × %2").arg(spray.area.x).arg(spray.area.y);
}

QString EmitGuide::setGravity(Spray& spray, const Pointer& now) const {
    const QPointF wanted = pointOf(spray.gravity) + now.travel() / gravityArrow();
    const auto settled = [this](double value) {
        return std::abs(value) * gravityArrow() < kPull * m_worldPixel
                   ? 0
                   : snappedTo(value, kGravityStep);
    };
    spray.gravity = {settled(wanted.x()), settled(wanted.y())};
    return tr("%1 px/s²").arg(offsetText(pointOf(spray.gravity)));
}

} // namespace ks
