#include "runtime/api/arguments.h"
#include "runtime/limits.h"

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

} // namespace

ks_world* ks_world_create(const ks_pack* pack, const ks_world_settings* settings) {
    ks_world_settings chosen = KS_WORLD_SETTINGS_INIT;
    if (pack == nullptr || !readSettings(settings, chosen)) {
        return nullptr;
    }
    chosen.max_actors = std::min(chosen.max_actors, ks::limits::kActors);
    return new ks_world(*pack, chosen);
}

void ks_world_destroy(ks_world* world) {
    delete world;
}

ks_result ks_world_set_pack(ks_world* world, const ks_pack* pack) {
    if (world == nullptr || pack == nullptr) {
        return KS_ERROR_ARGUMENT;
    }
    world->swapPack(*pack);
    return KS_OK;
}

ks_result ks_world_advance(ks_world* world, ks_ticks step) {
    if (world == nullptr || step < 0 || step > ks::kLongestTime - world->now()) {
        return KS_ERROR_ARGUMENT;
    }
    return world->advance(step) ? KS_OK : KS_ERROR_LIMIT;
}

ks_ticks ks_world_time(const ks_world* world) {
    return world != nullptr ? world->now() : 0;
}

const ks_event* ks_world_events(const ks_world* world, size_t* count) {
    return handOut(world != nullptr ? world->events() : std::span<const ks_event>{}, count);
}

ks_draw_list ks_world_draw(ks_world* world) {
    return world != nullptr ? world->draw() : ks_draw_list{};
}

const ks_actor* ks_world_actors(ks_world* world, size_t* count) {
    return handOut(world != nullptr ? world->actors() : std::span<const ks_actor>{}, count);
}
