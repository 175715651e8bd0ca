#include "objects/live_world.h"

#include "objects/values.h"

#include <algorithm>

namespace ks::godot {

kinesprite::World& LiveWorld::runtime() {
    const auto isStale = [](const Shelf& shelf) {
        return shelf.loaded != shelf.resource->loaded();
    };
    if (std::ranges::any_of(m_shelves, isStale) && setPacks(packs()) != Error::Ok) {
        pushError("What was playing does not fit the reloaded pack, so it was removed.");
        const std::vector<Ref<Pack>> reloaded = packs();
        setPacks({});
        setPacks(reloaded);
    }
    return m_world;
}

Error LiveWorld::setSettings(const ks_world_settings& settings) {
    return rebuild(packs(), settings);
}

std::vector<Ref<Pack>> LiveWorld::packs() const {
    std::vector<Ref<Pack>> resources;
    for (const Shelf& shelf : m_shelves) {
        resources.push_back(shelf.resource);
    }
    return resources;
}

Error LiveWorld::setPacks(const std::vector<Ref<Pack>>& packs) {
    return rebuild(packs, m_settings);
}

/// Saving and restoring is how the runtime itself swaps a pack, and it keeps the packs' order.
Error LiveWorld::rebuild(const std::vector<Ref<Pack>>& packs, const ks_world_settings& settings) {
    kinesprite::World next{kinesprite::Pack()};
    std::vector<Shelf> shelves;
    for (const Ref<Pack>& pack : packs) {
        if (!pack || !pack->loaded()) {
            return Error::InvalidParameter;
        }
        if (shelves.empty()) {
            next = kinesprite::World(pack->runtime(), settings);
        } else if (const ks_result result = next.addPack(pack->runtime()); result != KS_OK) {
            return errorOf(result);
        }
        shelves.push_back({pack, pack->loaded()});
    }
    if (next && m_world) {
        if (const ks_result result = next.restore(m_world.save()); result != KS_OK) {
            return errorOf(result);
        }
    }
    // The old world must go before its packs do.
    std::swap(m_world, next);
    m_shelves = std::move(shelves);
    m_settings = settings;
    ++m_edition;
    return Error::Ok;
}

Error LiveWorld::copyFrom(LiveWorld& other) {
    if (!m_world) {
        setPacks(other.packs());
    }
    const ks_result result = m_world.copyFrom(other.runtime());
    if (result == KS_OK) {
        m_shelves = other.m_shelves;
        m_settings = other.m_settings;
        ++m_edition;
    }
    return errorOf(result);
}

Error LiveWorld::restore(const Bytes& saved) {
    const char* reason = nullptr;
    const ks_result result = runtime().restore(spanOf(saved), &reason);
    if (result != KS_OK) {
        pushError(std::string("Cannot restore the saved world: ") +
                  (reason != nullptr ? reason : ks_result_text(result)) + ".");
    }
    return errorOf(result);
}

Bytes LiveWorld::save() {
    const std::vector<std::uint8_t> saved = runtime().save();
    return bytesOf(std::as_bytes(std::span(saved)));
}

const LiveWorld::Shelf& LiveWorld::shelfOf(const ks_pack* pack) const {
    return *std::ranges::find(m_shelves, pack,
                              [](const Shelf& shelf) { return shelf.loaded->pack.get(); });
}

Variant LiveWorld::soundOf(const char* event) const {
    for (std::size_t index = m_shelves.size(); index-- > 0;) {
        Pack& pack = *m_shelves[index].resource.get();
        if (const std::int32_t sound = pack.runtime().eventSound(event); sound >= 0) {
            return pack.sound(sound);
        }
    }
    return {};
}

} // namespace ks::godot
