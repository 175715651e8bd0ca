#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/projects/effect_kit.h"
#include "resources/sample_maker/projects/projects.h"

namespace ks::samples {
namespace {

std::vector<Node> hitPreset(EffectKit& kit) {
    EmitNode sparks = kit.sparks(10);
    sparks.life = {milliseconds(180), milliseconds(300)};
    return {leaf(FlashNode{.duration = milliseconds(180)}), leaf(kit.shake(3, 250)), leaf(sparks),
            leaf(kit.impact())};
}

std::vector<Node> explosionPreset(EffectKit& kit) {
    EmitNode ring = kit.ring();
    ring.size = {1.6, 1.6};
    return {leaf(FlashNode{.duration = milliseconds(200)}),
            leaf(kit.shake(5, 450)),
            leaf(ring),
            leaf(kit.sparks(16)),
            leaf(kit.flames()),
            leaf(kit.fireball())};
}

std::vector<Node> sparksPreset(EffectKit& kit) {
    EmitNode sparks = kit.sparks(26);
    sparks.duration = milliseconds(180);
    sparks.angle = -70;
    sparks.spread = 130;
    sparks.gravity.y = kit.scaled(620);
    sparks.drag = 3;
    sparks.life = {milliseconds(320), milliseconds(450)};
    EmitNode glow = kit.fireball();
    glow.size = {0.45, 0.45};
    return {leaf(sparks), leaf(glow)};
}

std::vector<Node> pickupPreset(EffectKit& kit) {
    const Node pop =
        tween(TweenProperty::Scale, {{70, {1.25, 1.25}, kEaseOut}, {260, {1, 1}, kEaseInOut}});
    return {leaf(FlashNode{.color = 0xFFFFF3B0, .duration = milliseconds(300)}), pop,
            leaf(kit.ring()), leaf(kit.twinkles())};
}

} // namespace

void buildPresets(SampleBuilder& sample, int size, const QString& suffix) {
    EffectKit kit(sample, size, suffix);
    const Id sprite = sample.still("ball" + suffix, trainingBall(size));
    const auto add = [&](const char* name, std::vector<Node> nodes) {
        sample.animation(name, together(std::move(nodes)), sprite);
    };
    add("Hit", hitPreset(kit));
    add("Explosion", explosionPreset(kit));
    add("Sparks", sparksPreset(kit));
    add("Smoke trail", {repeated(3, leaf(kit.smoke()))});
    add("Dust", {leaf(kit.dust(-8)), leaf(kit.dust(188))});
    add("Debris", {leaf(kit.debris())});
    add("Afterimage", {repeated(4, leaf(kit.afterimages()))});
    add("Pickup", pickupPreset(kit));
}

} // namespace ks::samples
