#include "runtime/play/living_spawns.h"

#include <algorithm>
#include <map>

namespace ks::runtime {
namespace {

struct SpawnFinder {
    void visit(const Node& node, Ticks start, Ticks cutAt, Lineage lineage) {
        if (!node.has(Spawns) || start > time || start >= cutAt || budget == 0) {
            return;
        }
        --budget;
        if (node.attached != nullptr) {
            visitAttach(node, start, cutAt, lineage.seedFor(node));
        } else if (const Ticks pass = node.pass(); pass > 0) {
            const Ticks longAgo = time - start - std::min(node.longestChild, time);
            const Ticks end = std::min({node.duration, cutAt - start, time - start + 1});
            for (Ticks at = std::max<Ticks>(longAgo / pass - 1, 0) * pass; at < end && budget > 0;
                 at += pass) {
                visit(*node.children[0].node, start + at, cutAt, lineage.ofPass(at / pass));
            }
        } else {
            for (int done = 0; done < node.passesAtOnce() && budget > 0; ++done) {
                --budget;
                visitChildren(node, start, cutAt,
                              node.rule.passes ? lineage.ofPass(done) : lineage);
            }
        }
    }

    void visitChildren(const Node& node, Ticks start, Ticks cutAt, Lineage lineage) {
        for (const Node::Child& child : node.children) {
            visit(*child.node, addTicks(start, child.start),
                  node.cuts(child) ? std::min(cutAt, addTicks(start, node.duration)) : cutAt,
                  lineage.ofChild(node, *child.node));
        }
    }

    void visitAttach(const Node& node, Ticks start, Ticks cutAt, Seed seed) {
        const auto& row = node.settings<AttachRow>();
        const bool isCut = cutAt < addTicks(start, node.duration) && !row.keep;
        const bool leavesFirst = row.release.time != kNone && start + row.release.time < cutAt;
        const bool wentWithCut =
            isCut && cutAt <= time && row.orphan == OrphanRule::Remove && !leavesFirst;
        if (addTicks(start, node.attached->duration) > time && !wentWithCut) {
            spawns.emplace(start, Spawn{&node, start, isCut ? cutAt : kEndless, seed});
        }
    }

    Ticks time;
    std::size_t& budget;
    /// By the time of birth.
    std::multimap<Ticks, Spawn> spawns;
};

} // namespace

std::optional<std::vector<Spawn>> livingSpawns(const Node& root, Ticks time, std::size_t& budget) {
    SpawnFinder finder{time, budget, {}};
    finder.visit(root, 0, kEndless, {});
    if (budget == 0) {
        return std::nullopt;
    }
    std::vector<Spawn> spawns;
    for (const auto& [bornAt, spawn] : finder.spawns) {
        spawns.push_back(spawn);
    }
    return spawns;
}

} // namespace ks::runtime
