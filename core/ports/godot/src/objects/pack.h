#pragma once

#include "drawing/materials.h"
#include "drawing/page.h"
#include "engine/class_builder.h"

#include <set>

namespace ks::godot {

/// One version of a pack's file, ready to draw.
struct LoadedPack {
    kinesprite::Pack pack;
    std::vector<Page> pages;
    Materials materials;
    /// All of the pack's sprites draw with this world's memory, which then stays in the cache.
    kinesprite::World workspace{kinesprite::Pack()};
    std::mutex workspaceMutex;
};

/// The resource. Reloading gives it another LoadedPack, which its worlds then take up.
class Pack : public Instance {
public:
    static constexpr const char* kName = "KinespritePack";
    static constexpr const char* kBase = "Resource";
    static void bind(ClassBuilder& builder);

    using Instance::Instance;

    /// After a failure it keeps what it had, and reports why, with the name given.
    Error load(const Bytes& bytes, const std::string& name);
    /// Null until it has been loaded.
    const std::shared_ptr<LoadedPack>& loaded() const { return m_loaded; }
    const kinesprite::Pack& runtime() const;
    std::vector<std::string> names(ks_kind kind) const;
    bool canPlay(const std::string& name) const { return runtime().duration(name.c_str()) >= 0; }
    /// What a message calls it.
    std::string title() const;

    void addSound(const std::string& name, const Variant& stream) { m_sounds.set(name, stream); }
    /// The AudioStream of the sound with that index. If there is none, it warns once.
    Variant sound(std::int32_t index);

private:
    std::shared_ptr<LoadedPack> m_loaded;
    kinesprite::Pack m_none;
    /// Godot reloads a resource by copying the stored properties of a fresh one.
    Bytes m_bytes;
    Dictionary m_sounds;
    std::set<std::string> m_missedSounds;
};

/// Where Kinesprite puts the sounds of the pack at that path. It ends in a slash.
std::string soundsFolderOf(const std::string& packPath);

} // namespace ks::godot
