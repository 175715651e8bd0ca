#pragma once

#include "runtime/easing.h"
#include "runtime/nodes/node_kinds.h"
#include "runtime/polyline.h"
#include "runtime/region.h"

#include <string>
#include <vector>

/// A pack's tables; docs/programmers/pack-format.md gives each column's meaning.
/// A row that owns rows of another table holds their count, and they follow those of the row
/// before.
namespace ks::runtime {

/// In place of an index: nothing.
inline constexpr std::int32_t kNone = -1;

struct PageRow {
    std::int32_t width = 0;
    std::int32_t height = 0;
};

struct FrameRow {
    std::string name;
    std::int32_t width = 0;
    std::int32_t height = 0;
    std::int32_t xoffset = 0;
    std::int32_t yoffset = 0;
    std::uint32_t socketCount = 0;
    std::uint32_t hitboxCount = 0;
};

struct SocketRow {
    std::string name;
    double x = 0;
    double y = 0;
    double angle = 0;
    bool behind = false;
};

struct HitboxRow {
    std::string name;
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;
};

struct ClipRow {
    std::string name;
    std::uint32_t stepCount = 0;
    Direction direction = Direction::Forward;
    std::int32_t passes = 0;
    std::uint32_t facingCount = 0;
    bool mirrors = false;

    /// The frames that each step has.
    std::uint32_t frameCount() const { return facingCount > 0 ? facingCount : 1; }
    /// How many ways it can face. The mirror images come after all its own facings.
    std::uint32_t wayCount() const { return mirrors ? 2 * frameCount() : frameCount(); }
};

struct FacingRow {
    double degrees = 0;
};

/// A step's frame for one of its clip's facings after the first.
struct OtherFrameRow {
    std::int32_t frame = kNone;
};

struct StepRow {
    std::int32_t frame = kNone;
    Ticks duration = 0;
    std::int32_t xoffset = 0;
    std::int32_t yoffset = 0;
    bool flipX = false;
    bool flipY = false;
    std::uint32_t eventCount = 0;
};

struct StepEventRow {
    std::string name;
};

struct AnimationRow {
    std::string name;
    /// Its nodes, each followed by its children.
    std::uint32_t nodeCount = 0;
};

// Links number the clips first and then the animations.

struct ClipNodeRow {
    std::int32_t clip = kNone;
    double speed = 1;
    bool keep = true;
};

struct PathRow {
    Ticks duration = 0;
    /// Playing needs neither of these. They say whether the artist gave a speed, and which.
    double speed = 0;
    bool byDuration = false;
    bool curved = false;
    bool closed = false;
    bool facesDirection = false;
    Easing easing;
    std::uint32_t waypointCount = 0;
    bool keep = false;
};

struct TweenRow {
    TweenProperty property = TweenProperty::Position;
    std::uint32_t keyCount = 0;
    bool keep = false;
    Pair pivot;
};

struct MarkerRow {
    /// kNone if the child never gets there.
    Ticks time = kNone;
    /// The frame that the artist gave, or kNone. Playing does not need it.
    std::int64_t frame = kNone;
};

/// What an Attach gives its child.
struct ChildLook {
    Pair scale{1, 1};
    double rotation = 0;
    /// 0xAARRGGBB.
    std::uint32_t tint = 0xFFFFFFFF;
    BlendMode blend = BlendMode::Normal;
    bool operator==(const ChildLook&) const = default;
};

struct AttachRow {
    std::int32_t plays = kNone;
    double x = 0;
    double y = 0;
    std::string socket;
    bool behind = false;
    std::uint8_t inherit = InheritAll;
    MarkerRow release;
    MarkerRow removeParent;
    double velocityShare = 0;
    VelocityMoment velocityMoment = VelocityMoment::Spawn;
    OrphanRule orphan = OrphanRule::Remove;
    bool waits = false;
    bool keep = false;
    ChildLook look;
};

struct EmitRow : Spray {
    /// Empty only if all its links are broken, or if it shows afterimages.
    std::vector<std::int32_t> plays;
    std::string socket;
};

struct EventRow {
    std::string name;
    std::string value;
};

struct UseRow {
    std::int32_t plays = kNone;
};

using NodeSettings = AnyNode<ClipNodeRow, PathRow, TweenRow, AttachRow, EventRow, UseRow, EmitRow>;

struct NodeRow {
    NodeSettings settings = CompositeNode{};
    std::uint32_t childCount = 0;
    bool muted = false;
    /// The project's id for it, which randomness hashes. 0 in a pack without effects.
    std::uint32_t id = 0;

    /// Null if it is of another kind.
    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&settings);
    }
};

struct KeyRow {
    Ticks time = 0;
    double first = 0;
    double second = 0;
    double third = 0;
    Easing easing;
    bool hasEasingY = false;
    Easing easingY;
    double bendFromX = 0;
    double bendFromY = 0;
    double bendToX = 0;
    double bendToY = 0;
};

struct CueRow {
    std::string event;
    std::int32_t plays = kNone;
    std::string socket;
    bool behind = false;
    /// The name of its file.
    std::string sound;
};

struct SlotRow {
    std::string name;
};

struct SkinRow {
    std::string name;
    std::uint32_t slot = 0;
    std::uint32_t frameCount = 0;
};

/// What a skin shows in place of one frame. Those of a skin are in the order of the frames.
struct SkinFrameRow {
    std::int32_t frame = 0;
    /// How many times as wide and as high as the frame it is.
    std::int32_t scale = 1;
};

struct CharacterRow {
    std::string name;
    std::uint32_t stateCount = 0;
    std::uint32_t bridgeCount = 0;
};

struct StateRow {
    std::string name;
    std::int32_t plays = kNone;
    std::string trigger;
    bool keepsPhase = false;
    std::uint32_t testCount = 0;
};

struct TestRow {
    std::string input;
    bool hasAbove = false;
    double above = 0;
    bool hasBelow = false;
    double below = 0;
};

/// Its states are numbered within its character, and kNone is any.
struct BridgeRow {
    std::int32_t from = kNone;
    std::int32_t to = kNone;
    std::int32_t plays = kNone;
};

struct Tables {
    std::int32_t frameRate = 60;
    std::vector<PageRow> pages;
    std::vector<FrameRow> frames;
    /// One for each frame, and then one for each of the skins' frames.
    std::vector<Region> regions;
    std::vector<SocketRow> sockets;
    std::vector<HitboxRow> hitboxes;
    std::vector<ClipRow> clips;
    std::vector<StepRow> steps;
    std::vector<StepEventRow> stepEvents;
    std::vector<AnimationRow> animations;
    std::vector<NodeRow> nodes;
    std::vector<PathPoint> waypoints;
    std::vector<KeyRow> keys;
    std::vector<CueRow> cues;
    std::vector<FacingRow> facings;
    std::vector<OtherFrameRow> otherFrames;
    std::vector<SlotRow> slotRows;
    std::vector<SkinRow> skins;
    std::vector<SkinFrameRow> skinFrames;
    std::vector<CharacterRow> characters;
    std::vector<StateRow> states;
    std::vector<TestRow> tests;
    std::vector<BridgeRow> bridges;
};

} // namespace ks::runtime
