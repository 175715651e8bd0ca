#pragma once

#include "objects/live_world.h"

namespace ks::godot {

/// A world of the runtime, for scripts.
class World : public Instance {
public:
    static constexpr const char* kName = "KinespriteWorld";
    static constexpr const char* kBase = "RefCounted";
    static void bind(ClassBuilder& builder);

    using Instance::Instance;

    /// Those of the last advance, as dictionaries.
    Array events() const;

    std::shared_ptr<LiveWorld> live = std::make_shared<LiveWorld>();
};

} // namespace ks::godot
