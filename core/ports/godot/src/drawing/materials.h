#pragma once

#include "engine/variant.h"

#include <map>
#include <mutex>

namespace ks::godot {

/// How a run of quads is laid on what is behind it.
struct Look {
    enum class Way : std::uint8_t {
        /// With the node's own material.
        Plain,
        Add,
        Multiply,
        /// Multiplies by the opposite colour. Godot cannot screen, but this and then Add does.
        Dim,
    };

    Way way = Way::Plain;
    /// The bytes of a ks_color.
    std::uint32_t flash = 0;

    auto operator<=>(const Look&) const = default;
};

/// Makes the materials of looks, and shares them so that Godot can batch what uses them.
class Materials {
public:
    /// For any way but Plain.
    Variant of(Look look);

private:
    /// Nodes may be processed on several threads.
    std::mutex m_mutex;
    std::map<Look::Way, Variant> m_shaders;
    std::map<Look, Variant> m_materials;
};

} // namespace ks::godot
