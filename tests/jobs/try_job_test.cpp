#include "editing/trial.h"
#include "project/files/files.h"
#include "project/queries/character_signals.h"
#include "project/queries/lookup.h"
#include "tests/support/common/cast_art.h"
#include "tests/support/driver/editor_test.h"
#include "tests/support/driver/preset_places.h"
#include "tests/support/sounds/sound_files.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/input/pan_zoom.h"
#include "widgets/shell/main_window.h"
#include "widgets/timeline/states/state_list.h"
#include "widgets/timeline/states/state_strip.h"

#include <QLineEdit>
#include <QSlider>
#include <QTest>
#include <gmock/gmock.h>

namespace ks::test {
namespace {

using Part = Word::Part;
using testing::ElementsAre;

/// Counts drops, clicks and keys.
class TryJob : public EditorTest {
protected:
    /// The clock hardly moves the preview, so that only pass() does.
    static constexpr int kSlowdown = 100;

    void makeHero() {
        int seed = 0;
        for (const char* name : {"Idle", "Run", "Jump", "Fall", "Hit", "Wall Slide"}) {
            savePicture(walkerStrip(4, ++seed), path(QString("Scout/%1 (32x32).png").arg(name)));
        }
        editor.dropFiles({path("Scout")});
        ++actions;
        editor.click("makeCharacter");
        ++actions;
        editor.playback().setSpeed(1.0 / kSlowdown);
    }

    void startTrying() {
        editor.click("tryButton");
        ++actions;
    }

    /// A key that does nothing, which makes the driver give the keyboard to the right window.
    static void takeKeyboard() { press("Pause"); }

    void hold(Qt::Key key) {
        takeKeyboard();
        QTest::keyPress(editor.window().windowHandle(), key);
        ++actions;
    }

    void release(Qt::Key key) { QTest::keyRelease(editor.window().windowHandle(), key); }

    void pass(int time) {
        for (; time > 0; time -= 50) {
            editor.playback().advance(milliseconds(50) * kSlowdown);
        }
        flushEvents();
    }

    ks_actor_state lead() const { return editor.playback().lead().value_or(ks_actor_state{}); }
    StateList& list() const { return editor.find<StateList>("stateList"); }
    const Character& hero() const { return *findCharacter(editor.project(), editor.idOf("Scout")); }
    const StateRow& rowOf(const QString& state) const {
        return list().rows().at(indexOfState(hero(), state));
    }

    Place on(const StateRow& row, Part part) const {
        const auto word = std::ranges::find(row.words, part, &Word::part);
        return {list().viewport(), list().toViewport(word->box.center())};
    }
    Place on(const QString& state, Part part) const { return on(rowOf(state), part); }

    std::vector<std::string> sentences() const {
        std::vector<std::string> lines;
        for (const StateRow& row : list().rows()) {
            QStringList words;
            for (const Word& word : row.words) {
                words << (word.part == Part::Name ? QString() : word.text);
            }
            lines.push_back(words.join(' ').trimmed().toStdString());
        }
        return lines;
    }

    void enter(const QString& text) {
        typeText(text);
        press("Return");
    }

