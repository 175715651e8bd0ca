#include "runtime/pack/linker.h"

#include "runtime/limits.h"
#include "runtime/play/sampler.h"

#include <algorithm>

namespace ks::runtime {
namespace {

unsigned tweenTrait(TweenProperty property) {
    switch (property) {
    case TweenProperty::Position:
        return Moves;
    case TweenProperty::Rotation:
        return Turns;
    case TweenProperty::Scale:
        return Scales;
    default:
        return Tints;
    }
}

unsigned leafTraits(const Node& node) {
    const NodeRow& row = *node.row;
    switch (row.kind) {
    case NodeKind::Clip:
        if (node.flipbook == nullptr || node.flipbook->cycle.empty()) {
            return 0;
        }
        return node.flipbook->eventBeats.empty() ? ShowsClip : ShowsClip | Reports;
    case NodeKind::Path:
        return row.has(PathFaces) && node.path->length() > 0 ? Moves | Faces : Moves;
    case NodeKind::Tween:
        return tweenTrait(static_cast<TweenProperty>(row.option));
    case NodeKind::Rotate:
        return Turns;
    case NodeKind::Blink:
    case NodeKind::Invisible:
        return Hides;
    case NodeKind::Color:
        return Tints;
    case NodeKind::Pulsate:
    case NodeKind::Stretch:
        return Scales;
    case NodeKind::Attach:
        return row.target != kNone ? unsigned{Spawns} : 0U;
    case NodeKind::Event:
        return Reports;
    default:
        return 0;
    }
}

std::uint16_t traitsOf(const Node& node) {
    if (node.row->has(NodeMuted)) {
        return 0;
    }
    unsigned traits = leafTraits(node);
    if ((traits & ChangesPose) != 0 && node.row->has(NodeKeeps)) {
        traits |= Keeps;
    }
    for (const Node::Child& child : node.children) {
        if ((traits & child.node->traits & ShowsClip) != 0) {
            traits |= ShowsRivalClips;
        }
        traits |= child.node->traits;
    }
    return static_cast<std::uint16_t>(traits);
}

/// Starts each child when the one before it ends, and returns when the last one ends.
Ticks placeInTurn(Node& node, Ticks start) {
    for (Node::Child& child : node.children) {
        child.start = start;
        start = addTicks(start, child.node->duration);
    }
    return start;
}

Ticks compositeDuration(const Node& node) {
    if (node.children.empty()) {
        return 0;
    }
    const auto [shortest, longest] = std::ranges::minmax(
        node.children, {}, [](const Node::Child& child) { return child.node->duration; });
    return (node.row->has(CompositeShortest) ? shortest : longest).node->duration;
}

Ticks clipDuration(const Node& node) {
    const Ticks own = node.flipbook != nullptr ? node.flipbook->duration : 0;
    const double speed = node.row->amount;
    return own == kEndless || speed == 1 ? own : roundTicks(static_cast<double>(own) / speed);
}

void measurePass(Node& repeat) {
    const Node& child = *repeat.children[0].node;
    if (!repeat.row->has(RepeatRestarts) && child.has(Moves | Turns) && child.has(Keeps) &&
        child.duration != kEndless) {
        PoseChange kept;
        sampleOne(child, child.duration, 0, kept);
        repeat.passShift = kept.shift;
        repeat.passTurns = kept.turns;
    }
}

const Node* loopOf(const Node& node) {
    const NodeKind kind = node.row->kind;
    if (node.row->has(NodeMuted) || node.duration == 0) {
        return nullptr;
    }
    if (kind == NodeKind::Clip) {
        return &node;
    }
    if (node.children.size() != 1 || kind == NodeKind::Timed || kind == NodeKind::Delayed) {
        return nullptr;
    }
    const Node& child = *node.children[0].node;
    return kind == NodeKind::Repeat && child.duration != kEndless ? &node : loopOf(child);
}

class Linker {
public:
    Linker(std::span<Node> nodes, std::span<Playable> playables)
        : m_nodes(nodes), m_playables(playables), m_extents(nodes.size()) {}

    /// Gives each node of an animation its children, which follow it in the table.
    Refusal buildTree(std::size_t first, std::size_t count) {
        std::vector<Node*> unfilled;
        for (Node& node : m_nodes.subspan(first, count)) {
            if (!unfilled.empty()) {
                Node& parent = *unfilled.back();
                parent.children.push_back({&node});
                if (parent.children.size() == parent.row->childCount) {
                    unfilled.pop_back();
                }
            } else if (&node != &m_nodes[first]) {
                return {kNotATree};
            }
            if (node.row->childCount > 0) {
                unfilled.push_back(&node);
            } else if (node.row->kind == NodeKind::Use && node.row->target != kNone) {
                node.children.push_back({&targetOf(node)});
            }
        }
        return {unfilled.empty() ? nullptr : kNotATree};
    }

