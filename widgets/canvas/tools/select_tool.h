#pragma once

#include "widgets/canvas/sprites.h"
#include "widgets/canvas/tools/emit_flight.h"
#include "widgets/canvas/tools/emit_guide.h"
#include "widgets/canvas/tools/node_tool.h"
#include "widgets/canvas/tools/pose_guide.h"
#include "widgets/canvas/tools/trail_guide.h"

namespace ks {

/// Picks the node of a sprite, and moves whatever that stands for: its pose, a child's offset, a
/// Tween's keys, a Path's waypoints, an Emit's fan, or the frames of an open clip.
class SelectTool : public NodeTool {
    Q_OBJECT

public:
    explicit SelectTool(CanvasView& view);

    QString hint() override;
    void addOptions(QToolBar& bar) override;
    void updateOptions() override;
    void paint(Overlay& overlay) override;
    std::vector<Handle> handles() override;
    Qt::CursorShape cursorAt(QPointF at) override;
    Drag press(QPointF at, Qt::KeyboardModifiers modifiers) override;
    bool doubleClick(QPointF at) override;
    void pickAt(QPointF at) override;
    QStringList menuCommands() override;
    bool escape() override;

    bool handleEdit(EditCommand command) override;
    bool nudge(QPoint delta) override;

private:
    /// The node of the open animation that accounts for the sprite, or kNoId.
    Id nodeOf(const Sprite& sprite) const;
    /// The living children of the picked node, if it is an Attach.
    std::vector<Sprite> pickedChildren() const;
    /// The lead of an open animation, if the picked node is one that poses it or auto-key is on.
    std::optional<Sprite> pickedLead() const;
    /// That of the picked position Tween, or else of the one that a drag of the picked lead
    /// changes.
    std::optional<TrailGuide> trail() const;
    /// If the picked node is an Emit that runs.
    std::optional<EmitGuide> emitGuide();
    bool nudgesFrames() const;
    /// So that the arrow keys and the inspector go on with the step that was pressed.
    void pickShownStep();
    void pick(Id node, Qt::KeyboardModifiers modifiers);
    Drag leadDrag(const Sprite& lead, Qt::KeyboardModifiers modifiers);
    /// For a child that is not alive.
    Drag offsetDragOf(Id attachNode, const QTransform& mountToWorld) const;

    QLabel* m_title = nullptr;
    std::optional<EmitFlight> m_flight;
    bool m_isFlightStale = false;
    EmitGuide::Scale m_guideScale;
    PoseGuide::State m_poseState;
};

} // namespace ks
