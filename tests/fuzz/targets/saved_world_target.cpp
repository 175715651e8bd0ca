#include "project/files/files.h"
#include "tests/fuzz/targets/fuzz_targets.h"
#include "tests/fuzz/targets/headers.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/random_cast.h"
#include "tests/support/meddler/meddler.h"
#include "tests/support/meddler/record.h"
#include "tests/support/worlds/packs.h"

namespace ks::fuzz {
namespace {

/// Two exports of one project, so that the second plays a world of the first as a newer pack. Then
/// two with effects and characters, which have the same names and nothing else in common.
const std::array<kinesprite::Pack, 4>& knownPacks() {
    const auto load = [](const char* file) {
        return test::loadForGame(
            readFile(test::sourcePath(QString("tests/released/fixtures/v1/every-option/") + file)));
    };
    static const std::array packs{load("every-option.kspack"), load("every-option-smallest.kspack"),
                                  test::packOf(test::randomCast(3)),
                                  test::packOf(test::randomCast(5))};
    return packs;
}

kinesprite::World smallWorld(const kinesprite::Pack& pack) {
    return kinesprite::World(pack, {sizeof(ks_world_settings), 200, 300, 0, 1, 2000});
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
    for (const kinesprite::Pack& pack : knownPacks()) {
        kinesprite::World world = smallWorld(pack);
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
    return seeds;
}

} // namespace

Target savedWorldTarget() {
    return {"saved-world", restoreAndPlay, savedWorldSeeds};
}

} // namespace ks::fuzz
