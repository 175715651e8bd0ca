#include "widgets/canvas/tools/node_tool.h"

#include "project/queries/lookup.h"
#include "widgets/theme/theme.h"

namespace ks {

NodeTool::NodeTool(CanvasView& view) : Tool(view) {
    connect(&playback(), &Playback::previewChanged, this, [this] { m_isMotionStale = true; });
}

const Node* NodeTool::node() const {
    // A repaint asks many times, and each search goes through the whole animation.
    if (const std::pair wanted(document().openTimeline(), selection().node());
        wanted != m_lookedUp) {
        m_lookedUp = wanted;
        const Animation* open = wanted.first->playable(selection().subject).animation;
        m_node = open ? findNode(open->root, wanted.second) : nullptr;
        while (m_node && holdsOneChild(m_node->data) && !m_node->children.empty()) {
            m_node = &m_node->children.front();
        }
    }
    return m_node;
}

const Motion& NodeTool::motion() {
    const bool isKnown = m_motion && m_motion->node == node()->id;
    if (isKnown && m_isMotionStale && playback().isInHeavyGesture()) {
        m_motion->trail = {};
    } else if (!isKnown || m_isMotionStale) {
        m_motion = traceMotion(playback(), project(), *animation(), *node());
        m_isMotionStale = false;
    }
    return *m_motion;
}

std::optional<PathGuide> NodeTool::path() {
    const auto* found = node() ? std::get_if<PathNode>(&node()->data) : nullptr;
    return found ? std::optional<PathGuide>(std::in_place, view(), motion(), *found) : std::nullopt;
}

void NodeTool::paint(Overlay& overlay) {
    if (const std::optional<PathGuide> guide = path()) {
        guide->paint(overlay);
        motion().trail.paint(overlay, themeColors().path.lighter(125));
    }
}

std::vector<Handle> NodeTool::handles() {
    const std::optional<PathGuide> guide = path();
    return guide ? guide->handles() : std::vector<Handle>();
}

QStringList NodeTool::menuCommands() {
    QStringList ids;
    if (selection().waypoint >= 0) {
        ids << "path.corner" << "edit.delete" << QString();
    }
    if (path()) {
        ids << "path.curved" << "path.closed" << "path.facesDirection";
    }
    return ids;
}

bool NodeTool::handleEdit(EditCommand command) {
    const std::optional<PathGuide> guide = path();
    return command == EditCommand::Delete && guide && guide->deletePicked();
}

bool NodeTool::nudge(QPoint delta) {
    const std::optional<PathGuide> guide = path();
    return guide && guide->nudge(delta);
}

} // namespace ks
