#pragma once

#include "engine/variant.h"

namespace ks::godot {

/// Where a node was, and how it looked, when it left the tree. Godot takes a branch out of the tree
/// before it frees it, and by then a node can no longer ask.
class LastPlace {
public:
    explicit LastPlace(const Variant& node);

    Transform2D transform() const { return m_transform.as<Transform2D>(); }
    /// Puts another node there, under the nearest ancestor that stays. If the node left on an
    /// earlier frame, or its whole scene goes, the other is freed instead.
    void giveTo(const Variant& heir) const;

private:
    /// An ancestor, and what the node took from all that lay below that.
    struct Host {
        Variant node;
        std::int64_t childIndex;
        Variant modulate;
        std::int64_t zIndex;
        Variant filter, processMode;
    };

    Variant m_frame, m_transform, m_material, m_lightMask, m_visibilityLayer;
    std::vector<Host> m_hosts;
};

} // namespace ks::godot
