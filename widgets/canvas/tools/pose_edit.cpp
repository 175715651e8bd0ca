#include "widgets/canvas/tools/pose_edit.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/queries/lookup.h"
#include "widgets/canvas/overlay.h"
#include "widgets/common/context/editor_context.h"

#include <cmath>

namespace ks {

PoseEdit::PoseEdit(EditorContext& context, const Sprite& sprite, TweenProperty property)
    : m_context(context), m_sprite(sprite), m_property(property) {
    Playback& playback = context.playback();
    const Document& document = context.document();
    if (sprite.isLead || playback.autoKeys()) {
        const KeyingMoment moment{sprite.attachNode,
                                  sprite.isLead ? playback.time() : sprite.actor.state.time[0],
                                  playback.autoKeys()};
        m_keyer.emplace(document.project(), *playback.timeline(), document.selection(), moment,
                        property);
        m_value = m_keyer->value();
        return;
    }
    const auto& attach =
        std::get<AttachNode>(findNode(document.project(), sprite.attachNode)->data);
    const Pair both = property == TweenProperty::Position ? pairOf(attach.offset) : attach.scale;
    m_value = hasTwoAxes(property) ? TweenValue{both.x, both.y} : TweenValue{attach.rotation};
}

QString PoseEdit::name() const {
    const auto forProperty = [this](const QString& move, const QString& turn,
                                    const QString& scale) {
        return m_property == TweenProperty::Position   ? move
               : m_property == TweenProperty::Rotation ? turn
                                                       : scale;
    };
    if (!m_keyer) {
        return forProperty(tr("Move Attachment"), tr("Turn Child"), tr("Scale Child"));
    }
    return m_keyer->setsKey()
               ? forProperty(tr("Key Position"), tr("Key Rotation"), tr("Key Scale"))
               : forProperty(tr("Move Sprite"), tr("Turn Sprite"), tr("Scale Sprite"));
}

void PoseEdit::set(Project& project, Selection& selection, const TweenValue& value) const {
    if (m_keyer) {
        if (const std::optional<KeyRef> key = m_keyer->set(project, value);
            key && m_sprite.isLead) {
            selection.pickKeys({*key});
        }
        return;
    }
    auto& attach = editNodeAs<AttachNode>(project, m_sprite.attachNode);
    if (m_property == TweenProperty::Position) {
        attach.offset = {value[0], value[1]};
    } else if (m_property == TweenProperty::Scale) {
        attach.scale = {value[0], value[1]};
    } else {
        attach.rotation = std::remainder(value[0], 360);
    }
}

Drag PoseEdit::drag(const Change& change) const {
    Drag drag{.name = name()};
    drag.edit = [self = *this, change](Project& project, Selection& selection, const Pointer& now) {
        TweenValue value = self.m_value;
        const QString readout = change(value, now);
        self.set(project, selection, value);
        return !self.m_keyer || self.m_keyer->setsKey()
                   ? readout
                   : tr("%1 throughout. Auto-Key would set a key.").arg(readout);
    };
    if (m_keyer && m_keyer->setsKey()) {
        Playback& playback = m_context.playback();
        drag.move = [&playback, time = playback.time() + m_keyer->lead()](const Pointer&) {
            if (playback.time() != time) {
                playback.seek(time);
            }
        };
        if (playback.isPlaying()) {
            playback.pause();
            drag.click = drag.cancel = [&playback] { playback.play(); };
        }
    }
    return drag;
}

QTransform PoseEdit::motionToWorld() const {
    if (m_sprite.isLead) {
        return previewFlip(m_context.playback());
    }
    if (!m_keyer || m_sprite.actor.state.attached) {
        return offsetSpace(m_sprite);
    }
    // A released child goes on moving in the space that it hung in, however it turns or grows.
    const auto& attach =
        std::get<AttachNode>(findNode(m_context.document().project(), m_sprite.attachNode)->data);
    const TweenValue scale = PoseEdit(m_context, m_sprite, TweenProperty::Scale).m_value;
    const double angle = PoseEdit(m_context, m_sprite, TweenProperty::Rotation).m_value[0];
    const QTransform own = QTransform()
                               .rotate(attach.rotation + angle)
                               .scale(attach.scale.x * scale[0], attach.scale.y * scale[1]);
    return own.inverted() * m_sprite.actor.spriteToWorld;
}

Drag PoseEdit::moving() const {
    Drag moving = drag([toWorld = motionToWorld()](TweenValue& value, const Pointer& now) {
        const QPoint by = localShift(toWorld, now.travel()).toPoint();
        return offsetText({value[0] += by.x(), value[1] += by.y()});
    });
    moving.locksAxis = true;
    return moving;
}

void PoseEdit::nudge(QPoint by) const {
    const QPoint step = localNudge(motionToWorld(), by);
    const auto change = [&](Project& project, Selection& selection) {
        set(project, selection, {m_value[0] + step.x(), m_value[1] + step.y()});
    };
    m_context.document().edit(name(), change, "canvas.nudge");
}

} // namespace ks
