#pragma once

#include "objects/pack.h"

#include <unordered_map>

namespace ks::godot {

class Actor;

/// A world of the runtime that follows its packs when Godot reloads them. Without a pack it is
/// empty, and refuses every call.
class LiveWorld {
public:
    kinesprite::World& runtime();
    /// Goes up whenever the packs have changed.
    std::uint32_t edition() const { return m_edition; }

    const ks_world_settings& settings() const { return m_settings; }
    Error setSettings(const ks_world_settings& settings);
    /// From the oldest to the newest.
    std::vector<Ref<Pack>> packs() const;
    /// What is playing carries on by name. With no packs, it all goes.
    Error setPacks(const std::vector<Ref<Pack>>& packs);
    Error copyFrom(LiveWorld& other);

    /// Reports why, if it refuses them.
    Error restore(const Bytes& saved);
    Bytes save();

    /// For a pack that the runtime has named.
    const Ref<Pack>& resource(const ks_pack* pack) const { return shelfOf(pack).resource; }
    LoadedPack& loaded(const ks_pack* pack) const { return *shelfOf(pack).loaded; }
    /// The AudioStream that a cue gives to that event, or nil.
    Variant soundOf(const char* event) const;

    /// The objects that scripts hold, so that one actor is always the same object.
    std::unordered_map<ks_actor, Actor*> actorObjects;

private:
    struct Shelf {
        Ref<Pack> resource;
        std::shared_ptr<LoadedPack> loaded;
    };

    const Shelf& shelfOf(const ks_pack* pack) const;
    Error rebuild(const std::vector<Ref<Pack>>& packs, const ks_world_settings& settings);

    kinesprite::World m_world{kinesprite::Pack()};
    std::vector<Shelf> m_shelves;
    ks_world_settings m_settings = KS_WORLD_SETTINGS_INIT;
    std::uint32_t m_edition = 0;
};

} // namespace ks::godot
