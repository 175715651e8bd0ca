#include "project/checks/check.h"
#include "project/edits/node_edits.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/time/timeline.h"
#include "tests/support/common/outline.h"
#include "tests/support/common/random_project.h"

#include <gtest/gtest.h>

namespace ks::test {
namespace {

constexpr std::uint32_t kSeeds = 150;

std::vector<Id> nodeIds(const Project& project, Id animation) {
    std::vector<Id> ids;
    forEachNode(findAnimation(project, animation)->root,
                [&](const Node& node) { ids.push_back(node.id); });
    return ids;
}

/// When each leaf first starts.
void collectStarts(const Timeline& timeline, const Node& node, Ticks start,
                   std::map<Id, Ticks>& out) {
    if (!isContainer(node.data)) {
        out[node.id] = start;
    } else if (const auto* delayed = std::get_if<DelayedNode>(&node.data)) {
        start = addTicks(start, delayed->wait);
    }
    for (const Node& child : node.children) {
        collectStarts(timeline, child, start, out);
        if (std::holds_alternative<SequentialNode>(node.data)) {
            start = addTicks(start, timeline.duration(child));
        }
    }
}

std::map<Id, Ticks> leafStarts(const Project& project, Id animation) {
    std::map<Id, Ticks> starts;
    collectStarts(Timeline(project), findAnimation(project, animation)->root, 0, starts);
    return starts;
}

std::vector<Id> leafIds(const Project& project, Id animation) {
    std::vector<Id> ids;
    for (const auto& [id, start] : leafStarts(project, animation)) {
        ids.push_back(id);
    }
    return ids;
}

/// Returns whether that kind of edit must keep every leaf.
bool editAtRandom(Random& random, Project& project, Id animation) {
    const std::vector<Id> ids = nodeIds(project, animation);
    const Id node = random.pick(ids);
    const std::vector<Id> several{node, random.pick(ids), random.pick(ids)};
    const Placement where{random.upTo(Placement::Relation::Inside), random.pick(ids),
                          random.oneIn(2) ? random.time() : 0};
    const std::array<NodeData, 5> containers{TimedNode{}, DelayedNode{}, SequentialNode{},
                                             CompositeNode{}, RepeatNode{.count = 2}};
    switch (random.between(0, 9)) {
    case 0:
        addNode(project, animation, randomTree(random, project, 2), where);
        return false;
    case 1:
        deleteNodes(project, animation, {node});
        return false;
    case 2:
        duplicateNodes(project, animation, several);
        return false;
    case 3:
        unwrapNode(project, animation, node);
        return false;
    case 4:
        extractAnimation(project, animation, gatherNodes(project, animation, several), "part");
        return false;
    case 5:
        moveNode(project, animation, node, where);
        return true;
    case 6:
        wrapNodes(project, animation, several, random.pick(containers));
        return true;
    case 7:
        slideNode(project, animation, node, random.time() * random.between(-2, 1));
        return true;
    case 8:
        trimNode(project, animation, node, random.time());
        return true;
    default:
        stretchNode(project, animation, node, random.time());
        return true;
    }
}

void expectSound(const Project& project) {
    QSet<Id> seen;
    for (const Shared<Animation>& animation : project.animations) {
        forEachNode(animation->root, [&](const Node& node) {
            EXPECT_TRUE(node.id != kNoId && node.id < project.nextId && !seen.contains(node.id));
            seen.insert(node.id);
            EXPECT_TRUE(isContainer(node.data) || node.children.empty());
            EXPECT_TRUE(!holdsOneChild(node.data) || node.children.size() <= 1);
        });
    }
    for (const Problem& problem : checkProject(project)) {
        EXPECT_NE(problem.kind, Problem::Kind::Cycle) << problem.message.toStdString();
    }
}

TEST(RandomNodeEdits, KeepTheTreeSoundAndLoseNoLeaf) {
    int made = 0;
    for (std::uint32_t seed = 1; seed <= kSeeds && !HasFailure(); ++seed) {
        Random random(seed);
        Project project = randomProject(seed);
        const Id animation = project.animations.back()->id;
        for (int step = 0; step < 20; ++step) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", step " << step);
            Project edited = project;
            try {
                if (editAtRandom(random, edited, animation)) {
                    EXPECT_EQ(leafIds(edited, animation), leafIds(project, animation));
                }
            } catch (const Error&) {
                continue;
            }
            made += edited == project ? 0 : 1;
            project = edited;
            expectSound(project);
        }
    }
    EXPECT_GT(made, 10 * kSeeds);
}

TEST(RandomNodeEdits, ASlidLeafStartsExactlyThatMuchLaterAndCanBeSlidBack) {
    int slid = 0;
    for (std::uint32_t seed = 1; seed <= kSeeds; ++seed) {
        Random random(seed);
        const Project project = randomProject(seed);
        const Id animation = project.animations.back()->id;
        const std::map<Id, Ticks> before = leafStarts(project, animation);
        for (const auto& [leaf, start] : before) {
            if (start == kEndless) {
                continue;
            }
            SCOPED_TRACE(outline(project, animation));
            const Ticks by = random.time();
            Project edited = project;
            slideNode(edited, animation, leaf, by);
            EXPECT_EQ(leafStarts(edited, animation).at(leaf), start + by);
            slideNode(edited, animation, leaf, -by);
            EXPECT_EQ(leafStarts(edited, animation), before);
            ++slid;
        }
    }
    EXPECT_GT(slid, kSeeds);
}

} // namespace
} // namespace ks::test
