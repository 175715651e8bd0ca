#pragma once

#include <kinesprite/kinesprite.hpp>

#include <random>
#include <string>

namespace ks::test {

/// A game that calls the API at random. Its calls depend only on its seed and on which actors there
/// are. Compilers evaluate a call's arguments in different orders, so no call draws twice, except
/// within braces.
class Meddler {
public:
    enum class Calls {
        /// Those of release 1.0, less the cases in which that release gave a wrong result.
        OfRelease1,
        All,
    };

    Meddler(const kinesprite::Pack& pack, std::uint32_t seed, Calls calls);

    void spawn(kinesprite::World& world, const char* name = nullptr);
    /// Lets it meddle with an actor that it did not spawn.
    void adopt(ks_actor actor) { m_spawned.push_back(actor); }
    /// Makes one call, and returns its result.
    ks_result meddle(kinesprite::World& world);
    ks_ticks anyStep();

private:
    int below(std::size_t limit) { return static_cast<int>(m_random() % limit); }
    float within(int reach) { return static_cast<float>(below(16 * reach + 1) - 8 * reach) / 8; }
    ks_point anyPoint(int reach) { return {within(reach), within(reach)}; }
    const char* anyOf(const std::vector<std::string>& names);
    const char* anyName();
    kinesprite::Actor anyActor(kinesprite::World& world);

    ks_result changePose(kinesprite::Actor actor);
    ks_result changeCharacter(kinesprite::Actor actor);
    ks_result changePlaying(kinesprite::Actor actor);
    ks_result changeFamily(kinesprite::Actor actor, kinesprite::Actor other);
    ks_result start(kinesprite::Actor actor, int layer);
    ks_result followPath(kinesprite::Actor actor, int layer);

    std::mt19937 m_random;
    bool m_hasAllCalls;
    std::vector<std::string> m_clips, m_animations, m_characters, m_skins, m_slots, m_inputs,
        m_triggers;
    std::vector<ks_actor> m_spawned;
};

} // namespace ks::test
