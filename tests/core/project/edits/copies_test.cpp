#include "project/checks/check.h"
#include "project/edits/copies.h"
#include "project/queries/lookup.h"
#include "tests/support/common/failures.h"
#include "tests/support/common/projects.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace ks::test {
namespace {

class Copies : public testing::Test {
protected:
    Copies() {
        addFlipbook(source, "unused", 1);
        writeArt(source, folder.path());
    }

    QTemporaryDir folder;
    Project source;
    const Id walk = addFlipbook(source, "walk", 3);
    const Id boom = addFlipbook(source, "boom", 2, kDefaultStepDuration, 1);
    const Id blast = addTree(source, "blast", node(ClipNode{boom}));
    const Id hit = addTree(source, "hit",
                           node(CompositeNode{}, {node(ClipNode{walk}), node(AttachNode{blast})}));
    Project target;
};

TEST_F(Copies, BringAllThatTheyUseAndNothingElse) {
    const std::vector<Id> pasted = pasteItems(target, copyOfItems(source, {hit}));
    EXPECT_EQ(pasted, std::vector{findPlayable(target, "hit")});
    EXPECT_EQ(target.animations.size(), 2U);
    EXPECT_EQ(target.clips.size(), 2U);
    EXPECT_EQ(target.sheets.at(1)->paths, source.sheets[1]->paths);
    EXPECT_TRUE(checkProject(target, {}).empty());
}

TEST_F(Copies, UseWhatTheProjectAlreadyHas) {
    const QByteArray copy = copyOfItems(source, {hit});
    pasteItems(target, copy);
    EXPECT_EQ(nameOf(target, pasteItems(target, copy).at(0)), "hit_2");
    EXPECT_EQ(target.sheets.size(), 2U);
    EXPECT_EQ(target.clips.size(), 2U);
    EXPECT_EQ(target.animations.size(), 3U);
}

TEST_F(Copies, DoNotTakeOtherArtOfTheSameNameForTheirOwn) {
    const Id other = addFlipbook(target, "walk", 3);
    const std::vector<Node> pasted =
        pasteNodes(target, copyOfNodes(source, {node(ClipNode{walk})}));
    EXPECT_NE(linkOf(pasted.at(0)), other);
    EXPECT_EQ(nameOf(target, linkOf(pasted[0])), "walk_2");
    EXPECT_TRUE(target.animations.empty());
}

TEST_F(Copies, OfNodesAndStepsAddNothingToTheirOwnProject) {
    const Project before = source;
    EXPECT_EQ(linkOf(pasteNodes(source, copyOfNodes(source, {node(AttachNode{hit})})).at(0)), hit);
    const std::vector<Step> steps = findClip(source, walk)->steps;
    EXPECT_EQ(pasteSteps(source, copyOfSteps(source, steps)), steps);
    source.nextId = before.nextId;
    EXPECT_EQ(source, before);
}

TEST_F(Copies, OfStepsBringTheirSheet) {
    const std::vector<Step> pasted =
        pasteSteps(target, copyOfSteps(source, {findClip(source, walk)->steps[2]}));
    EXPECT_EQ(nameOf(target, pasted.at(0).frame), "walk_2");
    EXPECT_TRUE(target.clips.empty());
}

TEST_F(Copies, ThatAreNoneAreRefused) {
    EXPECT_THAT(errorOf([&] { pasteNodes(target, "some text"); }), testing::HasSubstr("clipboard"));
    EXPECT_THAT(errorOf([&] { pasteNodes(target, copyOfItems(source, {walk})); }),
                testing::HasSubstr("cannot be pasted"));
}

} // namespace
} // namespace ks::test
