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
    return tables.regions.size() == tables.frames.size() + tables.skinFrames.size() &&
           total(tables.clips, &ClipRow::facingCount) == tables.facings.size() &&
           total(tables.skins, &SkinRow::frameCount) == tables.skinFrames.size() &&
           total(tables.characters, &CharacterRow::stateCount) == tables.states.size() &&
           total(tables.characters, &CharacterRow::bridgeCount) == tables.bridges.size() &&
           total(tables.states, &StateRow::testCount) == tables.tests.size() &&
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
    return clip.direction <= Direction::PingPongReverse &&
           within(clip.passes, 0, limits::kPasses) && clip.facingCount <= limits::kFacings;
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

bool facingsAreValid(const Tables& tables) {
    std::uint64_t otherFrames = 0;
    std::uint64_t facedSteps = 0;
    for (const ClipRow& clip : tables.clips) {
        otherFrames += std::uint64_t{clip.stepCount} * (clip.frameCount() - 1);
        facedSteps += std::uint64_t{clip.stepCount} * clip.wayCount();
    }
    return otherFrames == tables.otherFrames.size() && facedSteps <= limits::kSteps &&
           std::ranges::all_of(tables.otherFrames, [&](OtherFrameRow row) {
               return isIndexOrNone(row.frame, tables.frames.size());
           });
}

bool skinsAreValid(const Tables& tables) {
    std::size_t next = 0;
    for (const SkinRow& skin : tables.skins) {
        std::int32_t previous = kNone;
        for (const std::size_t end = next + skin.frameCount; next < end; ++next) {
            const auto [frame, scale] = tables.skinFrames[next];
            if (frame <= previous || !isIndexOrNone(frame, tables.frames.size()) ||
                !within(scale, 1, limits::kSkinScale)) {
                return false;
            }
            const FrameRow& own = tables.frames[static_cast<std::size_t>(frame)];
            if (!isValidFrame(tables, {.width = own.width * scale, .height = own.height * scale},
                              tables.regions[tables.frames.size() + next])) {
                return false;
            }
            previous = frame;
        }
        if (skin.slot >= tables.slotRows.size()) {
            return false;
        }
    }
    return true;
}

bool charactersAreValid(const Tables& tables) {
    const std::size_t playables = tables.clips.size() + tables.animations.size();
    auto bridge = tables.bridges.begin();
    for (const CharacterRow& character : tables.characters) {
        if (character.stateCount > limits::kStates || character.bridgeCount > limits::kBridges) {
            return false;
        }
        for (const auto end = bridge + character.bridgeCount; bridge != end; ++bridge) {
            if (!isIndexOrNone(bridge->from, character.stateCount) ||
                !isIndexOrNone(bridge->to, character.stateCount) ||
                !isIndexOrNone(bridge->plays, playables)) {
                return false;
            }
        }
    }
    return std::ranges::all_of(tables.states, [&](const StateRow& state) {
        return isIndexOrNone(state.plays, playables) && state.testCount <= limits::kInputs;
    });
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
    if (!facingsAreValid(tables)) {
        return {"a clip's facings have frames that are out of range, or too many"};
    }
    if (!skinsAreValid(tables)) {
        return {"a skin has a slot or a frame that is out of range"};
    }
    if (!charactersAreValid(tables)) {
        return {"a character has a state or a bridge that is out of range"};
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
