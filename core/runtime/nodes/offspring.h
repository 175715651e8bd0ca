#pragma once

#include "runtime/nodes/node_kinds.h"

#include <algorithm>
#include <limits>

namespace ks {

/// Bounds on the children and pieces of a node. Seeking skips what cannot be alive any more, and
/// the editor's check and a game's loader refuse what can have too many pieces.
struct Offspring {
    /// Of one Emit or cue. `life` is its pieces' longest, and `each` covers all that they may play.
    static Offspring ofPieces(const Spray& spray, Ticks life, const Offspring& each) {
        const double all = spray.count * (1 + each.mostPieces);
        const Ticks tail = addTicks(life, each.orphanTail);
        const double share = tail < spray.duration && spray.count > 0
                                 ? toSeconds(tail) / toSeconds(spray.duration) + 1.0 / spray.count
                                 : 1;
        return {tail, tail, all * std::min(share, 1.0), all};
    }

    /// Of an Attach, in a project or in a pack, whose child lasts that long.
    static Offspring ofChild(const auto& attach, bool hasReleaseMarker, Ticks life,
                             const Offspring& its) {
        const bool mayLeave = hasReleaseMarker || attach.orphan == OrphanRule::Release;
        const bool mayStay = !attach.waits || attach.keep;
        return {addTicks(mayLeave || mayStay ? life : 0, its.orphanTail),
                addTicks(mayLeave ? life : 0, its.orphanTail), its.mostPieces, its.mostPieces};
    }

    /// For what happens as well.
    void add(const Offspring& other) {
        tail = std::max(tail, other.tail);
        orphanTail = std::max(orphanTail, other.orphanTail);
        mostPieces += other.mostPieces;
        burst += other.burst;
        rate += other.rate;
    }

    /// For what may happen in its place.
    void widen(const Offspring& other) {
        *this = {std::max(tail, other.tail), std::max(orphanTail, other.orphanTail),
                 std::max(mostPieces, other.mostPieces), std::max(burst, other.burst),
                 std::max(rate, other.rate)};
    }

    /// When it all happens again after each `pass`. Passes of 0 ticks happen `passes` times at
    /// once.
    Offspring repeated(Ticks pass, int passes) const {
        if (mostPieces == 0 || pass == kEndless) {
            return *this;
        }
        if (pass == 0) {
            const int times = std::max(passes, 1);
            return {tail, orphanTail, mostPieces * times, burst * times};
        }
        const double each = bornWithin(pass);
        const Ticks overlapping = tail / pass + 2;
        return {tail, orphanTail,
                tail == kEndless ? kCountless : mostPieces * static_cast<double>(overlapping), each,
                each / static_cast<double>(pass)};
    }

    /// For a node that lasts that long.
    Offspring within(Ticks duration) const {
        if (duration == kEndless) {
            return *this;
        }
        const double all = bornWithin(duration);
        return {tail, orphanTail, std::min(mostPieces, all), all};
    }

    /// How long any of them can outlive the moment at which the node ends or is cut off.
    Ticks tail = 0;
    /// The same for the moment at which its sprite is removed.
    Ticks orphanTail = 0;
    /// Alive at once, with the pieces of its children and its pieces. Infinite if they pile up.
    double mostPieces = 0;
    /// In its first t ticks it throws off at most burst + rate x t pieces.
    double burst = 0;
    double rate = 0;

private:
    static constexpr double kCountless = std::numeric_limits<double>::infinity();

    double bornWithin(Ticks time) const {
        return time > 0 ? burst + rate * static_cast<double>(time - 1) : burst;
    }
};

} // namespace ks
