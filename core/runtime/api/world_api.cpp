#include "runtime/api/arguments.h"
#include "runtime/saved/restorer.h"
#include "runtime/saved/saver.h"
#include "runtime/world/living_pieces.h"

#include <algorithm>

using namespace ks::runtime;

namespace {

template <class Item>
const Item* handOut(std::span<const Item> items, size_t* count) {
    if (count != nullptr) {
        *count = items.size();
    }
    return items.data();
}

Refusal restoreWithPacks(ks_world& world, Bytes saved, std::span<const ks_pack* const> packs) {
    world.painter.forgetOrder();
    return restoreWorld(saved, packs, world.world);
}

/// A saved world refers to its packs by name, so saving and restoring carries it over to others.
ks_result changePacks(ks_world& world, std::span<const ks_pack* const> packs) {
    std::vector<std::uint8_t> saved;
    saveWorld(world.world, saved);
    const Refusal refusal = restoreWithPacks(world, saved, packs);
    return refusal ? refusal.result : KS_OK;
}

} // namespace

ks_world* ks_world_create(const ks_pack* pack, const ks_world_settings* settings) {
    ks_world_settings chosen = KS_WORLD_SETTINGS_INIT;
    if (pack == nullptr || !readSettings(settings, chosen)) {
        return nullptr;
    }
    chosen.max_actors = std::min(chosen.max_actors, ks::limits::kActors);
    // A program that lists the older fields without the macro leaves this one at 0.
    constexpr ks_world_settings defaults = KS_WORLD_SETTINGS_INIT;
    chosen.max_pieces = chosen.max_pieces != 0 ? chosen.max_pieces : defaults.max_pieces;
    return new ks_world{World({pack->catalog}, chosen)};
}

void ks_world_destroy(ks_world* world) {
    delete world;
}

ks_result ks_world_add_pack(ks_world* world, const ks_pack* pack) {
    if (world == nullptr || pack == nullptr ||
        std::ranges::count(world->catalog().packs(), pack) > 0) {
        return KS_ERROR_ARGUMENT;
    }
    if (world->catalog().shelves().size() == ks::limits::kPacks) {
        return KS_ERROR_LIMIT;
    }
    world->world.addPack(*pack);
    return KS_OK;
}

ks_result ks_world_remove_pack(ks_world* world, const ks_pack* pack) {
    if (world == nullptr || pack == nullptr) {
        return KS_ERROR_ARGUMENT;
    }
    std::vector<const ks_pack*> packs = world->catalog().packs();
    if (std::erase(packs, pack) == 0) {
        return KS_ERROR_NOT_FOUND;
    }
    return packs.empty() ? KS_ERROR_ARGUMENT : changePacks(*world, packs);
}

ks_result ks_world_set_pack(ks_world* world, const ks_pack* pack) {
    if (world == nullptr || pack == nullptr) {
        return KS_ERROR_ARGUMENT;
    }
    std::vector<const ks_pack*> packs = world->catalog().packs();
    packs.front() = pack;
    return std::ranges::count(packs, pack) > 1 ? KS_ERROR_ARGUMENT : changePacks(*world, packs);
}

ks_result ks_world_save(ks_world* world, const void** bytes, size_t* size) {
    if (world == nullptr || bytes == nullptr || size == nullptr) {
        return KS_ERROR_ARGUMENT;
    }
    saveWorld(world->world, world->saved);
    *bytes = handOut<std::uint8_t>(world->saved, size);
    return KS_OK;
}

ks_result ks_world_restore(ks_world* world, const void* bytes, size_t size, const char** reason) {
    const Refusal refusal =
        world == nullptr || (bytes == nullptr && size > 0)
            ? Refusal{ks_result_text(KS_ERROR_ARGUMENT), KS_ERROR_ARGUMENT}
            : restoreWithPacks(*world, {static_cast<const std::uint8_t*>(bytes), size},
                               world->catalog().packs());
    if (reason != nullptr) {
        *reason = refusal ? refusal.reason : ks_result_text(KS_OK);
    }
    return refusal ? refusal.result : KS_OK;
}

ks_result ks_world_copy(ks_world* to, const ks_world* from) {
    if (to == nullptr || from == nullptr) {
        return KS_ERROR_ARGUMENT;
    }
    to->world = from->world;
    to->painter.forgetOrder();
    return KS_OK;
}

ks_result ks_world_advance(ks_world* world, ks_ticks step) {
    if (world == nullptr) {
        return KS_ERROR_ARGUMENT;
    }
    world->world.prefetchForAdvance();
    if (step < 0 || step > ks::kLongestTime - ks_world_time(world)) {
        return KS_ERROR_ARGUMENT;
    }
    return world->world.advance(step) ? KS_OK : KS_ERROR_LIMIT;
}

ks_ticks ks_world_time(const ks_world* world) {
    return world != nullptr ? world->world.state().now : 0;
}

const ks_event* ks_world_events(const ks_world* world, size_t* count) {
    return handOut(world != nullptr ? world->world.state().events.delivered().events
                                    : std::span<const ks_event>{},
                   count);
}

const ks_event_source* ks_world_event_sources(const ks_world* world) {
    return world != nullptr && world->world.settings().life_events != 0
               ? world->world.state().events.delivered().sources.data()
               : nullptr;
}

ks_draw_list ks_world_draw(ks_world* world) {
    return world != nullptr ? world->painter.draw(world->world) : ks_draw_list{};
}

ks_result ks_world_draw_view(ks_world* world, const ks_view_settings* settings, ks_view* view) {
    ks_view_settings chosen = KS_VIEW_SETTINGS_INIT;
    if (world == nullptr || view == nullptr || !readSettings(settings, chosen)) {
        return KS_ERROR_ARGUMENT;
    }
    if (const ks_rect* bounds = chosen.bounds;
        bounds != nullptr && !(bounds->left <= bounds->right && bounds->top <= bounds->bottom)) {
        return KS_ERROR_ARGUMENT;
    }
    ks_world& workspace = chosen.workspace != nullptr ? *chosen.workspace : *world;
    *view = workspace.painter.drawView(world->world, chosen);
    return KS_OK;
}

size_t ks_world_piece_count(const ks_world* world) {
    std::size_t count = 0;
    if (world != nullptr) {
        forEachLivingPiece(world->world.scene(),
                           [&count](Seat, const Flights&, std::size_t) { ++count; });
    }
    return count;
}

const ks_actor* ks_world_actors(ks_world* world, size_t* count) {
    return handOut(world != nullptr ? world->painter.listActors(world->world)
                                    : std::span<const ks_actor>{},
                   count);
}
