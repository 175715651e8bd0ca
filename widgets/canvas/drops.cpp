#include "widgets/canvas/drops.h"

#include "editing/subject_edits.h"
#include "project/edits/clip_edits.h"
#include "project/edits/keying.h"
#include "project/edits/mount_edits.h"
#include "project/edits/node_defaults.h"
#include "project/edits/node_edits.h"
#include "project/queries/lookup.h"
#include "project/queries/part.h"
#include "project/time/timeline.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/sprites.h"
#include "widgets/common/input/drag_data.h"

#include <QCoreApplication>

namespace ks {
namespace {

/// In view pixels.
constexpr double kSocketDropReach = 12;
constexpr double kSameSpotReach = 20;

class DropPlanner {
    Q_DECLARE_TR_FUNCTIONS(DropPlanner)

public:
    DropPlanner(CanvasView& view, const DragData& data, QPointF at)
        : m_view(view), m_playback(view.context().playback()),
          m_project(view.context().document().project()),
          m_selection(view.context().document().selection()), m_data(data), m_at(at),
          m_under(spriteAt(view.context(), at)) {}

    DropPlan plan() const {
        // Nothing can play a character, and a character holds no nodes.
        if (findCharacter(m_project, m_selection.subject) ||
            findCharacter(m_project, m_data.ids.front())) {
            return open();
        }
        if (m_under && m_selection.subject != kNoId && isMotion(m_data.ids.front())) {
            return applyMotion(*m_under);
        }
        if (const std::optional<Sprite> lead = posedLead(m_playback)) {
            if (const QString socket = socketNear(*lead); !socket.isEmpty()) {
                return mount(socket);
            }
        }
        for (const Sprite& child : spritesOf(m_playback)) {
            if (const QString socket = socketNear(child);
                !socket.isEmpty() && findNode(m_project, child.attachNode)) {
                return attach(child, socket);
            }
        }
        if (const QString socket = impliedSocket(); !socket.isEmpty()) {
            return mount(socket);
        }
        const Animation* animation = findAnimation(m_project, m_selection.subject);
        if (!animation && (!m_under || m_selection.subject == kNoId)) {
            return open();
        }
        if (animation && (isMotion(m_data.ids.front()) || isMotion(animation->id))) {
            return play();
        }
        if (const std::optional<Sprite> child = childOnThisSpot()) {
            return attach(parentOf(m_playback, *child), {}, child->position());
        }
        const bool onChild = m_under && findNode(m_project, m_under->attachNode);
        return attach(onChild ? m_under : leadSprite(m_playback), {});
    }

private:
    /// Frames become a clip first.
    static Id playableOf(Project& project, const DragData& data) {
        return data.kind == DragData::Kind::Frames ? addClip(project, {}, data.ids)
                                                   : data.ids.front();
    }

    QString droppedName() const { return nameOf(m_project, m_data.ids.front()); }

    /// Whether it is an animation that shows no sprite, neither its own nor a child.
    bool isMotion(Id playable) const {
        const Animation* animation = findAnimation(m_project, playable);
        if (!animation || Timeline(partOf(m_project, {playable})).leadingClip(playable)) {
            return false;
        }
        bool attaches = false;
        forEachNode(animation->root, [&](const Node& node) {
            attaches |= std::holds_alternative<AttachNode>(node.data);
        });
        return !attaches;
    }

    QString socketNear(const Sprite& sprite) const {
        const Frame* frame = findFrame(m_project, sprite.frame);
        if (!frame) {
            return {};
        }
        QString nearest;
        double reach = m_view.worldDistance(kSocketDropReach);
        for (const Socket& socket : frame->sockets) {
            const double distance = QLineF(sprite.fromFrame(socket.point), m_at).length();
            if (distance <= reach) {
                reach = distance;
                nearest = socket.name;
            }
        }
        return nearest;
    }

    /// One that was dropped here before. What is dropped on the same spot joins it as a sibling.
    std::optional<Sprite> childOnThisSpot() const {
        std::optional<Sprite> nearest;
        double reach = m_view.worldDistance(kSameSpotReach);
        for (const Sprite& child : spritesOf(m_playback)) {
            const double distance = QLineF(child.position(), m_at).length();
            if (distance <= reach && child.actor.state.attached &&
                findNode(m_project, child.attachNode)) {
                reach = distance;
                nearest = child;
            }
        }
        return nearest;
    }

