#include "widgets/timeline/clip/clip_view.h"

#include "project/edits/clip_edits.h"
#include "project/queries/facings.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/clip/art_width.h"
#include "widgets/timeline/clip/step_clipboard.h"
#include "widgets/timeline/clip/step_drags.h"
#include "widgets/timeline/clip/step_drops.h"
#include "widgets/timeline/clip/step_painter.h"
#include "widgets/timeline/cues/cue_drops.h"
#include "widgets/timeline/cues/cue_painter.h"
#include "widgets/timeline/view/name_prompt.h"
#include "widgets/timeline/view/painting.h"

#include <QMenu>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace ks {
namespace {

constexpr double kWidestFittedCard = 104;
constexpr int kMostStepsAtOpening = 24;
/// For the sign that says how the clip ends.
constexpr double kRoomAfterCards = 72;

} // namespace

ClipView::ClipView(EditorContext& context, QWidget* parent) : TimelineView(context, parent) {
    setObjectName("clipView");
    setAccessibleName(tr("Steps of the clip"));
    connect(&context.playback(), &Playback::timeChanged, this, [this] {
        followPlayingStep();
        selectPlayingStep();
    });
    connect(&context.playback(), &Playback::playingChanged, this, &ClipView::selectPlayingStep);
    connect(&context.document(), &Document::artChanged, this, [this] { m_artShare.reset(); });
    refresh();
}

void ClipView::rebuild() {
    const Document& document = context().document();
    const auto& clips = document.project().clips;
    const auto open = std::ranges::find_if(
        clips, [&](const Shared<Clip>& each) { return each->id == document.selection().subject; });
    const Shared<Clip> before = std::exchange(m_clip, open == clips.end() ? Shared(Clip{}) : *open);
    if (!std::ranges::equal(before->steps, m_clip->steps, {}, &Step::frame, &Step::frame)) {
        m_artShare.reset();
    }
    m_strip = StepStrip(*m_clip);
    // Rows that become facings leave a fraction of the steps.
    if (before->id == m_clip->id && before->facings.size() != m_clip->facings.size()) {
        QMetaObject::invokeMethod(this, &ClipView::zoomToFit, Qt::QueuedConnection);
    }
    followPlayingStep();
}

Id ClipView::frameOf(int step) const {
    return clip().steps[step].frameFacing(
        shownFacing(clip(), context().playback().appearance().facing).index);
}

StepGeometry ClipView::stepGeometry() const {
    return {
        *m_clip, m_strip, axis(), visibleHeight() - soundLaneHeight(*this),
        [&context = context()](const QString& event) { return cueBadgesWidth(context, event); }};
}

double ClipView::rowsHeight() const {
    return stepGeometry().height() + soundLaneHeight(*this);
}

double ClipView::artShare() const {
    if (!m_artShare) {
        const Document& document = context().document();
        m_artShare = artWidthShare(document.project(), document.art(), clip());
    }
    return *m_artShare;
}

void ClipView::followPlayingStep() {
    const int step = m_strip.stepAt(m_strip.placeOf(context().playback().time()));
    if (std::exchange(m_playingStep, step) != step) {
        viewport()->update();
    }
}

/// A lone selected step goes with a paused playhead, so that edits apply to what the canvas shows.
void ClipView::selectPlayingStep() {
    Document& document = context().document();
    if (selectedSteps().size() == 1 && m_playingStep >= 0 && !context().playback().isPlaying() &&
        document.selection().subject == clip().id && !document.isInGesture()) {
        Selection selection = document.selection();
        selection.steps = {m_playingStep};
        document.setSelection(selection);
    }
}

const std::vector<int>& ClipView::selectedSteps() const {
    return context().document().selection().steps;
}

bool ClipView::isSelected(int step) const {
    return std::ranges::binary_search(selectedSteps(), step);
}

std::vector<int> ClipView::targetSteps() const {
    return selectedSteps().empty() ? allSteps(clip()) : selectedSteps();
}

void ClipView::select(std::vector<int> steps) {
    Document& document = context().document();
    document.setSelection(Selection(document.selection()).pickSteps(std::move(steps)));
}

void ClipView::pick(int step, Qt::KeyboardModifiers modifiers) {
    std::vector<int> steps{step};
    if (modifiers.testFlag(Qt::ShiftModifier) && !selectedSteps().empty()) {
        const int anchor = isSelected(m_anchorStep) ? m_anchorStep : selectedSteps().front();
        steps = m_strip.stepsBetween(m_strip.start(std::min(anchor, step)),
                                     m_strip.start(std::max(anchor, step)));
    } else {
        m_anchorStep = step;
        if (modifiers.testFlag(Qt::ControlModifier)) {
            steps = selectedSteps();
            if (std::erase(steps, step) == 0) {
                steps.push_back(step);
            }
        }
    }
    if (!context().playback().isPlaying()) {
        context().playback().seekToStep(step);
    }
    select(steps);
}

