#pragma once

#include "project/model/project.h"

namespace ks {

/// What the artist has open and picked. Change it through its functions, which keep it coherent.
struct Selection {
    /// What was picked last, which is what the inspector shows and what the arrow keys nudge.
    enum class Focus : std::uint8_t {
        None,
        Sheet,
        Frames,
        Subject,
        Steps,
        Nodes,
        Socket,
        Hitbox,
        Waypoint,
        Key,
    };

    /// An animation that shows round the subject, and the Attach node by which it holds that.
    struct Host {
        Id animation = kNoId;
        Id attach = kNoId;
        bool operator==(const Host&) const = default;
    };

    Focus focus = Focus::None;
    /// The sheet that the sheet view shows.
    Id sheet = kNoId;
    /// In the order picked.
    std::vector<Id> frames;
    /// The clip, animation or character that is open on the timeline and the canvas.
    Id subject = kNoId;
    /// While a child is edited in place: the way to it, with its own parent last.
    std::vector<Host> hosts;
    /// Of the open clip, in rising order.
    std::vector<int> steps;
    /// Of the open animation, in the order picked.
    std::vector<Id> nodes;
    /// By name, so that they stay picked from frame to frame, even on one that lacks them.
    QString socket;
    QString hitbox;
    /// Of the last node picked, or -1.
    int waypoint = -1;
    /// In the order picked. Their Tweens are the picked nodes.
    std::vector<KeyRef> keys;
    /// Of the open character, or -1. Only one of the two is picked, and the focus is the subject.
    int state = -1;
    int bridge = -1;

    /// The things that are picked together in the library; empty for just one. The inspector edits
    /// them all.
    std::vector<Id> items;
    /// Set if they were picked as this folder.
    QString folder;

    // Each returns the selection, so that calls chain. Picking nothing hands the focus outwards.
    Selection& pickSheet(Id id);
    Selection& pickFrames(Id sheetId, std::vector<Id> ids);
    /// Opens a clip, an animation or a character, with nothing in it picked.
    Selection& open(Id id);
    /// Opens what an Attach node plays, with the open animation showing round it.
    Selection& openInPlace(Id attach, Id plays);
    /// Goes back to the last of the hosts.
    Selection& openHost();
    /// Call it after one of them was opened or picked.
    Selection& pickItems(std::vector<Id> ids, const QString& asFolder = {});
    /// Opens or picks the first of them, and then picks them all.
    Selection& pickInLibrary(const Project& project, const std::vector<Id>& ids,
                             const QString& asFolder = {});
    Selection& pickSteps(std::vector<int> indices);
    Selection& pickNodes(std::vector<Id> ids);
    Selection& pickSocket(const QString& name);
    Selection& pickHitbox(const QString& name);
    Selection& pickWaypoint(Id pathNode, int index);
    Selection& pickKey(Id tweenNode, int index) { return pickKeys({{tweenNode, index}}); }
    Selection& pickKeys(std::vector<KeyRef> picked);
    Selection& pickState(int index);
    Selection& pickBridge(int index);

    bool isOnSheet() const { return focus == Focus::Sheet || focus == Focus::Frames; }
    bool isOnMark() const { return focus == Focus::Socket || focus == Focus::Hitbox; }
    /// The last node picked, or kNoId.
    Id node() const { return nodes.empty() ? kNoId : nodes.back(); }
    /// The last key picked, which is one of that node's, or -1.
    int key() const { return keys.empty() ? -1 : keys.back().index; }
    bool operator==(const Selection&) const = default;
};

/// Without whatever the project does not have.
Selection pruned(Selection selection, const Project& project);

/// The frames that an edit of offsets, sockets or hitboxes applies to, each once: those of the
/// picked steps, or else the picked frames. With the focus on a sheet or a clip, or with several
/// of them picked, all of their frames.
std::vector<Id> targetFrames(const Selection& selection, const Project& project);

} // namespace ks
