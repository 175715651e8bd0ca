#pragma once

#include "runtime/pack/pack.h"

namespace ks::runtime {

/// Finds, by name, what one pack's indices mean in another. Each gives kNone if nothing does.
class Translation {
public:
    Translation(const Pack& from, const Pack& to);

    std::int32_t playable(std::int32_t index) const;
    /// A step past the end of its shortened clip becomes the last.
    std::int32_t step(std::int32_t index) const;
    std::int32_t socket(std::int32_t name) const;
    /// The Nth Attach of the same child in the same animation.
    std::int32_t attachNode(std::int32_t index) const {
        return m_attachNodes[static_cast<std::size_t>(index)];
    }

private:
    const Pack& m_from;
    const Pack& m_to;
    std::vector<std::int32_t> m_attachNodes;
};

} // namespace ks::runtime
