#include "tests/screenshots/photo_test.h"
#include "tests/support/outline.h"
#include "tests/support/programs.h"
#include "widgets/shell/main_window.h"

#include <QImageReader>

namespace ks::test {
namespace {

using Readme = PhotoTest;

TEST_F(Readme, ShowsTheEditorOnTheDogfight) {
    openSample("quickfire");
    editor.window().resize(1560, 1000);
    waitUntil("the window to grow", [this] { return editor.find("canvasView").height() >= 540; });
    editor.open("dogfight");
    editor.type("playheadTime", "3.62s");
    editor.press("Ctrl+0");
    // The first rows are scenery. Reaching for this one scrolls the planes' rows into view.
    const Id dogfight = editor.idOf("dogfight");
    editor.click(
        editor.onRow(nodeNamed(editor.project(), dogfight, "chaser-high"), milliseconds(1000)));
    photograph("editor.png");
}

TEST_F(Readme, ShowsTheDogfightAsTheCommandLineRendersIt) {
    const QString gif = picturePath("dogfight.gif");
    const ProgramResult result =
        runCli({"render", samplePath("quickfire"), "dogfight", "--fps", "25", "-o", gif});
    ASSERT_EQ(result.exitCode, 0) << result.messages.toStdString();
    EXPECT_EQ(QImageReader(gif).size(), QSize(480, 270));
}

} // namespace
} // namespace ks::test
