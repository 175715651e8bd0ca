#include "render/stage_end.h"

#include "runtime/limits.h"

#include <algorithm>
#include <utility>

namespace ks {
namespace {

/// A hidden one counts, so that a blink keeps its last beat.
bool hasSpriteAt(Stage& stage, Ticks time) {
    stage.seek(time);
    return ks_world_piece_count(stage.world()) > 0 || stage.draw().quad_count > 0 ||
           std::ranges::any_of(stage.actors(),
                               [](const StageActor& actor) { return actor.state.frame >= 0; });
}

Ticks whenActorsEnd(Stage& stage, Ticks time) {
    for (int generation = 0; generation <= limits::kGenerations; ++generation) {
        stage.seek(time);
        const Ticks now = time;
        for (const StageActor& actor : stage.actors()) {
            const char* playing = actor.handle == stage.lead() ? nullptr : actor.state.playing[0];
            const Ticks life = playing ? ks_pack_duration(stage.pack().pack.get(), playing) : 0;
            if (life != kEndless && life > actor.state.time[0]) {
                time = std::max(time, addTicks(now, life - actor.state.time[0]));
            }
        }
        if (time == now || time == kEndless) {
            return now;
        }
    }
    return time;
}

Ticks whenLivePiecesEnd(Stage& stage, Ticks time) {
    stage.seek(time);
    return std::clamp(stage.whenPiecesEnd(), time, std::max(time, kLongestTime));
}

} // namespace

Ticks whenChildrenEnd(Stage& stage, Ticks time) {
    const Ticks first = whenLivePiecesEnd(stage, whenActorsEnd(stage, time));
    // Pieces may throw off pieces. If new ones keep coming, they are a stream that has no end.
    constexpr int kMostRounds = 4;
    Ticks end = first;
    for (int round = 0; round < kMostRounds; ++round) {
        const Ticks now = std::exchange(end, whenLivePiecesEnd(stage, end));
        if (end == now) {
            return end;
        }
    }
    return first;
}

std::optional<Ticks> whenLastSpriteGoes(Stage& stage, Ticks end, bool ends) {
    constexpr Ticks kFinestStride = kTicksPerSecond / 120;
    constexpr Ticks kMostLooks = 2400;
    end = std::min(end, kLongestTime);
    if (end <= 0 || hasSpriteAt(stage, end - 1) || (!ends && !stage.actors().empty())) {
        return std::nullopt;
    }
    // A scene can be empty for a while and then go on, so all of it is looked through.
    const Ticks stride = std::max(kFinestStride, end / kMostLooks);
    std::optional<Ticks> seen;
    for (Ticks time = 0; time < end; time += stride) {
        seen = hasSpriteAt(stage, time) ? time : seen;
        if (seen != time && stage.actors().empty()) {
            break;
        }
    }
    if (!seen) {
        return std::nullopt;
    }
    Ticks gone = std::min(*seen + stride, end - 1);
    while (gone - *seen > 1) {
        const Ticks middle = *seen + (gone - *seen) / 2;
        (hasSpriteAt(stage, middle) ? *seen : gone) = middle;
    }
    return gone;
}

} // namespace ks
