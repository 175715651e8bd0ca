#include "project/edits/mount_edits.h"

#include "project/edits/library_edits.h"
#include "project/edits/node_edits.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/time/timeline.h"

namespace ks {
namespace {

const Node* mountIn(const Animation& animation, const QString& socket) {
    const Node* found = nullptr;
    forEachNode(animation.root, [&](const Node& node) {
        const auto* attach = std::get_if<AttachNode>(&node.data);
        if (!found && attach && attach->socket == socket) {
            found = &node;
        }
    });
    return found;
}

/// The animation that does nothing but hang something on the socket.
const Animation* findOwnAnimation(const Project& project, const QString& socket) {
    for (const auto& animation : project.animations) {
        int leaves = 0;
        forEachNode(animation->root, [&](const Node& node) { leaves += !isContainer(node.data); });
        if (leaves == 1 && mountIn(*animation, socket)) {
            return animation.get();
        }
    }
    return nullptr;
}

} // namespace

const Node* findMount(const Project& project, const QString& socket, Id animation) {
    if (const Animation* given = findAnimation(project, animation)) {
        return mountIn(*given, socket);
    }
    if (const Animation* own = findOwnAnimation(project, socket)) {
        return mountIn(*own, socket);
    }
    for (const auto& other : project.animations) {
        if (const Node* mount = mountIn(*other, socket)) {
            return mount;
        }
    }
    return nullptr;
}

Node lastingMount(Project& project, AttachNode attach, Ticks life) {
    attach.release.reset();
    attach.removeParent.reset();
    attach.waits = true;
    Node node{project.takeId(), std::move(attach)};
    if (life == kEndless || life == 0) {
        return node;
    }
    return {project.takeId(), RepeatNode{}, {std::move(node)}};
}

Id mountOnSocket(Project& project, Id wearer, const QString& socket, Id plays) {
    const AttachNode attach{.plays = plays, .socket = socket, .orphan = OrphanRule::Remove};
    Id animation = wearer;
    if (!findAnimation(project, wearer)) {
        const Animation* own = findOwnAnimation(project, socket);
        animation = own ? own->id : addAnimation(project, socket + "_attachment");
        if (findAnimation(project, animation)->previewClip == kNoId &&
            !findCharacter(project, wearer)) {
            editAnimation(project, animation).previewClip = wearer;
        }
    }
    if (const Node* mount = findMount(project, socket, animation)) {
        const Id id = mount->id;
        editNodeAs<AttachNode>(project, id).plays = plays;
        return id;
    }
    addNode(project, animation,
            animation == wearer ? Node{.data = attach}
                                : lastingMount(project, attach, Timeline(project).duration(plays)));
    return findMount(project, socket, animation)->id;
}

Id animationFor(Project& project, Id playable, const QString& suffix) {
    if (findAnimation(project, playable)) {
        return playable;
    }
    return addAnimation(project, nameOf(project, playable) + '_' + leafOf(suffix), playable);
}

} // namespace ks
