#pragma once

#include "runtime/pieces/flight.h"
#include "runtime/world/pose.h"

/// What a piece shows, and the pose of one that has no actor.
namespace ks::runtime {

/// What the pieces of one Emit node show.
class PieceArtist {
public:
    /// Each is kNone unless a piece plays something, or holds a step.
    struct Art {
        std::int32_t playable = kNone;
        std::int32_t step = kNone;
    };

    PieceArtist(const Catalog& catalog, std::int32_t emitter)
        : m_node(catalog.node(emitter)), m_row(m_node.settings<EmitRow>()),
          m_base(catalog.shelfOf(emitter).base),
          m_firstPlayable(catalog.shelfOf(emitter).firstPlayable),
          m_flags(withBlend(Alive, m_row.blend)) {}

    const Node& node() const { return m_node; }

    /// What all of them play, or kNone if that depends on the piece.
    std::int32_t onlyPlayable() const {
        return m_row.plays.size() == 1 && !holdsStill(m_row, *m_node.choices[0])
                   ? m_firstPlayable + m_row.plays[0]
                   : kNone;
    }

    /// `afterimage` is the step of its Launch.
    Art artOf(Seed seed, std::int32_t afterimage) const {
        if (m_row.shows == PieceArt::Afterimage || m_node.choices.empty()) {
            return {.step = afterimage};
        }
        const std::size_t choice = choiceOf(m_node, seed);
        if (!holdsStill(m_row, *m_node.choices[choice])) {
            return {.playable = m_firstPlayable + m_row.plays[choice]};
        }
        const std::int32_t step = heldStepOf(*m_node.choices[choice]->flipbook, seed);
        return {.step = step != kNone ? m_base + step : kNone};
    }

    /// Before what it plays adds to it.
    Pose poseOf(const Flights& flights, std::size_t lane) const {
        const Vec scale{flights.scaleX[lane], flights.scaleY[lane]};
        const std::uint32_t flips = (std::bit_cast<std::uint32_t>(scale.x) >> 31U) * FlippedX |
                                    (std::bit_cast<std::uint32_t>(scale.y) >> 31U) * FlippedY;
        return {{flights.x[lane], flights.y[lane]},
                scale,
                flights.tint[lane],
                m_flags | flips,
                kNone,
                kNoSeat};
    }

private:
    const Node& m_node;
    const EmitRow& m_row;
    std::int32_t m_base;
    std::int32_t m_firstPlayable;
    std::uint32_t m_flags;
};

/// Of what a piece plays, as that of an actor's first play.
inline Seed seedOfPiecesPlay(Seed piece) {
    return seedOf(piece, 0);
}

} // namespace ks::runtime
