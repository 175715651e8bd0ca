#include "widgets/canvas/tools/pose_guide.h"

#include "project/queries/lookup.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/theme/theme.h"

#include <cmath>

namespace ks {
namespace {

// In view pixels.
constexpr double kGapToFrame = 14;
constexpr double kPivotSnapReach = 6;
constexpr double kScaleStepsInOne = 20;

double roundedScale(double scale, double factor) {
    const double steps = std::round(std::abs(scale) * factor * kScaleStepsInOne);
    return std::copysign(std::max(steps, 1.0) / kScaleStepsInOne, scale);
}

/// The origin, and the middle, edges and corners of the box.
QList<QPointF> landmarksOf(const QRectF& box) {
    QList<QPointF> points{QPointF()};
    for (const double x : {box.left(), box.center().x(), box.right()}) {
        for (const double y : {box.top(), box.center().y(), box.bottom()}) {
            points << QPointF(x, y);
        }
    }
    return points;
}

} // namespace

PoseGuide::PoseGuide(CanvasView& view, const Sprite& sprite, const Node* picked, State& state)
    : m_view(view), m_sprite(sprite), m_picked(picked), m_state(state) {
    const Frame* frame = findFrame(view.context().document().project(), sprite.frame);
    if (frame && sprite.actor.spriteToWorld.isInvertible()) {
        m_box = (sprite.actor.frameToWorld * sprite.actor.spriteToWorld.inverted())
                    .mapRect(QRectF({}, frame->rect.size()));
    }
}

PoseEdit PoseGuide::editOf(TweenProperty property) const {
    return {m_view.context(), m_sprite, property};
}

Drag PoseGuide::remembering(TweenProperty property, Drag drag) const {
    drag.drop = [&state = m_state, property] { state.lastUsed = property; };
    drag.click = [remember = drag.drop, click = drag.click] {
        remember();
        if (click) {
            click();
        }
    };
    return drag;
}

Drag PoseGuide::turning() const {
    const PoseEdit edit = editOf(TweenProperty::Rotation);
    const QPointF centre = m_sprite.actor.spriteToWorld.map(pointOf(edit.pivot()));
    // Unlike a flip, a scale that is negative does not make its angles run the other way.
    bool isMirrored = m_view.context().playback().isFlipped();
    if (const Node* node = findNode(m_view.context().document().project(), m_sprite.attachNode)) {
        const Pair scale = std::get<AttachNode>(node->data).scale;
        isMirrored = m_sprite.actor.spriteToWorld.determinant() * scale.x * scale.y < 0;
    }
    // It is summed from move to move, so that going round and round makes a somersault.
    const auto swept = std::make_shared<double>();
    return remembering(
        TweenProperty::Rotation, edit.drag([=](TweenValue& value, const Pointer& now) {
            const double clockwise =
                QLineF(centre, now.position).angleTo(QLineF(centre, now.pressedAt));
            *swept += std::remainder(clockwise - *swept, 360);
            const double step = now.angleStep();
            value[0] = std::round((value[0] + (isMirrored ? -*swept : *swept)) / step) * step + 0.0;
            return tr("%1°").arg(value[0]);
        }));
}

Drag PoseGuide::scaling(QPointF grip, std::optional<Axis> axis) const {
    const PoseEdit edit = editOf(TweenProperty::Scale);
    const QPointF arm = grip - pointOf(edit.pivot());
    const auto change = [arm, axis, toWorld = m_sprite.actor.spriteToWorld](TweenValue& value,
                                                                            const Pointer& now) {
        const QPointF by = localShift(toWorld, now.travel());
        const auto factorAlong = [&](QPointF way) {
            const double length = QPointF::dotProduct(way, way);
            return length > 0
                       ? std::max(1 + QPointF::dotProduct(by, way) / length, 1 / kScaleStepsInOne)
                       : 1;
        };
        double wider = factorAlong({arm.x(), 0});
        double taller = factorAlong({0, arm.y()});
        // With Shift, an edge keeps the sprite's area, as a squash or a stretch does.
        if (axis == Axis::X) {
            taller = now.holdsShift() ? 1 / wider : 1;
        } else if (axis == Axis::Y) {
            wider = now.holdsShift() ? 1 / taller : 1;
        } else if (!now.holdsShift()) {
            wider = taller = factorAlong(arm);
        }
        value[0] = wider == 1 ? value[0] : roundedScale(value[0], wider);
        value[1] = taller == 1 ? value[1] : roundedScale(value[1], taller);
        return value[0] == value[1]
                   ? tr("%1×").arg(value[0], 0, 'g', 3)
                   : tr("%1×, %2×").arg(value[0], 0, 'g', 3).arg(value[1], 0, 'g', 3);
    };
    return remembering(TweenProperty::Scale, edit.drag(change));
}

Drag PoseGuide::pivoting(QPointF pivot, const std::function<void(Project&, Pair)>& set) const {
    State& state = m_state;
    const auto aim =
        [=, &state, toWorld = m_sprite.actor.spriteToWorld, landmarks = landmarksOf(m_box),
         reach = m_view.worldDistance(kPivotSnapReach)](Project&, Selection&, const Pointer& now) {
            const QPointF wanted = pivot + localShift(toWorld, now.travel());
            const auto distance = [&](QPointF point) {
                return QLineF(toWorld.map(point), toWorld.map(wanted)).length();
            };
            const QPointF nearest = *std::ranges::min_element(landmarks, {}, distance);
            const bool snaps = distance(nearest) <= reach && !now.holdsControl();
            state.draggedPivot =
                snaps ? QPointF((nearest * 2).toPoint()) / 2 : QPointF(wanted.toPoint());
            return offsetText(*state.draggedPivot);
        };
    const auto drop = [set, &state, &document = m_view.context().document()] {
        if (const std::optional<QPointF> moved = std::exchange(state.draggedPivot, std::nullopt)) {
            document.edit(tr("Move Pivot"),
                          [&](Project& project) { set(project, pairOf(*moved)); });
        }
    };
    return {.name = tr("Move Pivot"),
            .edit = aim,
            .drop = drop,
            .cancel = [&state] { state.draggedPivot.reset(); },
            .locksAxis = true};
}

std::optional<Handle> PoseGuide::pivotHandle() const {
    const PoseEdit edit = editOf(m_state.lastUsed.value_or(TweenProperty::Rotation));
    const Pair* own = m_picked && !m_state.lastUsed ? pivotOf(m_picked->data) : nullptr;
    const QPointF pivot = pointOf(own ? *own : edit.pivot());
    // Until it is asked for, it keeps out of the middle, which is where one grabs a sprite.
    const QRectF middle(m_box.topLeft() + QPointF(m_box.width(), m_box.height()) / 4,
                        m_box.size() / 2);
    if (!edit.keyer() || (!own && !m_state.lastUsed && middle.contains(pivot))) {
        return std::nullopt;
    }
    std::function<void(Project&, Pair)> set = std::bind_front(&Keyer::setPivot, *edit.keyer());
    bool turns = m_state.lastUsed != TweenProperty::Scale;
    if (own) {
        set = [node = m_picked->id](Project& project, Pair moved) {
            *pivotOf(editNode(project, node).data) = moved;
        };
        const auto* tween = std::get_if<TweenNode>(&m_picked->data);
        turns = tween ? tween->property == TweenProperty::Rotation
                      : std::holds_alternative<RotateNode>(m_picked->data);
    }
    return Handle{.at = m_sprite.actor.spriteToWorld.map(m_state.draggedPivot.value_or(pivot)),
                  .shape = Mark::Target,
                  .color = themeColors().warning,
                  .grab = [self = *this, pivot, set](auto) { return self.pivoting(pivot, set); },
                  .name = turns ? tr("Pivot of turning") : tr("Pivot of scaling")};
}

std::vector<Handle> PoseGuide::handles() const {
    if (m_box.isNull()) {
        return {};
    }
    // They take the sides that are farthest from the point that it scales about.
    const QPointF centre = m_box.center();
    const QPointF away = centre - pointOf(editOf(TweenProperty::Scale).pivot());
    const QPointF corner(away.x() < -1 ? m_box.left() : m_box.right(),
                         away.y() < -1 ? m_box.top() : m_box.bottom());
    const QTransform& toWorld = m_sprite.actor.spriteToWorld;
    const QColor color = m_sprite.isLead ? themeColors().accent : themeColors().attachNode;
    const auto outside = [&](QPointF local) {
        QLineF ray(toWorld.map(centre), toWorld.map(local));
        ray.setLength(ray.length() + m_view.worldDistance(kGapToFrame));
        return ray.p2();
    };
    const auto scaler = [&](QPointF grip, std::optional<Axis> axis, const QString& name) {
        return Handle{.at = outside(grip),
                      .color = color,
                      .picked = !axis,
                      .grab = [self = *this, grip, axis](auto) { return self.scaling(grip, axis); },
                      .name = name};
    };
    std::vector<Handle> handles{scaler({corner.x(), centre.y()}, Axis::X, tr("Width")),
                                scaler({centre.x(), corner.y()}, Axis::Y, tr("Height")),
                                scaler(corner, std::nullopt, tr("Scale")),
                                {.at = outside({2 * centre.x() - corner.x(), corner.y()}),
                                 .shape = Mark::Turn,
                                 .color = color,
                                 .cursor = Qt::OpenHandCursor,
                                 .grab = [self = *this](auto) { return self.turning(); },
                                 .name = tr("Rotation")}};
    if (std::optional<Handle> pivot = pivotHandle()) {
        handles.push_back(std::move(*pivot));
    }
    return handles;
}

} // namespace ks
