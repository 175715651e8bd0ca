#include "runtime/pack/table_reader.h"

#include "runtime/limits.h"
#include "runtime/pack/column_reader.h"

#include <algorithm>

namespace ks::runtime {
namespace {

constexpr const char* kTablesDisagree = "the pack's tables do not agree with each other";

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

template <class Kind>
std::uint64_t totalPoints(const Tables& tables, std::uint32_t Kind::* count) {
    std::uint64_t sum = 0;
    for (const NodeRow& node : tables.nodes) {
        sum += node.as<Kind>() != nullptr ? node.as<Kind>()->*count : 0;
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
           totalPoints(tables, &PathRow::waypointCount) == tables.waypoints.size() &&
           totalPoints(tables, &TweenRow::keyCount) == tables.keys.size();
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
    return clip.direction <= Direction::PingPongReverse && within(clip.passes, 0, limits::kPasses);
}

bool isValidStep(const Tables& tables, const StepRow& step) {
    return isIndexOrNone(step.frame, tables.frames.size()) &&
           within(step.duration, 1, limits::kDuration) && isCoordinate(step.xoffset) &&
           isCoordinate(step.yoffset);
}

bool keysAreInOrder(const Tables& tables) {
    std::size_t next = 0;
    for (const NodeRow& node : tables.nodes) {
        const auto* tween = node.as<TweenRow>();
        Ticks previous = 0;
        for (std::uint32_t key = 0; tween != nullptr && key < tween->keyCount; ++key) {
            const Ticks time = tables.keys[next++].time;
            if (!within(time, previous, limits::kDuration)) {
                return false;
            }
            previous = time;
        }
    }
    return true;
}

Refusal validate(const Tables& tables) {
    if (!countsAgree(tables) || tables.frameRate < 1) {
        return {kTablesDisagree};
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
    if (!std::ranges::all_of(tables.cues, [&](const CueRow& cue) {
            return isIndexOrNone(cue.plays, tables.clips.size() + tables.animations.size());
        })) {
        return {"a cue plays something that the pack does not hold"};
    }
    return {keysAreInOrder(tables) ? nullptr : "a Tween's keys are out of order"};
}

} // namespace

Refusal readTables(const Sections& sections, Tables& tables) {
    ColumnReader reader(sections.tables, sections.version);
    std::vector<StoredNode> nodes;
    StoredSettings settings;
    visitSchema(reader, tables, nodes, settings);
    if (const Refusal refusal = reader.finish()) {
        return refusal;
    }
    tables.nodes.reserve(nodes.size());
    for (StoredNode& stored : nodes) {
        std::optional<NodeRow> row =
            loadNode(std::move(stored), settings, tables, sections.version);
        if (!row) {
            return {"a node has a setting that is out of range"};
        }
        tables.nodes.push_back(std::move(*row));
    }
    return settings.areAllTaken() ? validate(tables) : Refusal{kTablesDisagree};
}

} // namespace ks::runtime
