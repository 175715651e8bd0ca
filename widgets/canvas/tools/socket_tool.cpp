#include "widgets/canvas/tools/socket_tool.h"

#include "project/edits/mount_edits.h"
#include "project/edits/socket_edits.h"
#include "project/queries/lookup.h"
#include "project/support/free_names.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/name_editor.h"
#include "widgets/canvas/tools/frame_guides.h"
#include "widgets/canvas/tools/socket_options.h"
#include "widgets/theme/theme.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

/// In view pixels.
constexpr double kAngleHandleLength = 48;

std::vector<Id> lacking(const Project& project, std::vector<Id> frames, const QString& socket) {
    const FrameIndex index(project);
    std::erase_if(frames,
                  [&](Id id) { return !index.frame(id) || findSocket(*index.frame(id), socket); });
    return frames;
}

} // namespace

SocketTool::SocketTool(CanvasView& view) : Tool(view) {
    connect(&playback(), &Playback::timeChanged, this, &SocketTool::hover);
    connect(&playback(), &Playback::playingChanged, this, [this](bool playing) {
        if (playing) {
            setPlacing(false);
        }
    });
    connect(&view, &CanvasView::socketFilled, this, [this] {
        if (!playback().isPlaying() && posesLacking() > 0) {
            setPlacing(true);
        }
    });
    connect(&document(), &Document::selectionChanged, this,
            [this] { setPlacing(m_placing && !selection().socket.isEmpty()); });
}

void SocketTool::setActive(bool active) {
    if (active) {
        playback().setShowsMounts(true);
    }
    setPlacing(false);
    const Frame* frame = active ? findFrame(project(), playback().currentFrame()) : nullptr;
    if (frame && !frame->sockets.empty() && selection().focus != Selection::Focus::Socket) {
        const QString name = picked() ? picked()->name : frame->sockets.front().name;
        document().setSelection(Selection(selection()).pickSocket(name));
    }
}

void SocketTool::addOptions(QToolBar& bar) {
    m_options = new SocketOptions(*this, context(), bar);
}

void SocketTool::updateOptions() {
    Tool::updateOptions();
    m_options->update();
}

QStringList SocketTool::menuCommands() {
    QStringList ids{"socket.add", "socket.place", "socket.track"};
    if (picked()) {
        ids << QString() << "socket.behind" << "socket.copyToAll" << "edit.rename" << "edit.delete";
    }
    return ids;
}

const Socket* SocketTool::picked() const {
    const Frame* frame = findFrame(project(), playback().currentFrame());
    return frame ? findSocket(*frame, selection().socket) : nullptr;
}

std::vector<Id> SocketTool::editedFrames() const {
    const Sprite lead = *posedLead(playback());
    return m_placing ? std::vector{lead.frame} : framesMovingWith(context(), lead, false);
}

int SocketTool::posesLacking() const {
    return int(lacking(project(), posedFrames(playback()), selection().socket).size());
}

QString SocketTool::hint() {
    const QString& name = selection().socket;
    if (playback().currentFrame() == kNoId) {
        return tr("Open a clip to put sockets on its frames.");
    }
    if (name.isEmpty()) {
        return tr("Click where something should hang, such as a shoulder or a hand.");
    }
    const bool holds = findMount(project(), name) != nullptr;
    if (m_placing) {
        const std::vector<ShownPose>& poses = playback().poses();
        const auto now = std::ranges::find(poses, playback().currentFrame(), &ShownPose::frame);
        return tr("Pose %1 of %2: click where \"%3\" is. %4")
            .arg(QString::number(now - poses.begin() + 1), QString::number(poses.size()), name,
                 holds ? tr("Esc stops.") : tr("Drop a clip here to see it hang on the cursor."));
    }
    if (!picked()) {
        return tr("This frame has no \"%1\". Click to place it.").arg(name);
    }
    return holds ? tr("Drag to move the socket; its round handle turns it. Ctrl-drag what it holds "
                      "to set that one's origin.")
                 : tr("Drop a clip from the library on the socket to hang it there.");
}

void SocketTool::setPlacing(bool placing) {
    if (placing) {
        emit view().toolWanted(this);
        playback().pause();
    }
    m_placing = placing;
    hover();
    view().refresh();
}

bool SocketTool::escape() {
    const bool wasPlacing = m_placing;
    setPlacing(false);
    return wasPlacing;
}

QString SocketTool::freeName() const {
    return FreeNames(socketNames(project())).take("socket");
}