    int actions = 0;
};

TEST_F(TryJob, ADroppedFolderRunsAndJumpsInFiveActions) {
    makeHero();
    startTrying();
    hold(Qt::Key_Right);
    pass(500);
    EXPECT_STREQ(lead().state, "run");
    EXPECT_EQ(list().activeRow(), indexOfState(hero(), "run"));
    hold(Qt::Key_Space);
    release(Qt::Key_Space);
    pass(200);
    EXPECT_LE(actions, 5);
    EXPECT_STREQ(lead().state, "jump");
    EXPECT_LT(lead().y, -20);
    EXPECT_TRUE(editor.playback().isPlaying());
    EXPECT_THAT(sentences(),
                ElementsAre("Play Hit on hurt", "Play Wall Slide when onWall is above 0",
                            "Play Jump when airborne is above 0 and vy is below 0",
                            "Play Fall when airborne is above 0", "Play Run when speed is above 10",
                            "Play Idle otherwise"));

    pass(10'000);
    EXPECT_GT(lead().x, 1000);
    EXPECT_TRUE(
        editor.find<CanvasView>("canvasView").panZoom().visibleRect().contains(lead().x, lead().y));
    release(Qt::Key_Right);
    press("Z");
    pass(100);
    EXPECT_STREQ(lead().state, "hit");
    pass(1000);
    auto& slider = editor.find<QSlider>("try.input.onWall");
    click({&slider, {slider.width() - 3, slider.height() / 2}});
    pass(100);
    EXPECT_STREQ(lead().state, "wall");
    editor.click("try.fire.hurt");
    pass(100);
    EXPECT_STREQ(lead().state, "hit");
    press("Esc");
    EXPECT_FALSE(editor.playback().isTrying());
}

TEST_F(TryJob, ABadTransitionIsFoundMendedAndSeenAgain) {
    makeHero();
    drag(on("run", Part::Name), on("jump", Part::Name));
    EXPECT_EQ(editor.history().back(), "Move State");
    startTrying();
    hold(Qt::Key_Left);
    pass(1000);
    press("Space");
    pass(2000);
    release(Qt::Key_Left);
    pass(500);

    auto& strip = editor.find<StateStrip>("stateStrip");
    click({&strip, {qRound(strip.xOf(milliseconds(1200))), strip.height() / 2}});
    const ks_actor_state bad = lead();
    EXPECT_LT(bad.y, 0);
    EXPECT_STREQ(bad.state, "run");
    EXPECT_EQ(bad.flip_x, 1);
    drag(on("run", Part::Name), on("fall", Part::Name));
    EXPECT_STREQ(lead().state, "jump");
    EXPECT_EQ(lead().x, bad.x);

    press("Return");
    pass(1000);
    EXPECT_STREQ(lead().state, "run");
    hold(Qt::Key_D);
    pass(100);
    EXPECT_EQ(lead().flip_x, 0);
    EXPECT_EQ(editor.playback().length(), editor.playback().time());
    EXPECT_LT(editor.playback().length(), milliseconds(3000));
}

TEST_F(TryJob, SentencesAreEditedInPlaceWhileTrying) {
    makeHero();
    startTrying();
    click(on("run", Part::Above));
    enter("200");
    hold(Qt::Key_Right);
    pass(200);
    EXPECT_STREQ(lead().state, "idle");
    click(on("run", Part::Comparison));
    editor.chooseInMenu("Is Between");
    click(on("run", Part::Above));
    enter("fast");
    EXPECT_THAT(editor.textOf("warningText").toStdString(), testing::HasSubstr("not a number"));
    click(on("run", Part::Above));
    enter("2.5");
    click(on("run", Part::More));
    editor.chooseInMenu("Keep Phase");
    EXPECT_EQ(sentences()[4], "Play Run when speed is between 2.5 and 400 (keeps phase)");

    click(on("hit", Part::Trigger));
    editor.chooseInMenu("Another Trigger…");
    enter("was hit");
    click(on("hit", Part::Plays));
    enter("fall");
    EXPECT_EQ(sentences()[0], "Play Fall on was hit");
    EXPECT_TRUE(editor.shows("try.fire.was hit"));

    editor.click("addBridge");
    enter("wall");
    doubleClick(on("hit", Part::Name));
    enter("ouch");
    EXPECT_EQ(sentences().back(), "Play Wall Slide once on the way from any state to ouch");
    click(on("ouch", Part::Remove));
    EXPECT_TRUE(hero().bridges.empty());
    dragAndDrop(editor.libraryRow("Scout/Hit"), on("idle", Part::Name).movedBy(0, 6));
    EXPECT_EQ(sentences().back(), "Play Hit on hurt");
    EXPECT_THAT(rowOf("hit").problem.toStdString(), testing::HasSubstr("can never show"));
    EXPECT_TRUE(editor.playback().isTrying());
}

TEST_F(TryJob, AnEffectGoesToThePickedStateAndPlaysWithIt) {
    makeHero();
    startTrying();
    click(on("hit", Part::Name));
    editor.click(showPreset(editor, "Sparks"));
    EXPECT_NE(findAnimation(editor.project(), hero().states.front().plays), nullptr);
    EXPECT_TRUE(editor.playback().stage()->pieces().empty());
    press("Z");
    pass(100);
    EXPECT_STREQ(lead().state, "hit");
    EXPECT_FALSE(editor.playback().stage()->pieces().empty());
    pass(500);
    EXPECT_STREQ(lead().state, "idle");
}

TEST_F(TryJob, ADroppedSoundGoesToTheClipThatShows) {
    makeHero();
    writeFile(path("breath.wav"), wavFile(thud(0.2)));
    editor.dropFiles({path("breath.wav")});
    const Clip& idle = *findClip(editor.project(), editor.idOf("Scout/Idle"));
    EXPECT_EQ(idle.steps[0].events, QStringList{editor.project().cues.at(0).event});
}

TEST_F(TryJob, KeysGoToAFieldAndDoNotStick) {
    makeHero();
    startTrying();
    hold(Qt::Key_A);
    EXPECT_FALSE(editor.playback().autoKeys());
    editor.click("libraryFilter");
    release(Qt::Key_A);
    typeText("sad z");
    pass(200);
    EXPECT_EQ(editor.textOf("libraryFilter"), "sad z");
    EXPECT_STREQ(lead().state, "idle");

    editor.type("libraryFilter", "");
    hold(Qt::Key_Right);
    pass(200);
    EXPECT_STREQ(lead().state, "run");
    editor.run("file.preferences");
    takeKeyboard();
    pass(200);
    EXPECT_STREQ(lead().state, "idle");
}

TEST_F(TryJob, TheRestOfTheEditorKnowsThatACharacterIsOpen) {
    makeHero();
    EXPECT_FALSE(editor.shows("makeCharacter"));
    for (const char* id :
         {"tool.path", "canvas.autoKey", "socket.add", "node.add.blink", "playback.loopRange"}) {
        EXPECT_FALSE(editor.context().commands().find(id)->isEnabled()) << id;
    }
    const Project before = editor.project();
    drag(editor.onCanvas({0, 0}), editor.onCanvas({10, 0}));
    EXPECT_EQ(editor.project(), before);
    dragAndDrop(editor.libraryRow("Scout/Run"), editor.onCanvas({0, 0}));
    EXPECT_EQ(hero().states.size(), 7U);

    doubleClick(editor.onCanvas({0, 0}));
    EXPECT_EQ(editor.selection().subject, editor.idOf("Scout/Idle"));
    EXPECT_TRUE(editor.context().commands().find("tool.path")->isEnabled());
    editor.open("Scout");
    press("Ctrl+D");
    EXPECT_EQ(editor.project().characters.size(), 2U);
    press("Del");
    EXPECT_EQ(editor.project().characters.size(), 1U);
}

} // namespace
} // namespace ks::test
