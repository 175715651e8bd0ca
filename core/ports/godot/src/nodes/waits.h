#pragma once

#include "engine/variant.h"

#include <kinesprite/kinesprite.h>

namespace ks::godot {

/// The signals that scripts await, one for each play. Each is emitted exactly once, after the
/// frame's other work, so a script that resumes may change or free any node.
class Waits {
public:
    /// With `endsAtLoop`, the play's first pass counts as its end.
    Variant signalOf(ks_play play, bool endsAtLoop);
    /// Ends the wait that the event settles, if there is one.
    void settle(ks_event_type type, ks_play play);
    /// Ends them all, as unfinished.
    void abandon();

private:
    struct Wait {
        ks_play play;
        bool endsAtLoop;
        Variant emitter;
    };

    std::vector<Wait> m_waits;
};

} // namespace ks::godot
