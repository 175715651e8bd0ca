#include "widgets/canvas/tools/path_tool.h"

#include "editing/subject_edits.h"
#include "project/edits/mount_edits.h"
#include "project/edits/node_edits.h"
#include "project/queries/lookup.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/sprites.h"
#include "widgets/theme/theme.h"

#include <QToolBar>

namespace ks {
namespace {

constexpr int kPathGroup = 59;
/// A first click this near the sprite, in view pixels, only says "start here".
constexpr double kStartReach = 10;

} // namespace

const Node* PathTool::node() const {
    const Node* found = NodeTool::node();
    if (found && std::holds_alternative<PathNode>(found->data)) {
        return found;
    }
    found = nullptr;
    if (animation()) {
        forEachNode(animation()->root, [&](const Node& candidate) {
            found = std::holds_alternative<PathNode>(candidate.data) ? &candidate : found;
        });
    }
    return found;
}

QString PathTool::hint() {
    if (selection().subject == kNoId) {
        return tr("Open a clip or an animation to give it a path.");
    }
    return node() ? tr("Click to add a waypoint, drag to curve it. Click the line to insert one. "
                       "%1 removes it. Esc finishes.")
                        .arg(context().commands().keyOf("edit.delete"))
                  : tr("Click where the sprite should go. Each click adds a waypoint.");
}

void PathTool::addOptions(QToolBar& bar) {
    const auto spec = [](const QString& id, const QString& text, const QString& icon,
                         const QString& tip) {
        return CommandSpec{id, text, Menu::Animation, kPathGroup, {}, icon, tip, tr("&Path")};
    };
    const auto addSwitch = [&](const CommandSpec& command, bool PathNode::* value) {
        const auto toggle = [this, value] {
            document().edit(tr("Change Path"), [value, id = node()->id](Project& project) {
                bool& on = editNodeAs<PathNode>(project, id).*value;
                on = !on;
            });
        };
        bar.addAction(
            addCommand({command, [this] { return node() != nullptr; }, toggle,
                        [this, value] { return std::get<PathNode>(node()->data).*value; }}));
    };
    addSwitch(spec("path.curved", tr("&Curved"), "easing", tr("Round every corner.")),
              &PathNode::curved);
    addSwitch(spec("path.closed", tr("C&losed"), "loop", tr("Go back to the first waypoint.")),
              &PathNode::closed);
    addSwitch(spec("path.facesDirection", tr("&Face Direction"), "forward",
                   tr("Turn the sprite to where it is going.")),
              &PathNode::facesDirection);
    addCommand({spec("path.corner", tr("Corner or Cur&ve"), "path",
                     tr("Make the picked waypoint a sharp corner, or a smooth curve again.")),
                [this] { return node() && selection().waypoint >= 0; },
                [this] { path()->toggleCorner(selection().waypoint); }});
}

void PathTool::setActive(bool active) {
    if (active) {
        view().makeRoomForMotion();
    }
}

void PathTool::paint(Overlay& overlay) {
    NodeTool::paint(overlay);
    const std::optional<QPointF> mouse = view().mouse();
    if (!mouse || selection().subject == kNoId) {
        return;
    }
    const std::optional<PathGuide> guide = path();
    if (!guide || guide->segmentAt(*mouse) < 0) {
        overlay.line(guide ? guide->end() : QPointF(), *mouse, themeColors().path, Qt::DashLine);
    }
}

Drag PathTool::press(QPointF at, Qt::KeyboardModifiers /*modifiers*/) {
    if (selection().subject == kNoId) {
        return {};
    }
    const std::optional<PathGuide> guide = path();
    if (!guide) {
        return newPath(at);
    }
    const int segment = guide->segmentAt(at);
    return segment >= 0 ? guide->insertion(segment) : guide->extension();
}

Drag PathTool::newPath(QPointF at) {
    const bool onStart = QLineF({}, at).length() <= view().worldDistance(kStartReach);
    const QTransform toWorld = previewFlip(playback());
    const auto edit = [onStart, toWorld](Project& project, Selection& selection, Pointer now) {
        const Id owner = animationFor(project, selection.subject, "path");
        const Id added = addNode(project, owner, {.data = PathNode{}});
        openAsSubject(project, selection, owner);
        now.pressedAt = onStart ? QPointF() : now.pressedAt;
        return PathGuide::extend(project, selection, added, toWorld, now);
    };
    return {.name = tr("Add Path"), .edit = edit, .startsAtPress = true, .locksAxis = true};
}

} // namespace ks
