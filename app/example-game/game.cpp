#include "game.h"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>

namespace example {
namespace {

// Layers let a plane fly, burn and blink at once, and none restarts another. Layer 0 has its clip.
constexpr int kRouteLayer = 1;
constexpr int kExplosionLayer = 2;
constexpr int kHurtLayer = 3;

constexpr float kCloudDepth = 0;
constexpr float kPlaneDepth = 1;
constexpr float kEffectDepth = 2;

/// A pass of the game's own, beside those that the runtime names.
constexpr std::uint32_t kSkyPass = 8;

constexpr float kPlayerSpeed = 150;
constexpr int kPointsForAPlane = 10;
constexpr int kPenaltyForAHit = 25;

constexpr std::array kClouds{"cloud-small", "cloud-medium", "cloud-large"};
constexpr std::array kPlayed{"sky",      "plane",    "enemy",   "bullet", "enemy-bullet",
                             "strike",   "digits",   "explode", "hurt",   "bail-out",
                             kClouds[0], kClouds[1], kClouds[2]};

/// With the names known to be good, a call can only fail for an actor that has gone. It then does
/// nothing, which suits a game, so the results below need no checking.
Pack checked(Pack pack) {
    for (const char* name : kPlayed) {
        if (ks_pack_duration(pack.get(), name) < 0) {
            throw std::runtime_error(std::string("there is no clip or animation named ") + name);
        }
    }
    return pack;
}

bool overlap(const ks_rect& a, const ks_rect& b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

} // namespace

Game::Game(Pack pack, unsigned seed) : m_pack(checked(std::move(pack))) {
    m_progress.random.seed(seed);
    ks_world_settings settings = KS_WORLD_SETTINGS_INIT;
    settings.snap_to_pixels = 1;
    m_world.reset(ks_world_create(m_pack.get(), &settings));

    ks_actor_set_passes(world(), spawn("sky", {kWidth / 2.0F, kHeight / 2.0F}, 0), kSkyPass);
    // The nearer a cloud, the larger it is and the faster it goes by.
    float speed = 0;
    for (const char* size : kClouds) {
        speed += 22;
        for (const float start : {0.0F, kWidth / 2.0F}) {
            m_progress.clouds.push_back(
                spawn(size, {start + random(0, 200), random(20, 170)}, kCloudDepth));
            ks_actor_set_velocity(world(), m_progress.clouds.back(), kScrollSpeed - speed, 0);
        }
    }

    m_progress.player = spawn("plane", {70, kHeight / 2.0F}, kPlaneDepth);
    // The explosion that removes an enemy only scorches a survivor.
    ks_actor_set_survives(world(), m_progress.player, 1);

    float x = 54;
    for (ks_actor& digit : m_progress.digits) {
        digit = spawn(nullptr, {x -= 10, 14}, 0);
        ks_actor_set_passes(world(), digit, KS_PASS_INTERFACE);
    }
    showScore();
}

void Game::setPack(Pack pack) {
    Pack next = checked(std::move(pack));
    if (const ks_result result = ks_world_set_pack(world(), next.get()); result != KS_OK) {
        throw std::runtime_error(ks_result_text(result));
    }
    m_pack = std::move(next);
}

void Game::update(const Controls& controls, ks_ticks step) {
    steerPlayer(controls);
    if (isTime(m_progress.nextWave, 2.2)) {
        launchWave();
    }
    letEnemiesFire();

    ks_world_advance(world(), step);

    answerEvents();
    clearAway();
    findHits();
    showScore();
}

SavedGame Game::save() const {
    const void* bytes = nullptr;
    std::size_t size = 0;
    ks_world_save(world(), &bytes, &size);
    return {{static_cast<const char*>(bytes), static_cast<const char*>(bytes) + size}, m_progress};
}

void Game::load(const SavedGame& saved) {
    const char* reason = nullptr;
    if (ks_world_restore(world(), saved.world.data(), saved.world.size(), &reason) != KS_OK) {
        throw std::runtime_error(reason);
    }
    m_progress = saved.progress;
}

void Game::copyTo(Moment& moment) const {
    if (!moment.world) {
        moment.world.reset(ks_world_create(m_pack.get(), nullptr));
    }
    ks_world_copy(moment.world.get(), world());
    moment.progress = m_progress;
}

void Game::goBackTo(const Moment& moment) {
    ks_world_copy(world(), moment.world.get());
    m_progress = moment.progress;
}

std::array<Camera, 3> Game::cameras() const {
    return {{{kSkyPass}, {KS_PASS_WORLD, view()}, {KS_PASS_INTERFACE}}};
}

ks_rect Game::view() const {
    // It follows from the World's time, so it is saved and rewound with the World.
    const double seconds = static_cast<double>(ks_world_time(world())) / KS_TICKS_PER_SECOND;
    const auto left = static_cast<float>(seconds * kScrollSpeed);
    return {left, 0, left + kWidth, kHeight};
}

ks_actor_state Game::stateOf(ks_actor actor) const {
    ks_actor_state state{};
    ks_actor_get_state(world(), actor, &state, sizeof state);
    return state;
}

void Game::steerPlayer(const Controls& controls) {
    // A velocity rather than new positions, so that smoke has something to take its share of.
    const ks_actor_state now = stateOf(m_progress.player);
    const ks_rect screen = view();
    const float right = std::clamp(controls.right, now.bounds.left > screen.left ? -1.0F : 0.0F,
                                   now.bounds.right < screen.right ? 1.0F : 0.0F);
    const float down = std::clamp(controls.down, now.bounds.top > screen.top ? -1.0F : 0.0F,
                                  now.bounds.bottom < screen.bottom ? 1.0F : 0.0F);
    ks_actor_set_velocity(world(), m_progress.player, kScrollSpeed + right * kPlayerSpeed,
                          down * kPlayerSpeed);

    if (controls.fire && isTime(m_progress.nextShot, 0.13)) {
        fire(m_progress.player, "bullet", 440, m_progress.playerBullets);
    }
}

void Game::launchWave() {
    const float altitude = random(60, kHeight - 60);
    for (int count = static_cast<int>(random(2, 5)); count > 0; --count) {
        // Each comes in near its wave, then wanders across and off the screen.
        const ks_point start{view().right + random(10, 26), altitude + random(-45, 45)};
        std::array<ks_point, 5> route{};
        ks_point last = start;
        for (ks_point& point : route) {
            last = point = {last.x - 125, std::clamp(last.y + random(-60, 60), -30.0F, 250.0F)};
        }
        const ks_actor plane = spawn("enemy", start, kPlaneDepth);
        // This also mirrors its gun, its hull and the place where it will catch fire.
        ks_actor_set_flip(world(), plane, 1, 0);

        ks_path_settings path = KS_PATH_SETTINGS_INIT;
        path.points = route.data();
        path.point_count = route.size();
        path.speed = random(65, 115);
        // The route adds to this, so the plane keeps to it as the camera sees it.
        ks_actor_set_velocity(world(), plane, kScrollSpeed, 0);
        path.curved = 1;
        ks_actor_follow_path(world(), plane, kRouteLayer, &path);
        m_progress.enemies.push_back({plane, ks_world_time(world()) + ks_seconds(random(0.5F, 2))});
    }
}

void Game::letEnemiesFire() {
    for (Enemy& enemy : m_progress.enemies) {
        if (!enemy.isBurning && isTime(enemy.nextShot, 2.5)) {
            fire(enemy.plane, "enemy-bullet", 190, m_progress.enemyBullets);
        }
    }
}

void Game::findHits() {
    for (Enemy& enemy : m_progress.enemies) {
        if (enemy.isBurning) {
            continue;
        }
        const bool rams = touches(m_progress.player, stateOf(enemy.plane).bounds);
        if (rams || takeHit(enemy.plane, m_progress.playerBullets)) {
            // "explode" holds an Attach node. The fireball rides this very plane, comes loose and
            // removes it, all where and when the artist chose.
            start(enemy.plane, "explode", kExplosionLayer);
            enemy.isBurning = true;
            m_progress.score += kPointsForAPlane;
        }
        if (rams) {
            hurtPlayer();
        }
    }
    if (takeHit(m_progress.player, m_progress.enemyBullets)) {
        hurtPlayer();
    }
}

void Game::hurtPlayer() {
    // The player is safe for as long as the artist makes it blink.
    if (stateOf(m_progress.player).playing[kHurtLayer] == nullptr) {
        start(m_progress.player, "explode", kExplosionLayer);
        start(m_progress.player, "hurt", kHurtLayer);
        m_progress.score = std::max(0, m_progress.score - kPenaltyForAHit);
    }
}

void Game::answerEvents() {
    std::size_t count = 0;
    const ks_event* events = ks_world_events(world(), &count);
    for (const ks_event& event : std::span(events, count)) {
        // A fireball, `actor`, has finished off its plane, `other`. The pilot gets out.
        if (event.type == KS_EVENT_REMOVE_PARENT && event.other != m_progress.player) {
            const ks_actor_state fireball = stateOf(event.actor);
            spawn("bail-out", {fireball.x, fireball.y}, kEffectDepth);
        }
    }
}

void Game::clearAway() {
    // Removing a burning plane releases its fireball, which drifts on until it has burnt out.
    const auto isGone = [this](ks_actor actor) {
        if (!overlap(stateOf(actor).bounds, view())) {
            ks_actor_remove(world(), actor);
        }
        return ks_actor_exists(world(), actor) == 0;
    };
    std::erase_if(m_progress.enemies, [&](const Enemy& enemy) { return isGone(enemy.plane); });
    std::erase_if(m_progress.playerBullets, isGone);
    std::erase_if(m_progress.enemyBullets, isGone);

    for (const ks_actor cloud : m_progress.clouds) {
        if (stateOf(cloud).bounds.right < view().left) {
            ks_actor_set_position(world(), cloud, view().right + 50, random(20, 170));
        }
    }
}

void Game::showScore() {
    int rest = m_progress.score;
    for (const ks_actor digit : m_progress.digits) {
        ks_actor_show(world(), digit, 0, "digits", rest % 10);
        rest /= 10;
    }
}

ks_actor Game::spawn(const char* name, ks_point place, float depth) {
    ks_spawn_settings settings = KS_SPAWN_SETTINGS_INIT;
    settings.play = name;
    settings.x = place.x;
    settings.y = place.y;
    settings.depth = depth;
    // Effects play once and need no looking after. All else here loops, so it stays.
    settings.remove_when_finished = 1;
    ks_actor actor = KS_NO_ACTOR;
    ks_actor_spawn(world(), &settings, &actor);
    return actor;
}

void Game::start(ks_actor actor, const char* name, int layer) const {
    ks_play_settings settings = KS_PLAY_SETTINGS_INIT;
    settings.layer = layer;
    ks_actor_start(world(), actor, name, &settings, nullptr);
}

void Game::fire(ks_actor plane, const char* clip, float speed, std::vector<ks_actor>& bullets) {
    ks_socket gun{};
    if (ks_actor_get_socket(world(), plane, "gun", &gun) != KS_OK) {
        return;
    }
    const int facesLeft = stateOf(plane).flip_x;
    bullets.push_back(spawn(clip, {gun.x, gun.y}, kEffectDepth));
    ks_actor_set_flip(world(), bullets.back(), facesLeft, 0);
    ks_actor_set_velocity(world(), bullets.back(), kScrollSpeed + (facesLeft != 0 ? -speed : speed),
                          0);
}

/// Turns the first bullet that touches the plane into a spark. False if none does.
bool Game::takeHit(ks_actor plane, std::vector<ks_actor>& bullets) {
    const auto hit = std::ranges::find_if(
        bullets, [&](ks_actor bullet) { return touches(plane, stateOf(bullet).bounds); });
    if (hit == bullets.end()) {
        return false;
    }
    const ks_actor_state bullet = stateOf(*hit);
    spawn("strike", {bullet.x, bullet.y}, kEffectDepth);
    ks_actor_remove(world(), *hit);
    bullets.erase(hit);
    return true;
}

/// Tests the hitbox that the artist drew on the frame that shows now.
bool Game::touches(ks_actor plane, const ks_rect& area) const {
    ks_hitbox hull{};
    return ks_actor_get_hitbox(world(), plane, "hull", &hull) == KS_OK &&
           overlap(hull.bounds, area);
}

/// True once the World's clock reaches `next`, which then moves on by `interval` seconds.
bool Game::isTime(ks_ticks& next, double interval) const {
    const ks_ticks now = ks_world_time(world());
    if (now < next) {
        return false;
    }
    next = now + ks_seconds(interval);
    return true;
}

float Game::random(float low, float high) {
    return std::uniform_real_distribution(low, high)(m_progress.random);
}

} // namespace example
