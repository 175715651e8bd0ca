#include "tests/fuzz/targets/frozen_seeds.h"
#include "tests/fuzz/targets/fuzz_targets.h"
#include "tests/fuzz/targets/headers.h"
#include "tests/support/common/random_cast.h"
#include "tests/support/meddler/meddler.h"
#include "tests/support/meddler/record.h"
#include "tests/support/worlds/packs.h"

namespace ks::fuzz {
namespace {

using Packs = std::vector<kinesprite::Pack>;

/// The packs of each world that an input is restored into.
const std::array<Packs, 6>& knownPacks() {
    const auto ofVersion1 = [](const char* file) {
        return test::loadForGame(frozenFile(QString("v1/every-option/") + file));
    };
    const auto ofVersion2 = [](const char* name) { return test::loadForGame(frozenPack(name)); };
    static const std::array packs{
        // Two exports of one project, so that the second plays a world of the first as a newer
        // pack.
        Packs{ofVersion1("every-option.kspack")}, Packs{ofVersion1("every-option-smallest.kspack")},
        // Effects and characters, with the same names and nothing else in common.
        Packs{test::packOf(test::randomCast(3))}, Packs{test::packOf(test::randomCast(5))},
        // Those of the frozen worlds.
        Packs{ofVersion2("every-role")},
        Packs{ofVersion2("every-effect"), ofVersion2("every-role")}};
    return packs;
}

kinesprite::World smallWorld(const Packs& packs) {
    kinesprite::World world(packs.front(), {sizeof(ks_world_settings), 200, 300, 0, 1, 2000});
    for (const kinesprite::Pack& pack : std::span(packs).subspan(1)) {
        world.addPack(pack);
    }
    return world;
}

void playOn(kinesprite::World& world) {
    test::Meddler game(world.pack(), 0, test::Meddler::Calls::All);
    test::Record record;
    for (const double seconds : {0.0, 0.3, 100'000.0}) {
        for (const ks_actor actor : world.actors()) {
            game.adopt(actor);
        }
        record.addQuads(world.draw().quads);
        record.addView(world, KS_PASS_WORLD, {-50, -50, 50, 50});
        record.addStates(world);
        for (int call = 0; call < 10; ++call) {
            game.meddle(world);
        }
        world.advance(kinesprite::seconds(seconds));
        record.addEvents(world);
        record.addEventSources(world);
    }
    require(world.restore(world.save()) == KS_OK, "a world restores what it saved");
}

bool restoreAndPlay(const QByteArray& input) {
    const QByteArray bytes = withRightHeader(input);
    bool accepted = false;
    for (const Packs& packs : knownPacks()) {
        kinesprite::World world = smallWorld(packs);
        const std::vector<std::uint8_t> before = world.save();
        const char* reason = nullptr;
        if (world.restore(bytesOf(bytes), &reason) == KS_OK) {
            accepted = true;
            playOn(world);
        } else {
            require(reason != nullptr && world.save() == before,
                    "a refusal has a reason and changes nothing");
        }
    }
    return accepted;
}

QByteArrayList savedWorldSeeds() {
    QByteArrayList seeds;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        kinesprite::World world = smallWorld(knownPacks()[seed < 24 ? 0 : 2 + seed % 2]);
        test::Meddler game(world.pack(), seed, test::Meddler::Calls::All);
        for (int round = 0; round < 5; ++round) {
            world.advance(game.anyStep());
            game.spawn(world);
            for (int call = 0; call < 8; ++call) {
                game.meddle(world);
            }
        }
        const std::vector<std::uint8_t> saved = world.save();
        seeds << QByteArray(reinterpret_cast<const char*>(saved.data()), std::ssize(saved));
    }
    for (const char* name : {"every-effect", "every-role", "every-effect+every-role"}) {
        seeds << frozenFile(QStringLiteral("v2/worlds/%1.world").arg(name));
    }
    return seeds;
}

} // namespace

Target savedWorldTarget() {
    return {"saved-world", restoreAndPlay, savedWorldSeeds};
}

} // namespace ks::fuzz
