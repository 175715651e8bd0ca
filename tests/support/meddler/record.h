#pragma once

#include <kinesprite/kinesprite.hpp>

#include <map>
#include <string>

namespace ks::test {

/// What a game has seen of a world. Handles are opaque, so actors and plays go by the order in
/// which it first saw them. Frames go by name, so that another export of the same art gives the
/// same record.
class Record {
public:
    void addEvents(const kinesprite::World& world);
    void addQuads(std::span<const ks_quad> quads);
    /// Only their places, which stay the same when the art is packed anew.
    void addCorners(std::span<const ks_quad> quads);
    /// Only what release 1.0 could tell.
    void addStates(kinesprite::World& world);
    /// What later releases tell of events and actors, and of the quads of one view.
    void addEventSources(const kinesprite::World& world);
    void addView(kinesprite::World& world, std::uint32_t passes, ks_rect bounds);
    void addPlays(kinesprite::World& world);

    /// Of every bit but the sign of a zero, which no game can see.
    std::uint64_t hash() const;
    std::uint64_t hashOfFacts() const;

    /// All but the measures, a line for each thing seen.
    std::string facts;
    /// Positions, angles and the like.
    std::vector<float> measures;
    /// The parts of each tint.
    std::vector<float> shades;

private:
    template <class... Values>
    void addFacts(const Values&... values);
    void addTint(ks_color tint);
    std::size_t numberOf(ks_actor actor);
    std::size_t numberOfPlay(ks_play play);

    std::map<ks_actor, std::size_t> m_numbers{{KS_NO_ACTOR, 0}};
    std::map<ks_play, std::size_t> m_playNumbers{{0, 0}};
};

} // namespace ks::test
