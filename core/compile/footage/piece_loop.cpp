#include "compile/footage/piece_loop.h"

#include "render/stage_end.h"

#include <algorithm>
#include <set>

namespace ks {
namespace {

/// By then, what happened once has died down.
constexpr Ticks kLongAfter = 60 * kTicksPerSecond;
/// Each pass of an Emit throws off other pieces, so the loop has a seam, which must be rare.
constexpr Ticks kShortestRandomLoop = 2 * kTicksPerSecond;

Ticks wholePeriods(Ticks time, Ticks period) {
    return multiplyTicks(period, (std::min(time, kLongestTime) + period - 1) / period);
}

std::vector<StagePiece> piecesAt(Stage& stage, Ticks time) {
    stage.seek(std::min(time, kLongestTime));
    return stage.pieces();
}

} // namespace

Loop withPieces(Loop loop, Stage& stage, Ticks from) {
    const Ticks period = loop.period;
    const Ticks start = std::max(loop.intro, from);
    const Ticks warm = addTicks(start, wholePeriods(loop.warmUp, period));
    // Whatever still throws off pieces long after, at the same point of the loop, is a stream.
    std::set<int> streams;
    for (const StagePiece& piece :
         piecesAt(stage, addTicks(warm, wholePeriods(kLongAfter, period)))) {
        if (piece.born > warm) {
            streams.insert(piece.emitNode);
            loop.warmUp = std::max(loop.warmUp, stage.time() - piece.born);
        }
    }
    const auto happensOnce = [&](const StagePiece& piece) {
        return !streams.contains(piece.emitNode);
    };
    for (const Ticks time : {start, warm}) {
        if (std::ranges::any_of(piecesAt(stage, time), happensOnce)) {
            loop.intro = std::max(loop.intro, whenChildrenEnd(stage, stage.time()));
        }
    }
    if (std::ranges::any_of(streams, [](int emitNode) { return emitNode >= 0; })) {
        loop.period = wholePeriods(kShortestRandomLoop, period);
    }
    return loop;
}

} // namespace ks
