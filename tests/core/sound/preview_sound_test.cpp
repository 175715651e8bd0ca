#include "editing/linked_sounds.h"
#include "editing/moved_folder.h"
#include "editing/playback.h"
#include "editing/sound_player.h"
#include "editing/trial.h"
#include "project/edits/clip_edits.h"
#include "project/edits/cue_edits.h"
#include "project/support/error.h"
#include "sound/check_sounds.h"
#include "tests/core/editing/document_fixture.h"
#include "tests/support/sounds/sound_files.h"

namespace ks::test {
namespace {

/// The second of the four steps of "walk" sets off a ramp of one second.
class PreviewSound : public DocumentFixture {
protected:
    PreviewSound() {
        writeFile(soundPath, wavFile(ramp(1)));
        document.edit("Add Sound", [this](Project& project, Selection& selection) {
            addStepEvent(project, walk, {1}, addSoundCue(project, soundPath));
            selection.open(walk);
        });
        EXPECT_TRUE(eventually([this] { return !sounds.isLoading(); }));
    }

    std::shared_ptr<void> openOutput(Mixer& opened) {
        ++openings;
        if (!hasDevice) {
            throw Error("unplugged");
        }
        mixer = &opened;
        return std::make_shared<int>();
    }

    /// Lets that many milliseconds pass in steps of 10, and gives how many the ramp has played by
    /// then, or 0. The playback's own clock needs an event loop, so it stands still.
    double heardAfter(int time) {
        std::vector<float> samples(2 * Mixer::kRate / 100);
        for (int passed = 0; passed < time; passed += 10) {
            if (mixer != nullptr) {
                mixer->mix(samples);
            }
            if (playback.isPlaying()) {
                playback.advance(milliseconds(10));
            }
        }
        return 1000 * samples.back();
    }

    void open(Node root) {
        document.edit("Add", [&](Project& project, Selection& selection) {
            selection.open(addTree(project, "scene", root));
        });
    }

