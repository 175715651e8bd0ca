#include "tests/support/worlds/crowd.h"
#include "tests/support/worlds/fountain.h"
#include "tests/support/worlds/squadron.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <cstring>
#include <new>

namespace {

thread_local std::size_t allocations = 0;
thread_local std::ptrdiff_t liveBytes = 0;

struct BlockHeader {
    void* start;
    std::size_t size;
};

void* allocateCounted(std::size_t size, std::size_t alignment) {
    std::size_t room = size + alignment;
    void* start = std::malloc(room + sizeof(BlockHeader));
    if (start == nullptr) {
        throw std::bad_alloc();
    }
    void* block = static_cast<BlockHeader*>(start) + 1;
    std::align(alignment, size, block, room);
    static_cast<BlockHeader*>(block)[-1] = {start, size};
    ++allocations;
    liveBytes += static_cast<std::ptrdiff_t>(size);
    return block;
}

[[gnu::noinline]] void freeCounted(void* block) {
    if (block != nullptr) {
        const BlockHeader header = static_cast<BlockHeader*>(block)[-1];
        liveBytes -= static_cast<std::ptrdiff_t>(header.size);
        std::free(header.start);
    }
}

} // namespace

void* operator new(std::size_t size) {
    return allocateCounted(size, alignof(std::max_align_t));
}
void* operator new(std::size_t size, std::align_val_t alignment) {
    return allocateCounted(size, static_cast<std::size_t>(alignment));
}
void operator delete(void* block) noexcept {
    freeCounted(block);
}
void operator delete(void* block, std::size_t /*size*/) noexcept {
    freeCounted(block);
}
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    freeCounted(block);
}
void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    freeCounted(block);
}

namespace ks::test {
namespace {

TEST(Memory, AnActorOfTheSquadronTakesAtMost128Bytes) {
    constexpr std::uint32_t units = 100'000;
    for (const int kinds : {1, 32}) {
        Squadron squadron(kinds, units);
        const std::ptrdiff_t before = liveBytes;
        squadron.spawnAll();
        squadron.tick();
        const double drawList = sizeof(ks_quad);
        const double perActor = static_cast<double>(liveBytes - before) / (2 * units) - drawList;
        std::printf("%d kinds: %.1f bytes an actor\n", kinds, perActor);
        EXPECT_GT(perActor, 32);
        EXPECT_LE(perActor, 128);
    }
}

void tickCrowd(Crowd& crowd, CrowdOrders& orders, int ticks) {
    for (; ticks > 0; --ticks) {
        orders.next();
        ASSERT_EQ(crowd.tick(orders).quads.size(), 2 * orders.units.size());
    }
}

TEST(Memory, AnActorOfTheCrowdTakesAtMost160Bytes) {
    constexpr std::uint32_t units = 20'000;
    CrowdOrders orders(units);
    Crowd crowd(units);
    const std::ptrdiff_t before = liveBytes;
    crowd.spawnAll();
    tickCrowd(crowd, orders, 400);
    const double drawList = sizeof(ks_quad);
    const double perActor = static_cast<double>(liveBytes - before) / (2 * units) - drawList;
    std::printf("%.1f bytes an actor\n", perActor);
    EXPECT_GT(perActor, 32);
    EXPECT_LE(perActor, 160);
}

void expectNoAllocationsOnceSteady(Crowd& crowd) {
    CrowdOrders orders(3000);
    const auto play = [&] {
        for (int round = 0; round < 100; ++round) {
            tickCrowd(crowd, orders, 7);
            crowd.world().drawView(KS_PASS_WORLD, ks_rect{0, 0, 5000, 5000});
        }
    };
    play();
    const std::size_t before = allocations;
    play();
    EXPECT_EQ(allocations, before);
}

TEST(Memory, ASteadyCrowdAllocatesNothing) {
    for (const Crowd::Driving driving : {Crowd::Driving::Plays, Crowd::Driving::Character}) {
        Crowd crowd(3000, driving);
        crowd.spawnAll();
        expectNoAllocationsOnceSteady(crowd);
    }
}

TEST(Memory, RollingBackAgainAllocatesNothing) {
    CrowdOrders orders(3000);
    Crowd crowd(3000);
    crowd.spawnAll();
    tickCrowd(crowd, orders, 100);
    kinesprite::World spare(crowd.world().pack());
    spare.copyFrom(crowd.world());
    tickCrowd(crowd, orders, 5);
    const std::size_t before = allocations;
    crowd.world().copyFrom(spare);
    spare.copyFrom(crowd.world());
    EXPECT_EQ(allocations, before);
}

TEST(Memory, ASteadyTickAllocatesNothing) {
    Squadron squadron(32, 5000);
    squadron.spawnAll();
    squadron.tick();
    const std::size_t before = allocations;
    for (int tick = 0; tick < 600; ++tick) {
        ASSERT_GT(squadron.tick().quads.size(), 5000U);
    }
    EXPECT_EQ(allocations, before);
}

TEST(Memory, APieceTakesAtMost32BytesAndASteadyStreamAllocatesNothing) {
    const kinesprite::Pack pack = fountainPack(100'000);
    const std::ptrdiff_t before = liveBytes;
    kinesprite::World world = fountainWorld(pack);
    const auto play = [&](bool draws) {
        for (int tick = 0; tick < 60; ++tick) {
            world.advance(KS_TICKS_PER_SECOND / 60);
            ASSERT_TRUE(!draws || world.drawView().quads.size() > 99'000);
        }
    };
    play(false);
    const double perPiece =
        static_cast<double>(liveBytes - before) / static_cast<double>(world.pieceCount());
    std::printf("%.1f bytes a piece\n", perPiece);
    EXPECT_GT(perPiece, 8);
    EXPECT_LE(perPiece, 32);
    play(true);
    const std::size_t settled = allocations;
    play(true);
    EXPECT_EQ(allocations, settled);
}

TEST(Memory, ReplacingActorsReusesTheirRoom) {
    Squadron squadron(1, 5000);
    squadron.spawnAll();
    const auto churn = [&](int ticks) {
        for (; ticks > 0; --ticks) {
            squadron.replace(50);
            squadron.tick();
        }
    };
    churn(100);
    const std::size_t before = allocations;
    churn(500);
    EXPECT_EQ(allocations, before);
}

} // namespace
} // namespace ks::test
