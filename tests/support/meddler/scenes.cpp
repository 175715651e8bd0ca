#include "tests/support/meddler/scenes.h"

#include "tests/support/meddler/meddler.h"

namespace ks::test {
namespace {

constexpr int kFrames = 120;

void populate(Meddler& game, kinesprite::World& world) {
    // More than one batch of 128 plays the same animation.
    for (int count = 0; count < 300; ++count) {
        game.spawn(world, "endless-repeat");
        game.spawn(world);
    }
}

Record playWholeScene(const kinesprite::Pack& pack, bool snapsToPixels) {
    ks_world_settings settings = KS_WORLD_SETTINGS_INIT;
    settings.snap_to_pixels = snapsToPixels ? 1 : 0;
    settings.life_events = 1;
    kinesprite::World world(pack, settings);
    Meddler game(pack, 2, Meddler::Calls::All);
    Record record;
    populate(game, world);
    for (int frame = 0; frame < kFrames; ++frame) {
        for (int count = 0; count < 6; ++count) {
            game.spawn(world);
        }
        for (int count = 0; count < 40; ++count) {
            record.facts += std::to_string(game.meddle(world));
        }
        world.advance(game.anyStep());
        record.addEvents(world);
        record.addEventSources(world);
        record.addQuads(world.draw().quads);
        record.addView(world, 1 + frame % 3, {-100, -80, 120, 60});
        if (frame % 10 == 0) {
            record.addStates(world);
            record.addPlays(world);
            const std::vector<std::uint8_t> saved = world.save();
            record.facts += std::to_string(world.restore(saved));
        }
    }
    return record;
}

} // namespace

Record playRelease1Scene(const kinesprite::Pack& pack) {
    kinesprite::World world(pack);
    Meddler game(pack, 1, Meddler::Calls::OfRelease1);
    Record record;
    const auto advance = [&](ks_ticks step) {
        world.advance(step);
        record.addEvents(world);
    };
    populate(game, world);
    for (int clip = 0; clip < pack.count(KS_KIND_CLIP); ++clip) {
        world.spawn(pack.name(KS_KIND_CLIP, clip)).setSpeed(1.7F + static_cast<float>(clip));
    }
    for (int frame = 0; frame < kFrames; ++frame) {
        for (int count = 0; count < 6; ++count) {
            game.spawn(world);
        }
        for (int count = 0; count < 40; ++count) {
            // In release 1.0, the meddler's reads would make the changes that are due.
            advance(0);
            record.facts += std::to_string(game.meddle(world));
        }
        advance(game.anyStep());
        record.addQuads(world.draw().quads);
        if (frame % 10 == 0) {
            record.addStates(world);
        }
    }
    return record;
}

std::string hashesOfWholeScene(const kinesprite::Pack& pack) {
    return "plain " + std::to_string(playWholeScene(pack, false).hash()) + "\nsnapped " +
           std::to_string(playWholeScene(pack, true).hash()) + '\n';
}

} // namespace ks::test
