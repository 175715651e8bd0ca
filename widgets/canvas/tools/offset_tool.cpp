#include "widgets/canvas/tools/offset_tool.h"

#include "project/edits/frame_edits.h"
#include "project/lookup.h"
#include "widgets/canvas/tools/frame_guides.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QToolBar>

namespace ks {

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
    return count == 1 ? tr("Drag or use the arrow keys to move this frame. Shift locks an axis. "
                           "F3 shows its neighbours.")
                      : tr("Drag or use the arrow keys to move %1 frames. Shift locks an axis.")
                            .arg(count);
}

void OffsetTool::addOptions(QToolBar& bar) {
    addOption(bar, "offset.wholeClip", "clip", tr("All frames"),
              tr("Move every frame of the clip, not only this one and those picked with it"),
              [this](bool on) { m_wholeClip = on; })
        ->setCheckable(true);
    bar.addSeparator();
    const auto addPreset = [&](const QString& name, const QString& text, const QString& tip,
                               Anchor anchor) {
        addOption(bar, name, {}, text, tip, [this, anchor](bool) {
            if (const std::optional<Sprite> sprite = target()) {
                const std::vector<Id> frames = framesMovingWith(context(), *sprite, m_wholeClip);
                document().edit(tr("Set Origin"),
                                [&](Project& project) { anchorFrames(project, frames, anchor); });
            }
        });
    };
    addPreset("offset.centre", tr("Centre"), tr("Put the middle of the frame on the origin"),
              Anchor::Centre);
    addPreset("offset.bottomCentre", tr("Feet"),
              tr("Put the middle of the frame's bottom edge on the origin"), Anchor::BottomCentre);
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

std::optional<Drag> OffsetTool::press(QPointF at, Qt::KeyboardModifiers /*modifiers*/) {
    const std::optional<Sprite> pressed = spriteAt(context(), at);
    m_attachNode = pressed ? pressed->attachNode : kNoId;
    const std::optional<Sprite> sprite = pressed ? pressed : target();
    if (!sprite) {
        return std::nullopt;
    }
    return offsetDrag(*sprite, framesMovingWith(context(), *sprite, m_wholeClip));
}

bool OffsetTool::nudge(QPoint delta) {
    const std::optional<Sprite> sprite = target();
    if (sprite) {
        nudgeOffsets(document(), *sprite, framesMovingWith(context(), *sprite, m_wholeClip), delta);
    }
    return sprite.has_value();
}

} // namespace ks
