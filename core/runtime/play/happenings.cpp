#include "runtime/play/happenings.h"

#include <algorithm>

namespace ks::runtime {
namespace {

constexpr unsigned kHappens = Reports | Spawns;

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

Ticks nextIn(const Node& node, Ticks from);

Ticks nextInPasses(const Node& node, Ticks from) {
    const Node& child = *node.children[0].node;
    // A pass's last instant is also the next one's first.
    const Ticks passStart = std::max<Ticks>(from - 1, 0) / child.duration * child.duration;
    const Ticks inThisPass = nextIn(child, from - passStart);
    if (inThisPass != kEndless) {
        return addTicks(passStart, inThisPass);
    }
    const Ticks nextStart = passStart + child.duration;
    return nextStart < node.duration ? addTicks(nextStart, nextIn(child, 0)) : kEndless;
}

Ticks nextIn(const Node& node, Ticks from) {
    if (!node.has(kHappens) || from > node.duration) {
        return kEndless;
    }
    if (node.flipbook != nullptr) {
        const Ticks next = nextStepEvent(node, from);
        return next <= node.duration ? next : kEndless;
    }
    if (node.children.empty()) {
        return from == 0 ? 0 : kEndless;
    }
    if (node.pass() > 0) {
        return nextInPasses(node, from);
    }
    Ticks first = kEndless;
    for (const Node::Child& child : childrenFrom(node, from)) {
        if (child.start >= first) {
            break;
        }
        const Ticks next =
            addTicks(child.start, nextIn(*child.node, std::max<Ticks>(from - child.start, 0)));
        if (next < node.duration || !node.cuts(child)) {
            first = std::min(first, next);
        }
    }
    return first;
}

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

    void visit(const Node& node, Ticks time, Ticks cutAfter) {
        if (!node.has(kHappens) || time > node.duration || isFull()) {
            return;
        }
        if (node.flipbook != nullptr) {
            visitSteps(node, time);
        } else if (node.children.empty()) {
            visitLeaf(node, time, cutAfter);
        } else if (node.pass() > 0) {
            visitPasses(node, time, cutAfter);
        } else {
            const std::size_t before = m_list.size();
            for (int pass = 0; pass < node.passesAtOnce() && !isFull(); ++pass) {
                visitChildren(node, time, cutAfter);
                if (m_list.size() == before) {
                    break;
                }
            }
        }
    }

private:
    void visitSteps(const Node& node, Ticks time) {
        const double speed = node.settings<ClipNodeRow>().speed;
        const Ticks last = clipTimeAt(time, speed);
        for (auto beat = node.flipbook->nextEventBeat(clipTimeAt(time - 1, speed) + 1);
             beat.start <= last && !isFull(); beat = node.flipbook->nextEventBeat(beat.start + 1)) {
            m_list.push_back({Happening::Kind::StepEvents, &node, beat.step});
        }
    }

    void visitLeaf(const Node& node, Ticks time, Ticks cutAfter) {
        if (time == 0) {
            m_list.push_back({node.has(Spawns) ? Happening::Kind::Spawn : Happening::Kind::Event,
                              &node, kNone, cutAfter < node.duration ? cutAfter : kEndless});
        }
    }

    void visitPasses(const Node& node, Ticks time, Ticks cutAfter) {
        const Node& child = *node.children[0].node;
        const Ticks inPass = time % child.duration;
        if (inPass == 0 && time > 0) {
            visit(child, child.duration, cutAfter);
        }
        if (time < node.duration) {
            visit(child, inPass, cutAfter);
        }
    }

    void visitChildren(const Node& node, Ticks time, Ticks cutAfter) {
        for (const Node::Child& child : childrenFrom(node, time)) {
            if (child.start > time) {
                break;
            }
            if (!node.cuts(child)) {
                visit(*child.node, time - child.start, cutAfter);
            } else if (time < node.duration) {
                visit(*child.node, time, std::min(cutAfter, node.duration - time));
            }
        }
    }

    std::vector<Happening>& m_list;
    std::size_t m_most;
};

} // namespace

Ticks nextHappening(const Playable& playable, Ticks from) {
    return from > kLongestTime ? kEndless
                               : std::min(nextIn(*playable.root, from), nextLoop(playable, from));
}

bool listHappenings(const Playable& playable, Ticks time, std::size_t most,
                    std::vector<Happening>& list) {
    list.clear();
    if (nextLoop(playable, time) == time) {
        list.push_back({Happening::Kind::Looped});
    }
    HappeningLister lister(list, most);
    lister.visit(*playable.root, time, kEndless);
    const bool complete = !lister.isFull();
    list.resize(std::min(list.size(), most));
    return complete;
}

} // namespace ks::runtime
