#include "project/queries/lookup.h"
#include "tests/support/common/cast_art.h"
#include "tests/support/common/doll_art.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/editor_test.h"
#include "tests/support/driver/skin_places.h"
#include "widgets/canvas/sprites.h"
#include "widgets/contact/contact_grid.h"

#include <QListWidget>
#include <QPainter>

namespace ks::test {
namespace {

class Facings : public EditorTest {
protected:
    void importRows(const QImage& rows, const QString& order) {
        editor.dropFiles({savePicture(rows, path("walk (32x32).png"))});
        turnRows(order);
    }

    void turnRows(const QString& order) {
        editor.run("facings.fromRows");
        editor.chooseInMenu(order);
        editor.playback().pause();
        editor.playback().seek(0);
    }

    const Clip& clip() const { return *findClip(editor.project(), editor.selection().subject); }
    const Frame& frame(int step, int row) const {
        return *findFrame(editor.project(), clip().steps[step].frameFacing(row));
    }
};

TEST_F(Facings, BlankCellsDoNotPutRowsOutOfStep) {
    QImage rows = dollSheet(4, 4);
    QPainter painter(&rows);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(32, 32, 32, 32, Qt::black);
    painter.fillRect(96, 64, 32, 32, Qt::black);
    painter.end();
    importRows(rows, "down, left, right, up");
    ASSERT_EQ(clip().steps.size(), 4U);
    for (int cell = 0; cell < 16; ++cell) {
        EXPECT_EQ(frame(cell % 4, cell / 4).rect, QRect(cell % 4 * 32, cell / 4 * 32, 32, 32));
    }
    const Project made = editor.project();
    editor.document().saveAs(path("walk.kinesprite"));
    editor.run("file.new");
    editor.dropFiles({path("walk.kinesprite")});
    EXPECT_EQ(editor.project().sheets[0]->frames.size(), made.sheets[0]->frames.size());
    EXPECT_TRUE(missingFrameIds(*editor.project().sheets[0]).empty());
}

TEST_F(Facings, TheClipsOfRowsGiveWayAndCanBeHadBack) {
    editor.dropFiles({savePicture(dollSheet(4, 3), path("walk (32x32).png"))});
    editor.run("sheet.clipPerRow");
    editor.type("clip.rate", "20");
    turnRows("up, left, down, right");
    ASSERT_EQ(editor.project().clips.size(), 1U);
    EXPECT_EQ(clip().steps.at(2).duration, milliseconds(50));

    editor.run("view.inspector");
    editor.type("clip.facings", "up, left");
    editor.type("clip.facings", "up, left, down, sideways");
    EXPECT_EQ(editor.textOf("clip.facings"), "up, left, down, right");
    editor.type("clip.facings", "S, 180, back, right");
    EXPECT_EQ(clip().facings, (std::vector<double>{90, 180, 270, 0}));
    editor.click("inspector.facings.split");
    EXPECT_EQ(editor.project().clips.size(), 4U);
    editor.click("inspector.facings.join");
    EXPECT_EQ(editor.project().clips.size(), 1U);
    EXPECT_EQ(clip().facings.size(), 4U);
}

TEST_F(Facings, PickedRowsOfALargerSheetMakeAClipOfTheirOwn) {
    editor.dropFiles({savePicture(dollSheet(6, 3), path("all (32x32).png"))});
    const Sheet sheet = *editor.project().sheets[0];
    const std::vector<Id> frames = frameIds(sheet);
    editor.document().setSelection(
        Selection().pickFrames(sheet.id, {frames.begin() + 6, frames.end()}));
    turnRows("up, left, down, right");
    EXPECT_EQ(editor.project().clips.size(), 2U);
    EXPECT_EQ(previewColor(editor, {0, -10}), faceColor(4, 0));
}

TEST_F(Facings, EditsGoToTheFrameThatShowsAlsoWhenItIsMirrored) {
    importRows(dollSheet(3, 2), "down, right, up, and mirrored");
    editor.click(onDial(editor, 180));
    editor.run("view.inspector");
    editor.run("tool.socket");
    editor.click(editor.onCanvas({-6, 2}));
    editor.press("Esc");
    ASSERT_EQ(frame(0, 1).sockets.size(), 1U);
    EXPECT_EQ(frame(0, 1).sockets[0].point, QPointF(22, 18));
    EXPECT_TRUE(frame(0, 0).sockets.empty());

    editor.run("tool.hitbox");
    drag(editor.onCanvas({-10, -4}), editor.onCanvas({-2, 4}));
    editor.press("Esc");
    ASSERT_EQ(frame(0, 1).hitboxes.size(), 1U);
    EXPECT_EQ(frame(0, 1).hitboxes[0].rect, QRect(18, 12, 8, 8));

    editor.click(editor.onStep(1));
    editor.run("tool.offset");
    drag(editor.onCanvas({0, 0}), editor.onCanvas({-5, 0}));
    EXPECT_EQ(frame(1, 1).offset, QPoint(-11, -16));
    editor.type("frame.yoffset", "-20");
    EXPECT_EQ(frame(1, 1).offset.y(), -20);
    EXPECT_EQ(frame(1, 0).offset, QPoint(-16, -16));
    EXPECT_EQ(frame(0, 1).offset, QPoint(-16, -16));

    editor.click(editor.libraryRow(clip().id));
    editor.click("clip.mirrors");
    EXPECT_FALSE(clip().mirrors);
}

TEST_F(Facings, APoseOfTheContactSheetTurnsThePreview) {
    importRows(dollSheet(4, 3), "up, left, down, right");
    for (const auto& [scope, pose, row, column] :
         {std::tuple("Whole sheet", 4, 1, 1), {"All facings", 6, 0, 1}}) {
        editor.run("view.contactSheet");
        editor.choose("contactScope", scope);
        auto& grid = editor.find<ContactGrid>("contactGrid");
        editor.click(Place{grid.viewport(), grid.cellRect(pose).center()});
        EXPECT_EQ(previewColor(editor, {0, -10}), faceColor(row, column)) << scope;
    }
}

TEST_F(Facings, SpritesDroppedOnTheSameSpotAreSiblings) {
    Project project;
    for (const char* name : {"body", "shirt", "hat", "cape"}) {
        addFlipbook(project, name, 2);
    }
    openProject(project);
    editor.open("body");
    int slip = 0;
    for (const char* name : {"shirt", "hat", "cape"}) {
        dragAndDrop(editor.libraryRow(name), editor.onCanvas({2, 1}).movedBy(slip, slip));
        slip += 5;
    }
    EXPECT_EQ(editor.project().animations.size(), 1U);
    const std::vector<Sprite> sprites = spritesOf(editor.playback());
    ASSERT_EQ(sprites.size(), 4U);
    for (const Sprite& child : std::span(sprites).subspan(1)) {
        EXPECT_EQ(child.actor.state.parent, sprites[0].actor.handle);
        EXPECT_EQ(child.position(), QPointF(2, 1));
    }
}

TEST_F(Facings, AStatesProblemOpensItsCharacter) {
    Project project;
    const Id idle = addFlipbook(project, "idle", 2);
    project.characters.emplace_back(
        Character{project.takeId(), "hero", {{"idle", idle}, {"never", idle}}});
    openProject(project);
    editor.open("idle");
    editor.run("view.problems");
    waitUntil("the problem", [this] { return editor.shows("problemList"); });
    auto& list = editor.find<QListWidget>("problemList");
    editor.click(Place{list.viewport(), list.visualItemRect(list.item(0)).center()});
    EXPECT_EQ(editor.selection().subject, editor.idOf("hero"));
    EXPECT_EQ(editor.selection().state, 1);
}

TEST_F(Facings, ACharacterIsOnlyOpenedByADrop) {
    Project project;
    const Id idle = addFlipbook(project, "idle", 2);
    project.characters.emplace_back(
        Character{project.takeId(), "hero", {{"hit", idle, {}, "hurt"}, {"idle", idle}}});
    openProject(project);
    editor.open("idle");
    dragAndDrop(editor.libraryRow("hero"), editor.onCanvas({}));
    EXPECT_EQ(editor.textOf("inspectorTitle"), "Character");
    EXPECT_EQ(editor.textOf("character.triggers"), "hurt");

    EXPECT_EQ(editor.history(), QStringList());
}

TEST_F(Facings, ACharacterThatPlaysItselfIsListedAsAProblem) {
    Project project;
    addFlipbook(project, "idle", 2);
    const Id hero = project.takeId();
    project.characters.emplace_back(Character{hero, "hero", {{"idle", hero}}});
    openProject(project);
    editor.open("hero");
    editor.run("view.problems");
    waitUntil("the problem", [this] { return editor.shows("problemList"); });
    EXPECT_GT(editor.find<QListWidget>("problemList").count(), 0);
}

} // namespace
} // namespace ks::test
