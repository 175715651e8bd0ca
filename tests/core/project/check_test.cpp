#include "project/checks/check.h"

#include "project/edits/socket_edits.h"
#include "project/queries/lookup.h"
#include "runtime/limits.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/projects.h"
#include "tests/support/common/random_project.h"

#include <gmock/gmock.h>

#include <cmath>

namespace ks::test {
namespace {

using testing::HasSubstr;

class Check : public testing::Test {
protected:
    /// The only problem that the project has.
    Problem problem(const ArtLibrary& art = {}) const {
        const std::vector<Problem> problems = checkProject(project, art);
        EXPECT_EQ(problems.size(), 1);
        return problems.empty() ? Problem{} : problems.front();
    }

    std::string problemWith(Node root) {
        project.animations.clear();
        addTree(project, "tree", std::move(root));
        return problem().message.toStdString();
    }

    Project project;
    const Id walk = addFlipbook(project, "walk", 3, kDefaultStepDuration, 1);
    const Node clip = node(ClipNode{walk});
};

TEST_F(Check, BrokenLinksSayWhereTheyAre) {
    const Id tree = addTree(project, "tree", node(CompositeNode{}, {clip, node(UseNode{walk})}));
    EXPECT_EQ(problem().kind, Problem::Kind::BrokenLink);
    EXPECT_EQ(problem().subject, tree);
    EXPECT_EQ(problem().node, findAnimation(project, tree)->root.children[1].id);

    project.animations.clear();
    editClip(project, walk).steps[2].frame = 999;
    EXPECT_EQ(problem().step, 2);
    EXPECT_EQ(problem().severity, Problem::Severity::Error);
}

TEST_F(Check, AnAnimationMayNotUseOrAttachItself) {
    EXPECT_THAT(problemWith(node(UseNode{project.nextId})), HasSubstr("cycle"));
    EXPECT_THAT(problemWith(node(AttachNode{project.nextId})), HasSubstr("cycle"));
}

TEST_F(Check, NodesThatNeverRun) {
    EXPECT_THAT(problemWith(node(SequentialNode{}, {node(BlinkNode{}), clip})),
                HasSubstr("Clip node never runs, because it follows"));
    EXPECT_THAT(problemWith(node(TimedNode{5}, {node(DelayedNode{5}, {clip})})),
                HasSubstr("Clip node never runs, because it is cut off"));
    EXPECT_THAT(problemWith(node(RepeatNode{}, {node(EventNode{"ping"})})), HasSubstr("only once"));
    EXPECT_THAT(problemWith(node(AttachNode{.plays = walk, .release = Marker{.at = 4}})),
                HasSubstr("never releases"));
    EXPECT_EQ(problem().severity, Problem::Severity::Warning);
}

TEST_F(Check, MissingSocketsLeadToTheFirstFrameWithout) {
    const Node arm = node(AttachNode{.plays = walk, .socket = "hand"});
    EXPECT_THAT(problemWith(node(CompositeNode{}, {clip, arm})), HasSubstr("no frame has"));
    const std::vector<Id> frames = frameIds(*project.sheets[0]);
    setSocket(project, {frames[0]}, {"hand"});
    EXPECT_THAT(problem().message.toStdString(), HasSubstr("2 of the 3 steps"));
    EXPECT_EQ(problem().frame, frames[1]);
    setSocket(project, frames, {"hand"});
    EXPECT_TRUE(checkProject(project).empty());
}

TEST_F(Check, MissingArtAndSharedNames) {
    const Id sheet = project.sheets[0]->id;
    EXPECT_EQ(problem({{sheet, {.error = "walk.png: gone"}}}).sheet, sheet);
    addTree(project, "walk", clip);
    EXPECT_EQ(problem().kind, Problem::Kind::Name);
}

TEST_F(Check, LimitsNameTheValue) {
    EXPECT_THAT(problemWith(node(ClipNode{walk, std::nan("")})),
                HasSubstr("Animation \"tree\": Clip node: speed is nan"));
    EXPECT_THAT(problemWith(node(BlinkNode{0})), HasSubstr("interval must be more than 0"));
    EXPECT_THAT(problemWith(node(TimedNode{}, {clip, clip})), HasSubstr("number of children"));
    Node deep = clip;
    for (int level = 1; level < limits::kNesting; ++level) {
        deep = node(SequentialNode{}, {deep});
    }
    EXPECT_THAT(problemWith(node(SequentialNode{}, {deep})), HasSubstr("nested more than 64"));
    project.animations.clear();
    const Id deepest = addTree(project, "deepest", deep);
    EXPECT_TRUE(checkProject(project).empty());
    const Id user = addTree(project, "user", node(UseNode{deepest}));
    EXPECT_EQ(problem().subject, user);
}

TEST_F(Check, GenerationsOfChildrenAreLimited) {
    Id child = walk;
    for (int generation = 0; generation < limits::kGenerations; ++generation) {
        child = addTree(project, QString::number(generation), node(AttachNode{child}));
    }
    EXPECT_TRUE(checkProject(project).empty());
    child = addTree(project, "oneMore", node(AttachNode{child}));
    EXPECT_EQ(problem().subject, child);
}

TEST_F(Check, AttachmentsMayNotMultiplyWithoutBound) {
    Id child = walk;
    for (const char* name : {"ten", "hundred", "thousand", "tenThousand"}) {
        child =
            addTree(project, name, node(CompositeNode{}, std::vector(10, node(AttachNode{child}))));
    }
    const Node volley = node(AttachNode{.plays = child, .waits = false});
    addTree(project, "inTurn", node(RepeatNode{1000}, {node(AttachNode{child})}));
    EXPECT_TRUE(checkProject(project).empty());
    const Id atOnce = addTree(project, "atOnce", node(RepeatNode{10}, {volley}));
    EXPECT_EQ(problem().subject, atOnce);
    EXPECT_EQ(problem().kind, Problem::Kind::Limit);
}

TEST(RandomProjects, HaveNoErrors) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        for (const Problem& problem : checkProject(randomProject(seed))) {
            ASSERT_EQ(problem.severity, Problem::Severity::Warning)
                << "seed " << seed << ": " << problem.message.toStdString();
        }
    }
}

} // namespace
} // namespace ks::test
