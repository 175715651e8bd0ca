#include "compile/footage/last_act.h"

#include "project/time/loop.h"
#include "runtime/limits.h"
#include "runtime/pack/pack.h"

#include <algorithm>

namespace ks {
namespace {

ks_actor_state leadStateAt(Stage& stage, Ticks time) {
    stage.seek(time);
    return stage.leadState().value_or(ks_actor_state{});
}

/// Until it ends or, if it never does, until it has all been seen.
Ticks onePlayOf(const runtime::Node& root) {
    const Loop loop = findLoop(root);
    return root.duration == kEndless ? addTicks(loop.intro, loop.period) : root.duration;
}

} // namespace

const runtime::Node& rootNamed(const ks_pack& pack, const std::string& name) {
    return *pack.playable(pack.findPlayable(name)).root;
}

LastAct findLastAct(Stage& stage, const StageScript& script) {
    const ks_pack& pack = *stage.pack().pack;
    const std::string& name = script.plays.back().name;
    if (ks_pack_find(&pack, KS_KIND_CHARACTER, name.c_str()) < 0) {
        const runtime::Node& root = rootNamed(pack, name);
        return {&root, 0, root.duration};
    }
    Ticks time = script.calls.empty() ? 0 : script.calls.back().time;
    // Without calls, each state can take over only once, and so can the bridge to it.
    for (int change = 0; change <= 2 * limits::kStates; ++change) {
        const ks_actor_state now = leadStateAt(stage, time);
        if (now.playing[0] == nullptr) {
            break;
        }
        const runtime::Node& root = rootNamed(pack, now.playing[0]);
        const Ticks left = std::max<Ticks>(0, onePlayOf(root) - now.time[0]);
        const Ticks played = std::min(addTicks(time, left), kLongestTime);
        const ks_actor_state next = leadStateAt(stage, played);
        if (next.state == now.state && next.bridging == now.bridging) {
            return {&root, time, root.duration == kEndless ? kEndless : played};
        }
        time = played;
    }
    return {nullptr, time, time};
}

} // namespace ks
