#pragma once

#include "runtime/pieces/pieces.h"
#include "runtime/play/lanes.h"
#include "runtime/tint.h"

/// Where pieces are at one moment, which has a closed form.
namespace ks::runtime {

/// Some pieces side by side, before what they play adds to them.
struct alignas(32) Flights {
    bool isAlive(std::size_t lane) const { return age[lane] < life[lane]; }

    std::size_t count = 0;
    LaneArray<float> x, y, velocityX, velocityY, turns, scaleX, scaleY;
    LaneArray<Tint> tint;
    LaneArray<Seed> seed;

    /// In ticks.
    LaneArray<double> age, life;
    LaneArray<const Launch*> launch;
};

/// Goes through pieces in order, a group of lanes at a time.
class FlightReader {
public:
    FlightReader(const Pieces& pieces, const Node& emitter, Ticks now)
        : m_pieces(pieces), m_emitter(emitter), m_now(now) {}

    /// False once there are no more.
    bool next(Flights& flights);

private:
    const Pieces& m_pieces;
    const Node& m_emitter;
    Ticks m_now;
    std::size_t m_piece = 0;
    std::size_t m_launch = 0;
    /// How many pieces of that launch have been read.
    std::size_t m_taken = 0;
};

/// Bounds on pieces, for as long as none is added.
struct PieceBounds {
    /// All start and stay within `wander` of the centre.
    Vec centre;
    float wander = 0;
    float scale = 0;
    /// The greatest age that any reaches, in ticks.
    double age = 0;
};

PieceBounds boundsUntil(const Pieces& pieces, const Node& emitter, Ticks until);

} // namespace ks::runtime
