#pragma once

#include "render/stage.h"
#include "runtime/play/node.h"

namespace ks {

/// What the lead actor plays once nothing more happens to it.
struct LastAct {
    /// Null for a character that is left with no active state.
    const runtime::Node* root = nullptr;
    Ticks start = 0;
    /// May be kEndless.
    Ticks end = 0;
};

/// The tree of a clip or animation that the pack has.
const runtime::Node& rootNamed(const ks_pack& pack, const std::string& name);

/// For a clip or an animation, that is itself. For a character, it is the state that stays after
/// the script's last call and the triggered states and bridges that follow it. Leaves the stage at
/// some other time.
LastAct findLastAct(Stage& stage, const StageScript& script);

} // namespace ks
