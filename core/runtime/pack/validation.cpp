#include "runtime/pack/validation.h"

#include "runtime/limits.h"

#include <algorithm>

namespace ks::runtime {
namespace {

bool within(std::int64_t value, std::int64_t least, std::int64_t most) {
    return value >= least && value <= most;
}

bool isCoordinate(std::int32_t value) {
    return value >= -limits::kMagnitude && value <= limits::kMagnitude;
}

bool isIndexOrNone(std::int32_t index, std::size_t count) {
    return within(index, kNone, static_cast<std::int64_t>(count) - 1);
}

template <class Row>
std::uint64_t total(const std::vector<Row>& rows, std::uint32_t Row::* count) {
    std::uint64_t sum = 0;
    for (const Row& row : rows) {
        sum += row.*count;
    }
    return sum;
}

std::uint64_t totalPoints(const Tables& tables, NodeKind kind) {
    std::uint64_t sum = 0;
    for (const NodeRow& node : tables.nodes) {
        sum += node.kind == kind ? node.pointCount : 0;
    }
    return sum;
}

bool countsAgree(const Tables& tables) {
    return tables.regions.size() == tables.frames.size() &&
           total(tables.frames, &FrameRow::socketCount) == tables.sockets.size() &&
           total(tables.frames, &FrameRow::hitboxCount) == tables.hitboxes.size() &&
           total(tables.clips, &ClipRow::stepCount) == tables.steps.size() &&
           total(tables.steps, &StepRow::eventCount) == tables.stepEvents.size() &&
           total(tables.animations, &AnimationRow::nodeCount) == tables.nodes.size() &&
           totalPoints(tables, NodeKind::Path) == tables.waypoints.size() &&
           totalPoints(tables, NodeKind::Tween) == tables.keys.size();
}

bool isValidPage(const PageRow& page) {
    return within(page.width, 1, limits::kPictureSide) &&
           within(page.height, 1, limits::kPictureSide);
}

bool isValidFrame(const Tables& tables, const FrameRow& frame, const Region& region) {
    if (!within(frame.width, 0, limits::kPictureSide) ||
        !within(frame.height, 0, limits::kPictureSide) || !isCoordinate(frame.xoffset) ||
        !isCoordinate(frame.yoffset) || !within(region.width, 0, frame.width) ||
        !within(region.height, 0, frame.height) ||
        !within(region.trimX, 0, frame.width - region.width) ||
        !within(region.trimY, 0, frame.height - region.height)) {
        return false;
    }
    if (region.width == 0 || region.height == 0) {
        return region.width == region.height && region.page == 0 && region.x == 0 && region.y == 0;
    }
    if (region.page == kNone || !isIndexOrNone(region.page, tables.pages.size())) {
        return false;
    }
    const PageRow& page = tables.pages[static_cast<std::size_t>(region.page)];
    return within(region.x, 0, page.width - region.width) &&
           within(region.y, 0, page.height - region.height);
}

bool isValidHitbox(const HitboxRow& box) {
    return isCoordinate(box.x) && isCoordinate(box.y) && isCoordinate(box.width) &&
           isCoordinate(box.height);
}

bool isValidClip(const ClipRow& clip) {
    return clip.direction <= Direction::PingPongReverse &&
           within(clip.passes, 0, limits::kRepeatCount);
}

bool isValidStep(const Tables& tables, const StepRow& step) {
    return isIndexOrNone(step.frame, tables.frames.size()) &&
           within(step.duration, 1, limits::kDuration) && isCoordinate(step.xoffset) &&
           isCoordinate(step.yoffset);
}

bool hasValidSettings(const Tables& tables, const NodeRow& node) {
    const std::size_t playables = tables.clips.size() + tables.animations.size();
    switch (node.kind) {
    case NodeKind::Clip:
        return isIndexOrNone(node.target, tables.clips.size()) &&
               node.amount >= limits::kSlowestSpeed;
    case NodeKind::Tween:
        return node.option <= static_cast<std::uint32_t>(TweenProperty::Opacity);
    case NodeKind::Rotate:
    case NodeKind::Blink:
    case NodeKind::Color:
    case NodeKind::Pulsate:
        return node.time > 0;
    case NodeKind::Stretch:
        return node.time > 0 && node.option <= static_cast<std::uint32_t>(Axis::Y);
    case NodeKind::Attach:
        return isIndexOrNone(node.target, playables) && node.option <= InheritAll &&
               within(node.releaseTime, kNone, kLongestTime) &&
               within(node.removeTime, kNone, kLongestTime) &&
               within(node.releaseFrame, kNone, kLongestTime) &&
               within(node.removeFrame, kNone, kLongestTime);
    case NodeKind::Repeat:
        return node.option <= limits::kRepeatCount;
    case NodeKind::Use:
        return isIndexOrNone(node.target, playables);
    default:
        return true;
    }
}

bool isValidNode(const Tables& tables, const NodeRow& node) {
    const bool holdsOne = node.kind == NodeKind::Timed || node.kind == NodeKind::Delayed ||
                          node.kind == NodeKind::Repeat;
    const bool holdsMany = node.kind == NodeKind::Sequential || node.kind == NodeKind::Composite;
    return node.kind <= NodeKind::Use && (holdsMany || node.childCount <= (holdsOne ? 1U : 0U)) &&
           node.pointCount <= limits::kPoints &&
           within(node.time, 0, node.kind == NodeKind::Path ? kLongestTime : limits::kDuration) &&
           hasValidSettings(tables, node);
}

bool keysAreInOrder(const Tables& tables) {
    std::size_t next = 0;
    for (const NodeRow& node : tables.nodes) {
        Ticks previous = 0;
        for (std::uint32_t key = 0; node.kind == NodeKind::Tween && key < node.pointCount; ++key) {
            const Ticks time = tables.keys[next++].time;
            if (!within(time, previous, limits::kDuration)) {
                return false;
            }
            previous = time;
        }
    }
    return true;
}

} // namespace

Refusal validate(const Tables& tables) {
    if (!countsAgree(tables) || tables.frameRate < 1) {
        return {"the pack's tables do not agree with each other"};
    }
    if (!std::ranges::all_of(tables.pages, isValidPage)) {
        return {"a page is empty or larger than the limit"};
    }
    for (std::size_t frame = 0; frame < tables.frames.size(); ++frame) {
        if (!isValidFrame(tables, tables.frames[frame], tables.regions[frame])) {
            return {"a frame is too large or lies outside its page"};
        }
    }
    if (!std::ranges::all_of(tables.hitboxes, isValidHitbox)) {
        return {"a hitbox is out of range"};
    }
    if (!std::ranges::all_of(tables.clips, isValidClip) ||
        !std::ranges::all_of(tables.steps,
                             [&](const StepRow& step) { return isValidStep(tables, step); })) {
        return {"a clip has a frame, duration or direction that is out of range"};
    }
    if (!std::ranges::all_of(tables.nodes,
                             [&](const NodeRow& node) { return isValidNode(tables, node); })) {
        return {"a node has a setting that is out of range"};
    }
    return {keysAreInOrder(tables) ? nullptr : "a Tween's keys are out of order"};
}

} // namespace ks::runtime
