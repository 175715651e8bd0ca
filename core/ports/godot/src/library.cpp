#include "engine/quick_calls.h"
#include "nodes/hitbox.h"
#include "nodes/socket.h"
#include "nodes/sprite.h"
#include "nodes/stage.h"
#include "objects/actor.h"
#include "objects/pack_loader.h"

namespace ks::godot {
namespace {

/// All that the add-on adds to Godot, for as long as it lives.
class Addon {
public:
    Addon() {
        quick::load();
        add<Pack, PackLoader, Actor, World, Stage, Sprite, Socket, Hitbox>();
        m_loader = instantiate(PackLoader::kName);
        singleton("ResourceLoader").call("add_resource_format_loader", m_loader);
    }
    Addon(const Addon&) = delete;
    Addon& operator=(const Addon&) = delete;
    ~Addon() { singleton("ResourceLoader").call("remove_resource_format_loader", m_loader); }

    void addHelp() const {
        for (const ClassBuilder& each : m_classes) {
            api.loadHelp(each.help().c_str());
        }
    }

private:
    template <class... Classes>
    void add() {
        (Classes::bind(m_classes.emplace_back(
             Classes::kName, Classes::kBase,
             [](GDExtensionObjectPtr object) -> Instance* { return new Classes(object); })),
         ...);
    }

    std::list<ClassBuilder> m_classes;
    Variant m_loader;
};

void initialize(void* holder, GDExtensionInitializationLevel level) {
    auto& addon = *static_cast<std::optional<Addon>*>(holder);
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        addon.emplace();
    } else if (level == GDEXTENSION_INITIALIZATION_EDITOR && isInEditor()) {
        addon->addHelp();
    }
}

void deinitialize(void* holder, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        delete static_cast<std::optional<Addon>*>(holder);
    }
}

} // namespace
} // namespace ks::godot

extern "C" GDExtensionBool kinesprite_godot_init(GDExtensionInterfaceGetProcAddress find,
                                                 GDExtensionClassLibraryPtr library,
                                                 GDExtensionInitialization* initialization) {
    using namespace ks::godot;
    loadInterface(find, library);
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, new std::optional<Addon>, initialize,
                       deinitialize};
    return 1;
}
