#pragma once

#include "project/model/animation.h"

namespace ks {

/// A leaf whose duration is a setting of its own, as that of a Flash, a Shake or an Emit is.
template <class Kind>
concept TimedLeaf = !ContainerKind<Kind> && std::is_same_v<decltype(Kind::duration), Ticks>;

inline bool hasOwnDuration(const NodeData& data) {
    return std::visit([]<class Kind>(const Kind&) { return TimedLeaf<Kind>; }, data);
}

/// Leaves the other kinds alone.
inline void setOwnDuration(NodeData& data, Ticks duration) {
    std::visit(
        [&]<class Kind>(Kind& kind) {
            if constexpr (TimedLeaf<Kind>) {
                kind.duration = duration;
            }
        },
        data);
}

} // namespace ks
