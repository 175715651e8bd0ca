#pragma once

#include <kinesprite/kinesprite.hpp>

#include <array>

/// What a top-down game asks of the runtime. A unit is a body with a gun on its socket "hand". On
/// every tick the game moves each unit and sorts it by y. About once a second a unit changes
/// between "idle" and "run", every few seconds it turns round, and every five it plays "hurt" on
/// layer 1.
namespace ks::test {

/// What the artist made, which the loop written by hand must know too. Times are in ticks of 1/60
/// s.
struct CrowdArt {
    static constexpr ks_ticks kTick = KS_TICKS_PER_SECOND / 60;
    static constexpr int kIdleFrames = 4;
    static constexpr int kIdleStep = 10;
    static constexpr int kRunFrames = 6;
    static constexpr int kRunStep = 6;
    /// A footstep sounds on the second of each so many steps of the run.
    static constexpr int kStride = 3;
    static constexpr int kBodyFrames = kIdleFrames + kRunFrames;
    /// Hurt knocks the body back and turns it red, most of all half-way through.
    static constexpr int kHurtTicks = 20;
    static constexpr float kKnockBack = 5;
    /// Half the size of the art, which is centred.
    static constexpr ks_point kBody{15, 23};
    static constexpr ks_point kGun{11, 5};

    /// From the body's position.
    static constexpr ks_point handOn(int frame) {
        return {6.F + static_cast<float>(frame % 4), static_cast<float>(frame % 3)};
    }
    static constexpr double handAngleOn(int frame) { return 7.0 * frame - 20; }

    /// As a cast, the body also has four facings, skins for four more slots, and the character
    /// "unit".
    static kinesprite::Pack pack(bool isCast = false);
    static constexpr std::array kSkins{"cape", "legs", "shirt", "hat"};
};

/// What the game's own logic has decided for one tick. Neither side is timed for it.
class CrowdOrders {
public:
    struct Unit {
        ks_point place{};
        bool facesLeft = false;
        bool runs = false;
    };

    explicit CrowdOrders(std::uint32_t count) : units(count) {}
    void next();

    /// Counts from 0.
    int tick = -1;
    std::vector<Unit> units;
    /// The units that turn round, change their clip or are hurt on this tick.
    std::vector<std::uint32_t> turning, changing, hurt;
    /// Lists every unit as changing, for a game that states what each does on every tick.
    bool repeatsItself = false;
};

struct CrowdFrame {
    std::span<const ks_quad> quads;
    std::size_t footsteps = 0;
};

/// Carries the orders out through the C API.
class Crowd {
public:
    enum class Driving : std::uint8_t {
        /// By starting clips, and by flipping.
        Plays,
        /// By a character's input, and by facing.
        Character,
    };

    explicit Crowd(std::uint32_t units, Driving driving = Driving::Plays);

    /// All of a tick but its draw. Returns the footsteps.
    std::size_t update(const CrowdOrders& orders);
    CrowdFrame tick(const CrowdOrders& orders) {
        const std::size_t footsteps = update(orders);
        return {m_world.draw().quads, footsteps};
    }
    void spawnAll(bool withGuns = true);
    /// For a crowd of characters.
    void dressAll();
    kinesprite::World& world() { return m_world; }

private:
    void drivePlays(const CrowdOrders& orders);
    void driveCharacters(const CrowdOrders& orders);

    kinesprite::World m_world;
    Driving m_driving;
    std::vector<ks_actor> m_bodies;
};

} // namespace ks::test
