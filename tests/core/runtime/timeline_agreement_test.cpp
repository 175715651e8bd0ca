// The editor's Timeline must say what a game then does.
#include "compile/preview.h"
#include "project/checks/check.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/time/loop.h"
#include "project/time/timeline.h"
#include "render/stage.h"
#include "runtime/limits.h"
#include "runtime/pack/pack.h"
#include "tests/core/runtime/game_test.h"
#include "tests/support/common/random_project.h"

#include <set>

namespace ks::test {
namespace {

constexpr std::uint32_t kAgreementSeeds = 400;

Stage stageOf(const Preview& preview, const Animation& animation) {
    return {preview.pack, {.plays = {{animation.name.toStdString()}}, .survives = true}};
}

TEST(TimelineAndGame, RandomProjectsHoldEveryKindOfNode) {
    std::set<std::size_t> kinds;
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        for (const Project project = randomProject(seed);
             const auto& animation : project.animations) {
            forEachNode(animation->root,
                        [&](const Node& node) { kinds.insert(node.data.index()); });
        }
    }
    EXPECT_EQ(kinds.size(), std::variant_size_v<NodeData>);
}

TEST(TimelineAndGame, AgreeOnEveryStartEndAndLoop) {
    const auto timesOf = [](const auto& node) {
        const Loop loop = findLoop(node);
        std::vector<Ticks> times{node.duration, loop.intro, loop.warmUp, loop.period,
                                 loop.previewLength()};
        for (const auto& child : node.children) {
            times.push_back(child.start);
        }
        return times;
    };
    for (std::uint32_t seed = 0; seed < kAgreementSeeds; ++seed) {
        const Timeline timeline(randomProject(seed));
        const Preview preview = compilePreview(timeline.project(), {});
        for (std::int32_t row = 0; row < std::ssize(preview.nodes); ++row) {
            const Node& node = *findNode(timeline.project(), preview.nodes[row]);
            ASSERT_EQ(timesOf(timeline.resolved(node)), timesOf(preview.pack.pack->node(row)))
                << seed;
        }
    }
}

TEST(TimelineAndGame, AgreeOnTheFrameThatShows) {
    for (std::uint32_t seed = 0; seed < kAgreementSeeds; ++seed) {
        Random random(seed);
        Project project = randomProject(seed);
        const Node rival = node(DelayedNode{random.time()}, {randomTree(random, project, 3)});
        addTree(project, "rivals",
                node(CompositeNode{}, {rival, node(UseNode{project.animations[0]->id})}));
        const Timeline timeline(project);
        const Preview preview = compilePreview(project, {});
        for (const auto& animation : project.animations) {
            Stage stage = stageOf(preview, *animation);
            const Ticks end = std::min(timeline.duration(animation->id), ms(3000));
            for (Ticks time = 0; time < end; time += random.time()) {
                stage.seek(time);
                ks_actor_state state{};
                ks_actor_get_state(stage.world(), stage.lead(), &state, sizeof state);
                const Step* step = timeline.stepAt(animation->id, time);
                ASSERT_EQ(step ? step->frame : kNoId,
                          state.frame >= 0 ? preview.frames[state.frame] : kNoId)
                    << "seed " << seed << ", " << qPrintable(animation->name) << " at " << time;
            }
        }
    }
}

TEST(TimelineAndGame, AgreeOnWhetherAndWhenAnEventFirstFires) {
    int lostAtACut = 0;
    for (std::uint32_t seed = 0; seed < kAgreementSeeds; ++seed) {
        Project project = randomProject(seed);
        Animation& animation = project.animations.back().edit();
        // An Event between the members of a Sequential often meets a cut.
        forEachNode(animation.root, [&](Node& each) {
            if (std::holds_alternative<SequentialNode>(each.data)) {
                const Id id = project.takeId();
                each.children.insert(each.children.begin() + std::ssize(each.children) / 2,
                                     {id, EventNode{"probe", QString::number(id)}});
            }
        });
        Random random(seed);
        animation.root = {
            project.takeId(), TimedNode{random.oneIn(4) ? 0 : random.time()}, {animation.root}};
        QHash<Id, Ticks> fired;
        for (const StageEvent& event :
             stageOf(compilePreview(project, {}), animation).advanceTo(ms(1000))) {
            if (event.name == "probe") {
                fired.insert(event.value.toUInt(), fired.value(event.value.toUInt(), event.time));
            }
        }
        for (const Timeline timeline(project); const NodeRun& run : timeline.runs(animation.id)) {
            if (const auto* event = std::get_if<EventNode>(&run.node->data);
                event && event->name == "probe") {
                ASSERT_EQ(fired.value(run.node->id, kEndless),
                          run.starts() && !run.muted ? run.start : kEndless)
                    << seed;
                lostAtACut += run.start == run.cutOff ? 1 : 0;
            }
        }
    }
    EXPECT_GT(lostAtACut, 0);
}

class TimelineCases : public GameTest {
protected:
    QStringList problems() const {
        QStringList messages;
        for (const Problem& problem : checkProject(project)) {
            messages.append(problem.message);
        }
        return messages;
    }

