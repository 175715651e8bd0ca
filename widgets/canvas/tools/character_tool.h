#pragma once

#include "editing/trial.h"
#include "widgets/canvas/drops.h"
#include "widgets/canvas/tools/tool.h"

namespace ks {

/// Takes the place of the other tools while a character is open. It draws the ground, and keeps the
/// character in view.
class CharacterTool : public Tool {
    Q_OBJECT

public:
    explicit CharacterTool(CanvasView& view);

    /// What the view fits to: the character where it is now, with room to move.
    static QRectF room(Playback& playback);
    /// Dropped clips and animations become states.
    static DropPlan planDrop(const DragData& data);

    QString hint() override;
    void addOptions(QToolBar& bar) override;
    void updateOptions() override;
    void paintBackdrop(Overlay& overlay) override;
    void paint(Overlay& /*overlay*/) override {}
    Qt::CursorShape cursorAt(QPointF /*at*/) override { return Qt::ArrowCursor; }
    Drag press(QPointF /*at*/, Qt::KeyboardModifiers /*modifiers*/) override { return {}; }
    bool doubleClick(QPointF at) override;
    bool escape() override;
    QStringList menuCommands() override { return {"character.try"}; }

private:
    void keepInView();

    QLabel* m_title = nullptr;
    /// What the view was last fitted for.
    std::optional<std::pair<Trial::View, double>> m_fitted;
};

} // namespace ks
