#include "nodes/waits.h"

#include <algorithm>

namespace ks::godot {
namespace {

constexpr const char* kSignal = "ended";

void end(const Variant& emitter, bool hasFinished) {
    emitter.call("call_deferred", "emit_signal", kSignal, hasFinished);
    emitter.call("call_deferred", "free");
}

} // namespace

Variant Waits::signalOf(ks_play play, bool endsAtLoop) {
    auto wait = std::ranges::find(m_waits, play, &Wait::play);
    if (wait == m_waits.end()) {
        wait = m_waits.insert(wait, {play, endsAtLoop, instantiate("Object")});
        wait->emitter.call("add_user_signal", kSignal);
    }
    return Variant::construct(GDEXTENSION_VARIANT_TYPE_SIGNAL,
                              std::array{wait->emitter, Variant(kSignal)});
}

void Waits::settle(ks_event_type type, ks_play play) {
    const auto wait = std::ranges::find(m_waits, play, &Wait::play);
    if (wait != m_waits.end() && (type == KS_EVENT_FINISHED || type == KS_EVENT_INTERRUPTED ||
                                  (type == KS_EVENT_LOOPED && wait->endsAtLoop))) {
        end(wait->emitter, type != KS_EVENT_INTERRUPTED);
        m_waits.erase(wait);
    }
}

void Waits::abandon() {
    for (const Wait& wait : std::exchange(m_waits, {})) {
        end(wait.emitter, false);
    }
}

} // namespace ks::godot