    /// Away from every socket: the picked one, or the one that holds the sprite under the cursor.
    QString impliedSocket() const {
        const std::optional<Sprite> lead = posedLead(m_playback);
        if (!lead) {
            return {};
        }
        if (m_selection.focus == Selection::Focus::Socket) {
            return m_selection.socket;
        }
        const bool onChild = m_under && m_under->actor.state.parent == lead->actor.handle;
        const Node* node = onChild ? findNode(m_project, m_under->attachNode) : nullptr;
        return node ? std::get<AttachNode>(node->data).socket : QString();
    }

    DropPlan mount(const QString& socket) const {
        return {.name = tr("Attach to Socket"),
                .readout = tr("Hang %1 on %2").arg(droppedName(), socket),
                .edit =
                    [data = m_data, socket](Project& project, Selection& selection) {
                        mountOnSocket(project, selection.subject, socket,
                                      playableOf(project, data));
                        selection.pickSocket(socket);
                    },
                .fillsSocket = true};
    }

    DropPlan open() const {
        if (m_data.kind != DragData::Kind::Frames) {
            return {.readout = tr("Open %1").arg(droppedName()), .changesProject = false};
        }
        return {.name = tr("New Clip"),
                .readout = tr("Make a clip"),
                .edit = [data = m_data](Project& project, Selection& selection) {
                    selection.open(playableOf(project, data));
                }};
    }

    DropPlan play() const {
        return {.name = tr("Add Node"),
                .readout = tr("Play %1 on this sprite").arg(droppedName()),
                .edit = [data = m_data](Project& project, Selection& selection) {
                    const NodeData node = playingNode(project, playableOf(project, data));
                    selection.pickNodes({addNode(project, selection.subject, {.data = node})});
                }};
    }

    /// A motion shows nothing, so it is of use only on a sprite that is there.
    DropPlan applyMotion(const Sprite& sprite) const {
        const Id carrier = findNode(m_project, sprite.attachNode) ? sprite.attachNode : kNoId;
        const auto edit = [motion = m_data.ids.front(), carrier](Project& project,
                                                                 Selection& selection) {
            if (carrier != kNoId) {
                addNode(project, ownAnimationOf(project, carrier), {.data = UseNode{motion}});
                return;
            }
            const Id animation = animationFor(project, selection.subject, nameOf(project, motion));
            const Id added = addNode(project, animation, {.data = UseNode{motion}});
            openAsSubject(project, selection, animation).pickNodes({added});
        };
        return {.name = tr("Add Motion"),
                .readout = tr("Play %1 on this sprite").arg(droppedName()),
                .edit = edit,
                .needsRoom = true};
    }

    /// On a child, the new Attach node goes into what that child plays.
    DropPlan attach(const std::optional<Sprite>& parent, const QString& socket,
                    std::optional<QPointF> spot = {}) const {
        const QPointF at = spot.value_or(m_at);
        const Node* carrier = parent ? findNode(m_project, parent->attachNode) : nullptr;
        const QPointF place = parent ? parent->actor.spriteToWorld.inverted().map(at) : at;
        const QPointF offset = socket.isEmpty() ? place.toPoint() : QPoint();
        const bool waits = !m_playback.isPlaying() && findAnimation(m_project, m_selection.subject);
        const Ticks now = carrier ? parent->actor.state.time[0] : m_playback.time();
        const auto edit = [data = m_data, offset, socket, wait = waits ? now : 0,
                           carrierId = carrier ? carrier->id : kNoId](Project& project,
                                                                      Selection& selection) {
            AttachNode node = attachingNode(project, playableOf(project, data));
            node.offset = offset;
            node.socket = socket;
            const Id parentPlays =
                carrierId != kNoId ? linkOf(*findNode(project, carrierId)) : selection.subject;
            const Id animation = animationFor(project, parentPlays, nameOf(project, node.plays));
            const Id added = addNode(project, animation, {.data = node}, {.wait = wait});
            if (carrierId != kNoId) {
                editNodeAs<AttachNode>(project, carrierId).plays = animation;
            } else {
                openAsSubject(project, selection, animation).pickNodes({added});
            }
        };
        const QString parentName = parent ? nameOf(m_project, parent->clip) : QString();
        const QString where = socket.isEmpty() ? offsetText(offset) : socket;
        return {tr("Attach"),
                parentName.isEmpty() ? tr("Attach at %1").arg(where)
                                     : tr("Attach to %1 at %2").arg(parentName, where),
                edit};
    }

    CanvasView& m_view;
    Playback& m_playback;
    const Project& m_project;
    const Selection& m_selection;
    const DragData& m_data;
    QPointF m_at;
    std::optional<Sprite> m_under;
};

} // namespace

DropPlan planDrop(CanvasView& view, const DragData& data, QPointF world) {
    return DropPlanner(view, data, world).plan();
}

} // namespace ks
