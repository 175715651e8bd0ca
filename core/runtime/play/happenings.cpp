#include "runtime/play/happenings.h"

#include <algorithm>

namespace ks::runtime {
namespace {

constexpr unsigned kHappens = Reports | Spawns | Emits;

Ticks nextStepEvent(const Node& node, Ticks from) {
    const double speed = node.settings<ClipNodeRow>().speed;
    const Ticks start = node.flipbook->nextEventBeat(clipTimeAt(from - 1, speed) + 1).start;
    return std::max(from, timeOfClipTime(start, speed));
}

/// The children that have not ended before `time`, and perhaps some that have.
std::span<const Node::Child> childrenFrom(const Node& node, Ticks time) {
    if (node.rule.order != TimeRule::Order::InTurn) {
        return node.children;
    }
    const auto later = std::ranges::lower_bound(node.children, time, {}, &Node::Child::start);
    return {later == node.children.begin() ? later : later - 1, node.children.end()};
}

Ticks birthOf(const Spray& spray, std::int64_t piece) {
    return spray.duration / spray.count * piece +
           spray.duration % spray.count * piece / spray.count;
}

/// The first piece that is born at or after `time`, or the count if there is none.
std::int32_t firstPieceFrom(const Spray& spray, Ticks time) {
    if (time <= 0 || time >= spray.duration) {
        return time <= 0 ? 0 : spray.count;
    }
    const double share = static_cast<double>(time) / static_cast<double>(spray.duration);
    auto piece = std::max(static_cast<std::int32_t>(share * spray.count) - 1, 0);
    while (birthOf(spray, piece) < time) {
        ++piece;
    }
    return piece;
}

/// Finds the next happening of a tree. Each `until` is the time, on the node's own clock, at which
/// what happens must still matter. Where it is not after `from`, all does.
struct Search {
    Ticks nextIn(const Node& node, Ticks from, Ticks until) const {
        if (!node.has(wanted)) {
            return kEndless;
        }
        from = until > from ? std::max(from, firstThatLasts(node, until)) : from;
        if (from > node.duration) {
            return kEndless;
        }
        if (node.flipbook != nullptr) {
            const Ticks next = nextStepEvent(node, from);
            return next <= node.duration ? next : kEndless;
        }
        if (const auto* emitter = node.row->as<EmitRow>()) {
            const std::int32_t piece = firstPieceFrom(*emitter, from);
            return piece < emitter->count ? birthOf(*emitter, piece) : kEndless;
        }
        if (node.children.empty()) {
            return from == 0 ? 0 : kEndless;
        }
        return node.pass() > 0 ? nextInPasses(node, from, until)
                               : nextInChildren(node, from, until);
    }

    Ticks firstThatLasts(const Node& node, Ticks until) const {
        if (node.has(MayBeRemoved)) {
            return 0;
        }
        const Ticks tail = atSpeed(node.offspring.tail, 1 / std::max(speed, 1.0));
        // A clock that is not the world's may round the other way.
        const auto slack = static_cast<Ticks>(2 + 2 * speed);
        const Ticks first = until - std::min(addTicks(tail, node.pass() + slack), until);
        // What happens only once is passed over whole or not at all.
        const bool goesOn =
            node.flipbook != nullptr || node.pass() > 0 || node.row->as<EmitRow>() != nullptr;
        return goesOn || first > node.duration ? first : 0;
    }

    Ticks nextInPasses(const Node& node, Ticks from, Ticks until) const {
        const Node& child = *node.children[0].node;
        // A pass's last instant is also the next one's first.
        const Ticks passStart = std::max<Ticks>(from - 1, 0) / child.duration * child.duration;
        const Ticks inThisPass = nextIn(child, from - passStart, until - passStart);
        if (inThisPass != kEndless) {
            return addTicks(passStart, inThisPass);
        }
        const Ticks nextStart = passStart + child.duration;
        return nextStart < node.duration ? addTicks(nextStart, nextIn(child, 0, 0)) : kEndless;
    }

    Ticks nextInChildren(const Node& node, Ticks from, Ticks until) const {
        Ticks first = kEndless;
        for (const Node::Child& child : childrenFrom(node, from)) {
            if (child.start >= first) {
                break;
            }
            const Ticks next =
                addTicks(child.start, nextIn(*child.node, std::max<Ticks>(from - child.start, 0),
                                             std::max<Ticks>(until - child.start, 0)));
            if (next < node.duration || !node.cuts(child)) {
                first = std::min(first, next);
            }
        }
        return first;
    }

