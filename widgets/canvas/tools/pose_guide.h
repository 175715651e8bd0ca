#pragma once

#include "widgets/canvas/tools/pose_edit.h"
#include "widgets/canvas/tools/tool.h"

namespace ks {

/// The handles round a picked sprite that turn and scale it, and its pivot.
class PoseGuide {
    Q_DECLARE_TR_FUNCTIONS(PoseGuide)

public:
    /// What outlasts a repaint.
    struct State {
        /// Rotation or Scale, if one of their handles was the last thing used.
        std::optional<TweenProperty> lastUsed;
        /// In the sprite's space. The art holds still until the pivot is let go.
        std::optional<QPointF> draggedPivot;
    };

    /// `picked` is the node that is picked, and may be null. See PoseEdit for what it needs.
    PoseGuide(CanvasView& view, const Sprite& sprite, const Node* picked, State& state);

    /// None if the sprite shows no frame.
    std::vector<Handle> handles() const;

private:
    PoseEdit editOf(TweenProperty property) const;
    Drag remembering(TweenProperty property, Drag drag) const;
    Drag turning() const;
    /// `grip` is in the sprite's space. With an axis, it scales along that alone.
    Drag scaling(QPointF grip, std::optional<Axis> axis) const;
    std::optional<Handle> pivotHandle() const;
    Drag pivoting(QPointF pivot, const std::function<void(Project&, Pair)>& set) const;

    CanvasView& m_view;
    Sprite m_sprite;
    const Node* m_picked;
    State& m_state;
    /// Its frame, in the sprite's space.
    QRectF m_box;
};

} // namespace ks