    /// `level` and `generation` say how deep the walk is, which bounds the recursion.
    Refusal resolve(const Node& linked, int level, int generation) {
        Extent& extent = extentOf(linked);
        if (extent.isResolving) {
            return {"an animation uses or attaches itself"};
        }
        if (extent.levels == 0 && level < limits::kNesting && generation < limits::kNesting) {
            extent.isResolving = true;
            if (const Refusal refusal = resolveBelow(linked, level, generation)) {
                return refusal;
            }
            extent.isResolving = false;
            finish(m_nodes[indexOf(linked)]);
        }
        if (extent.levels == 0 || level + extent.levels > limits::kNesting ||
            generation + extent.generations > limits::kNesting) {
            return {"nodes or attachments are nested more than 64 deep"};
        }
        return {};
    }

private:
    static constexpr const char* kNotATree = "an animation's nodes do not form a tree";

    struct Extent {
        int levels = 0;
        int generations = 1;
        int nodes = 1;
        bool isResolving = false;
    };

    std::size_t indexOf(const Node& node) const {
        return static_cast<std::size_t>(&node - m_nodes.data());
    }
    Extent& extentOf(const Node& node) { return m_extents[indexOf(node)]; }
    const Node& targetOf(const Node& node) const {
        return *m_playables[static_cast<std::size_t>(node.row->target)].root;
    }

    Refusal resolveBelow(const Node& node, int level, int generation) {
        Extent& extent = extentOf(node);
        extent.levels = 1;
        for (const Node::Child& child : node.children) {
            if (const Refusal refusal = resolve(*child.node, level + 1, generation)) {
                return refusal;
            }
            const Extent& below = extentOf(*child.node);
            extent.levels = std::max(extent.levels, below.levels + 1);
            extent.generations = std::max(extent.generations, below.generations);
            extent.nodes += below.nodes;
            if (extent.nodes > limits::kExpandedNodes) {
                return {"an animation has too many nodes, counting those that it uses"};
            }
        }
        if (node.row->kind == NodeKind::Attach && node.row->target != kNone) {
            if (const Refusal refusal = resolve(targetOf(node), 0, generation + 1)) {
                return refusal;
            }
            extent.generations = extentOf(targetOf(node)).generations + 1;
        }
        return {};
    }

    void finish(Node& node) const {
        node.duration = placeChildren(node);
        node.traits = traitsOf(node);
        if (node.row->kind == NodeKind::Repeat && !node.children.empty()) {
            measurePass(node);
        }
    }

    /// Returns the node's duration.
    Ticks placeChildren(Node& node) const {
        const NodeRow& row = *node.row;
        switch (row.kind) {
        case NodeKind::Clip:
            return clipDuration(node);
        case NodeKind::Path:
        case NodeKind::Timed:
            return row.time;
        case NodeKind::Tween:
            return node.keys.empty() ? 0 : node.keys.back().time;
        case NodeKind::Attach:
            return row.has(AttachWaits) && row.target != kNone ? targetOf(node).duration : 0;
        case NodeKind::Event:
            return 0;
        case NodeKind::Delayed:
            return placeInTurn(node, row.time);
        case NodeKind::Sequential:
        case NodeKind::Use:
            return placeInTurn(node, 0);
        case NodeKind::Composite:
            return compositeDuration(node);
        case NodeKind::Repeat: {
            const Ticks pass = placeInTurn(node, 0);
            return row.option == 0 && pass > 0 ? kEndless : multiplyTicks(pass, row.option);
        }
        default:
            return kEndless;
        }
    }

    std::span<Node> m_nodes;
    std::span<Playable> m_playables;
    std::vector<Extent> m_extents;
};

} // namespace

Refusal link(const Tables& tables, std::span<Node> nodes, std::span<Playable> playables) {
    Linker linker(nodes, playables);
    std::size_t first = 0;
    for (const AnimationRow& animation : tables.animations) {
        if (const Refusal refusal = linker.buildTree(first, animation.nodeCount)) {
            return refusal;
        }
        first += animation.nodeCount;
    }
    for (Playable& playable : playables) {
        if (const Refusal refusal = linker.resolve(*playable.root, 0, 0)) {
            return refusal;
        }
        playable.loop = loopOf(*playable.root);
    }
    return {};
}

} // namespace ks::runtime
