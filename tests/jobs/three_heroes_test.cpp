#include "tests/support/common/doll_art.h"
#include "tests/support/driver/editor_test.h"
#include "tests/support/driver/skin_places.h"

#include <QFile>

namespace ks::test {
namespace {

/// Counts clicks, drags and typed entries.
class ThreeHeroes : public EditorTest {
protected:
    void click(const Place& at) {
        editor.click(at);
        ++actions;
    }

    void click(const QString& name) {
        editor.click(name);
        ++actions;
    }

    void dropOnKnight(const QString& folder) {
        dropFilesOn(editor, {folder}, editor.libraryRow("Knight/Idle"));
        ++actions;
    }

    int actions = 0;
};

TEST_F(ThreeHeroes, ShareOneSetOfAnimationsAndOneIsPoisoned) {
    constexpr Shades kGreyShades{0xff404040, 0xff808080, 0xffc0c0c0};
    const QString thief = writeHero(path("Thief"), kRedShades);
    ASSERT_TRUE(QFile::rename(thief + "/Run (32x32).png", thief + "/Sprint.png"));
    editor.dropFiles({writeHero(path("Knight"), kGreyShades)});
    ++actions;
    EXPECT_FALSE(editor.shows("skinsPanel"));

    dropOnKnight(writeHero(path("Monk"), kBlueShades));
    EXPECT_EQ(previewColor(editor, {0, 0}), kBlueShades[1]);
    dropOnKnight(thief);
    EXPECT_EQ(tableRows(editor), (QStringList{"Idle: Idle (32x32).png", "Jump: Jump (32x32).png",
                                              "Run: Missing", "No sheet: Sprint.png"}));
    click(onTableRow(editor, "Run"));
    editor.chooseInMenu("Use Sprint.png");
    ++actions;
    EXPECT_EQ(tableRows(editor).last(), "Run: Sprint.png");
    EXPECT_EQ(tableRows(editor).size(), 3);

    click("skin.addColors");
    click("ramp0");
    typeText("#40c030");
    EXPECT_TRUE(editor.playback().isPlaying());
    EXPECT_EQ(previewColor(editor, {0, 0}), 0xff40c030);
    editor.press("Return");
    ++actions;
    editor.type("skinName", "Poisoned");
    actions += 2;
    EXPECT_LE(actions, 10);

    const QColor light(previewColor(editor, {0, -4}));
    const QColor dark(previewColor(editor, {0, 4}));
    EXPECT_GT(light.lightness(), QColor(0x40c030).lightness());
    EXPECT_LT(dark.lightness(), QColor(0x40c030).lightness());
    EXPECT_NEAR(light.hue(), 120, 20);
    EXPECT_NEAR(dark.hue(), 120, 20);
    EXPECT_EQ(previewColor(editor, {0, -8}), kCapColor);
    EXPECT_EQ(editor.history().last(3),
              (QStringList{"New Colour Version", "Change Ramp", "Rename Skin"}));
    EXPECT_EQ(editor.project().sheets.size(), 3U);
    EXPECT_EQ(editor.project().clips.size(), 3U);

    editor.open("Knight/Run");
    for (const auto& [skin, color] : {std::pair("Thief", kRedShades[1]),
                                      {"Monk", kBlueShades[1]},
                                      {"Poisoned", 0xff40c030},
                                      {"", kGreyShades[1]}}) {
        editor.click(onSkin(editor, skin));
        EXPECT_EQ(previewColor(editor, {0, 0}), color) << skin;
    }
}

} // namespace
} // namespace ks::test
