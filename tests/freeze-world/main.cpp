// Usage: freeze-world STEM PACK...
// Saves a world in mid-scene as STEM.world, and writes how that same world goes on to STEM.jsonl.
#include "tests/support/meddler/meddler.h"
#include "tests/support/sequel/sequel.h"

#include <algorithm>
#include <fstream>
#include <iostream>
#include <iterator>

namespace {

using ks::test::Meddler;

constexpr int kMostAnimations = 12;

/// Characters in all their clothes, with a change of state under way and a trigger waiting.
void addCharacters(kinesprite::World& world, const kinesprite::Pack& pack) {
    for (int turn = 0; turn < 3 * pack.count(KS_KIND_CHARACTER); ++turn) {
        const kinesprite::Actor actor = world.spawn(pack.name(KS_KIND_CHARACTER, turn / 3));
        actor.setFacing(100.F * static_cast<float>(turn));
        for (int skin = turn % 3; skin < pack.count(KS_KIND_SKIN); skin += 2) {
            actor.wear(pack.name(KS_KIND_SKIN, skin));
        }
        world.advance(kinesprite::seconds(0.03));
        actor.setInput(pack.name(KS_KIND_INPUT, 0), 35.0 * (turn + 1));
        actor.fire(pack.name(KS_KIND_TRIGGER, turn - 1));
    }
}

void playUntilMidScene(kinesprite::World& world, const std::vector<kinesprite::Pack>& packs) {
    for (const kinesprite::Pack& pack : packs) {
        Meddler game(pack, 2, Meddler::Calls::All);
        for (int round = 0; round < 4; ++round) {
            game.spawn(world);
            for (int call = 0; call < 12; ++call) {
                game.meddle(world);
            }
            world.advance(game.anyStep());
        }
    }
    for (const kinesprite::Pack& pack : packs) {
        const int count = pack.count(KS_KIND_ANIMATION);
        for (int index = std::max(0, count - kMostAnimations); index < count; ++index) {
            ks_play_settings settings = KS_PLAY_SETTINGS_INIT;
            settings.motion = index % 3;
            const kinesprite::Actor actor = world.spawn(nullptr, 20.F * static_cast<float>(index));
            actor.start(pack.name(KS_KIND_ANIMATION, index), settings);
        }
    }
    world.advance(kinesprite::seconds(0.21));
    for (const kinesprite::Pack& pack : packs) {
        addCharacters(world, pack);
    }
}

bool write(const std::string& path, const std::string& bytes) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << bytes).flush()) {
        std::cerr << path << ": cannot be written\n";
    }
    return file.good();
}

} // namespace

int main(int count, char** arguments) try {
    if (count < 3) {
        std::cerr << "Usage: freeze-world STEM PACK...\n";
        return 2;
    }
    std::vector<kinesprite::Pack> packs;
    for (const char* path : std::span(arguments + 2, arguments + count)) {
        std::ifstream file(path, std::ios::binary);
        const std::vector<char> bytes(std::istreambuf_iterator<char>(file), {});
        if (!packs.emplace_back(bytes.data(), bytes.size())) {
            std::cerr << path << ": " << packs.back().error() << '\n';
            return 1;
        }
    }
    kinesprite::World world = ks::test::worldOf(packs);
    playUntilMidScene(world, packs);
    const std::vector<std::uint8_t> saved = world.save();
    const std::string stem = arguments[1];
    const bool written = write(stem + ".jsonl", ks::test::playSequel(world, packs)) &&
                         write(stem + ".world", {saved.begin(), saved.end()});
    return written ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
