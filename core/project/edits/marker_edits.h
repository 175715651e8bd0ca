#pragma once

#include "project/model/animation.h"

namespace ks {

enum class MarkerKind : std::uint8_t { Release, RemoveParent };

inline constexpr std::array kMarkerKinds{MarkerKind::Release, MarkerKind::RemoveParent};

inline const std::optional<Marker>& markerOf(const AttachNode& attach, MarkerKind kind) {
    return kind == MarkerKind::Release ? attach.release : attach.removeParent;
}

/// A child that is newly told to remove its parent is also told to outlive it.
inline void setMarker(AttachNode& attach, MarkerKind kind, std::optional<Marker> marker) {
    if (kind == MarkerKind::RemoveParent && marker && !attach.removeParent) {
        attach.orphan = OrphanRule::Release;
    }
    (kind == MarkerKind::Release ? attach.release : attach.removeParent) = marker;
}

} // namespace ks