    const Id first = addFlipbook(project, "first", 4, ms(100));
    const Id second = addFlipbook(project, "second", 4, ms(100));
};

TEST_F(TimelineCases, TheClipThatStartedLastShowsWhereverItIsInTheTree) {
    const Id both =
        addTree(project, "both",
                node(CompositeNode{}, {node(DelayedNode{ms(100)}, {node(ClipNode{first})}),
                                       node(ClipNode{second})}));
    const Timeline timeline(project);
    EXPECT_EQ(timeline.stepAt(both, 0)->frame, findClip(project, second)->steps[0].frame);
    EXPECT_EQ(timeline.stepAt(both, ms(200))->frame, findClip(project, first)->steps[1].frame);
}

TEST_F(TimelineCases, TheCheckWarnsOfAnEventAtACutButNotAtAnEnd) {
    const Node late = node(DelayedNode{ms(1000)}, {node(EventNode{"bang"})});
    addTree(project, "ends", node(TimedNode{ms(1000)}, {late}));
    EXPECT_THAT(problems(), testing::IsEmpty());
    addTree(project, "cut",
            node(TimedNode{ms(1000)}, {node(CompositeNode{}, {late, node(ClipNode{first})})}));
    EXPECT_THAT(
        problems(),
        ElementsAre(
            "In \"cut\", the Event node never runs, because it is cut off before it starts."));
}

TEST_F(TimelineCases, TheCheckAllowsAsManyGenerationsAsExport) {
    const auto holding = [](Id child) {
        return node(AttachNode{.plays = child, .orphan = OrphanRule::Remove});
    };
    Id child = first;
    for (int generation = 1; generation <= limits::kGenerations; ++generation) {
        child = addTree(project, QString::number(generation), holding(child));
    }
    EXPECT_THAT(problems(), testing::IsEmpty());
    const kinesprite::Pack pack = packOf(project);
    kinesprite::World deepest(pack);
    deepest.spawn("63");
    EXPECT_EQ(deepest.advance(Ticks{1}), KS_OK);
    EXPECT_EQ(ks_world_draw(deepest.get()).quad_count, 1U);

    addTree(project, "too deep", holding(child));
    EXPECT_THAT(problems(),
                ElementsAre("\"too deep\" attaches more than 63 generations of children."));
    EXPECT_THROW(compilePreview(project, {}), Error);
}

TEST_F(TimelineCases, AUseOfAClipIsBrokenInThePreviewToo) {
    const Id wrong = addTree(project, "wrong", node(UseNode{first}));
    EXPECT_EQ(Timeline(project).duration(wrong), 0);
    EXPECT_EQ(ks_pack_duration(compilePreview(project, {}).pack.pack.get(), "wrong"), 0);
}

} // namespace
} // namespace ks::test
