#include "resources/sample_maker/projects/effect_kit.h"

#include "resources/sample_maker/art/art.h"

#include <algorithm>
#include <cmath>

namespace ks::samples {
namespace {

Range<Ticks> lifeOf(int leastMs, int mostMs) {
    return {milliseconds(leastMs), milliseconds(mostMs)};
}

} // namespace

EffectKit::EffectKit(SampleBuilder& sample, int size, QString suffix)
    : m_sample(sample), m_scale(size / 48.0), m_suffix(std::move(suffix)) {}

double EffectKit::scaled(double pixels) const {
    return std::round(pixels * m_scale);
}

EmitNode EffectKit::playing(const QString& name, Pictures (*frames)(double), int stepMs) {
    if (!m_made.contains(name)) {
        const Pictures pictures = frames(m_scale);
        const int length = stepMs * static_cast<int>(pictures.size());
        EmitNode& node = m_made[name];
        node.plays = {m_sample.flipbook("effects/" + name + m_suffix, pictures, stepMs, 1)};
        node.life = lifeOf(length, length);
    }
    return m_made[name];
}

ShakeNode EffectKit::shake(double amplitude, int durationMs) const {
    return {.amplitude = {std::max(scaled(amplitude), 1.0), std::max(scaled(amplitude * 0.7), 1.0)},
            .duration = milliseconds(durationMs),
            .period = kTicksPerSecond / 30};
}

EmitNode EffectKit::flames() {
    EmitNode node = playing("flame", flameFrames, 55);
    node.count = 20;
    node.duration = milliseconds(150);
    node.area = {scaled(10), scaled(10)};
    node.spread = 360;
    node.speed = {scaled(50), scaled(240)};
    node.size = {0.85, 1.4};
    node.gravity = {0, scaled(-130)};
    node.drag = 7;
    node.velocityShare = 0.8;
    return node;
}

EmitNode EffectKit::fireball() {
    EmitNode node = playing("fireball", fireballFrames, 50);
    node.size = {1.5, 1.5};
    node.drag = 7;
    node.velocityShare = 0.8;
    node.blend = BlendMode::Add;
    return node;
}

EmitNode EffectKit::ring() {
    EmitNode node = playing("ring", ringFrames, 40);
    node.tint = 0xFFFFD98A;
    return node;
}

EmitNode EffectKit::impact() {
    EmitNode node = playing("impact", impactFrames, 45);
    node.size = {1.7, 1.7};
    node.velocityShare = 1;
    return node;
}

EmitNode EffectKit::sparks(int count) {
    EmitNode node = playing("spark", streakFrames, 75);
    node.count = count;
    node.spread = 360;
    node.speed = {scaled(170), scaled(400)};
    node.size = {0.9, 1.3};
    node.gravity = {0, scaled(260)};
    node.drag = 4;
    node.velocityShare = 0.5;
    node.life = lifeOf(260, 450);
    node.facesDirection = true;
    return node;
}

EmitNode EffectKit::debris() {
    EmitNode node = playing("debris", shardFrames, 100);
    node.count = 11;
    node.area = {scaled(16), scaled(12)};
    node.angle = -90;
    node.spread = 150;
    node.speed = {scaled(80), scaled(200)};
    node.spin = {-720, 720};
    node.size = {0.7, 1.2};
    node.gravity = {0, scaled(460)};
    node.drag = 0.8;
    node.velocityShare = 0.6;
    node.life = lifeOf(800, 1150);
    node.shows = PieceArt::RandomFrame;
    node.fades = true;
    return node;
}

EmitNode EffectKit::smoke() {
    EmitNode node = playing("puff", puffFrames, 90);
    node.count = 14;
    node.duration = milliseconds(500);
    node.behind = true;
    node.offset = {scaled(-16), 0};
    node.area = {scaled(4), scaled(6)};
    node.angle = 190;
    node.spread = 40;
    node.speed = {scaled(50), scaled(85)};
    node.size = {0.9, 1.35};
    node.growth = 1.7;
    node.gravity = {0, scaled(-36)};
    node.drag = 1;
    node.fades = true;
    node.tint = 0xFFA39DB0;
    return node;
}

EmitNode EffectKit::dust(double angle) {
    EmitNode node = playing("puff", puffFrames, 90);
    node.count = 6;
    node.duration = milliseconds(80);
    node.offset = {0, scaled(22)};
    node.area = {scaled(14), 0};
    node.angle = angle;
    node.spread = 16;
    node.speed = {scaled(50), scaled(230)};
    node.size = {0.7, 1.25};
    node.gravity = {0, scaled(-40)};
    node.drag = 5.5;
    node.life = lifeOf(600, 900);
    node.fades = true;
    node.tint = 0xFFEBD5AE;
    return node;
}

EmitNode EffectKit::twinkles() {
    EmitNode node = playing("twinkle", twinkleFrames, 70);
    node.count = 14;
    node.duration = milliseconds(250);
    node.area = {scaled(30), scaled(30)};
    node.spread = 360;
    node.speed = {scaled(80), scaled(170)};
    node.gravity = {0, scaled(-190)};
    node.drag = 4.5;
    return node;
}

EmitNode EffectKit::afterimages() const {
    EmitNode node;
    node.count = 3;
    node.duration = milliseconds(250);
    node.behind = true;
    // They drift back, so that they also show on a sprite that only the game will move.
    node.angle = 180;
    node.speed = {scaled(120), scaled(120)};
    node.life = lifeOf(330, 330);
    node.shows = PieceArt::Afterimage;
    node.fades = true;
    node.tint = 0x9970B8FF;
    return node;
}

} // namespace ks::samples
