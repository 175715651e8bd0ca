#include "widgets/canvas/tools/attachment_guide.h"

#include "project/queries/lookup.h"
#include "widgets/canvas/tools/frame_guides.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>

namespace ks {
namespace {

/// The arrow of a drifting child shows how far it gets in this many seconds.
constexpr double kDriftArrowSeconds = 0.5;

} // namespace

void paintAttachment(Overlay& overlay, const Project& project, const AttachNode& attach,
                     const Trail& trail, const std::vector<Sprite>& children, bool labelled) {
    const QColor color = themeColors().attachNode;
    trail.paint(overlay, color);
    const auto released = std::ranges::find_if(trail.points, &Trail::Point::drifts);
    if (released != trail.points.end()) {
        overlay.mark(released->at, Mark::Diamond, color);
        overlay.label(released->at, QCoreApplication::translate("AttachmentGuide", "release"),
                      color, {-24, 28});
    }
    for (const Sprite& child : children) {
        const QPointF velocity(child.actor.state.velocity_x, child.actor.state.velocity_y);
        if (const Frame* frame = findFrame(project, child.frame)) {
            paintFrameOutline(overlay, child, *frame, color);
        }
        if (child.actor.state.attached) {
            const QPointF mount = child.actor.mountToWorld.map(QPointF());
            overlay.line(mount, child.position(), color);
            overlay.mark(mount, Mark::Circle, color);
        } else if (!velocity.isNull()) {
            overlay.arrow(child.position(), child.position() + velocity * kDriftArrowSeconds,
                          color);
        }
        if (labelled) {
            const ks_rect& bounds = child.actor.state.bounds;
            const QString text =
                child.actor.state.attached
                    ? offsetText(attach.offset)
                    : QCoreApplication::translate("AttachmentGuide", "drifts at %1 px/s")
                          .arg(qRound(QLineF({}, velocity).length()));
            overlay.label({bounds.left, bounds.top}, text, color, {0, -2});
        }
    }
}

} // namespace ks
