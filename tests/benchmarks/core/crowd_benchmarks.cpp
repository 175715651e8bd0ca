#include "tests/benchmarks/core/in_turns.h"
#include "tests/support/worlds/crowd_by_hand.h"

namespace ks::test {
namespace {

std::uint32_t unitsOf(const benchmark::State& state) {
    return static_cast<std::uint32_t>(state.range(0));
}

void tickCrowd(benchmark::State& state) {
    CrowdOrders orders(unitsOf(state));
    CrowdByHand byHand(unitsOf(state));
    Crowd crowd(unitsOf(state));
    crowd.spawnAll();
    timeInTurns(state, [&] { orders.next(); },
                {{{"by_hand_ns", [&] { benchmark::DoNotOptimize(byHand.tick(orders)); }},
                  {"runtime_ns", [&] { crowd.tick(orders); }}}});
}

/// Two crowds, because a draw would otherwise find its actors in the cache after the other's.
void drawCrowdInView(benchmark::State& state) {
    CrowdOrders orders(unitsOf(state));
    std::array crowds{Crowd(unitsOf(state)), Crowd(unitsOf(state))};
    crowds[0].spawnAll();
    crowds[1].spawnAll();
    std::size_t shown = 0;
    timeInTurns(state,
                [&] {
                    orders.next();
                    crowds[1].update(orders);
                    crowds[0].update(orders);
                },
                {{{"in_view_ns",
                   [&] {
                       const float left = 1000 + 2.F * static_cast<float>(orders.tick);
                       const ks_rect camera{left, 2000, left + 480, 2270};
                       shown = crowds[0].world().drawView(KS_PASS_WORLD, camera).quads.size();
                   }},
                  {"all_ns", [&] { crowds[1].world().draw(); }}}});
    state.counters["share_in_view"] = static_cast<double>(shown) / (2.0 * unitsOf(state));
}

enum class Feature {
    None,
    Socket,
    SecondLayer,
    Velocity,
    OwnSpeed,
    Origin,
    PartialInheritance,
    ChangingDepth
};

/// Running bodies that the game places on every tick, each with a gun. All have the one feature.
class PlainCrowd {
public:
    PlainCrowd(std::uint32_t units, Feature feature)
        : m_world(CrowdArt::pack()), m_feature(feature) {
        ks_attach_settings hold = KS_ATTACH_SETTINGS_INIT;
        hold.socket = feature == Feature::Socket ? "hand" : nullptr;
        hold.inherit = feature == Feature::PartialInheritance ? KS_INHERIT_FLIP : KS_INHERIT_ALL;
        for (std::uint32_t unit = 0; unit < units; ++unit) {
            const kinesprite::Actor body = m_bodies.emplace_back(m_world.spawn());
            body.start("run", {sizeof(ks_play_settings), 0, unit % 36 * CrowdArt::kTick});
            m_world.spawn("gun").attachTo(body, hold);
            if (feature == Feature::SecondLayer) {
                body.start("gun", {sizeof(ks_play_settings), 1});
            }
            body.setVelocity(feature == Feature::Velocity ? 30 : 0, 0);
            body.setSpeed(feature == Feature::OwnSpeed ? 1.1F : 1);
            body.setOrigin(0, feature == Feature::Origin ? 8 : 0);
        }
    }

