#pragma once

#include "widgets/canvas/sprites.h"
#include "widgets/canvas/tools/emit_flight.h"
#include "widgets/canvas/tools/emit_guide.h"
#include "widgets/canvas/tools/node_tool.h"

class QLabel;

namespace ks {

/// Picks the node of a sprite, and moves whatever that stands for: a child's offset, a Tween's
/// keys, a Path's waypoints, an Emit's fan, or the frames of an open clip.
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
    /// If the picked node is an Emit that runs.
    std::optional<EmitGuide> emitGuide();
    bool nudgesFrames() const;
    /// So that the arrow keys and the inspector go on with the step that was pressed.
    void pickShownStep();
    void pick(Id node, Qt::KeyboardModifiers modifiers);
    void paintAttachment(Overlay& overlay, const AttachNode& attach);
    Drag childDrag(Id attachNode, const QTransform& mountToWorld) const;
    /// Moves a key of the picked Tween; -1 stands for a key at the playhead.
    Drag keyDrag(int key);

    QLabel* m_title = nullptr;
    std::optional<EmitFlight> m_flight;
    EmitGuide::Scale m_guideScale;
};

} // namespace ks
