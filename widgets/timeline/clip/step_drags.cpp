#include "widgets/timeline/clip/step_drags.h"

#include "project/edits/clip_edits.h"
#include "project/queries/lookup.h"
#include "project/time/rounding.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/thumbnails.h"
#include "widgets/common/text/counts.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/clip/clip_view.h"

#include <algorithm>
#include <cmath>
#include <memory>

namespace ks {
namespace {

/// Steps are timed in round milliseconds, unless the ruler counts frames.
Ticks snappedDuration(const ClipView& view, const Pointer& pointer, Ticks duration) {
    Ticks grid = view.snapper(pointer, {}).grid;
    if (grid > kTicksPerMillisecond && !view.countsFrames()) {
        grid = milliseconds(10);
    }
    return std::max(grid, roundToMultiple(std::max<Ticks>(duration, 0), grid));
}

} // namespace

int StepDrags::showInsertion(ClipView& view, const Pointer& pointer) {
    const int gap = view.strip().gapNear(view.axis().timeAt(pointer.x()));
    const double x = std::round(view.axis().xOf(view.strip().start(gap))) + 0.5;
    view.feedback().insertion = {x, 3, x, view.stepGeometry().eventsTop()};
    return gap;
}

Drag StepDrags::reorder(ClipView& view, int step, const Pointer& press) {
    const bool wasSelected = view.isSelected(step);
    if (!wasSelected) {
        view.pick(step, press.modifiers);
    }
    const QRectF card = view.stepGeometry().cardRect(step);
    const Id frame = view.frameOf(step);
    const auto last = std::make_shared<Pointer>(press);
    const auto move = [&view, card, frame, press, last](const Pointer& now) {
        *last = now;
        showInsertion(view, now);
        DragFeedback& feedback = view.feedback();
        const std::size_t count = view.selectedSteps().size();
        feedback.ghost = card.translated(now.x() - press.x(), 0);
        feedback.ghostColor = themeColors().raised;
        feedback.drawGhost = [&view, frame](QPainter& painter, const QRectF& box) {
            view.context().thumbnails().drawFrame(painter, box.adjusted(4, 4, -4, -4), frame);
        };
        feedback.caption = now.holdsControl()
                               ? tr("Copy %n steps", "Copy %n step", static_cast<int>(count))
                           : count > 1 ? countOfSteps(count)
                                       : QString();
    };
    const auto drop = [&view, last] {
        const int gap = showInsertion(view, *last);
        const bool copies = last->holdsControl();
        const std::vector<int> steps = view.selectedSteps();
        view.editSteps(
            copies ? tr("Copy Steps") : tr("Move Steps"), [&](Project& project, Id clip) {
                return copies ? insertSteps(project, clip, gap, stepsOf(view.clip(), steps))
                              : moveSteps(project, clip, steps, gap);
            });
    };
    return {.move = move, .drop = drop, .click = [&view, step, press, wasSelected] {
                if (wasSelected) {
                    view.pick(step, press.modifiers);
                }
            }};
}

Drag StepDrags::retime(ClipView& view, int step, const Pointer& press) {
    std::vector<int> steps{step};
    if (view.isSelected(step) && view.selectedSteps().size() > 1) {
        steps = view.selectedSteps();
    } else if (press.holdsShift()) {
        steps = allSteps(view.clip());
    }
    // The steps up to the dragged edge share the mouse's way, so that the edge stays under it.
    Ticks total = 0;
    Ticks leading = 0;
    int leadingCount = 0;
    for (const int each : steps) {
        const Ticks duration = view.clip().steps[each].duration;
        total += duration;
        leading += each <= step ? duration : 0;
        leadingCount += each <= step ? 1 : 0;
    }
    const Id clip = view.clip().id;
    const Ticks grabbed = view.axis().timeAt(press.x());
    return {.move = [=, &view](const Pointer& now) {
        const Ticks wanted = leading + view.axis().timeAt(now.x()) - grabbed;
        if (now.holdsShift() && steps.size() > 1) {
            const double ratio = static_cast<double>(wanted) / static_cast<double>(leading);
            const Ticks length = std::max(
                snappedDuration(view, now, std::min(roundTicks(total * ratio), kLongestTime)),
                milliseconds(std::ssize(steps)));
            view.showEdit(tr("Stretch Steps"),
                          [&](Project& project) { retimeSteps(project, clip, steps, length); });
            view.feedback().caption = tr("%1 in all (%2%)")
                                          .arg(view.timeText(length))
                                          .arg(qRound(100.0 * length / total));
            return;
        }
        const Ticks duration = snappedDuration(view, now, wanted / leadingCount);
        view.showEdit(steps.size() > 1 ? tr("Retime Steps") : tr("Retime Step"),
                      [&](Project& project) { setStepDurations(project, clip, steps, duration); });
        view.feedback().caption =
            steps.size() > 1 ? tr("%1 each").arg(view.timeText(duration)) : view.timeText(duration);
    }};
}

Drag StepDrags::moveEvent(ClipView& view, int step, int event) {
    const Id clip = view.clip().id;
    const QString name = view.clip().steps[step].events[event];
    const auto move = [=, &view](const Pointer& now) {
        const StepStrip& strip = view.strip();
        const int target =
            strip.stepAt(std::clamp<Ticks>(view.axis().timeAt(now.x()), 0, strip.length() - 1));
        view.showEdit(tr("Move Event"), [&](Project& project) {
            if (target != step) {
                removeStepEvent(project, clip, {step}, name);
                addStepEvent(project, clip, {target}, name);
            }
        });
    };
    const auto click = [&view, step, name] {
        view.pick(step, {});
        emit view.context().eventPicked(name);
    };
    return {.move = move, .click = click};
}

Drag StepDrags::selectByBox(ClipView& view, const Pointer& press) {
    const std::vector<int> before = view.selectedSteps();
    const std::vector<int> kept =
        press.holdsShift() || press.holdsControl() ? before : std::vector<int>{};
    const Ticks from = view.axis().timeAt(press.x());
    const auto move = [=, &view](const Pointer& now) {
        const Ticks to = view.axis().timeAt(now.x());
        std::vector<int> steps = view.strip().stepsBetween(std::min(from, to), std::max(from, to));
        steps.insert(steps.end(), kept.begin(), kept.end());
        view.select(steps);
        view.feedback().box =
            QRectF(QPointF(view.axis().xOf(from), press.y()), now.position).normalized();
    };
    return {.move = move,
            .click = [&view, kept] { view.select(kept); },
            .cancel = [&view, before] { view.select(before); }};
}

} // namespace ks