    void tick(const CrowdOrders& orders) {
        for (std::size_t unit = 0; unit < m_bodies.size(); ++unit) {
            const ks_point place = orders.units[unit].place;
            if (m_feature != Feature::Velocity) {
                m_bodies[unit].setPosition(place.x, place.y);
            }
            if (m_feature == Feature::ChangingDepth) {
                m_bodies[unit].setDepth(place.y);
            }
        }
        m_world.advance(CrowdArt::kTick);
        m_world.draw();
    }

private:
    kinesprite::World m_world;
    Feature m_feature;
    std::vector<kinesprite::Actor> m_bodies;
};

void tickWithFeature(benchmark::State& state, Feature feature) {
    CrowdOrders orders(unitsOf(state));
    PlainCrowd without(unitsOf(state), Feature::None);
    PlainCrowd with(unitsOf(state), feature);
    timeInTurns(
        state, [&] { orders.next(); },
        {{{"without_ns", [&] { without.tick(orders); }}, {"with_ns", [&] { with.tick(orders); }}}});
}

void tickCharacters(benchmark::State& state, bool onEveryTick) {
    CrowdOrders orders(unitsOf(state));
    orders.repeatsItself = onEveryTick;
    Crowd plays(unitsOf(state));
    Crowd characters(unitsOf(state), Crowd::Driving::Character);
    plays.spawnAll();
    characters.spawnAll();
    timeInTurns(state, [&] { orders.next(); },
                {{{"plays_ns", [&] { plays.tick(orders); }},
                  {"characters_ns", [&] { characters.tick(orders); }}}});
}

/// The units have no guns, so that each is one actor and nothing else.
void tickDressed(benchmark::State& state) {
    CrowdOrders orders(unitsOf(state));
    std::array crowds{Crowd(unitsOf(state), Crowd::Driving::Character),
                      Crowd(unitsOf(state), Crowd::Driving::Character)};
    crowds[0].spawnAll(false);
    crowds[1].spawnAll(false);
    crowds[1].dressAll();
    timeInTurns(state, [&] { orders.next(); },
                {{{"one_layer_ns", [&] { crowds[0].tick(orders); }},
                  {"five_layers_ns", [&] { crowds[1].tick(orders); }}}});
}

void keepCrowd(benchmark::State& state) {
    CrowdOrders orders(unitsOf(state));
    Crowd crowd(unitsOf(state));
    crowd.spawnAll();
    kinesprite::World spare(crowd.world().pack());
    timeInTurns(state,
                [&] {
                    orders.next();
                    crowd.update(orders);
                },
                {{{"copy_ns", [&] { spare.copyFrom(crowd.world()); }},
                  {"save_and_restore_ns", [&] { spare.restore(crowd.world().save()); }}}});
}

void allSizes(benchmark::internal::Benchmark* sizes) {
    sizes->RangeMultiplier(10)->Range(1000, 100'000)->Iterations(kTimedTicks);
}

void oneSize(benchmark::internal::Benchmark* sizes) {
    sizes->Arg(10'000)->Iterations(kTimedTicks);
}

BENCHMARK(tickCrowd)->Name("crowd/tick")->Apply(allSizes);
BENCHMARK(drawCrowdInView)->Name("crowd/view")->Apply(allSizes);
BENCHMARK_CAPTURE(tickCharacters, changes, false)->Name("cast/characters")->Apply(allSizes);
BENCHMARK_CAPTURE(tickCharacters, always, true)->Name("cast/every_tick")->Apply(allSizes);
BENCHMARK(tickDressed)->Name("cast/five_layers")->Apply(allSizes);
BENCHMARK(keepCrowd)->Name("crowd/keep")->Apply(oneSize);
BENCHMARK_CAPTURE(tickWithFeature, socket, Feature::Socket)->Name("feature/socket")->Apply(oneSize);
BENCHMARK_CAPTURE(tickWithFeature, layer, Feature::SecondLayer)
    ->Name("feature/second_layer")
    ->Apply(oneSize);
BENCHMARK_CAPTURE(tickWithFeature, velocity, Feature::Velocity)
    ->Name("feature/velocity")
    ->Apply(oneSize);
BENCHMARK_CAPTURE(tickWithFeature, speed, Feature::OwnSpeed)
    ->Name("feature/own_speed")
    ->Apply(oneSize);
BENCHMARK_CAPTURE(tickWithFeature, origin, Feature::Origin)->Name("feature/origin")->Apply(oneSize);
BENCHMARK_CAPTURE(tickWithFeature, partial, Feature::PartialInheritance)
    ->Name("feature/partial_inheritance")
    ->Apply(oneSize);
BENCHMARK_CAPTURE(tickWithFeature, depth, Feature::ChangingDepth)
    ->Name("feature/changing_depth")
    ->Apply(oneSize);

} // namespace
} // namespace ks::test