    unsigned wanted = kHappens;
    double speed = 1;
};

Ticks nextLoop(const Playable& playable, Ticks from) {
    if (playable.loop == nullptr) {
        return kEndless;
    }
    const Node& loop = *playable.loop;
    const bool isClip = loop.flipbook != nullptr;
    const double speed = isClip ? loop.settings<ClipNodeRow>().speed : 1;
    const Ticks period = isClip ? loop.flipbook->cycleDuration : loop.pass();
    const Ticks passed = std::max<Ticks>(clipTimeAt(from - 1, speed), 0);
    const Ticks start = multiplyTicks(period, passed / period + 1);
    const Ticks next = std::max(from, timeOfClipTime(start, speed));
    return next < loop.duration ? next : kEndless;
}

class HappeningLister {
public:
    HappeningLister(std::vector<Happening>& list, std::size_t most) : m_list(list), m_most(most) {}

    bool isFull() const { return m_list.size() > m_most; }

    void visit(const Node& node, Ticks time, Ticks cutAfter, Lineage lineage) {
        if (!node.has(kHappens) || time > node.duration || isFull()) {
            return;
        }
        if (node.flipbook != nullptr) {
            visitSteps(node, time, lineage);
        } else if (node.children.empty()) {
            visitLeaf(node, time, cutAfter, {lineage.seedFor(node), lineage.rank});
        } else if (node.pass() > 0) {
            visitPasses(node, time, cutAfter, lineage);
        } else {
            const std::size_t before = m_list.size();
            for (int pass = 0; pass < node.passesAtOnce() && !isFull(); ++pass) {
                visitChildren(node, time, cutAfter,
                              node.rule.passes ? lineage.ofPass(pass) : lineage);
                if (m_list.size() == before) {
                    break;
                }
            }
        }
    }

private:
    void visitSteps(const Node& node, Ticks time, Lineage lineage) {
        const double speed = node.settings<ClipNodeRow>().speed;
        const Ticks last = clipTimeAt(time, speed);
        for (auto beat = node.flipbook->nextEventBeat(clipTimeAt(time - 1, speed) + 1);
             beat.start <= last && !isFull(); beat = node.flipbook->nextEventBeat(beat.start + 1)) {
            // A Clip node's id is left out, because a clip that is played alone has none.
            m_list.push_back({Happening::Kind::StepEvents, &node, beat.step, kEndless,
                              lineage.ofPass(beat.start >> 32).ofPass(beat.start)});
        }
    }

    void visitLeaf(const Node& node, Ticks time, Ticks cutAfter, Lineage lineage) {
        if (const auto* emitter = node.row->as<EmitRow>()) {
            const std::int32_t first = firstPieceFrom(*emitter, time);
            if (const std::int32_t end = firstPieceFrom(*emitter, time + 1); end > first) {
                m_list.push_back(
                    {Happening::Kind::Pieces, &node, kNone, kEndless, lineage, first, end});
            }
        } else if (time == 0) {
            m_list.push_back({node.has(Spawns) ? Happening::Kind::Spawn : Happening::Kind::Event,
                              &node, kNone, cutAfter < node.duration ? cutAfter : kEndless,
                              lineage});
        }
    }

    void visitPasses(const Node& node, Ticks time, Ticks cutAfter, Lineage lineage) {
        const Node& child = *node.children[0].node;
        const Ticks pass = time / child.duration;
        const Ticks inPass = time % child.duration;
        lineage = lineage.ofChild(node, child);
        if (inPass == 0 && time > 0) {
            visit(child, child.duration, cutAfter, lineage.ofPass(pass - 1));
        }
        if (time < node.duration) {
            visit(child, inPass, cutAfter, lineage.ofPass(pass));
        }
    }

    void visitChildren(const Node& node, Ticks time, Ticks cutAfter, Lineage lineage) {
        for (const Node::Child& child : childrenFrom(node, time)) {
            if (child.start > time) {
                break;
            }
            const Lineage inner = lineage.ofChild(node, *child.node);
            if (!node.cuts(child)) {
                visit(*child.node, time - child.start, cutAfter, inner);
            } else if (time < node.duration) {
                visit(*child.node, time, std::min(cutAfter, node.duration - time), inner);
            }
        }
    }

    std::vector<Happening>& m_list;
    std::size_t m_most;
};

} // namespace

Ticks nextHappening(const Playable& playable, Ticks from) {
    return from > kLongestTime
               ? kEndless
               : std::min(Search{}.nextIn(*playable.root, from, 0), nextLoop(playable, from));
}

Ticks nextLastingHappening(const Playable& playable, Ticks from, Ticks until, double speed) {
    const Ticks lasting = from <= std::min(until, kLongestTime)
                              ? Search{Spawns | Emits, speed}.nextIn(*playable.root, from, until)
                              : kEndless;
    return lasting <= until ? lasting : nextHappening(playable, std::max(from, until + 1));
}

bool listHappenings(const Playable& playable, Ticks time, std::size_t most,
                    std::vector<Happening>& list) {
    list.clear();
    if (nextLoop(playable, time) == time) {
        list.push_back({Happening::Kind::Looped});
    }
    HappeningLister lister(list, most);
    lister.visit(*playable.root, time, kEndless, {});
    const bool complete = !lister.isFull();
    list.resize(std::min(list.size(), most));
    return complete;
}

} // namespace ks::runtime
