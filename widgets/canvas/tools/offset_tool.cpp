#include "widgets/canvas/tools/offset_tool.h"

#include "project/queries/lookup.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/tools/frame_guides.h"
#include "widgets/theme/theme.h"

#include <QToolBar>

namespace ks {
namespace {

constexpr int kOffsetGroup = 59;

} // namespace

std::optional<Sprite> OffsetTool::target() const {
    for (const Sprite& sprite : spritesOf(playback())) {
        if (sprite.attachNode == m_attachNode && sprite.frame != kNoId) {
            return sprite;
        }
    }
    return posedLead(playback());
}

QString OffsetTool::hint() {
    const std::optional<Sprite> sprite = target();
    if (!sprite) {
        return tr("Open a clip to line up its frames.");
    }
    const auto count = framesMovingWith(context(), *sprite, m_wholeClip).size();
    const Commands& commands = context().commands();
    const QString keys = commands.keyOf("edit.nudgeLeft") + '/' +
                         commands.keyOf("edit.nudgeRight") + '/' + commands.keyOf("edit.nudgeUp") +
                         '/' + commands.keyOf("edit.nudgeDown");
    return count == 1 ? tr("Drag or press %1 to move this frame. Shift locks an axis. %2 shows its "
                           "neighbours.")
                            .arg(keys, commands.keyOf("view.onionSkin"))
                      : tr("Drag or press %1 to move %n frames. Shift locks an axis.", nullptr,
                           static_cast<int>(count))
                            .arg(keys);
}

void OffsetTool::addOptions(QToolBar& bar) {
    const auto add = [&](const QString& id, const QString& text, const QString& icon,
                         const QString& tip, const std::function<void()>& run,
                         const std::function<bool()>& isChecked = {}) {
        bar.addAction(
            addCommand({{id, text, Menu::Clip, kOffsetGroup, {}, icon, tip, tr("&Offset")},
                        [this] { return target().has_value(); },
                        run,
                        isChecked}));
    };
    add(
        "offset.wholeClip", tr("Move &All Frames"), "clip",
        tr("Move every frame of the clip, not only this one and those picked with it."),
        [this] {
            m_wholeClip = !m_wholeClip;
            emit view().toolWanted(this);
        },
        [this] { return m_wholeClip; });
    bar.addSeparator();
    add("offset.centre", tr("&Centre"), "frame", tr("Put the middle of the frame on the origin."),
        [this] { anchor(Anchor::Centre); });
    add("offset.bottomCentre", tr("&Bottom Centre"), "origin-bottom",
        tr("Put the middle of the frame's bottom edge on the origin, for a sprite that stands."),
        [this] { anchor(Anchor::BottomCentre); });
}

QStringList OffsetTool::menuCommands() {
    return {"offset.centre", "offset.bottomCentre", {}, "offset.wholeClip"};
}

void OffsetTool::anchor(Anchor anchor) {
    const std::vector<Id> frames = framesMovingWith(context(), *target(), m_wholeClip);
    document().edit(tr("Set Origin"),
                    [&](Project& project) { anchorFrames(project, frames, anchor); });
}

void OffsetTool::paint(Overlay& overlay) {
    if (const std::optional<Sprite> sprite = target()) {
        const Frame& frame = *findFrame(project(), sprite->frame);
        paintFrameOutline(overlay, *sprite, frame, themeColors().accent);
        overlay.mark(sprite->position(), Mark::Target, themeColors().origin);
        overlay.label(sprite->fromFrame({}), offsetText(frame.offset), themeColors().accent,
                      {0, -3});
    }
}

void OffsetTool::pickAt(QPointF at) {
    const std::optional<Sprite> pressed = spriteAt(context(), at);
    m_attachNode = pressed ? pressed->attachNode : kNoId;
}

Drag OffsetTool::press(QPointF at, Qt::KeyboardModifiers /*modifiers*/) {
    pickAt(at);
    const std::optional<Sprite> sprite = target();
    if (!sprite) {
        return {};
    }
    return offsetDrag(*sprite, framesMovingWith(context(), *sprite, m_wholeClip));
}

bool OffsetTool::nudge(QPoint delta) {
    const std::optional<Sprite> sprite = target();
    if (sprite) {
        nudgeOffsets(context(), *sprite, framesMovingWith(context(), *sprite, m_wholeClip), delta);
    }
    return sprite.has_value();
}

} // namespace ks
