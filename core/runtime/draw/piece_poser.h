#pragma once

#include "runtime/draw/lane_sampler.h"
#include "runtime/world/piece_pose.h"

namespace ks::runtime {

/// Poses the pieces of a swarm, as the Poser does actors.
class PiecePoser {
public:
    /// Poses the living ones among the reader's next pieces. False once there are no more.
    bool poseRun(const Scene& scene, const PieceArtist& artist, FlightReader& reader, bool snap);
    const PosedRun& posedRun() const { return m_posed; }

private:
    void takeLiving(const PieceArtist& artist, const Flights& flights);

    LaneSampler m_sampler;
    PosedRun m_posed;
    /// For each pose.
    LaneArray<Seed> m_seeds{};
    LaneArray<std::uint8_t> m_lanes{};
};

} // namespace ks::runtime
