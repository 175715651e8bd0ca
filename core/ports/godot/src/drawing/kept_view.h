#pragma once

#include <kinesprite/kinesprite.hpp>

#include <cstring>

namespace ks::godot {

/// A copy of the last view, by which a sprite that has not changed is not drawn again.
class KeptView {
public:
    /// Returns whether it would look any different.
    bool update(const kinesprite::View& view) {
        const bool quadsDiffer = take(m_quads, view.quads);
        const bool sourcesDiffer = take(m_sources, view.sources);
        return take(m_batches, view.batches) || quadsDiffer || sourcesDiffer;
    }

    kinesprite::View view() const { return {m_quads, m_sources, m_batches}; }

private:
    template <class Item>
    static bool take(std::vector<Item>& kept, std::span<const Item> latest) {
        const bool differs =
            kept.size() != latest.size() ||
            (!kept.empty() && std::memcmp(kept.data(), latest.data(), latest.size_bytes()) != 0);
        if (differs) {
            kept.assign(latest.begin(), latest.end());
        }
        return differs;
    }

    std::vector<ks_quad> m_quads;
    std::vector<ks_quad_source> m_sources;
    std::vector<ks_view_batch> m_batches;
};

} // namespace ks::godot
