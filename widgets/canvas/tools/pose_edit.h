#pragma once

#include "editing/keyer.h"
#include "widgets/canvas/sprites.h"
#include "widgets/common/input/drag.h"

#include <QCoreApplication>

namespace ks {

/// One of a sprite's position, rotation and scale, as it is when a drag begins. A child's is that
/// of its Attach node unless auto-key is on. Any other is a Tween's.
class PoseEdit {
    Q_DECLARE_TR_FUNCTIONS(PoseEdit)

public:
    /// Gets the value as it was at the press. Returns a readout.
    using Change = std::function<QString(TweenValue&, const Pointer&)>;

    /// An animation must be open, and a child must have its Attach node in the project.
    PoseEdit(EditorContext& context, const Sprite& sprite, TweenProperty property);

    /// Null for what an Attach node holds.
    const Keyer* keyer() const { return m_keyer ? &*m_keyer : nullptr; }
    Pair pivot() const { return m_keyer ? m_keyer->pivot() : Pair{}; }

    /// One that sets a key stops the preview, and takes the playhead to the key.
    Drag drag(const Change& change) const;
    /// The drag that moves the sprite. Its property must be the position.
    Drag moving() const;
    /// By an arrow key.
    void nudge(QPoint by) const;

private:
    QString name() const;
    QTransform motionToWorld() const;
    void set(Project& project, Selection& selection, const TweenValue& value) const;

    EditorContext& m_context;
    Sprite m_sprite;
    TweenProperty m_property;
    std::optional<Keyer> m_keyer;
    TweenValue m_value{};
};

} // namespace ks
