#pragma once

#include "widgets/canvas/tools/path_guide.h"

namespace ks {

/// A tool that shows the motion of one node of the open animation, and edits it if it is a Path.
class NodeTool : public Tool {
public:
    explicit NodeTool(CanvasView& view);

    void paint(Overlay& overlay) override;
    std::vector<Handle> handles() override;
    QStringList menuCommands() override;
    bool handleEdit(EditCommand command) override;
    bool nudge(QPoint delta) override;

protected:
    /// The last node picked. A node that holds one child stands for that child.
    virtual const Node* node() const;
    /// Needs a node.
    const Motion& motion();
    std::optional<PathGuide> path();

private:
    mutable std::pair<std::shared_ptr<const Timeline>, Id> m_lookedUp;
    mutable const Node* m_node = nullptr;
    std::optional<Motion> m_motion;
    bool m_isMotionStale = false;
};

} // namespace ks
