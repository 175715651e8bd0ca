#pragma once

#include "runtime/appearance.h"
#include "runtime/chance.h"
#include "runtime/play/node.h"

namespace ks::runtime {

/// All else about a piece follows from its seed, its Launch and its Emit node.
struct Piece {
    Vec start;
    /// Of the sprite or socket that it started from.
    float turns = 0;
    /// Its birth, in ticks after its Launch's time.
    std::int32_t delay = 0;
    Seed seed = 0;
};

/// What some pieces in a row took from their sprite.
struct Launch {
    /// On the world's clock.
    Ticks time = 0;
    /// The signs are the flips.
    Vec scale{1, 1};
    /// Their share of its velocity.
    Vec drift;
    /// For afterimages, as the Catalog numbers it.
    std::int32_t step = kNone;
    std::uint32_t count = 0;
    Appearance appearance;
};

/// Pieces of one Emit node, in order of birth. Some may have ended.
struct Pieces {
    /// `launch.time` is its birth, and `piece.delay` is worked out here.
    void add(const Launch& launch, Piece piece);
    /// Makes room for that many more, with little to spare.
    void makeRoom(std::size_t count);
    void dropEnded(const Node& node, Ticks now);
    /// Keeps the memory, unless it is a lot.
    void clear();

    /// As the Catalog numbers it.
    std::int32_t emitter = kNone;
    /// Of the node's Lineage. A higher one is drawn later.
    std::uint32_t rank = 0;
    Ticks lastBirth = 0;
    /// When those that had ended were last dropped.
    Ticks tidied = 0;
    std::vector<Launch> launches;
    std::vector<Piece> list;
};

/// What a piece's seed decides. Each number gives two Chances.
enum PieceDraw : std::uint8_t { AngleAndSpeed, SpinAndSize, LifeAndChoice, PlaceInArea, HeldFrame };

/// Which of the node's choices a piece plays. The node must have one.
inline std::size_t choiceOf(const Node& node, Seed seed) {
    return (seedOf(seed, LifeAndChoice) >> 16U) * node.choices.size() >> 16U;
}

/// A piece's life, in whole ticks, for a node that gives a range.
inline double lifeWithin(double least, double span, Seed seed) {
    return least + nearestWhole(span * Chances(seedOf(seed, LifeAndChoice)).first);
}

/// May be kEndless.
Ticks lifeOf(const Node& node, Seed seed);

/// The step that a piece holds of a clip, numbered within its pack. kNone for an empty clip.
inline std::int32_t heldStepOf(const Flipbook& book, Seed seed) {
    const std::uint64_t steps = static_cast<std::uint32_t>(book.turningBeat) + 1U;
    return book.cycle.empty()
               ? kNone
               : book.firstStep + static_cast<std::int32_t>(seedOf(seed, HeldFrame) * steps >> 32U);
}

} // namespace ks::runtime
