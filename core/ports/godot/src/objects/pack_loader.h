#pragma once

#include "engine/class_builder.h"

namespace ks::godot {

/// Makes .kspack files resources, so that they need no import and go into exported games.
class PackLoader : public Instance {
public:
    static constexpr const char* kName = "KinespritePackLoader";
    static constexpr const char* kBase = "ResourceFormatLoader";
    static void bind(ClassBuilder& builder);

    using Instance::Instance;
};

} // namespace ks::godot