void SocketTool::addSocket() {
    const Frame* frame = findFrame(project(), playback().currentFrame());
    if (!frame) {
        return;
    }
    const Socket socket{freeName(), -centredOffset(frame->rect.size())};
    if (document().edit(tr("Add Socket"), [&, id = frame->id](Project& project, Selection& picks) {
            setSocket(project, {id}, socket);
            picks.pickSocket(socket.name);
        })) {
        setPlacing(true);
        rename();
    }
}

Socket SocketTool::socketAt(const Sprite& sprite, QPointF at) const {
    const QString name = selection().socket.isEmpty() ? freeName() : selection().socket;
    Socket socket = picked() ? *picked() : m_lastPlaced.name == name ? m_lastPlaced : Socket{name};
    socket.point = sprite.toFrame(at).toPoint();
    return socket;
}

void SocketTool::hover() {
    const std::optional<QPointF> mouse = m_placing ? view().mouse() : std::nullopt;
    const std::optional<Sprite> sprite = mouse ? posedLead(playback()) : std::nullopt;
    std::optional<std::pair<Id, Socket>> draft;
    if (sprite) {
        draft = {sprite->frame, socketAt(*sprite, *mouse)};
    }
    if (draft == m_draft) {
        return;
    }
    m_draft = draft;
    playback().setDraft({});
    if (draft) {
        playback().setDraft(
            [draft](Project& project) { setSocket(project, {draft->first}, draft->second); });
    }
}

QPointF SocketTool::angleHandleAt(const Sprite& sprite, const Socket& socket) const {
    QLineF way(sprite.fromFrame(socket.point),
               sprite.fromFrame(socket.point + QLineF::fromPolar(1, -socket.angle).p2()));
    way.setLength(view().worldDistance(kAngleHandleLength));
    return way.p2();
}

void SocketTool::paint(Overlay& overlay) {
    const std::optional<Sprite> sprite = posedLead(playback());
    if (!sprite) {
        return;
    }
    const Frame& frame = *findFrame(project(), sprite->frame);
    const QColor color = themeColors().socket;
    paintFrameOutline(overlay, *sprite, frame, themeColors().mutedText);
    if (m_placing) {
        if (const Socket* shown = m_draft ? &m_draft->second : picked()) {
            overlay.mark(sprite->fromFrame(shown->point), Mark::Target, color);
        }
        return;
    }
    if (playback().isPlaying()) {
        return;
    }
    for (const Socket& socket : frame.sockets) {
        const QPointF at = sprite->fromFrame(socket.point);
        if (&socket == picked()) {
            overlay.line(at, angleHandleAt(*sprite, socket), color,
                         socket.behind ? Qt::DashLine : Qt::SolidLine);
        }
        if (!document().isInGesture()) {
            overlay.label(at, socket.behind ? tr("%1 (behind)").arg(socket.name) : socket.name,
                          color, {10, -14});
        }
    }
}

std::vector<Handle> SocketTool::handles() {
    std::vector<Handle> handles;
    const std::optional<Sprite> sprite = m_placing ? std::nullopt : posedLead(playback());
    if (!sprite) {
        return handles;
    }
    for (const Socket& socket : findFrame(project(), sprite->frame)->sockets) {
        handles.push_back({.at = sprite->fromFrame(socket.point),
                           .shape = Mark::Target,
                           .color = themeColors().socket,
                           .grab = [this, sprite, socket](auto) { return moving(*sprite, socket); },
                           .doubleClicked = [this] { rename(); }});
    }
    if (picked() && !playback().isPlaying()) {
        handles.push_back({.at = angleHandleAt(*sprite, *picked()),
                           .shape = Mark::Circle,
                           .color = themeColors().socket,
                           .cursor = Qt::PointingHandCursor,
                           .grab = [this, sprite, socket = *picked()](auto) {
                               return turning(*sprite, socket);
                           }});
    }
    return handles;
}

Drag SocketTool::press(QPointF at, Qt::KeyboardModifiers modifiers) {
    if (const auto child = spriteAt(context(), at);
        child && !child->isLead && !m_placing && modifiers.testFlag(Qt::ControlModifier)) {
        return offsetDrag(*child, framesMovingWith(context(), *child, true));
    }
    const std::optional<Sprite> sprite = posedLead(playback());
    if (!sprite) {
        return {};
    }
    return m_placing || !picked() ? placing(*sprite) : moving(*sprite, *picked());
}