    const QString soundPath = folder.filePath("step.wav");
    Mixer* mixer = nullptr;
    bool hasDevice = true;
    int openings = 0;
    Playback playback{document};
    LinkedSounds sounds{document};
    SoundPlayer player{playback, sounds, [this](Mixer& opened) { return openOutput(opened); }};
};

TEST_F(PreviewSound, StartsAtItsEventAndStopsWithThePreview) {
    playback.play();
    EXPECT_EQ(heardAfter(90), 0);
    EXPECT_EQ(openings, 0) << "the device is left alone until it is needed";
    EXPECT_NEAR(heardAfter(110), 100, 1);
    playback.pause();
    EXPECT_EQ(heardAfter(10), 0);
    playback.play();
    EXPECT_NEAR(heardAfter(50), 150, 1);
}

TEST_F(PreviewSound, FollowsThePlayheadOnlyWhilePlaying) {
    playback.seek(milliseconds(300));
    EXPECT_EQ(heardAfter(10), 0);
    playback.play();
    EXPECT_NEAR(heardAfter(10), 210, 1);
    playback.seek(milliseconds(150));
    EXPECT_NEAR(heardAfter(10), 60, 1);
    playback.seek(milliseconds(50));
    EXPECT_EQ(heardAfter(10), 0);
}

TEST_F(PreviewSound, ACharacterThatIsTriedPlaysTheSoundsOfItsStates) {
    document.edit("Add", [this](Project& project, Selection& selection) {
        const Id still = addFlipbook(project, "still", 1);
        project.characters.emplace_back(Character{
            project.takeId(), "hero", {{"walk", walk, {{"speed", 10}}}, {"still", still}}});
        selection.open(project.characters[0]->id);
    });
    playback.setTrying(true);
    EXPECT_EQ(heardAfter(500), 0);
    playback.trial().steer({1, 0}, false);
    // The key is read at the next sixtieth of a second, and the second step starts 100 ms later.
    EXPECT_NEAR(heardAfter(300), 183, 10);
}

TEST_F(PreviewSound, KeepsInStepAtAnotherSpeed) {
    playback.setSpeed(0.5);
    playback.play();
    EXPECT_NEAR(heardAfter(400), 100, 1);
    playback.setSpeed(2);
    EXPECT_NEAR(heardAfter(50), 200, 1);
}

TEST_F(PreviewSound, RingsOnOverALoopWithoutPilingUp) {
    playback.play();
    EXPECT_NEAR(heardAfter(450), 350, 1);
    EXPECT_NEAR(heardAfter(100), 50, 1);
}

TEST_F(PreviewSound, ALoopRangeHearsOnlyItsOwnPart) {
    playback.setLoopRange(TimeRange{milliseconds(200), milliseconds(300)});
    playback.play();
    EXPECT_NEAR(heardAfter(50), 150, 1);
    EXPECT_NEAR(heardAfter(100), 150, 1);
}

TEST_F(PreviewSound, RingsOutAfterTheEnd) {
    open(node(TimedNode{milliseconds(200)}, {node(ClipNode{walk})}));
    playback.setLoops(false);
    playback.play();
    EXPECT_NEAR(heardAfter(600), 500, 1);
    EXPECT_FALSE(playback.isPlaying());
}

TEST_F(PreviewSound, ChildrenAndEventNodesAreHeard) {
    open(node(DelayedNode{milliseconds(100)}, {node(AttachNode{.plays = walk})}));
    playback.play();
    EXPECT_NEAR(heardAfter(250), 50, 1);
    document.undo();
    open(node(CompositeNode{}, {node(EventNode{"step"}), node(TimedNode{})}));
    playback.play();
    EXPECT_NEAR(heardAfter(210), 200, 1);
}

TEST_F(PreviewSound, CanBeMutedAndComesBackInStep) {
    playback.play();
    heardAfter(150);
    player.setMuted(true);
    EXPECT_EQ(heardAfter(100), 0);
    player.setMuted(false);
    EXPECT_NEAR(heardAfter(10), 160, 1);
}

TEST_F(PreviewSound, WithoutADeviceItSaysSoOnceAndPlaysOn) {
    hasDevice = false;
    QStringList said;
    QObject::connect(&player, &SoundPlayer::deviceMissing,
                     [&said](const QString& text) { said << text; });
    playback.play();
    heardAfter(1000);
    EXPECT_EQ(playback.time(), milliseconds(200));
    EXPECT_EQ(openings, 1);
    player.setMuted(false);
    ASSERT_EQ(said.size(), 1);
    EXPECT_THAT(said[0].toStdString(), testing::HasSubstr("unplugged"));

    hasDevice = true;
    player.setMuted(false);
    EXPECT_NEAR(heardAfter(10), 110, 1);
}

TEST_F(PreviewSound, TheFileStaysLinked) {
    writeFile(soundPath, oggFile(thud(0.25)));
    EXPECT_TRUE(eventually([this] { return sounds.longest() == milliseconds(250); }));
    EXPECT_TRUE(checkSounds(document.project(), sounds.library()).empty());

    QFile::remove(soundPath);
    ASSERT_TRUE(eventually([this] { return sounds.soundOf("step") == nullptr; }));
    const std::vector<Problem> problems = checkSounds(document.project(), sounds.library());
    ASSERT_EQ(problems.size(), 1);
    EXPECT_EQ(problems[0].severity, Problem::Severity::Warning);
    EXPECT_TRUE(problems[0].message.contains(soundPath));
    EXPECT_EQ(problems[0].step, 1);
    EXPECT_EQ(checkSoundFiles(document.project()), problems);

    writeFile(soundPath, wavFile(thud(0.5)));
    EXPECT_TRUE(eventually([this] { return sounds.longest() == milliseconds(500); }));
    document.undo();
    EXPECT_FALSE(sounds.hasAny());
    EXPECT_TRUE(sounds.library().isEmpty());
}

TEST_F(PreviewSound, GoesAlongWithAMovedFolder) {
    Project project = document.project();
    FolderMove{folder.path(), folder.path() + "-2"}.applyTo(project);
    EXPECT_EQ(project.cues[0].sound, folder.path() + "-2/step.wav");
}

} // namespace
} // namespace ks::test
