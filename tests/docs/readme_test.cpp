#include "tests/docs/photo_test.h"
#include "tests/support/common/outline.h"
#include "tests/support/common/programs.h"
#include "widgets/shell/main_window.h"

#include <QImageReader>
#include <QScreen>

namespace ks::test {
namespace {

using Readme = PhotoTest;

TEST_F(Readme, ShowsTheEditorOnTheDogfight) {
    openSample("quickfire");
    // Large enough for the scene at 200%, where the screen allows it.
    const QSize size = QSize(1560, 1000).boundedTo(editor.window().screen()->availableSize());
    editor.window().resize(size.expandedTo(editor.window().size()));
    editor.settle();
    editor.open("dogfight");
    editor.type("playheadTime", "3.62s");
    editor.press("Ctrl+0");
    turnWheel(editor.onCanvas({}), 1);
    // The first rows are scenery. Clicking a lower one scrolls the planes' rows into view.
    for (const char* plane : {"chaser-high", "ace"}) {
        const Id node = nodeNamed(editor.project(), editor.idOf("dogfight"), plane);
        editor.click(editor.onRow(node, milliseconds(1000)));
    }
    photograph("editor.png");
}

TEST_F(Readme, ShowsTheDogfightAsTheCommandLineRendersIt) {
    const QString gif = picturePath("dogfight.gif");
    const ProgramResult result =
        runCli({"render", samplePath("quickfire"), "dogfight", "--fps", "25", "--scale", "2",
                "--from", "2.6s", "--to", "6.2s", "-o", gif});
    ASSERT_EQ(result.exitCode, 0) << result.messages.toStdString();
    EXPECT_EQ(QImageReader(gif).size(), QSize(960, 540));
}

} // namespace
} // namespace ks::test
