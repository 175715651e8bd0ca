#include "widgets/timeline/nodes/film_painter.h"

#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/thumbnails.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/layout/film.h"
#include "widgets/timeline/nodes/node_view.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

bool clipHolds(const Clip& clip, const Step& step) {
    return !std::less()(&step, clip.steps.data()) &&
           std::less()(&step, clip.steps.data() + clip.steps.size());
}

/// The step must be one of the project's own. `likely` is tried first, and may be null.
const Clip* clipHolding(const Project& project, const Step& step, const Clip* likely) {
    if (likely && clipHolds(*likely, step)) {
        return likely;
    }
    const auto holdsStep = [&step](const Shared<Clip>& clip) { return clipHolds(*clip, step); };
    return std::ranges::find_if(project.clips, holdsStep)->get();
}

} // namespace

bool drawFilm(QPainter& painter, const NodeView& view, const Bar& bar, const QRectF& rect) {
    const TimeAxis& axis = view.axis();
    const NodeLayout& layout = view.nodeLayout();
    const Film film(layout.timeline(), *bar.node);
    if (film.isEmpty()) {
        return false;
    }
    const QRectF inner = rect.adjusted(0, 2, 0, -2);
    const auto xOfFrame = [&](std::int64_t frame) {
        return std::round(axis.xOf(addTicks(bar.start, film.start(frame))));
    };
    const double narrowest =
        std::holds_alternative<AttachNode>(bar.node->data) ? 13 : inner.height();
    const double edge = std::min(rect.right() - 1, axis.right());
    std::int64_t frame = film.frameAt(axis.firstVisible() - bar.start);
    const Clip* clip = layout.timeline().leadingClip(layout.timeline().resolved(*bar.node).plays);
    while (frame < film.count() && xOfFrame(frame) < edge) {
        const double left = xOfFrame(frame);
        const std::int64_t next =
            std::max(frame, film.frameAt(axis.timeAt(left + narrowest) - bar.start)) + 1;
        const QRectF cell(QPointF(left + 1, inner.top()),
                          QPointF(std::min(xOfFrame(next), edge), inner.bottom()));
        const bool shows =
            cell.width() >= 6 && cell.adjusted(-1, 0, 0, 0).intersects(painter.clipBoundingRect());
        const Step* step = shows ? film.step(frame) : nullptr;
        // A still picture, which is a loop of one step, is one long cell.
        const bool goesOn = step && frame > 0 && step == film.step(frame - 1);
        painter.fillRect(cell.adjusted(goesOn ? -1 : 0, 0, 0, 0), faded(themeColors().well, 0.72));
        if (step && !goesOn) {
            const QRectF picture(cell.topLeft(),
                                 QSizeF(std::min(cell.width(), 2 * cell.height()), cell.height()));
            clip = clipHolding(layout.timeline().project(), *step, clip);
            view.context().thumbnails().drawStep(painter, picture, *clip, *step);
        }
        frame = next;
    }
    return true;
}

} // namespace ks
