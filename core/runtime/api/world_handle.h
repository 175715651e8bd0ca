#pragma once

#include "runtime/draw/painter.h"
#include "runtime/world/world.h"

/// The C API's opaque type: a World, and the buffers that its calls hand out.
struct ks_world {
    const ks::runtime::ActorStore& store() const { return world.state().store; }
    const ks::runtime::Catalog& catalog() const { return *world.state().catalog; }

    ks::runtime::World world;
    ks::runtime::Painter painter;
    std::vector<std::uint8_t> saved;
};
