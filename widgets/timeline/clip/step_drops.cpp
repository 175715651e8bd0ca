#include "widgets/timeline/clip/step_drops.h"

#include "project/edits/clip_edits.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/input/drag_data.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/clip/clip_view.h"
#include "widgets/timeline/clip/step_drags.h"
#include "widgets/timeline/view/painting.h"
#include "widgets/timeline/view/ruler.h"

#include <algorithm>

namespace ks {
namespace {

/// Frames dropped this far past the last card no longer join the clip.
constexpr double kReachOfTheEnd = 40;

/// The steps that dropping frames or clips puts into a clip.
std::vector<int> insertDropped(Project& project, Id clip, int before, const DragData& data) {
    if (data.kind == DragData::Kind::Frames) {
        return insertFrames(project, clip, before, data.ids);
    }
    std::vector<Step> steps;
    for (const Id id : data.ids) {
        if (const Clip* dropped = findClip(project, id)) {
            steps.insert(steps.end(), dropped->steps.begin(), dropped->steps.end());
        }
    }
    return insertSteps(project, clip, before, steps);
}

bool startsNewClip(const ClipView& view, const std::vector<Id>& frames, const Pointer& pointer) {
    const Clip& clip = view.clip();
    // The clip that an import made of a whole sheet has them already.
    const bool hasThem = clip.sourceSheet != kNoId && clip.sourceTag.isEmpty() &&
                         frames.size() > 1 &&
                         std::ranges::count(clip.steps, frames.front(), &Step::frame) > 0;
    const bool isClear = pointer.x() > view.axis().xOf(view.strip().length()) + kReachOfTheEnd ||
                         pointer.y() >= view.stepGeometry().eventsTop();
    return clip.id == kNoId || pointer.holdsShift() || hasThem || (isClear && !clip.steps.empty());
}

} // namespace

std::function<void()> StepDrops::offer(ClipView& view, const QMimeData& mime,
                                       const Pointer& pointer) {
    const std::optional<DragData> data = dragDataOf(&mime);
    if (!data) {
        return {};
    }
    Document& document = view.context().document();
    DragFeedback& feedback = view.feedback();
    const Clip& clip = view.clip();
    const bool frames = data->kind == DragData::Kind::Frames;
    if (data->kind == DragData::Kind::Animations || (!frames && clip.id == kNoId)) {
        feedback.caption = tr("Open %1").arg(nameOf(document.project(), data->ids.front()));
        return [&document, data] {
            document.setSelection(Selection(document.selection()).open(data->ids.front()));
        };
    }
    QRectF area(QPointF(6, 4),
                QPointF(view.axis().right() - 6, view.viewport()->height() - Ruler::kHeight - 3));
    if (frames && startsNewClip(view, data->ids, pointer)) {
        feedback.box = area;
        feedback.caption = tr("Make a new clip");
        return [&document, data] {
            document.edit(tr("New Clip"), [&](Project& project, Selection& selection) {
                selection.open(addClip(project, {}, data->ids));
            });
        };
    }
    if (frames && !clip.steps.empty()) {
        area.setTop(view.stepGeometry().eventsTop());
        feedback.ghost = area;
        feedback.ghostColor = themeColors().panel;
        feedback.drawGhost = [](QPainter& painter, const QRectF& box) {
            drawHint(painter, box, tr("Drop here to make a new clip"));
        };
    }
    const int gap = StepDrags::showInsertion(view, pointer);
    feedback.caption = (frames ? tr("Add to %1") : tr("Add its steps to %1")).arg(clip.name);
    return [&view, data, gap] {
        view.editSteps(tr("Add Steps"), [&](Project& project, Id open) {
            return insertDropped(project, open, gap, *data);
        });
    };
}

} // namespace ks
