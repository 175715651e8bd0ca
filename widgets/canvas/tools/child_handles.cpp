#include "widgets/canvas/tools/child_handles.h"

#include "project/queries/lookup.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

/// In view pixels, from the corner of the frame.
constexpr double kCornerGap = 14;
constexpr double kScaleStepsInOne = 20;

class ChildHandles {
    Q_DECLARE_TR_FUNCTIONS(ChildHandles)

public:
    /// `corner` is in the child's own space.
    static Drag scaling(const Sprite& child, QPointF corner) {
        const auto edit = [child, corner](Project& project, Selection&, const Pointer& now) {
            const QPointF by = localShift(child.actor.spriteToWorld, now.travel());
            const double evenly =
                QPointF::dotProduct(by, corner) / QPointF::dotProduct(corner, corner);
            const auto grown = [&](double scale, double shift, double reach) {
                const double factor = 1 + (now.holdsShift() && reach != 0 ? shift / reach : evenly);
                const double steps = std::round(std::abs(scale) * factor * kScaleStepsInOne);
                return std::copysign(std::max(steps, 1.0) / kScaleStepsInOne, scale);
            };
            Pair& scale = attachOf(project, child).scale;
            scale = {grown(scale.x, by.x(), corner.x()), grown(scale.y, by.y(), corner.y())};
            return scale.x == scale.y ? tr("%1×").arg(scale.x)
                                      : tr("%1×, %2×").arg(scale.x).arg(scale.y);
        };
        return {.name = tr("Scale Child"), .edit = edit};
    }

    static Drag turning(const Sprite& child) {
        const auto edit = [child](Project& project, Selection&, const Pointer& now) {
            AttachNode& attach = attachOf(project, child);
            const bool isMirrored =
                child.actor.spriteToWorld.determinant() * attach.scale.x * attach.scale.y < 0;
            const double clockwise = QLineF(child.position(), now.position)
                                         .angleTo(QLineF(child.position(), now.pressedAt));
            const double wanted = attach.rotation + (isMirrored ? -clockwise : clockwise);
            const double step = now.angleStep();
            attach.rotation = std::remainder(std::round(wanted / step) * step, 360);
            return tr("%1°").arg(attach.rotation);
        };
        return {.name = tr("Turn Child"), .edit = edit};
    }

private:
    static AttachNode& attachOf(Project& project, const Sprite& child) {
        return std::get<AttachNode>(editNode(project, child.attachNode).data);
    }
};

} // namespace

std::vector<Handle> scaleAndTurnHandles(const CanvasView& view, const Sprite& child) {
    const Frame* frame = findFrame(view.context().document().project(), child.frame);
    if (!frame || !child.actor.spriteToWorld.isInvertible()) {
        return {};
    }
    const QRectF box = (child.actor.frameToWorld * child.actor.spriteToWorld.inverted())
                           .mapRect(QRectF({}, frame->rect.size()));
    // The corner that is farthest from the point that it scales about.
    const bool leftwards = box.center().x() < -1;
    const bool upwards = box.center().y() < -1;
    const QPointF corner(leftwards ? box.left() : box.right(), upwards ? box.top() : box.bottom());
    const auto outside = [&](QPointF local) {
        QLineF ray(child.actor.spriteToWorld.map(box.center()),
                   child.actor.spriteToWorld.map(local));
        ray.setLength(ray.length() + view.worldDistance(kCornerGap));
        return ray.p2();
    };
    return {{.at = outside(corner),
             .shape = Mark::Square,
             .color = themeColors().attachNode,
             .grab = [=](auto) { return ChildHandles::scaling(child, corner); },
             .name = ChildHandles::tr("Scale")},
            {.at = outside({corner.x(), upwards ? box.bottom() : box.top()}),
             .shape = Mark::Diamond,
             .color = themeColors().attachNode,
             .grab = [=](auto) { return ChildHandles::turning(child); },
             .name = ChildHandles::tr("Rotation")}};
}

} // namespace ks
