#include "editing/playback.h"
#include "project/files/files.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "tests/docs/photo_test.h"
#include "tests/support/driver/skin_places.h"
#include "widgets/shell/main_window.h"
#include "widgets/timeline/states/state_list.h"
#include "widgets/timeline/states/state_strip.h"

#include <kinesprite/kinesprite.hpp>

#include <QTest>

namespace ks::test {
namespace {

/// Does what docs/artists/hero-tutorial.md says, a function to each of its steps.
class HeroTutorial : public PhotoTest {
protected:
    /// The clock hardly moves the preview, so that only pass() does.
    static constexpr int kSlowdown = 100;

    void pass(int time) {
        for (; time > 0; time -= 50) {
            editor.playback().advance(milliseconds(50) * kSlowdown);
        }
        flushEvents();
    }

    QString state() const { return editor.playback().lead().value_or(ks_actor_state{}).state; }

    void bringInTheArt() {
        editor.run("help.heroArt");
        editor.settle();
        editor.click("addAsSkin");
        ASSERT_EQ(editor.project().clips.size(), 5U);
        editor.playback().pause();
    }

    void turnAndDress() {
        editor.click("skins.facings.fromRows");
        editor.chooseInMenu("up, left, down, right");
        editor.click(onDial(editor, 270));
        EXPECT_EQ(slotsOf(editor.project()).first(), "cape");
        drag(onSlot(editor, "cape"), onSlot(editor, "shirt").movedBy(0, -10));
        EXPECT_EQ(slotsOf(editor.project()),
                  (QStringList{"body", "shirt", "cape", "hat", "weapon"}));
        editor.click(onSkin(editor, "hat/Wizard"));
        editor.click(onSkin(editor, "weapon/Sword"));
        editor.click(onDial(editor, 0));
        editor.playback().pause();
        editor.playback().seek(milliseconds(110));
        photograph("hero-dressed.png");
    }

    void poison() {
        editor.click(onSkin(editor));
        editor.click("skin.addColors");
        editor.click("ramp0");
        typeText("#58b040");
        editor.press("Return");
        EXPECT_EQ(editor.project().skins.back()->slot, "body");
        EXPECT_GT(editor.project().skins.back()->colors.size(), 2U);
        editor.click(onSkin(editor));
    }

    void play() {
        editor.click("makeCharacter");
        editor.playback().setSpeed(1.0 / kSlowdown);
        editor.click("tryButton");
        pass(500);
        // The driver gives the window the keyboard when it presses a key.
        press("Pause");
        QTest::keyPress(editor.window().windowHandle(), Qt::Key_Right);
        pass(300);
        press("Z");
        pass(100);
        EXPECT_EQ(state(), "attack");
        pass(550);
        EXPECT_EQ(state(), "run");
        editor.playback().setSpeed(1);
        photograph("hero-try.png");
        editor.playback().setSpeed(1.0 / kSlowdown);
        QTest::keyRelease(editor.window().windowHandle(), Qt::Key_Right);
        pass(200);

        auto& list = editor.find<StateList>("stateList");
        const Word& number =
            *std::ranges::find(list.rows().at(2).words, Word::Part::Above, &Word::part);
        EXPECT_EQ(number.text, "100");
        click({list.viewport(), list.toViewport(number.box.center())});
        typeText("200");
        press("Return");
        auto& strip = editor.find<StateStrip>("stateStrip");
        click({&strip, {qRound(strip.xOf(milliseconds(600))), strip.height() / 2}});
        press("Return");
        pass(100);
        EXPECT_EQ(state(), "walk");
    }

    void putInAGame() {
        editor.press("Ctrl+S");
        editor.chooseFile(path("hero.kinesprite"));
        editor.run("file.export");
        editor.click("exportAll");
        waitUntil("the pack", [&] { return QFile::exists(path("hero.kspack")); });
        editor.click("exportClose");

        const QByteArray bytes = readFile(path("hero.kspack"));
        kinesprite::World world({bytes.constData(), std::size_t(bytes.size())});
        const kinesprite::Actor player = world.spawn("hero");
        EXPECT_EQ(player.wear("hat/Wizard"), KS_OK);
        EXPECT_EQ(player.setInput("speed", 50), KS_OK);
        EXPECT_EQ(player.fire("attack"), KS_OK);
        EXPECT_EQ(world.draw().quads.size(), 2U);
    }
};

TEST_F(HeroTutorial, EndsWithADressedHeroInAGame) {
    ASSERT_NO_FATAL_FAILURE(bringInTheArt());
    turnAndDress();
    poison();
    play();
    putInAGame();
}

} // namespace
} // namespace ks::test
