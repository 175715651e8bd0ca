#include "project/edits/cue_edits.h"

#include "project/edits/clip_edits.h"
#include "project/edits/copies.h"
#include "project/edits/library_edits.h"
#include "project/edits/socket_edits.h"
#include "project/queries/cues.h"
#include "project/queries/lookup.h"
#include "project/time/event_times.h"
#include "tests/support/common/failures.h"
#include "tests/support/common/projects.h"

#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::ElementsAre;

class CueEdits : public testing::Test {
protected:
    CueEdits() {
        addStepEvent(project, run, {1, 3}, "footstep");
        setCuePlays(project, "footstep", dust);
        setCueSound(project, "footstep", sound);
    }

    Cue cueNamed(const QString& event) const { return {event, dust, {}, false, sound}; }
    const EmitNode& emitOf(Id animation) const {
        return std::get<EmitNode>(findAnimation(project, animation)->root.children.at(0).data);
    }

    QTemporaryDir folder;
    const QString sound = folder.filePath("step.wav");
    Project project;
    const Id run = addFlipbook(project, "run", 4);
    const Id dust = addFlipbook(project, "dust", 3);
    const Id spark = addFlipbook(project, "spark", 2);
};

TEST_F(CueEdits, ACueGoesWhenItHasNothingLeftToDo) {
    EXPECT_THAT(project.cues, ElementsAre(cueNamed("footstep")));
    setCuePlays(project, "footstep", kNoId);
    EXPECT_EQ(project.cues.size(), 1);
    setCueSound(project, "footstep", {});
    EXPECT_TRUE(project.cues.empty());
}

TEST_F(CueEdits, RefusesWhatWouldNeverEnd) {
    const Id endless = addTree(project, "cloud", node(ClipNode{dust}));
    EXPECT_THAT(errorOf([&] { setCuePlays(project, "footstep", endless); }),
                testing::HasSubstr("never ends"));
    addStepEvent(project, dust, {0}, "puff");
    EXPECT_THAT(errorOf([&] { setCuePlays(project, "puff", run); }),
                testing::HasSubstr("set each other off"));
    EXPECT_THAT(project.cues, ElementsAre(cueNamed("footstep")));
}

TEST_F(CueEdits, ANewSoundTakesNoEventThatMeansSomethingElse) {
    EXPECT_EQ(addSoundCue(project, "/a/bang.wav"), "bang");
    EXPECT_EQ(addSoundCue(project, "/a/bang.wav"), "bang");
    EXPECT_EQ(addSoundCue(project, "/a/bang.ogg"), "bang_2");
    EXPECT_EQ(addSoundCue(project, "/a/bang.ogg"), "bang_2");
    EXPECT_EQ(addSoundCue(project, "/a/footstep.wav"), "footstep_2");
    EXPECT_EQ(addSoundCue(project, "/a/hit, hard.v2.wav"), "hit hard.v2");
    EXPECT_EQ(addSoundCue(project, "/a/.wav"), "event");
    EXPECT_EQ(project.cues.size(), 6);
}

TEST_F(CueEdits, ARenamedEventKeepsItsCue) {
    setStepEvents(project, run, {1}, {"left"});
    EXPECT_THAT(project.cues, ElementsAre(cueNamed("footstep"), cueNamed("left")));
    setStepEvents(project, run, {3}, {"left"});
    EXPECT_THAT(project.cues, ElementsAre(cueNamed("left")));

    const Id scene = addTree(project, "scene", node(EventNode{addSoundCue(project, "/bang.wav")}));
    const Id event = findAnimation(project, scene)->root.id;
    renameEventNode(project, event, " boom ");
    EXPECT_EQ(findCue(project, "bang"), nullptr);
    renameEventNode(project, event, "left");
    EXPECT_THAT(project.cues,
                ElementsAre(cueNamed("left"), Cue{.event = "boom", .sound = "/bang.wav"}))
        << "neither cue is lost when two names meet";
}

