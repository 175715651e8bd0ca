#include "runtime/draw/piece_poser.h"

namespace ks::runtime {

void PiecePoser::takeLiving(const PieceArtist& artist, const Flights& flights) {
    const PieceArtist ownArtist = artist;
    Pose* poses = m_posed.poses.data();
    float* turns = m_posed.turns.data();
    std::size_t count = 0;
    for (std::size_t lane = 0, lanes = flights.count; lane < lanes; ++lane) {
        poses[count] = ownArtist.poseOf(flights, lane);
        turns[count] = flights.turns[lane];
        m_seeds[count] = flights.seed[lane];
        m_lanes[count] = static_cast<std::uint8_t>(lane);
        count += flights.isAlive(lane) ? 1 : 0;
    }
    m_posed.count = count;
}

bool PiecePoser::poseRun(const Scene& scene, const PieceArtist& artist, FlightReader& reader,
                         bool snap) {
    Flights flights;
    if (!reader.next(flights)) {
        return false;
    }
    while (m_posed.room < kLaneCount) {
        m_posed.grow();
    }
    m_sampler.begin(scene, m_posed, m_seeds.data());
    takeLiving(artist, flights);
    const std::int32_t onlyPlayable = artist.onlyPlayable();
    for (std::size_t index = 0, count = m_posed.count; index < count; ++index) {
        const std::size_t lane = m_lanes[index];
        Pose& pose = m_posed.poses[index];
        const PieceArtist::Art art = onlyPlayable != kNone
                                         ? PieceArtist::Art{onlyPlayable}
                                         : artist.artOf(m_seeds[index], flights.launch[lane]->step);
        if (art.playable != kNone) {
            m_sampler.add(art.playable, static_cast<Ticks>(flights.age[lane]), index, pose.flags,
                          0);
        } else {
            pose.step = art.step;
        }
    }
    m_sampler.finish();
    for (std::size_t index = 0; scene.catalog.hasAppearances() && index < m_posed.count; ++index) {
        const auto [facing, outfit] = flights.launch[m_lanes[index]]->appearance;
        m_posed.poses[index].step = scene.catalog.turned(m_posed.poses[index].step, facing);
        m_posed.outfits[index] = outfit;
    }
    m_posed.findDirections();
    for (Pose& pose : std::span(m_posed.poses).first(snap ? m_posed.count : 0)) {
        pose.position = {rounded(pose.position.x), rounded(pose.position.y)};
    }
    return true;
}

} // namespace ks::runtime
