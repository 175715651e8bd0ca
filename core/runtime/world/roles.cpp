// Characters. A call only notes what has changed, and the next advance starts by choosing the
// state.
#include "runtime/world/world.h"

#include <bit>

namespace ks::runtime {
namespace {

/// How long it takes to come round again or, if it never does, to end. 0 if it does neither.
Ticks cycleOf(const Node& node) {
    if (node.flipbook != nullptr) {
        return atSpeed(node.flipbook->cycleDuration, node.settings<ClipNodeRow>().speed);
    }
    if (node.pass() > 0 || node.duration != kEndless) {
        return node.pass() > 0 ? node.pass() : node.duration;
    }
    // Its clip counts before any other motion.
    const Node* leading = nullptr;
    for (const Node::Child& child : node.children) {
        if (child.node->duration == kEndless &&
            (leading == nullptr || (!leading->has(ShowsClip) && child.node->has(ShowsClip)))) {
            leading = child.node;
        }
    }
    return leading != nullptr ? cycleOf(*leading) : node.rule.period;
}

/// What the role's state or bridge plays, and how.
Play wantedPlay(const Catalog& catalog, const Role& role) {
    if (role.state == kNone) {
        return {};
    }
    const Character& character = *role.character;
    Play play{.playable =
                  role.numberOf(role.isBridging ? character.bridgeBetween(role.before, role.state)
                                                : character.state(role.state).plays),
              .mode = role.motion};
    if (play.runs() && (role.isBridging || (character.triggered() & role.stateBit()) != 0)) {
        const Node& root = catalog.rootOf(play.playable);
        play.mode |=
            LeavesNothing | (root.flipbook != nullptr && root.duration == kEndless ? Once : 0);
    }
    return play;
}

std::int32_t firstOf(StateSet states) {
    return states != 0 ? std::countr_zero(states) : kNone;
}

} // namespace

ks_play World::playCharacter(Seat seat, Catalog::Named named, std::uint8_t mode, Ticks elapsed) {
    clear(seat, 0);
    const Character& character = *named.character;
    Role& role = store.addRole(seat);
    role.character = &character;
    role.firstPlayable = named.playable;
    role.inputs = InputValues(character.inputs().size());
    role.holding = character.holdingFor(role.inputs);
    role.changedAt = now;
    role.state = firstOf(role.holding & ~character.triggered());
    role.motion = (mode & ReportsMotion) != 0 ? ReportsMotion : MovesBase;
    const ks_play id = role.play = newPlay(kNone, 0).id;
    if (const Play first = wantedPlay(*catalog, role); first.runs()) {
        startPlay(seat, 0, first.playable, first.mode,
                  std::min(elapsed, durationOf(seat, 0, first)));
    }
    return id;
}

void World::endRole(Seat seat) {
    const Role& role = *store.findRole(seat);
    report(KS_EVENT_INTERRUPTED, seat, 0, {.id = role.play}, nullptr,
           role.character != nullptr ? role.character->name() : nullptr);
    store.dropRole(seat);
}

bool World::setInput(Seat seat, const char* input, double value) {
    Role* role = store.findRole(seat);
    const std::int32_t index = role != nullptr ? role->character->findInput(input) : kNone;
    if (index == kNone) {
        return false;
    }
    if (std::exchange(role->inputs[static_cast<std::size_t>(index)], value) != value) {
        const StateSet holding = role->character->holdingFor(role->inputs);
        if (std::exchange(role->holding, holding) != holding) {
            askToDecide(seat, *role);
        }
    }
    return true;
}

bool World::fire(Seat seat, const char* trigger) {
    Role* role = store.findRole(seat);
    const StateSet waiting = role != nullptr ? role->character->triggeredBy(trigger) : 0;
    if (waiting == 0) {
        return false;
    }
    role->fired |= waiting;
    askToDecide(seat, *role);
    return true;
}

void World::askToDecide(Seat seat, Role& role) {
    if (!std::exchange(role.isUndecided, true)) {
        m_undecided.push_back(seat);
    }
}

void World::decideAll() {
    // The order of the game's calls is not saved, so it must not count.
    std::ranges::sort(m_undecided);
    constexpr std::size_t ahead = 8;
    for (std::size_t index = 0; index < m_undecided.size(); ++index) {
        const Seat seat = m_undecided[index];
        const Seat coming = m_undecided[std::min(index + ahead, m_undecided.size() - 1)];
        prefetchForPlay(coming);
        prefetchWhole(store.findRole(coming));
        if (const Role* role = store.findRole(seat); role != nullptr && role->isUndecided) {
            decide(seat);
        }
    }
    m_undecided.clear();
}

void World::decide(Seat seat, std::optional<Ticks> ended) {
    Role& role = *store.findRole(seat);
    const Character& character = *role.character;
    const StateSet fired = std::exchange(role.fired, 0);
    role.isUndecided = false;
    // A triggered state with nothing to play has ended as soon as it starts.
    StateSet active =
        role.holding & (~character.triggered() | fired | (ended ? 0 : role.stateBit()));
    while ((active & -active & character.triggered()) != 0 &&
           character.state(firstOf(active)).plays == kNone) {
        active &= active - 1;
    }
    const std::int32_t state = firstOf(active);
    if (state == role.state && (fired & role.stateBit()) == 0) {
        return;
    }
    const Play earlier = role.isBridging ? Play{} : store.playOn(seat, 0);
    stopPlay(seat, 0);
    dropKept(seat, 0);
    // A state that gives way at the tick when it took over has never shown.
    if (std::exchange(role.changedAt, now) != now) {
        role.before = role.state;
    }
    role.state = state;
    role.isBridging = character.bridgeBetween(role.before, state) != kNone;
    if (earlier.playable >= 0 && !role.isBridging && state != kNone &&
        character.state(state).keepsPhase && (fired & role.stateBit()) == 0) {
        keepPhase(seat, role, earlier);
    } else {
        beginState(seat, role, ended.value_or(store.clockOf(store[seat]).at(now)));
    }
}

void World::beginState(Seat seat, const Role& role, Ticks start) {
    if (const Play play = wantedPlay(*catalog, role); play.runs()) {
        begin(seat, 0, newPlay(play.playable, play.mode), start);
    }
}

void World::keepPhase(Seat seat, const Role& role, const Play& earlier) {
    const Play wanted = wantedPlay(*catalog, role);
    if (!wanted.runs()) {
        return;
    }
    const Node& root = catalog->rootOf(wanted.playable);
    const Ticks oldCycle = cycleOf(catalog->rootOf(earlier.playable));
    const Ticks newCycle = std::min(cycleOf(root), limits::kDuration);
    Ticks elapsed = 0;
    if (oldCycle > 0 && newCycle > 0) {
        const Ticks inCycle = scene().timeSince(store[seat], earlier.start) % oldCycle;
        elapsed = std::min(roundTicks(static_cast<double>(inCycle) * static_cast<double>(newCycle) /
                                      static_cast<double>(oldCycle)),
                           newCycle - 1);
    }
    if (root.has(Spawns)) {
        startPlay(seat, 0, wanted.playable, wanted.mode, elapsed);
        return;
    }
    // Catching up would throw off the dust of footsteps that the state before has taken.
    const Play play = newPlay(wanted.playable, wanted.mode);
    begin(seat, 0, play, withinLongestTime(store.clockOf(store[seat]).at(now) - elapsed));
    if (elapsed > 0) {
        skipMotion(seat, 0, play, elapsed);
        store.setNextHappening(seat, 0,
                               nextHappening(catalog->playable(play.playable), elapsed + 1));
        reschedule(seat);
    }
}

void World::goOnAfter(Seat seat, Role& role, Ticks ended) {
    if (role.isBridging) {
        role.isBridging = false;
        beginState(seat, role, ended);
    } else if ((role.character->triggered() & role.stateBit()) != 0) {
        decide(seat, ended);
    }
}

/// Plays what the state now says, from the time that it has reached.
void World::adaptRole(Seat seat) {
    Role& role = *store.findRole(seat);

    role.isBridging =
        role.isBridging && role.character->bridgeBetween(role.before, role.state) != kNone;
    const ks_actor actor = store.handleOf(seat);
    const Play wanted = wantedPlay(*catalog, role);
    const Play running = store.playOn(seat, 0);
    const Layer* layer = store.findLayer(store[seat], 0);
    const bool holdsIt = !running.runs() && !wanted.has(LeavesNothing) &&
                         (layer != nullptr ? layer->held : kNone) == wanted.playable;
    // A play that had no motion when it started has no record of what to do with any.
    const bool moves = wanted.runs() && catalog->rootOf(wanted.playable).has(Moves);
    const int compared = LeavesNothing | Once | (moves ? MovesBase | ReportsMotion : 0);
    const bool runsIt = running.runs() && running.playable == wanted.playable &&
                        ((running.mode ^ wanted.mode) & compared) == 0;
    if (!holdsIt && !runsIt) {
        const Ticks elapsed = running.runs() ? scene().timeSince(store[seat], running.start) : 0;
        stopPlay(seat, 0);
        dropKept(seat, 0);
        if (wanted.runs()) {
            startPlay(seat, 0, wanted.playable, wanted.mode,
                      std::min({elapsed, durationOf(seat, 0, wanted), limits::kDuration}));
        }
    }
    if (store.find(actor) != kNoSeat && (role.state == kNone || !role.isUndecided)) {
        decide(seat);
    }
}

} // namespace ks::runtime
