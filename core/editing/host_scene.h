#pragma once

#include "editing/preview_scene.h"
#include "editing/selection.h"

namespace ks {

/// What shows round a child that is edited in place. The host plays with an empty stand-in for
/// the child, which says where the child's own space lies at each moment.
class HostScene {
public:
    HostScene(const Project& project, const ArtLibrary& art, Selection::Host host,
              const Appearance& appearance, Recolorer& recolorer);

    struct Moment {
        /// Use it at once.
        Stage* stage = nullptr;
        /// From the host's world to the child's.
        QTransform toChild;
        /// The actors that are drawn over the child.
        std::vector<ks_actor> inFront;
        /// Of the sprite that holds the child, in the host's world.
        QRectF parentBounds;
    };

    /// When the child appears, on the host's clock. kEndless if it never does.
    Ticks start() const { return m_start; }
    const AttachNode& attach() const { return m_attach; }
    /// At a time of the child's. Once the child has gone, its space stays where it last was.
    /// Nothing if the child never appears.
    std::optional<Moment> at(Ticks time);

private:
    std::optional<Moment> whileAlive(Ticks time);

    Id m_node;
    AttachNode m_attach;
    Ticks m_start = kEndless;
    std::optional<PreviewScene> m_scene;
    std::optional<Ticks> m_lastAlive;
};

} // namespace ks
