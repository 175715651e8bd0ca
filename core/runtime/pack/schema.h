#pragma once

#include "runtime/limits.h"
#include "runtime/pack/node_columns.h"

#include <type_traits>

namespace ks::runtime {

/// Tables up to this long say for each column how it is stored. Longer ones list every value,
/// which zstd then shrinks, and so cannot ask for much memory with few bytes.
inline constexpr std::size_t kShortTableRows = 255;

enum class ColumnForm : std::uint8_t { Blank, Same, Counting, Listed };

/// What follows a value in a Counting column: one more, or the text with its last number one more.
template <class Value>
Value successorOf(Value value) {
    if constexpr (std::is_same_v<Value, std::string>) {
        std::size_t place = value.size();
        for (; place > 0 && value[place - 1] == '9'; --place) {
            value[place - 1] = '0';
        }
        if (place > 0 && value[place - 1] >= '0' && value[place - 1] <= '8') {
            ++value[place - 1];
        } else {
            value.insert(place, 1, '1');
        }
    } else if constexpr (std::is_integral_v<Value> && !std::is_same_v<Value, bool>) {
        value = static_cast<Value>(static_cast<std::uint64_t>(value) + 1);
    }
    return value;
}

/// The latest version. A pack is written as the earliest that can hold it.
inline constexpr std::uint32_t kPackVersion = versionOfKind(std::variant_size_v<NodeSettings> - 1);

/// Names every table and column in stored order, for the reader and the writer alike.
///
/// `archive.table(rows, most, columns...)` gets each column as a pointer to a member. What a later
/// version adds goes at the end, within `if (archive.reaches(version))`: new tables, and new
/// columns of earlier ones through `archive.columns(rows, columns...)`. An earlier pack leaves
/// those as zero.
template <class Archive, class AllTables, class StoredNodes>
void visitSchema(Archive& archive, AllTables& tables, StoredNodes& nodes,
                 StoredSettings& settings) {
    archive.number(tables.frameRate);
    archive.table(tables.pages, limits::kPages, &PageRow::width, &PageRow::height);
    archive.table(tables.frames, limits::kFrames, &FrameRow::name, &FrameRow::width,
                  &FrameRow::height, &FrameRow::xoffset, &FrameRow::yoffset, &FrameRow::socketCount,
                  &FrameRow::hitboxCount);
    archive.table(tables.regions, limits::kFrames + limits::kSkinFrames, &Region::page, &Region::x,
                  &Region::y, &Region::width, &Region::height, &Region::trimX, &Region::trimY);
    archive.table(tables.sockets, limits::kMarks, &SocketRow::name, &SocketRow::x, &SocketRow::y,
                  &SocketRow::angle, &SocketRow::behind);
    archive.table(tables.hitboxes, limits::kMarks, &HitboxRow::name, &HitboxRow::x, &HitboxRow::y,
                  &HitboxRow::width, &HitboxRow::height);
    archive.table(tables.clips, limits::kPlayables, &ClipRow::name, &ClipRow::stepCount,
                  &ClipRow::direction, &ClipRow::passes);
    archive.table(tables.steps, limits::kSteps, &StepRow::frame, &StepRow::duration,
                  &StepRow::xoffset, &StepRow::yoffset, &StepRow::flipX, &StepRow::flipY,
                  &StepRow::eventCount);
    archive.table(tables.stepEvents, limits::kMarks, &StepEventRow::name);
    archive.table(tables.animations, limits::kPlayables, &AnimationRow::name,
                  &AnimationRow::nodeCount);
    archive.table(nodes, limits::kNodes, &StoredNode::kind, &StoredNode::childCount,
                  &StoredNode::flags, &StoredNode::target, &StoredNode::time, &StoredNode::amount,
                  &StoredNode::option, &StoredNode::pointCount, &StoredNode::easing, &StoredNode::x,
                  &StoredNode::y, &StoredNode::releaseTime, &StoredNode::removeTime,
                  &StoredNode::releaseFrame, &StoredNode::removeFrame, &StoredNode::name,
                  &StoredNode::value);
    archive.table(tables.waypoints, limits::kAllPoints, &PathPoint::x, &PathPoint::y,
                  &PathPoint::hasHandle, &PathPoint::handleX, &PathPoint::handleY);
    archive.table(tables.keys, limits::kAllPoints, &KeyRow::time, &KeyRow::first, &KeyRow::second,
                  &KeyRow::third, &KeyRow::easing);
    if (archive.reaches(2)) {
        constexpr int mostSettings = limits::kNodes * (limits::kPieceChoices + 16);
        archive.columns(nodes, &StoredNode::id);
        archive.table(settings.reals, mostSettings, &StoredSettings::Real::value);
        archive.table(settings.wholes, mostSettings, &StoredSettings::Whole::value);
        archive.table(tables.cues, limits::kCues, &CueRow::event, &CueRow::plays, &CueRow::socket,
                      &CueRow::behind, &CueRow::sound);
        archive.columns(tables.keys, &KeyRow::hasEasingY, &KeyRow::easingY, &KeyRow::bendFromX,
                        &KeyRow::bendFromY, &KeyRow::bendToX, &KeyRow::bendToY);
        archive.columns(tables.clips, &ClipRow::facingCount, &ClipRow::mirrors);
        archive.table(tables.facings, limits::kSteps, &FacingRow::degrees);
        archive.table(tables.otherFrames, limits::kSteps, &OtherFrameRow::frame);
        archive.table(tables.slotRows, limits::kSlots, &SlotRow::name);
        archive.table(tables.skins, limits::kSkins, &SkinRow::name, &SkinRow::slot,
                      &SkinRow::frameCount);
        archive.table(tables.skinFrames, limits::kSkinFrames, &SkinFrameRow::frame,
                      &SkinFrameRow::scale);
        archive.table(tables.characters, limits::kPlayables, &CharacterRow::name,
                      &CharacterRow::stateCount, &CharacterRow::bridgeCount);
        archive.table(tables.states, limits::kMarks, &StateRow::name, &StateRow::plays,
                      &StateRow::trigger, &StateRow::keepsPhase, &StateRow::testCount);
        archive.table(tables.tests, limits::kMarks, &TestRow::input, &TestRow::hasAbove,
                      &TestRow::above, &TestRow::hasBelow, &TestRow::below);
        archive.table(tables.bridges, limits::kMarks, &BridgeRow::from, &BridgeRow::to,
                      &BridgeRow::plays);
    }
}

/// Real numbers are stored with their bytes reversed, which makes round ones short varints.
constexpr std::uint64_t reverseBytes(std::uint64_t value) {
    std::uint64_t reversed = 0;
    for (int byte = 0; byte < 8; ++byte) {
        reversed = reversed << 8U | (value & 255U);
        value >>= 8U;
    }
    return reversed;
}

} // namespace ks::runtime