void ClipView::editSteps(const QString& name, const StepEdit& edit) {
    context().document().edit(name, [&](Project& project, Selection& selection) {
        selection.pickSteps(edit(project, selection.subject));
    });
}

void ClipView::reverse() {
    const std::vector<int> steps = selectedSteps().size() > 1 ? selectedSteps() : allSteps(clip());
    context().document().edit(tr("Reverse Steps"),
                              [&](Project& project) { reverseSteps(project, clip().id, steps); });
}

void ClipView::addEvent() {
    if (m_playingStep >= 0) {
        askForEvent(selectedSteps().empty() ? std::vector{m_playingStep} : selectedSteps(), {});
    }
}

void ClipView::askForEvent(const std::vector<int>& steps, const QString& before) {
    const StepGeometry geometry = stepGeometry();
    const QPointF place(geometry.cardRect(steps.front()).left(), geometry.eventsTop() - 3);
    auto* prompt =
        new NamePrompt(tr("Event name"), before, eventNames(context().document().project()), *this);
    connect(prompt, &NamePrompt::named, this,
            [this, steps, before](const QString& after) { renameEvent(steps, before, after); });
    prompt->showAt(toViewport(place));
}

void ClipView::renameEvent(const std::vector<int>& steps, const QString& before,
                           const QString& after) {
    const QString name = before.isEmpty()  ? tr("Add Event")
                         : after.isEmpty() ? tr("Remove Event")
                                           : tr("Rename Event");
    context().document().edit(name, [&](Project& project) {
        for (const int step : steps) {
            QStringList events = clip().steps[step].events;
            if (const qsizetype place = events.indexOf(before); place >= 0) {
                events[place] = after;
            } else {
                events << after;
            }
            setStepEvents(project, clip().id, {step}, events);
        }
    });
}

bool ClipView::paste() {
    if (!clipboardHasSteps()) {
        return false;
    }
    const int before = selectedSteps().empty() ? m_strip.count() : selectedSteps().back() + 1;
    editSteps(tr("Paste Steps"), [before](Project& project, Id clip) {
        return insertSteps(project, clip, before, stepsFromClipboard(project));
    });
    return true;
}

bool ClipView::handleEdit(EditCommand command) {
    const std::vector<int> steps = selectedSteps();
    if (clip().id == kNoId) {
        return false;
    }
    if (command == EditCommand::Paste) {
        return paste();
    }
    if (command == EditCommand::SelectAll) {
        select(allSteps(clip()));
        return true;
    }
    if (steps.empty() || command == EditCommand::Rename) {
        return false;
    }
    if (command == EditCommand::Copy || command == EditCommand::Cut) {
        copyStepsToClipboard(context().document().project(), clip(), steps);
    }
    if (command == EditCommand::Duplicate) {
        editSteps(tr("Duplicate Steps"),
                  [&](Project& project, Id clip) { return duplicateSteps(project, clip, steps); });
    } else if (command != EditCommand::Copy) {
        editSteps(command == EditCommand::Cut ? tr("Cut Steps") : tr("Delete Steps"),
                  [&](Project& project, Id clip) {
                      deleteSteps(project, clip, steps);
                      return std::vector<int>{};
                  });
    }
    return true;
}

std::optional<TimeRange> ClipView::selectedRange() const {
    const std::vector<int>& steps = selectedSteps();
    if (steps.size() < 2) {
        return std::nullopt;
    }
    return TimeRange{m_strip.start(steps.front()), m_strip.start(steps.back() + 1)};
}

TimeRange ClipView::convertRange(TimeRange range) const {
    const Ticks length = m_strip.length();
    range = {std::min(range.start, length), std::min(range.end, length)};
    return m_strip.startsBackwards() ? TimeRange{length - range.end, length - range.start} : range;
}

std::vector<Ticks> ClipView::landmarks() const {
    std::vector<Ticks> times;
    for (int gap = 0; gap <= m_strip.count(); ++gap) {
        times.push_back(m_strip.start(gap));
    }
    return times;
}

Ticks ClipView::fittedSpan() const {
    if (m_strip.count() == 0) {
        return kTicksPerSecond;
    }
    const double width = axis().right() - axis().left() - 2 * TimeAxis::kMargin;
    const double used =
        std::min(std::max(width - kRoomAfterCards, width / 2), m_strip.count() * kWidestFittedCard);
    return roundTicks(static_cast<double>(m_strip.length()) * width / used);
}

