#include "runtime/pack/linker.h"

#include "runtime/limits.h"
#include "runtime/play/leaves.h"
#include "runtime/play/sampler.h"
#include "runtime/tuning.h"

#include <algorithm>

namespace ks::runtime {
namespace {

/// The rule of a node whose links have been resolved.
struct TimeRuleOf {
    TimeRule operator()(const ClipNodeRow& clip) const {
        const Flipbook* book = node.flipbook;
        return book != nullptr ? clipRule(book->duration, book->cycleDuration, clip.speed)
                               : TimeRule{};
    }
    TimeRule operator()(const PathRow& path) const { return {path.duration}; }
    TimeRule operator()(const TweenRow& /*tween*/) const {
        return {node.keys.empty() ? 0 : node.keys.back().time};
    }
    TimeRule operator()(const AttachRow& attach) const {
        return {attach.waits && node.attached != nullptr ? node.attached->duration : 0};
    }
    TimeRule operator()(const EventRow& /*event*/) const { return {}; }
    TimeRule operator()(const UseRow& /*use*/) const { return {}; }
    TimeRule operator()(const auto& kind) const { return kind.timeRule(); }

    const Node& node;
};

std::uint32_t traitsOf(const Node& node) {
    if (node.muted) {
        return 0;
    }
    unsigned traits = ownTraits(node);
    if (const Pair* pivot = pivotOf(node.row->settings); pivot != nullptr && *pivot != Pair{}) {
        traits |= Pivots | Turns | Scales;
    }
    if ((traits & ChangesPose) != 0 && keepsResult(node.row->settings)) {
        traits |= Keeps;
    }
    for (const Node::Child& child : node.children) {
        if ((traits & child.node->traits & ShowsClip) != 0) {
            traits |= ShowsRivalClips;
        }
        traits |= child.node->traits;
    }
    return traits;
}

/// That of the last node, in it or below it, that has a pivot and whose own traits are among these.
Vec pivotIn(const Node& node, Vec Node::* below, unsigned anyOf) {
    if (const Pair* own = pivotOf(node.row->settings); own != nullptr && !node.muted) {
        return (ownTraits(node) & anyOf) != 0 ? vecOf(*own) : Vec{};
    }
    Vec last;
    for (const Node::Child& child : node.children) {
        last = child.node->*below != Vec{} && !node.muted ? child.node->*below : last;
    }
    return last;
}

void measurePass(Node& repeat) {
    const Node& child = *repeat.children[0].node;
    if (!repeat.rule.restarts && child.has(Moves | Turns) && child.has(Keeps) &&
        child.duration != kEndless) {
        const PoseChange kept = sampleOne(child, child.duration).change;
        repeat.passShift = kept.shift;
        repeat.passTurns = kept.turns;
    }
}

Extent extentOf(const Node& node) {
    Extent extent = ownExtent(node);
    for (const Node::Child& child : node.children) {
        extent.add(child.node->extent);
    }
    if (node.children.empty() || node.passTurns != 0) {
        extent.swing += 4 * std::max(node.pivot.length(), node.turningPivot.length());
    }
    const float stride = node.passShift.length();
    if (const auto pass = static_cast<double>(node.pass()); pass > 0) {
        extent.sway = extent.distanceWithin(pass) + stride;
        extent.drift = static_cast<float>(stride / pass);
    } else {
        extent.sway += stride * static_cast<float>(node.passesAtOnce());
    }
    return node.muted ? Extent{} : extent;
}

Ticks longestChildOf(const Node& node) {
    Ticks longest = node.attached != nullptr ? node.attached->duration : 0;
    for (const Node::Child& child : node.children) {
        longest = std::max(longest, child.node->longestChild);
    }
    return longest;
}

Offspring measurePieces(Node& emitter) {
    const auto& row = emitter.settings<EmitRow>();
    Offspring each;
    emitter.longestLife = emitter.longestEndingLife = row.life ? row.life->most : 0;
    for (const Node* choice : emitter.choices) {
        if (!row.life) {
            emitter.longestLife = std::max(emitter.longestLife, choice->duration);
            emitter.longestEndingLife = std::max(
                emitter.longestEndingLife, choice->duration != kEndless ? choice->duration : 0);
        }
        if (!holdsStill(row, *choice)) {
            each.widen(choice->offspring);
            emitter.needsActors = emitter.needsActors || choice->has(Reports | Spawns | Emits);
        }
    }
    return Offspring::ofPieces(row, emitter.longestLife, each);
}

/// `cued` is that of its cues, for a clip in one cycle.
Offspring offspringOf(Node& node, const Offspring& cued) {
    if (!node.has(Spawns | Emits)) {
        return {};
    }
    Offspring all = cued;
    if (node.flipbook != nullptr) {
        const Ticks cycle =
            atSpeed(node.flipbook->cycleDuration, node.settings<ClipNodeRow>().speed);
        all = cued.repeated(std::max<Ticks>(cycle, 1), 1);
    } else if (node.attached != nullptr) {
        const auto& row = node.settings<AttachRow>();
        all = Offspring::ofChild(row, row.release.time != kNone, node.attached->duration,
                                 node.attached->offspring);
    } else if (node.row->as<EmitRow>() != nullptr) {
        all = measurePieces(node);
    }
    for (const Node::Child& child : node.children) {
        all.add(child.node->offspring);
    }
    if (node.rule.passes) {
        all = all.repeated(node.children[0].node->duration, *node.rule.passes);
    }
    return all.within(node.duration);
}

const Node* loopOf(const Node& node) {
    if (node.muted || node.duration == 0) {
        return nullptr;
    }
    if (node.flipbook != nullptr || node.pass() > 0) {
        return &node;
    }
    const bool passesOn = node.children.size() == 1 && node.row->as<TimedNode>() == nullptr &&
                          node.row->as<DelayedNode>() == nullptr;
    return passesOn ? loopOf(*node.children[0].node) : nullptr;
}

class Linker {
public:
    Linker(std::span<Node> nodes, std::span<Playable> playables)
        : m_nodes(nodes), m_playables(playables), m_depths(nodes.size()) {}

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
            } else if (const auto* use = node.row->as<UseRow>();
                       use != nullptr && use->plays != kNone) {
                node.children.push_back({rootOf(use->plays)});
            } else if (const auto* attach = node.row->as<AttachRow>();
                       attach != nullptr && attach->plays != kNone) {
                node.attached = rootOf(attach->plays);
            }
        }
        return {unfilled.empty() ? nullptr : kNotATree};
    }

    /// `level` and `generation` say how deep the walk is, which bounds the recursion.
    Refusal resolve(const Node& linked, int level, int generation) {
        Depth& depth = depthOf(linked);
        if (depth.isResolving) {
            return {"an animation uses, attaches or emits itself, or a cue leads back to its own "
                    "event"};
        }
        if (depth.levels == 0 && level < limits::kNesting && generation <= limits::kGenerations) {
            depth.isResolving = true;
            if (const Refusal refusal = resolveBelow(linked, level, generation)) {
                return refusal;
            }
            depth.isResolving = false;
            finish(m_nodes[indexOf(linked)], depth.cued);
        }
        if (depth.levels == 0 || level + depth.levels > limits::kNesting ||
            generation + depth.generations > limits::kGenerations) {
            return {"nodes or attachments are nested more than 64 deep"};
        }
        return {};
    }

