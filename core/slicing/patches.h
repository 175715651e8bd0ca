#pragma once

#include "slicing/ink.h"

#include <QRect>

#include <optional>
#include <vector>

namespace ks {

/// Less art than this is never a sprite of its own.
inline constexpr double kSpeckMass = 5;

/// Some art and the box around it.
struct Patch {
    QRect box;
    /// Its pixels, each counted by its opacity.
    double mass = 0;

    void absorb(const Patch& other) {
        box |= other.box;
        mass += other.mass;
    }
};

/// The groups of pixels that touch, corners included; none if they are more than a project could
/// hold as frames.
std::optional<std::vector<Patch>> findPatches(const Ink& ink);

} // namespace ks
