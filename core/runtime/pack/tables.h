#pragma once

#include "runtime/easing.h"
#include "runtime/polyline.h"
#include "runtime/region.h"
#include "runtime/ticks.h"
#include "runtime/vocabulary.h"

#include <string>
#include <vector>

/// A pack's tables as they are stored; docs/pack-format.md gives each column's meaning.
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

enum class NodeKind : std::uint8_t {
    Clip,
    Path,
    Tween,
    Rotate,
    Blink,
    Invisible,
    Color,
    Pulsate,
    Stretch,
    Attach,
    Event,
    Timed,
    Delayed,
    Sequential,
    Composite,
    Repeat,
    Use,
};

enum NodeFlag : std::uint32_t {
    NodeMuted = 1U << 0U,
    NodeKeeps = 1U << 1U,
    PathCurved = 1U << 2U,
    PathClosed = 1U << 3U,
    PathFaces = 1U << 4U,
    PathByDuration = 1U << 5U,
    RotateAnticlockwise = 1U << 6U,
    ColorCycles = 1U << 7U,
    CompositeShortest = 1U << 8U,
    RepeatRestarts = 1U << 9U,
    AttachBehind = 1U << 10U,
    AttachWaits = 1U << 11U,
    AttachReleasesOrphan = 1U << 12U,
    AttachVelocityAtRelease = 1U << 13U,
};

struct NodeRow {
    NodeKind kind = NodeKind::Composite;
    std::uint32_t childCount = 0;
    std::uint32_t flags = 0;
    /// What a Clip, Use or Attach plays. Clips are numbered first, then animations.
    std::int32_t target = kNone;
    /// A duration, wait, interval or period.
    Ticks time = 0;
    /// A speed, factor or velocity share.
    double amount = 0;
    /// A Tween's property, an axis, a colour (0xAARRGGBB), inherit bits or a Repeat's count.
    std::uint32_t option = 0;
    /// A Path's waypoints or a Tween's keys.
    std::uint32_t pointCount = 0;
    Easing easing;
    double x = 0;
    double y = 0;
    /// An Attach's markers as times, or kNone; and the frames they were given as, or kNone.
    Ticks releaseTime = kNone;
    Ticks removeTime = kNone;
    std::int64_t releaseFrame = kNone;
    std::int64_t removeFrame = kNone;
    /// An Event's name or an Attach's socket.
    std::string name;
    std::string value;

    bool has(NodeFlag flag) const { return (flags & flag) != 0; }
};

struct KeyRow {
    Ticks time = 0;
    double first = 0;
    double second = 0;
    double third = 0;
    Easing easing;
};

struct Tables {
    std::int32_t frameRate = 60;
    std::vector<PageRow> pages;
    std::vector<FrameRow> frames;
    /// One for each frame.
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
};

} // namespace ks::runtime
