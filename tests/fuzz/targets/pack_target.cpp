#include "compile/pack_bytes.h"
#include "compile/pack_export.h"
#include "compile/pack_reader.h"
#include "project/checks/check.h"
#include "project/support/error.h"
#include "runtime/limits.h"
#include "runtime/pack/container.h"
#include "tests/fuzz/targets/frozen_seeds.h"
#include "tests/fuzz/targets/fuzz_targets.h"
#include "tests/fuzz/targets/headers.h"
#include "tests/support/common/projects.h"
#include "tests/support/common/random_cast.h"

#include <kinesprite/kinesprite.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

namespace ks::fuzz {
namespace {

/// Returns whether they were small enough to read them all.
bool readPages(const ks_pack* pack) {
    std::int64_t pixelsLeft = 1 << 20;
    for (int page = 0; page < ks_pack_count(pack, KS_KIND_PAGE); ++page) {
        std::int32_t width = 0;
        std::int32_t height = 0;
        require(ks_pack_page_size(pack, page, &width, &height) == KS_OK, "a page has a size");
        pixelsLeft -= std::int64_t{width} * height;
        if (pixelsLeft >= 0) {
            std::vector<std::uint8_t> rgba(std::size_t{4} * width * height);
            ks_pack_read_page(pack, page,
                              page % 2 == 0 ? KS_ALPHA_STRAIGHT : KS_ALPHA_PREMULTIPLIED,
                              rgba.data(), rgba.size());
        }
    }
    return pixelsLeft >= 0;
}

/// As the editor and the command line open a pack.
void unpackAndCheck(const QByteArray& bytes, bool withPages) {
    try {
        const QString path = "fuzz.kspack";
        const UnpackedProject unpacked =
            unpack(withPages ? loadPack(bytes, path) : loadPackTables(bytes, path));
        checkProject(unpacked.project, unpacked.art);
    } catch (const Error& error) {
        require(!error.message().isEmpty(), "a refusal has a reason");
    }
}

void readDrawList(ks_world* world, const ks_pack* pack) {
    const ks_draw_list list = ks_world_draw(world);
    for (const ks_batch& batch : std::span(list.batches, list.batch_count)) {
        require(batch.page >= 0 && batch.page < ks_pack_count(pack, KS_KIND_PAGE),
                "a batch's page exists");
        require(batch.first_quad + batch.quad_count <= list.quad_count, "a batch's quads exist");
    }
    for (const ks_quad& quad : std::span(list.quads, list.quad_count)) {
        for (const ks_vertex& corner : quad.corners) {
            require(corner.u >= 0 && corner.u <= 1 && corner.v >= 0 && corner.v <= 1,
                    "a quad lies on its page");
        }
    }
    const ks_rect bounds{-50, -50, 50, 50};
    const ks_view_settings camera{sizeof camera, KS_PASS_WORLD, &bounds};
    ks_view view{};
    ks_world_draw_view(world, &camera, &view);
    require(view.quad_count <= list.quad_count, "a view shows no more than there is");
}

void readEventsAndActors(ks_world* world, const ks_pack* pack) {
    std::size_t count = 0;
    const ks_event* events = ks_world_events(world, &count);
    require(std::ranges::is_sorted(std::span(events, count), {}, &ks_event::time),
            "events come in order of time");
    for (const ks_event& event : std::span(events, count)) {
        require(std::strlen(event.name) + std::strlen(event.value) <= 2 * limits::kNameBytes,
                "an event's texts end");
    }
    const ks_actor* actors = ks_world_actors(world, &count);
    for (const ks_actor actor : std::span(actors, std::min<std::size_t>(count, 8))) {
        ks_actor_state state{};
        require(ks_actor_get_state(world, actor, &state, sizeof state) == KS_OK,
                "a listed actor exists");
        require(state.frame < ks_pack_count(pack, KS_KIND_FRAME), "an actor's frame exists");
        ks_socket socket{};
        ks_actor_get_socket(world, actor, "hand", &socket);
        std::array<ks_hitbox, 2> hitboxes{};
        ks_actor_get_hitboxes(world, actor, hitboxes.data(), hitboxes.size(), &count);
    }
}

/// The last few of each kind; later animations use the earlier ones.
std::vector<const char*> namesToPlay(const ks_pack* pack) {
    std::vector<const char*> names;
    for (const auto& [kind, most] :
         {std::pair{KS_KIND_ANIMATION, 12}, {KS_KIND_CHARACTER, 2}, {KS_KIND_CLIP, 3}}) {
        const int count = ks_pack_count(pack, kind);
        for (int index = std::max(0, count - most); index < count; ++index) {
            names.push_back(ks_pack_name(pack, kind, index));
        }
    }
    return names;
}

/// Each `turn` gives other calls.
void direct(ks_world* world, ks_actor actor, const ks_pack* pack, int turn) {
    const auto nameOf = [&](ks_kind kind) {
        return ks_pack_name(pack, kind, turn % std::max(ks_pack_count(pack, kind), 1));
    };
    ks_actor_set_facing(world, actor, 55.F * static_cast<float>(turn));
    ks_actor_wear(world, actor, nameOf(KS_KIND_SKIN));
    ks_actor_set_input(world, actor, nameOf(KS_KIND_INPUT), turn % 5);
    ks_actor_fire(world, actor, turn % 3 == 0 ? nameOf(KS_KIND_TRIGGER) : "");
}

void playEverything(const ks_pack* pack, const ks_pack* reloaded) {
    const std::vector<const char*> names = namesToPlay(pack);
    const ks_world_settings settings{
        sizeof settings, 100, 300, static_cast<int>(names.size() % 2), 0, 2000};
    const std::unique_ptr<ks_world, decltype(&ks_world_destroy)> owned(
        ks_world_create(pack, &settings), ks_world_destroy);
    ks_world* world = owned.get();
    std::vector<ks_actor> actors(names.size());
    int turn = 0;
    const auto advance = [&](double seconds) {
        for (const ks_actor actor : actors) {
            direct(world, actor, pack, turn++);
        }
        ks_world_advance(world, ks_seconds(seconds));
        readEventsAndActors(world, pack);
        readDrawList(world, pack);
    };
    for (std::size_t i = 0; i < names.size(); ++i) {
        ks_spawn_settings spawn = KS_SPAWN_SETTINGS_INIT;
        spawn.play = names[i];
        spawn.start = i % 3 == 2 ? ks_seconds(0.7) : 0;
        ks_actor_spawn(world, &spawn, &actors[i]);
        ks_actor_set_velocity(world, actors[i], 30, -10);
        ks_actor_set_flip(world, actors[i], static_cast<int>(i % 2), 0);
    }
    for (const double seconds : {0.0, 0.016, 0.2}) {
        advance(seconds);
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        ks_actor_play(world, actors[i], 1, names[(i + 1) % names.size()]);
        ks_actor_queue(world, actors[i], 0, names.front());
        ks_actor_set_speed(world, actors[i], static_cast<float>(i % 4) * 0.75F);
    }
    advance(0.3);
    require(ks_world_set_pack(world, reloaded) == KS_OK, "a pack can be swapped in");
    advance(1);
    if (!names.empty()) {
        ks_actor_stop(world, actors.back(), 1);
        ks_actor_show(world, actors.back(), 2, names.back(), 1);
        ks_actor_remove(world, actors.front());
    }
    advance(100'000);
}

bool loadAndPlay(const QByteArray& input) {
    using OwnedPack = std::unique_ptr<ks_pack, decltype(&ks_pack_destroy)>;
    const QByteArray bytes = withRightHeader(input);
    const auto load = [&] {
        ks_pack* pack = nullptr;
        const char* reason = nullptr;
        const ks_result result = ks_pack_load(bytes.data(), bytes.size(), &pack, &reason);
        require(result == KS_OK ? pack != nullptr : pack == nullptr && reason != nullptr,
                "a pack is loaded, or refused with a reason");
        return OwnedPack(pack, ks_pack_destroy);
    };
    const OwnedPack pack = load();
    if (pack) {
        unpackAndCheck(bytes, readPages(pack.get()));
        playEverything(pack.get(), load().get());
    }
    return pack != nullptr;
}

/// Changed bytes in compressed tables would only ever fail to decompress.
QByteArray withPlainTables(const QByteArray& pack) {
    runtime::Sections stored;
    runtime::readSections(bytesOf(pack), stored);
    const auto copyOf = [](runtime::Bytes bytes) {
        return QByteArray(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    };
    std::vector<PackSection> sections{{runtime::kPlainTablesTag, copyOf(stored.tables)}};
    for (const runtime::Bytes page : stored.pages) {
        sections.push_back({runtime::kPageTag, copyOf(page)});
    }
    return joinSections(sections, stored.version);
}

/// Different numbers of colours and amounts of noise make the encoder choose different methods.
QByteArray packOfNoise(int colors, int oneIn) {
    Project project;
    test::addFlipbook(project, "noise", 2, kDefaultStepDuration);
    ArtLibrary art = test::paintArt(project);
    test::Random random(colors);
    QImage picture = art.begin()->image.whole();
    QRgb color = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            color = random.oneIn(oneIn) ? 0xff000000 + 0xc7 * random.between(1, colors) : color;
            picture.setPixel(x, y, colors > 0xffff ? qRgba(x * 7, y * 9, x + y, 255 - x) : color);
        }
    }
    art.begin()->image = picture;
    Progress progress;
    return compilePack(project, art, progress).bytes;
}

QByteArrayList packSeeds() {
    QByteArrayList seeds{packOfNoise(3, 1), packOfNoise(8, 9), packOfNoise(400, 1),
                         packOfNoise(0x10000, 1)};
    Progress progress;
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
        const Project project = seed <= 6 ? test::randomProject(seed) : test::randomCast(seed);
        const QByteArray pack = compilePack(project, test::paintArt(project), progress).bytes;
        seeds << (seed == 1 ? pack : withPlainTables(pack));
    }
    for (const char* project : kFrozenProjects) {
        seeds << withPlainTables(frozenPack(project));
    }
    return seeds;
}

} // namespace

Target packTarget() {
    return {"pack", loadAndPlay, packSeeds};
}

} // namespace ks::fuzz