private:
    static constexpr const char* kNotATree = "an animation's nodes do not form a tree";

    struct Depth {
        int levels = 0;
        int generations = 0;
        int nodes = 1;
        bool isResolving = false;
        Offspring cued;
    };

    std::size_t indexOf(const Node& node) const {
        return static_cast<std::size_t>(&node - m_nodes.data());
    }
    Depth& depthOf(const Node& node) { return m_depths[indexOf(node)]; }
    const Node* rootOf(std::int32_t playable) const {
        return m_playables[static_cast<std::size_t>(playable)].root;
    }

    Refusal resolveBelow(const Node& node, int level, int generation) {
        Depth& depth = depthOf(node);
        depth.levels = 1;
        for (const Node::Child& child : node.children) {
            if (const Refusal refusal = resolve(*child.node, level + 1, generation)) {
                return refusal;
            }
            const Depth& below = depthOf(*child.node);
            depth.levels = std::max(depth.levels, below.levels + 1);
            depth.generations = std::max(depth.generations, below.generations);
            if (node.row->childCount > 0) {
                m_nodes[indexOf(*child.node)].rankInParent =
                    static_cast<std::uint32_t>(depth.nodes);
            }
            depth.nodes += below.nodes;
            if (depth.nodes > limits::kExpandedNodes) {
                return {"an animation has too many nodes, counting those that it uses"};
            }
        }
        if (node.attached != nullptr) {
            if (const Refusal refusal = resolve(*node.attached, 0, generation + 1)) {
                return refusal;
            }
            depth.generations = depthOf(*node.attached).generations + 1;
        }
        if (const auto* emitter = node.row->as<EmitRow>()) {
            for (const std::int32_t plays : emitter->plays) {
                if (const Refusal refusal = resolve(*rootOf(plays), 0, generation + 1)) {
                    return refusal;
                }
                m_nodes[indexOf(node)].choices.push_back(rootOf(plays));
                depth.generations =
                    std::max(depth.generations, depthOf(*rootOf(plays)).generations + 1);
            }
        }
        return resolveCues(node, generation);
    }

    Refusal resolveCues(const Node& node, int generation) {
        Depth& depth = depthOf(node);
        std::span<const Node* const> allCues(&node.cues, node.cues != nullptr ? 1 : 0);
        if (node.flipbook != nullptr && !node.flipbook->cues.empty() && !node.muted) {
            // The clip's own node goes through its cues once, for all the nodes that play it.
            if (const Node& own = *rootOf(node.settings<ClipNodeRow>().clip); &own != &node) {
                const Refusal refusal = resolve(own, 0, generation);
                depth.generations = depthOf(own).generations;
                depth.cued = depthOf(own).cued;
                return refusal;
            }
            allCues = node.flipbook->cues;
        }
        for (const Node* cues : allCues) {
            if (const Refusal refusal = resolve(*cues, 0, generation)) {
                return refusal;
            }
            depth.generations = std::max(depth.generations, depthOf(*cues).generations);
            depth.cued.add(cues->offspring);
        }
        return {};
    }

    /// Inlined, it would swell each level of the recursion, for which browsers have little stack.
    KS_NO_INLINE static void finish(Node& node, const Offspring& cued) {
        node.rule = std::visit(TimeRuleOf{node}, node.row->settings);
        node.place();
        node.traits = traitsOf(node);
        node.pivot = pivotIn(node, &Node::pivot, Turns | Scales);
        node.turningPivot = pivotIn(node, &Node::turningPivot, Turns);
        if (node.rule.passes && !node.children.empty()) {
            measurePass(node);
        }
        node.extent = extentOf(node);
        node.longestChild = longestChildOf(node);
        node.offspring = offspringOf(node, cued);
    }

    std::span<Node> m_nodes;
    std::span<Playable> m_playables;
    std::vector<Depth> m_depths;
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
        if (!(playable.root->offspring.mostPieces <= limits::kPieces)) {
            return {
                "an animation's pieces pile up for ever, or can be more than a million at once"};
        }
        playable.loop = loopOf(*playable.root);
    }
    return {};
}

} // namespace ks::runtime
