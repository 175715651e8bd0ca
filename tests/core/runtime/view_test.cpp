#include "tests/core/runtime/game_test.h"
#include "tests/support/common/random_project.h"

namespace ks::test {
namespace {

class Views : public GameTest {
protected:
    std::vector<kinesprite::Actor> seen(std::uint32_t passes,
                                        std::optional<ks_rect> bounds = std::nullopt) {
        std::vector<kinesprite::Actor> actors;
        for (const ks_quad_source& source : world().drawView(passes, bounds).sources) {
            actors.push_back(world().actor(source.actor));
        }
        return actors;
    }

    Id idle = addFlipbook(project, "idle", 2);
};

TEST_F(Views, SayWhoseEachQuadIsAndAtWhatDepth) {
    const auto near = spawn("idle");
    const auto far = spawn("idle");
    const auto hat = spawn("idle");
    near.setDepth(5);
    far.setDepth(-2.5F);
    hat.attachTo(far);
    EXPECT_THAT(seen(KS_PASS_WORLD), ElementsAre(far, hat, near));
    const kinesprite::View view = world().drawView();
    EXPECT_EQ(view.sources[1].depth, -2.5F);
    EXPECT_EQ(view.sources[2].depth, 5);
    ASSERT_EQ(view.batches.size(), 1U);
    EXPECT_EQ(view.batches[0].pack, world().pack().get());
    EXPECT_EQ(view.batches[0].quad_count, 3U);
}

TEST_F(Views, DrawEachActorInItsOwnPassesOrElseInItsParents) {
    const auto hero = spawn("idle");
    const auto label = spawn("idle");
    const auto glint = spawn("idle");
    hero.setPasses(KS_PASS_WORLD | KS_PASS_REFLECTION);
    label.setPasses(KS_PASS_INTERFACE);
    label.attachTo(hero);
    glint.attachTo(label);
    EXPECT_THAT(seen(KS_PASS_WORLD), ElementsAre(hero));
    EXPECT_THAT(seen(KS_PASS_REFLECTION), ElementsAre(hero));
    EXPECT_THAT(seen(KS_PASS_INTERFACE), ElementsAre(label, glint));
    EXPECT_EQ(world().draw().quads.size(), 3U);
    glint.release();
    label.remove();
    EXPECT_THAT(seen(KS_PASS_INTERFACE), ElementsAre(glint));
    glint.attachTo(spawn(nullptr));
    EXPECT_THAT(seen(KS_PASS_WORLD), ElementsAre(hero, glint));
}

TEST_F(Views, FindWhatDriftsIntoThemUnseen) {
    const auto walker = spawn(animate(node(RepeatNode{}, {node(line(10, 0, 500))})));
    const auto flier = spawn("idle");
    flier.setVelocity(500, 0);
    for (int frame = 1; frame <= 300; ++frame) {
        advance(ms(20));
        ASSERT_EQ(seen(KS_PASS_WORLD, ks_rect{2000, -1, 2100, 1}).size(),
                  frame >= 200 && frame <= 210 ? 2U : 0U)
            << frame;
    }
    EXPECT_THAT(*walker.state(), IsAt(3000, 0));
}

TEST_F(Views, RefuseBoundsThatAreInsideOut) {
    ks_view view{};
    for (const ks_rect bounds : {ks_rect{1, 0, 0, 1}, ks_rect{0, NAN, 1, 1}}) {
        const ks_view_settings camera{sizeof camera, KS_PASS_WORLD, &bounds};
        EXPECT_EQ(ks_world_draw_view(world().get(), &camera, &view), KS_ERROR_ARGUMENT);
    }
}

TEST_F(Views, KeepActorsInOrderOfDepthAndThenOfAge) {
    Random random(1);
    std::vector<std::pair<float, kinesprite::Actor>> byAge;
    for (int round = 0; round < 40; ++round) {
        const auto anyDepth = [&] {
            return static_cast<float>(round % 2 == 0 ? random.real(-900, 900)
                                                     : random.pick(std::array{-0.0, 0.0, 1.0}));
        };
        const auto carrier = spawn(nullptr);
        for (int count = 0; count < 5 * round; ++count) {
            byAge.emplace_back(0.F, spawn("idle"));
        }
        for (auto& [depth, actor] : byAge) {
            if (random.oneIn(10)) {
                actor.attachTo(carrier);
                actor.release();
            }
            actor.setDepth(depth = anyDepth());
        }
        carrier.remove();
        std::erase_if(byAge, [&](const auto& entry) {
            return random.oneIn(8) && entry.second.remove() == KS_OK;
        });
        const std::multimap<float, kinesprite::Actor> sorted(byAge.begin(), byAge.end());
        std::vector<kinesprite::Actor> expected;
        for (const auto& [depth, actor] : sorted) {
            expected.push_back(actor);
        }
        ASSERT_EQ(seen(KS_PASS_WORLD), expected);
        ASSERT_TRUE(
            std::ranges::equal(world().actors(), expected, {}, {}, &kinesprite::Actor::handle));
    }
}

TEST_F(Views, SortALargeCrowdOverAnyRangeOfDepths) {
    Random random(2);
    std::vector<kinesprite::Actor> byAge(20'000);
    std::ranges::generate(byAge, [this] { return spawn("idle"); });
    for (const auto& [least, most] : {std::pair(40.0, 2200.0), std::pair(1023.9, 1024.1),
                                      std::pair(-1e6, -1e-3), std::pair(-1e6, 1e6)}) {
        std::multimap<float, ks_actor> expected;
        for (const kinesprite::Actor& actor : byAge) {
            const auto depth = static_cast<float>(random.real(least, most));
            ASSERT_EQ(actor.setDepth(depth), KS_OK);
            expected.emplace(depth, actor.handle());
        }
        EXPECT_TRUE(std::ranges::equal(expected, world().drawView().sources,
                                       [](const auto& entry, const ks_quad_source& source) {
                                           return entry.first == source.depth &&
                                                  entry.second == source.actor;
                                       }))
            << least << " to " << most;
    }
}

TEST_F(Views, TellWhetherTurnedHitboxesOverlap) {
    frameOf(idle, 0).hitboxes = {{"blade", QRect(8, 7, 20, 2)}};
    const auto blade = [this](float x, float y, float degrees, bool flipped = false) {
        const auto actor = spawn("idle", x, y);
        actor.setRotation(degrees);
        actor.setFlip(flipped);
        return actor.hitbox("blade").value();
    };
    EXPECT_TRUE(kinesprite::overlap(blade(0, 0, 45), blade(14, 0, 135)));
    EXPECT_FALSE(kinesprite::overlap(blade(0, 0, 45), blade(4, 0, 45))) << "only their bounds do";
    EXPECT_TRUE(kinesprite::overlap(blade(0, 0, 0), blade(39, 0, 0, true)));
    EXPECT_FALSE(kinesprite::overlap(blade(0, 0, 0), blade(40, 0, 0, true))) << "they only touch";
}

} // namespace
} // namespace ks::test
