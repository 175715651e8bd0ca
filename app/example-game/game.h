#pragma once

#include "camera.h"
#include "pack_file.h"
#include "progress.h"

#include <kinesprite/kinesprite.h>

#include <array>
#include <memory>
#include <vector>

namespace example {

/// How fast the camera flies to the right, in pixels a second.
inline constexpr float kScrollSpeed = 60;

using World = std::unique_ptr<ks_world, decltype(&ks_world_destroy)>;

struct Controls {
    /// Each within -1..1.
    float right = 0;
    float down = 0;
    bool fire = false;

    bool operator==(const Controls&) const = default;
};

/// The whole game at one instant.
struct Moment {
    World world{nullptr, ks_world_destroy};
    Progress progress;
};

/// The same as bytes that refer to the art by name, so they outlast a change of pack.
struct SavedGame {
    std::vector<char> world;
    Progress progress;
};

/// The rules of the shooter. They say where planes go and when they are hit. How that looks, and
/// when a burning plane is gone, is the artist's business and comes from the pack.
class Game {
public:
    /// Throws std::runtime_error if the pack lacks something that the game plays.
    Game(Pack pack, unsigned seed);

    /// Everything carries on in the new pack. Throws as the constructor does, and keeps the old.
    void setPack(Pack pack);
    void update(const Controls& controls, ks_ticks step);

    SavedGame save() const;
    /// Throws std::runtime_error if the runtime refuses it.
    void load(const SavedGame& saved);
    /// Copying is quicker than saving, but a Moment is good only while this pack is in use.
    void copyTo(Moment& moment) const;
    void goBackTo(const Moment& moment);

    /// Back to front: the sky, which stands still, the scrolling world, and the score.
    std::array<Camera, 3> cameras() const;
    /// The part of the world that is on the screen.
    ks_rect view() const;

    ks_world* world() const { return m_world.get(); }
    ks_actor player() const { return m_progress.player; }
    const std::vector<Enemy>& enemies() const { return m_progress.enemies; }
    int score() const { return m_progress.score; }

    /// Where an actor is and what it shows. All zero once it is gone.
    ks_actor_state stateOf(ks_actor actor) const;

private:
    void steerPlayer(const Controls& controls);
    void launchWave();
    void letEnemiesFire();
    void findHits();
    void hurtPlayer();
    void answerEvents();
    void clearAway();
    void showScore();

    ks_actor spawn(const char* name, ks_point place, float depth);
    void start(ks_actor actor, const char* name, int layer) const;
    void fire(ks_actor plane, const char* clip, float speed, std::vector<ks_actor>& bullets);
    bool takeHit(ks_actor plane, std::vector<ks_actor>& bullets);
    bool touches(ks_actor plane, const ks_rect& area) const;
    bool isTime(ks_ticks& next, double interval) const;
    float random(float low, float high);

    // The World comes after its pack, so that it is destroyed first.
    Pack m_pack;
    World m_world{nullptr, ks_world_destroy};
    Progress m_progress;
};

} // namespace example
