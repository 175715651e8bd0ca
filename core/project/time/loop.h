#pragma once

#include "runtime/ticks.h"

namespace ks {

struct ResolvedNode;
namespace runtime {
struct Node;
}

/// How something repeats itself, and so how much of it is worth showing.
struct Loop {
    // Pictures that are to loop without a seam go by these.

    /// Until what happens only once is over.
    Ticks intro = 0;
    /// Until children from earlier passes, such as bullets, are as many as they will get.
    Ticks warmUp = 0;
    /// After this, all its parts are back in step. 0 if nothing repeats.
    Ticks period = 0;

    // The preview goes by these. It may have a seam, but must stay short, and must not change its
    // length when a node is muted.

    /// Until each part has ended or, if it is endless and starts late, has been seen once.
    Ticks settled = 0;
    /// Of the parts that go on for ever, or 0.
    Ticks longestPeriod = 0;

    /// Both at once, the other one starting at `start`. Parts that would take very long to come
    /// back in step get the longer period.
    Loop with(const Loop& other, Ticks start = 0) const;
    /// Whole longest periods, at least one, that reach past the settled time.
    Ticks previewLength() const;
};

/// Of a project's tree or a pack's. It must be one that a pack can hold.
Loop findLoop(const ResolvedNode& root);
Loop findLoop(const runtime::Node& root);

} // namespace ks