/// Of a very long clip, only as much as leaves its pictures large enough to tell apart.
Ticks ClipView::openingSpan() const {
    return m_strip.count() > kMostStepsAtOpening ? m_strip.start(kMostStepsAtOpening * 3 / 4)
                                                 : fittedSpan();
}

void ClipView::drawRows(QPainter& painter, const QRectF& area) {
    if (m_strip.count() > 0) {
        StepPainter(painter, *this, m_hovered).draw(area);
        drawSoundLane(painter, *this);
        return;
    }
    const QRectF target =
        QRectF(0, 0, axis().right(), visibleHeight()).adjusted(12.5, 10.5, -12.5, -10.5);
    painter.setPen(QPen(themeColors().border, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(target, 6, 6);
    drawHint(painter, target,
             clip().id == kNoId ? tr("Drag frames here from the sheet to make a clip,\n"
                                     "or pick a clip or an animation in the library.")
                                : tr("Drag frames here from the sheet."));
}

Drag ClipView::dragAt(const Pointer& pointer) {
    const StepHit hit = stepGeometry().hit(pointer.position);
    switch (hit.part) {
    case StepHit::Part::Card:
        return StepDrags::reorder(*this, hit.step, pointer);
    case StepHit::Part::End:
        return StepDrags::retime(*this, hit.step, pointer);
    case StepHit::Part::Event:
        return StepDrags::moveEvent(*this, hit.step, hit.event);
    default:
        break;
    }
    Drag drag = StepDrags::selectByBox(*this, pointer);
    if (hit.part == StepHit::Part::EventLane && clip().steps[hit.step].events.isEmpty()) {
        drag.click = [this, hit] { askForEvent({hit.step}, {}); };
    }
    return drag;
}

void ClipView::doubleClickAt(const Pointer& pointer) {
    const StepHit hit = stepGeometry().hit(pointer.position);
    if (hit.part == StepHit::Part::Event) {
        askForEvent({hit.step}, clip().steps[hit.step].events[hit.event]);
    } else if (hit.part == StepHit::Part::EventLane) {
        askForEvent({hit.step}, {});
    } else if (hit.part == StepHit::Part::Card) {
        context().playback().pause();
        pick(hit.step, {});
        context().reveal(EditorContext::View::Canvas);
    }
}

TimelineView::Hover ClipView::hoverAt(const Pointer& pointer) {
    const StepHit hit = stepGeometry().hit(pointer.position);
    if (std::exchange(m_hovered, hit) != hit) {
        viewport()->update();
    }
    switch (hit.part) {
    case StepHit::Part::Card:
        return {Qt::ArrowCursor,
                tr("%1: drag to reorder, or Ctrl-drag to copy. Shift-click selects a run.")
                    .arg(nameOf(context().document().project(), frameOf(hit.step)))};
    case StepHit::Part::End:
        return {Qt::SplitHCursor,
                tr("Drag to retime the selected steps. Shift-drag keeps their proportions.")};
    case StepHit::Part::Event:
        return {Qt::PointingHandCursor,
                tr("Drag the event to another step, or double-click to rename it. Drop a clip or a "
                   "sound on it to set that off.")};
    case StepHit::Part::EventLane:
        return {Qt::ArrowCursor,
                tr("Click to put an event on this step, or drag to select steps.")};
    default:
        return {};
    }
}

void ClipView::fillMenu(QMenu& menu, const Pointer& pointer) {
    const StepHit hit = stepGeometry().hit(pointer.position);
    if (clip().id == kNoId) {
        return;
    }
    if (hit.step >= 0 && !isSelected(hit.step)) {
        pick(hit.step, {});
    }
    if (hit.part == StepHit::Part::Event) {
        const QString event = clip().steps[hit.step].events[hit.event];
        connect(menu.addAction(themedIcon("rename"), tr("Rename Event")), &QAction::triggered, this,
                [this, hit, event] { askForEvent({hit.step}, event); });
        connect(menu.addAction(themedIcon("delete"), tr("Remove Event")), &QAction::triggered, this,
                [this, hit, event] { renameEvent({hit.step}, event, {}); });
        return;
    }
    addCommands(menu,
                {"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete", "",
                 "clip.reverse", "clip.addEvent", "", "playback.loopRange", "edit.selectAll"});
}

std::function<void()> ClipView::offerDrop(const QMimeData& mime, const Pointer& pointer) {
    const std::function<void()> cue = CueDrops::offer(*this, mime, pointer);
    return cue ? cue : StepDrops::offer(*this, mime, pointer);
}

} // namespace ks
