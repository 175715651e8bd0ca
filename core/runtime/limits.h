#pragma once

#include "runtime/ticks.h"

/// What a project or pack may hold. docs/artists/limits.md lists these for users.
namespace ks::limits {

inline constexpr int kPictureSide = 16384;
/// The untrimmed frames of one animation, atlas or run of files, laid out in rows.
inline constexpr int kSheetHeight = 8 * kPictureSide;
/// Pixels of all the art or pages that the editor or the command line opens or imports at once.
inline constexpr std::int64_t kAllPixels = std::int64_t{1} << 30;
/// The same with the blank round each frame, which takes time but no memory.
inline constexpr std::int64_t kAllUntrimmedPixels = 8 * kAllPixels;
inline constexpr int kFrames = 100'000;
inline constexpr int kPages = 4096;
/// Steps of all clips together, each counted once for every way that its clip can face.
inline constexpr int kSteps = 1'000'000;
/// Nodes of all animations together.
inline constexpr int kNodes = 200'000;
/// Nodes of one animation once every Use is replaced by what it uses.
inline constexpr int kExpandedNodes = 20'000;
/// Levels of nodes, counted through Use.
inline constexpr int kNesting = 64;
/// Generations of attached children, below the actor that they all hang on.
inline constexpr int kGenerations = 63;
/// Waypoints of one Path, or keys of one Tween.
inline constexpr int kPoints = 4096;
/// Waypoints of all Paths together; likewise keys.
inline constexpr int kAllPoints = 100'000;
/// Sockets of all frames together; likewise hitboxes, and events on steps.
inline constexpr int kMarks = 1'000'000;
/// Clips; likewise animations, and characters.
inline constexpr int kPlayables = 100'000;
/// Actors of a World, whatever its settings ask for.
inline constexpr std::uint32_t kActors = 200'000'000;
/// Pieces that one animation can have alive at once, with those of its children and its pieces.
inline constexpr int kPieces = 1'000'000;
/// What the pieces of one Emit choose from.
inline constexpr int kPieceChoices = 64;
inline constexpr double kMostDrag = 1000;
inline constexpr int kCues = 10'000;
inline constexpr int kSkins = 10'000;
inline constexpr int kSlots = 32;
/// Frames of all skins together.
inline constexpr int kSkinFrames = 1'000'000;
/// How many times as wide and as high as its sheet a skin's picture may be.
inline constexpr int kSkinScale = 8;
/// Of one clip.
inline constexpr int kFacings = 64;
/// Of one character. The last is also the most that one state tests.
inline constexpr int kStates = 64;
inline constexpr int kBridges = 1024;
inline constexpr int kInputs = 64;
/// Packs of a World.
inline constexpr std::size_t kPacks = 1024;
/// Animations that wait on one layer of an actor.
inline constexpr int kQueue = 1024;
/// A pack's tables before compression.
inline constexpr int kTableBytes = 64 << 20;
/// Of a clip or a node that repeats.
inline constexpr int kPasses = 1'000'000;
inline constexpr int kNameBytes = 1024;
/// The size of any position, offset, angle, scale or speed.
inline constexpr double kMagnitude = 1e7;
/// The slowest speed of a Clip or Path node.
inline constexpr double kSlowestSpeed = 0.001;
/// Any one duration, wait or period.
inline constexpr Ticks kDuration = kTicksPerSecond * 60 * 60 * 24;

} // namespace ks::limits
