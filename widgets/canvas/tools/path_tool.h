#pragma once

#include "widgets/canvas/tools/node_tool.h"

namespace ks {

/// Each click adds a waypoint. The first one makes the Path node, and an animation if need be.
class PathTool : public NodeTool {
    Q_OBJECT

public:
    using NodeTool::NodeTool;

    QString hint() override;
    void addOptions(QToolBar& bar) override;
    void setActive(bool active) override;
    void paint(Overlay& overlay) override;
    Drag press(QPointF at, Qt::KeyboardModifiers modifiers) override;

protected:
    /// The picked Path, or else the animation's last one.
    const Node* node() const override;

private:
    Drag newPath(QPointF at);
};

} // namespace ks
