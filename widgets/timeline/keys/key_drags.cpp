#include "widgets/timeline/keys/key_drags.h"

#include "widgets/common/context/editor_context.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/keys/key_commands.h"
#include "widgets/timeline/nodes/node_view.h"
#include "widgets/timeline/view/painting.h"

#include <QPainter>

namespace ks {
namespace {

// In pixels.
constexpr double kFrameGap = 10;
constexpr double kSideReach = 4;
/// A key that is dragged up or down keeps its time until the mouse has strayed this far.
constexpr double kSidewaysSlack = 3;

} // namespace

QString stretchCaption(const TimelineView& view, Ticks length, Ticks before) {
    return KeyDrags::tr("Lasts %1 (%2%)")
        .arg(view.timeText(length))
        .arg(qRound(100 * toSeconds(length) / toSeconds(before)));
}

Drag KeyDrags::move(KeyRef key, const Pointer& press, const ValueChange& changeValues) const {
    TimelineView& view = m_view;
    KeyCommands& keys = m_nodes.keys();
    // A click on one of several selected keys narrows the selection only once it is no drag.
    const bool wasSelected = keys.isSelected(key);
    if (!wasSelected) {
        keys.pick(key, press.modifiers);
    }
    const Ticks grabbed = keys.timeOf(key);
    const double grip = press.x() - view.axis().xOf(grabbed);
    const bool movesSeveral = keys.selected().size() > 1;
    const std::vector<Ticks> targets = movesSeveral ? m_nodes.nodeLayout().keyTimes(keys.selected())
                                                    : m_nodes.nodeLayout().snapTargets(key.node);
    const QString name = movesSeveral ? tr("Move Keys") : tr("Move Key");
    const auto move = [=, &view, &keys, group = keys.group()](const Pointer& now) {
        const bool stays = grabbed == kEndless || std::abs(now.travel().x()) < kSidewaysSlack;
        const Snap snap =
            stays ? Snap{grabbed}
                  : view.snapperWithPlayhead(now, targets).snap(view.axis().timeAt(now.x() - grip));
        QString value;
        view.showEdit(name, [&](Project& project, Selection& selection) {
            value = changeValues ? changeValues(project, now) : QString();
            selection.pickKeys(group.move(project, snap.time - grabbed));
        });
        view.feedback().guide = snap.guide;
        const QString time = view.timeText(addTicks(grabbed, keys.group().first() - group.first()));
        view.feedback().caption = value.isEmpty() ? time : tr("%1 at %2").arg(value, time);
    };
    // A paused playhead goes to a lone key, so that the canvas shows its value.
    const auto show = [&view, &keys] {
        if (Playback& playback = view.context().playback();
            keys.selected().size() == 1 && !playback.isPlaying()) {
            playback.seek(keys.group().first());
        }
    };
    const auto click = [=, &keys] {
        if (wasSelected) {
            keys.pick(key, press.modifiers);
        }
        show();
    };
    return {.move = move, .drop = show, .click = click, .locksAxis = bool(changeValues)};
}

Drag KeyDrags::stretch(bool movesEnd, const Pointer& press) const {
    TimelineView& view = m_view;
    const KeyGroup group = m_nodes.keys().group();
    const double grip = press.x() - view.axis().xOf(movesEnd ? group.last() : group.first());
    const auto move = [=, &view,
                       targets = m_nodes.nodeLayout().keyTimes(m_nodes.keys().selected())](
                          const Pointer& now) {
        const Snapper snapper = view.snapperWithPlayhead(now, targets);
        const Snap snap = snapper.snap(view.axis().timeAt(now.x() - grip));
        const Ticks least = std::min(snapper.grid, group.last() - group.first());
        const Ticks first = movesEnd ? group.first() : std::min(snap.time, group.last() - least);
        const Ticks last = movesEnd ? std::max(snap.time, group.first() + least) : group.last();
        view.showEdit(tr("Stretch Keys"), [&](Project& project, Selection& selection) {
            selection.pickKeys(group.stretch(project, first, last));
        });
        view.feedback().guide = snap.guide;
        view.feedback().caption = stretchCaption(view, last - first, group.last() - group.first());
    };
    return {.move = move};
}

Drag KeyDrags::selectByBox(const Pointer& press, const KeysInBox& keysIn,
                           const std::function<void(const QRectF&)>& otherwise) const {
    TimelineView& view = m_view;
    Document& document = view.context().document();
    const Selection before = document.selection();
    const std::vector<KeyRef> kept =
        press.holdsShift() || press.holdsControl() ? before.keys : std::vector<KeyRef>();
    const auto select = [=, &keys = m_nodes.keys()](const QRectF& box) {
        std::vector<KeyRef> caught = box.isNull() ? std::vector<KeyRef>() : keysIn(box);
        caught.insert(caught.end(), kept.begin(), kept.end());
        std::ranges::sort(caught);
        caught.erase(std::unique(caught.begin(), caught.end()), caught.end());
        caught.empty() ? otherwise(box) : keys.select(caught);
    };
    const auto move = [=, &view, from = view.axis().timeAt(press.x())](const Pointer& now) {
        const QRectF box =
            QRectF(QPointF(view.axis().xOf(from), press.y()), now.position).normalized();
        select(box.adjusted(0, 0, 1, 1));
        view.feedback().box = box;
    };
    return {.move = move,
            .click = [select] { select({}); },
            .cancel = [&document, before] { document.setSelection(before); }};
}

QRectF KeyDrags::frame(double top, double bottom) const {
    const KeyGroup& group = m_nodes.keys().group();
    if (group.first() >= group.last() || top >= bottom) {
        return {};
    }
    return {QPointF(std::round(m_view.axis().xOf(group.first())) - kFrameGap, top),
            QPointF(std::round(m_view.axis().xOf(group.last())) + kFrameGap, bottom)};
}

std::optional<bool> KeyDrags::sideAt(const QRectF& frame, QPointF point) {
    const bool isRight = point.x() > frame.center().x();
    const bool isOn = point.y() > frame.top() && point.y() < frame.bottom() &&
                      std::abs(point.x() - (isRight ? frame.right() : frame.left())) <= kSideReach;
    return isOn ? std::optional(isRight) : std::nullopt;
}

void KeyDrags::drawFrame(QPainter& painter, const QRectF& frame) {
    if (frame.isNull()) {
        return;
    }
    const QColor color = themeColors().warning;
    drawBox(painter, frame, {}, faded(color, 0.6), 2);
    for (const double x : {frame.left(), frame.right() - 1}) {
        drawBox(painter, QRectF(x - 2, frame.top() + 2, 4, frame.height() - 4), color, {}, 2);
    }
}

} // namespace ks
