#include "editing/linked_sounds.h"
#include "editing/sound_player.h"
#include "project/edits/clip_edits.h"
#include "project/edits/socket_edits.h"
#include "project/files/files.h"
#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/editor_test.h"
#include "tests/support/sounds/sound_files.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/timeline/clip/clip_view.h"

#include <QUrl>
#include <gmock/gmock.h>

namespace ks::test {
namespace {

/// A run and a walk, whose feet land on some steps, and a puff of dust.
class DustJob : public EditorTest {
protected:
    DustJob() {
        Project project;
        const Id run = addFlipbook(project, "run", 6);
        addStepEvent(project, run, {1, 4}, "footstep");
        setSocket(project, frameIds(*findClip(project, run)), {"foot", {8, 15}});
        addStepEvent(project, addFlipbook(project, "walk", 4, milliseconds(150)), {2}, "footstep");
        addFlipbook(project, "dust", 3, milliseconds(40));
        addTree(project, "sprint", node(CompositeNode{}, {node(ClipNode{run, 2})}));
        file = openProject(project);
        writeFile(step, oggFile(thud(0.2)));
        writeFile(bang, wavFile(thud(0.4)));
    }

    Place onFlag(int index) const {
        auto& view = editor.find<ClipView>("clipView");
        return {view.viewport(), view.toViewport(view.stepGeometry().eventRect(index, 0).center())};
    }

    void dropSound(const QString& sound, const Place& at) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(sound)});
        drop(data, at);
        editor.settle();
    }

    /// When each piece that is alive at that time was born.
    std::vector<Ticks> birthsAt(int time) {
        editor.playback().seek(milliseconds(time));
        std::vector<Ticks> births;
        for (const StagePiece& piece : editor.playback().stage()->pieces()) {
            births.push_back(piece.born);
        }
        return births;
    }

    const Clip& clip(const QString& name) const {
        return *findClip(editor.project(), editor.idOf(name));
    }

    const QString step = path("step.ogg");
    const QString bang = path("bang.wav");
    QString file;
};

TEST_F(DustJob, ARunKicksUpDust) {
    using testing::ElementsAre;
    editor.open("run");
    EXPECT_THROW(editor.click("playback.mute"), InputError) << "there is nothing to mute yet";
    dragAndDrop(editor.libraryRow(editor.idOf("dust")), onFlag(1));
    dropSound(step, onFlag(4));
    EXPECT_THAT(editor.history(), ElementsAre("Set Cue", "Add Sound"));
    EXPECT_EQ(editor.textOf("cue.plays"), "dust");
    EXPECT_EQ(editor.textOf("cue.sound"), "step.ogg");
    EXPECT_EQ(editor.context().sounds().soundOf("footstep")->duration(), milliseconds(200));
    EXPECT_THAT(birthsAt(450), ElementsAre(milliseconds(400)));
    EXPECT_THAT(birthsAt(150), ElementsAre(milliseconds(100)));

    editor.choose("cue.socket", "foot");
    editor.choose("cue.behind", "Behind");
    EXPECT_FLOAT_EQ(editor.playback().stage()->pieces().at(0).state.y, 7);

    // It follows the event however the clip is retimed, and wherever else the event occurs.
    editor.click(editor.onStep(0));
    editor.type("step.duration", "250ms");
    EXPECT_THAT(birthsAt(150), testing::IsEmpty());
    EXPECT_THAT(birthsAt(260), ElementsAre(milliseconds(250)));
    editor.open("walk");
    EXPECT_THAT(birthsAt(310), ElementsAre(milliseconds(300)));
    editor.open("sprint");
    EXPECT_THAT(birthsAt(130), ElementsAre(milliseconds(125)));

    editor.click("playback.mute");
    EXPECT_TRUE(editor.context().soundPlayer().isMuted());
    editor.press("Ctrl+S");
    editor.settle();
    EXPECT_THAT(loadProject(file).cues,
                ElementsAre(Cue{"footstep", editor.idOf("dust"), "foot", true, step}));
}

TEST_F(DustJob, ASoundMakesItsOwnEventWhereThereIsNone) {
    editor.open("run");
    dropSound(bang, editor.onStep(2));
    EXPECT_EQ(clip("run").steps[2].events, QStringList{"bang"});
    editor.click(editor.onStep(3));
    dropSound(bang, editor.onCanvas({0, 0}));
    EXPECT_EQ(clip("run").steps[3].events, QStringList{"bang"});

    editor.type("step.events", "footstep, bang");
    editor.click(onFlag(3));
    EXPECT_EQ(editor.textOf("cue.sound"), "None");
    editor.click(onFlag(3).movedBy(0, StepGeometry::kEventHeight));
    EXPECT_EQ(editor.textOf("cue.sound"), "bang.wav");

    editor.open("sprint");
    const Id root = findAnimation(editor.project(), editor.idOf("sprint"))->root.id;
    dropSound(step, editor.onRow(root, milliseconds(200)));
    const Id event = editor.selection().node();
    EXPECT_EQ(editor.textOf("event.name"), "step");
    EXPECT_EQ(
        findParentNode(findAnimation(editor.project(), editor.idOf("sprint"))->root, event)->data,
        NodeData(DelayedNode{milliseconds(200)}));
    dragAndDrop(editor.libraryRow(editor.idOf("dust")), editor.onRow(event, milliseconds(200)));
    EXPECT_THAT(birthsAt(210), testing::ElementsAre(milliseconds(200)));

    editor.type("event.name", "land");
    EXPECT_EQ(editor.textOf("cue.sound"), "step.ogg");
    editor.click("cue.remove");
    EXPECT_THAT(editor.project().cues, testing::ElementsAre(Cue{.event = "bang", .sound = bang}));
}

TEST_F(DustJob, ASoundThatCannotBePlayedIsRefusedByName) {
    editor.open("run");
    writeFile(bang, wavFile(thud(0.4)).chopped(100));
    editor.dropFiles({bang});
    EXPECT_THAT(editor.textOf("errorBox").toStdString(),
                testing::HasSubstr("bang.wav: the sound is cut short"));
    EXPECT_TRUE(editor.history().isEmpty());
}

TEST_F(DustJob, ALostSoundCanBeReplacedFromTheProjectsSettings) {
    editor.open("run");
    dropSound(bang, editor.onStep(2));
    editor.type("step.events", "");
    QFile::remove(bang);
    editor.run("edit.project");
    waitUntil("the missing file", [this] { return editor.shows("cue.soundError"); });
    editor.click("cue.chooseSound");
    editor.chooseFile(step);
    editor.settle();
    EXPECT_EQ(editor.textOf("cue.sound"), "step.ogg");
    editor.click("cue.removeSound");
    EXPECT_TRUE(editor.project().cues.empty());
    EXPECT_FALSE(editor.shows("cue.sound"));
}

} // namespace
} // namespace ks::test