TEST_F(CueEdits, DeletingAClipLeavesTheRestOfCuesAndEmits) {
    const Id burst =
        addTree(project, "burst", node(CompositeNode{}, {node(EmitNode{{}, {dust, spark}})}));
    setCuePlays(project, "land", dust);
    EXPECT_THAT(usersOf(project, {dust}), ElementsAre(run, burst));
    EXPECT_THAT(usersOf(project, {spark}), ElementsAre(burst));
    deleteItems(project, {dust});
    EXPECT_THAT(project.cues, ElementsAre(Cue{.event = "footstep", .sound = sound}));
    EXPECT_THAT(emitOf(burst).plays, ElementsAre(spark));
    deleteItems(project, {spark});
    EXPECT_TRUE(findAnimation(project, burst)->root.children.empty());
}

TEST_F(CueEdits, ARenamedSocketIsFollowed) {
    const Id burst =
        addTree(project, "burst", node(CompositeNode{}, {node(EmitNode{{}, {dust}, "foot"})}));
    project.cues[0].socket = "foot";
    renameSocket(project, "foot", "heel");
    EXPECT_EQ(project.cues[0].socket, "heel");
    EXPECT_EQ(emitOf(burst).socket, "heel");
}

TEST_F(CueEdits, ACopyBringsItsCuesUnlessTheEventHasOne) {
    writeArt(project, folder.path());
    const QByteArray copy = copyOfSteps(project, {findClip(project, run)->steps[1]});
    Project other;
    addFlipbook(other, "idle", 7);
    EXPECT_EQ(pasteSteps(other, copy).size(), 1);
    ASSERT_EQ(other.cues.size(), 1);
    EXPECT_EQ(nameOf(other, other.cues[0].plays), "dust");
    EXPECT_EQ(other.cues[0].sound, sound);

    setCueSound(other, "footstep", "/own.wav");
    const Project before = other;
    pasteSteps(other, copy);
    EXPECT_EQ(other.cues, before.cues);
    EXPECT_EQ(other.clips, before.clips);
}

TEST_F(CueEdits, ACopiedEmitBringsAllThatItPlays) {
    writeArt(project, folder.path());
    Project other;
    const std::vector<Node> pasted =
        pasteNodes(other, copyOfNodes(project, {node(EmitNode{{}, {spark, dust}})}));
    EXPECT_THAT(std::get<EmitNode>(pasted.at(0).data).plays,
                ElementsAre(findPlayable(other, "spark"), findPlayable(other, "dust")));
    EXPECT_EQ(other.clips.size(), 2);
}

TEST_F(CueEdits, EventsAreFoundThroughSpeedsRepeatsAndChildren) {
    const Id fast =
        addTree(project, "fast", node(TimedNode{milliseconds(150)}, {node(ClipNode{run, 2})}));
    const Id scene = addTree(
        project, "scene",
        node(RepeatNode{},
             {node(SequentialNode{}, {node(AttachNode{.plays = fast}), node(EventNode{"end"})})}));
    const Timeline timeline(project);
    const Ticks hour = 3600 * kTicksPerSecond;
    EXPECT_THAT(eventTimes(timeline, timeline.playable(scene).animation->root, hour,
                           hour + milliseconds(200)),
                ElementsAre(TimedEvent{"end", hour},
                            TimedEvent{"footstep", hour + milliseconds(50)},
                            TimedEvent{"end", hour + milliseconds(150)}));
}

TEST_F(CueEdits, ASoundGoesToTheCueWithThatNumber) {
    project.cues.push_back({"footstep", spark});
    setCueSound(project, "footstep", "/other.wav", 1);
    EXPECT_THAT(project.cues,
                ElementsAre(cueNamed("footstep"), Cue{"footstep", spark, {}, false, "/other.wav"}));
}

} // namespace
} // namespace ks::test