Drag SocketTool::placing(const Sprite& sprite) {
    const bool isNew = selection().socket.isEmpty();
    const auto placed = [this, isNew] {
        m_lastPlaced = picked() ? *picked() : Socket();
        if (isNew) {
            rename();
        } else if (m_placing) {
            goToNextPose();
        }
    };
    const auto edit = [sprite, frames = editedFrames(), socket = socketAt(sprite, {})](
                          Project& project, Selection& selection, const Pointer& now) mutable {
        socket.point = sprite.toFrame(now.position).toPoint();
        setSocket(project, {sprite.frame}, socket);
        copySockets(project, sprite.frame, lacking(project, frames, socket.name), socket.name);
        selection.pickSocket(socket.name);
        return now.moved ? offsetText(socket.point) : QString();
    };
    return {.name = isNew ? tr("Add Socket") : tr("Place Socket"),
            .edit = edit,
            .drop = placed,
            .click = placed,
            .startsAtPress = true,
            .locksAxis = true};
}

void SocketTool::goToNextPose() {
    if (playback().poses().empty()) {
        return;
    }
    const ShownPose next = nextPose(playback());
    const bool wraps = next.time <= playback().time();
    goToPose(context(), next);
    if (wraps && posesLacking() == 0) {
        setPlacing(false);
        context().showStatus(
            tr("Every pose has \"%1\". Press %2 to play.")
                .arg(selection().socket, context().commands().keyOf("playback.play")));
    }
}

Drag SocketTool::moving(const Sprite& sprite, const Socket& socket) const {
    const auto edit = [=, frames = editedFrames()](Project& project, Selection& selection,
                                                   const Pointer& now) {
        const QPoint by = localShift(sprite.actor.frameToWorld, now.travel()).toPoint();
        changeSocket(project, frames, socket.name, [by](Socket& moved) { moved.point += by; });
        selection.pickSocket(socket.name);
        return now.moved ? offsetText(socket.point + by) : QString();
    };
    return {.name = tr("Move Socket"), .edit = edit, .startsAtPress = true, .locksAxis = true};
}

Drag SocketTool::turning(const Sprite& sprite, const Socket& socket) const {
    const auto edit = [=, frames = editedFrames()](Project& project, Selection&,
                                                   const Pointer& now) {
        const double snap = now.angleStep();
        const double aim = degreesOf({socket.point, sprite.toFrame(now.position)});
        const double angle = qRound(aim / snap) * snap;
        changeSocket(project, frames, socket.name,
                     [angle](Socket& turned) { turned.angle = angle; });
        return QString::number(angle) + QChar(0xb0);
    };
    return {.name = tr("Turn Socket"), .edit = edit};
}

void SocketTool::toggleBehind() {
    const std::vector<Id> frames = editedFrames();
    const QString name = picked()->name;
    const bool behind = !picked()->behind;
    document().edit(behind ? tr("Put Socket Behind") : tr("Put Socket in Front"),
                    [&](Project& project) {
                        changeSocket(project, frames, name,
                                     [behind](Socket& socket) { socket.behind = behind; });
                    });
}

void SocketTool::copyToAll() {
    const std::vector<Id> frames = framesToCopyTo(context());
    const Id from = playback().currentFrame();
    const QString name = selection().socket;
    if (document().edit(tr("Copy Socket"),
                        [&](Project& project) { copySockets(project, from, frames, name); })) {
        context().showStatus(tr("\"%1\" is now on %n frames.", "\"%1\" is now on %n frame.",
                                static_cast<int>(frames.size()))
                                 .arg(name));
    }
}

void SocketTool::rename() {
    if (!picked()) {
        return;
    }
    const auto apply = [this, from = picked()->name](const QString& to) {
        document().edit(tr("Rename Socket"), [&](Project& project, Selection& selection) {
            renameSocket(project, from, to);
            selection.pickSocket(to);
        });
        hover();
    };
    const QPointF at = posedLead(playback())->fromFrame(picked()->point);
    openNameEditor(view(), view().mapFromWorld(at) + QPointF(2, -4), picked()->name, apply);
}

bool SocketTool::handleEdit(EditCommand command) {
    if (selection().focus != Selection::Focus::Socket) {
        return false;
    }
    if (command == EditCommand::Rename) {
        rename();
    } else if (command == EditCommand::Delete && picked()) {
        const std::vector<Id> frames = editedFrames();
        const QString name = picked()->name;
        document().edit(tr("Delete Socket"),
                        [&](Project& project) { removeSocket(project, frames, name); });
    }
    // With a socket in mind, no key may fall through to the steps or the clip.
    return command != EditCommand::SelectAll;
}

bool SocketTool::nudge(QPoint delta) {
    if (!picked() || m_placing) {
        return false;
    }
    const Sprite sprite = *posedLead(playback());
    const QPoint by = localNudge(sprite.actor.frameToWorld, delta);
    const auto move = [by, frames = editedFrames(), name = picked()->name](Project& project) {
        changeSocket(project, frames, name, [by](Socket& moved) { moved.point += by; });
    };
    document().edit(tr("Move Socket"), move, nudgeKey(playback()));
    return true;
}

} // namespace ks
