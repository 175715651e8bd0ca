#pragma once

#include "engine/variant.h"

#include <kinesprite/kinesprite.hpp>

namespace ks::godot {

/// A page of a pack, as a texture.
struct Page {
    explicit Page(kinesprite::Page pixels);

    Variant texture;
    Rid rid;
    Vector2 size;
};

} // namespace ks::godot
