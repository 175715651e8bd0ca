#include "widgets/timeline/cues/cue_drops.h"

#include "project/edits/clip_edits.h"
#include "project/edits/cue_edits.h"
#include "project/queries/cues.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/sound_import.h"
#include "widgets/common/input/drag_data.h"
#include "widgets/timeline/clip/clip_view.h"
#include "widgets/timeline/nodes/node_view.h"

#include <algorithm>

namespace ks {
namespace {

/// How far to the right of an Event node's diamond its name still counts as the event.
constexpr double kReachOfEventName = 64;

/// Sound files, or one clip or animation.
struct CueCargo {
    QStringList sounds;
    Id plays = kNoId;
    QString name;

    bool isEmpty() const { return sounds.isEmpty() && plays == kNoId; }
};

CueCargo cargoOf(const TimelineView& view, const QMimeData& mime) {
    if (const QStringList sounds = soundFilesOf(mime); !sounds.isEmpty()) {
        return {sounds, kNoId,
                sounds.size() == 1
                    ? soundName(sounds.front())
                    : CueDrops::tr("%n sounds", nullptr, static_cast<int>(sounds.size()))};
    }
    const std::optional<DragData> data = dragDataOf(&mime);
    if (!data || data->kind == DragData::Kind::Frames) {
        return {};
    }
    return {{}, data->ids.front(), nameOf(view.context().document().project(), data->ids.front())};
}

/// `pick` selects the event, so that the inspector shows its cue.
std::function<void()> offerToEvent(TimelineView& view, const CueCargo& cargo, const QString& event,
                                   const QRectF& box, const std::function<void()>& pick) {
    view.feedback().box = box;
    view.feedback().caption = CueDrops::tr("Play %1 at every “%2”").arg(cargo.name, event);
    return [&context = view.context(), cargo, event, pick] {
        pick();
        emit context.eventPicked(event);
        if (cargo.plays == kNoId) {
            linkSoundToEvent(context, cargo.sounds.front(), event);
        } else {
            context.document().edit(CueDrops::tr("Set Cue"), [&](Project& project) {
                setCuePlays(project, event, cargo.plays);
            });
        }
    };
}

} // namespace

std::function<void()> CueDrops::offer(ClipView& view, const QMimeData& mime,
                                      const Pointer& pointer) {
    const CueCargo cargo = cargoOf(view, mime);
    const StepStrip& strip = view.strip();
    const StepGeometry geometry = view.stepGeometry();
    const StepHit hit = geometry.hit(pointer.position);
    const bool onFlag = hit.part == StepHit::Part::Event;
    const bool inLane = onFlag || hit.part == StepHit::Part::EventLane;
    if (cargo.isEmpty() || strip.count() == 0 || (cargo.plays != kNoId && !inLane)) {
        return {};
    }
    const Ticks place = std::clamp<Ticks>(view.axis().timeAt(pointer.x()), 0, strip.length() - 1);
    const int step = onFlag ? hit.step : strip.stepAt(place);
    const QStringList& events = view.clip().steps[step].events;
    if (!events.isEmpty() && cargo.sounds.size() <= 1) {
        const int event = onFlag ? hit.event : 0;
        return offerToEvent(view, cargo, events[event], geometry.eventRect(step, event),
                            [&view, step] { view.pick(step, {}); });
    }
    QRectF box = geometry.cardRect(step);
    box.setBottom(geometry.height());
    view.feedback().box = box;
    view.feedback().caption = tr("Play %1 at step %2").arg(cargo.name, QString::number(step));
    return [&view, cargo, step] {
        view.pick(step, {});
        if (cargo.plays == kNoId) {
            addSoundsToStep(view.context(), cargo.sounds, view.clip().id, step);
        } else {
            view.editSteps(tr("Add Cue"), [&](Project& project, Id clip) {
                addStepEvent(project, clip, {step}, addPlayingCue(project, cargo.plays));
                return std::vector{step};
            });
        }
    };
}

std::function<void()> CueDrops::offer(NodeView& view, const QMimeData& mime,
                                      const Pointer& pointer) {
    const CueCargo cargo = cargoOf(view, mime);
    const NodeLayout& layout = view.nodeLayout();
    const TimeAxis& axis = view.axis();
    const Row* row = layout.rowAt(pointer.y());
    const Bar* bar = row ? layout.bar(row->id) : nullptr;
    const auto* event = bar ? std::get_if<EventNode>(&bar->node->data) : nullptr;
    const bool onNames = pointer.x() < axis.left();
    if (event && !cargo.isEmpty() && cargo.sounds.size() <= 1) {
        const QRectF box = view.nodeGeometry().barRect(*row).adjusted(-10, 0, kReachOfEventName, 0);
        // Among the names, a clip is being put in order.
        if (onNames ? cargo.plays == kNoId
                    : pointer.x() >= box.left() && pointer.x() <= box.right()) {
            return offerToEvent(view, cargo, event->name, box,
                                [&view, node = row->id] { view.select({node}); });
        }
    }
    if (cargo.sounds.isEmpty()) {
        return {};
    }
    std::vector<Ticks> targets = view.landmarks();
    targets.push_back(view.context().playback().time());
    const Ticks time =
        onNames ? 0
                : std::max<Ticks>(
                      view.snapper(pointer, targets).snap(axis.timeAt(pointer.x())).time, 0);
    view.feedback().guide = time;
    view.feedback().caption = tr("Play %1 at %2").arg(cargo.name, view.timeText(time));
    return [&context = view.context(), cargo, animation = layout.animation(), time] {
        addSoundsAt(context, cargo.sounds, animation, time);
    };
}

} // namespace ks
