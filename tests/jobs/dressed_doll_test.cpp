#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "tests/support/common/cast_art.h"
#include "tests/support/common/doll_art.h"
#include "tests/support/driver/editor_test.h"
#include "tests/support/driver/skin_places.h"
#include "widgets/contact/contact_grid.h"
#include "widgets/library/library_outline.h"

namespace ks::test {
namespace {

/// Counts clicks, drags and typed entries.
class DressedDoll : public EditorTest {
protected:
    template <class Target>
    void click(const Target& target) {
        editor.click(target);
        ++actions;
    }

    void chooseInMenu(const QString& item) {
        editor.chooseInMenu(item);
        ++actions;
    }

    const Clip& walk() const { return *findClip(editor.project(), editor.idOf("Pale/Walk")); }
    const Frame& walkFrame(int step, int row) const {
        return *findFrame(editor.project(), walk().steps[step].frameFacing(row));
    }

    QStringList comparedLooks(const QString& scope, int count) {
        editor.choose("contactScope", scope);
        const auto& grid = editor.find<ContactGrid>("contactGrid");
        EXPECT_EQ(grid.poses().size(), walk().steps.size() * count);
        QStringList names;
        for (int index = 0; index < count; ++index) {
            names << grid.lookOf(index).name;
            EXPECT_EQ(grid.cellRect(index).top(), grid.cellRect(0).top());
        }
        return names;
    }

    int actions = 0;
};

TEST_F(DressedDoll, WalksInFourDirections) {
    const QString doll = writeDoll(path("doll"));
    editor.dropFiles({doll + "/body/Pale"});
    ++actions;
    click(editor.libraryRow(LibraryPlace{LibraryGroup::Clips, kNoId, "Pale"}));
    click("inspector.facings.fromRows");
    chooseInMenu("up, left, down, right");
    ASSERT_EQ(editor.project().clips.size(), 2U);
    EXPECT_EQ(walk().facings, (std::vector<double>{270, 180, 90, 0}));
    ASSERT_EQ(walk().steps.size(), 6U);

    dropFilesOn(editor, {doll + "/shirt", doll + "/belt"}, centreOf(editor.find("skinsPanel")));
    ++actions;
    EXPECT_EQ(editor.project().skins.size(), 3U);
    click(editor.libraryRow("Pale/Walk"));
    click(onSkin(editor, "shirt/Red"));
    EXPECT_EQ(previewColor(editor, {0, 0}), kRedShades[1]);
    const QStringList order = slotsOf(editor.project());
    ASSERT_EQ(order.size(), 3);
    EXPECT_EQ(previewColor(editor, {0, 2}), order[2] == "belt" ? kCapColor : kRedShades[1]);
    drag(onSlot(editor, order[1]), onSlot(editor, order[2]).movedBy(0, -10));
    ++actions;
    EXPECT_EQ(slotsOf(editor.project()), (QStringList{"body", order[2], order[1]}));
    EXPECT_EQ(previewColor(editor, {0, 2}), order[1] == "belt" ? kCapColor : kRedShades[1]);

    editor.playback().play();
    drag(onDial(editor, 90), onDial(editor, 170));
    ++actions;
    EXPECT_TRUE(editor.playback().isPlaying());
    EXPECT_EQ(editor.playback().appearance().facing, 180);
    EXPECT_EQ(previewColor(editor, {0, -10}), faceColor(1, editor.playback().currentStep()));
    EXPECT_LE(actions, 10);

    // Timing is set once, and turning keeps the step.
    editor.playback().pause();
    editor.run("view.inspector");
    editor.type("clip.rate", "20");
    editor.playback().seek(milliseconds(160));
    editor.run("facings.turn");
    EXPECT_EQ(previewColor(editor, {0, -10}), faceColor(0, 3));

    editor.run("facings.turn");
    editor.click("socket.add");
    editor.type("socket.x", "22");
    editor.click("hitbox.add");
    ASSERT_EQ(walkFrame(3, 3).sockets.size(), 1U);
    ASSERT_EQ(walkFrame(3, 3).hitboxes.size(), 1U);
    EXPECT_TRUE(walkFrame(3, 1).sockets.empty());
    editor.run("facings.turn");
    editor.run("facings.turn");
    editor.click("inspector.facings.mirrorMarks");
    ASSERT_EQ(walkFrame(3, 1).sockets.size(), 1U);
    EXPECT_NE(walkFrame(3, 1).sockets[0].point.x(), 16);
    EXPECT_EQ(walkFrame(3, 1).sockets[0].point.x(), 32 - walkFrame(3, 3).sockets[0].point.x());
    EXPECT_EQ(walkFrame(3, 1).hitboxes.at(0).rect.left(),
              31 - walkFrame(3, 3).hitboxes[0].rect.right());

    editor.run("view.contactSheet");
    EXPECT_EQ(comparedLooks("All facings", 4), (QStringList{"down", "left", "up", "right"}));
    QStringList skins = comparedLooks("All skins", 4);
    skins.sort();
    EXPECT_EQ(skins, (QStringList{"Original", "belt/Gold", "shirt/Blue", "shirt/Red"}));
}

TEST_F(DressedDoll, ComesFromOneDropOfItsWholeFolder) {
    editor.dropFiles({writeDoll(path("doll"))});
    ++actions;
    click("addAsSkin");
    click("skins.facings.fromRows");
    chooseInMenu("up, left, down, right");
    EXPECT_LE(actions, 4);

    EXPECT_EQ(editor.project().sheets.size(), 2U);
    EXPECT_EQ(editor.project().skins.size(), 3U);
    EXPECT_EQ(findClip(editor.project(), editor.idOf("doll/Walk"))->facings.size(), 4U);
    EXPECT_EQ(previewColor(editor, {0, 0}), kBlueShades[1]);
    EXPECT_EQ(previewColor(editor, {0, -10}), faceColor(2, editor.playback().currentStep()));
    EXPECT_EQ(editor.history(), (QStringList{"Add 3 Skins", "Rows to Facings"}));
}

TEST_F(DressedDoll, ComesFromFilesNamedByDirection) {
    const QImage rows = dollSheet(8, 4);
    const QStringList points{"E", "SE", "S", "SW", "W", "NW", "N", "NE"};
    for (int row = 0; row < points.size(); ++row) {
        savePicture(rows.copy(0, 32 * row, 128, 32),
                    path("Scout/Walk " + points[row] + " (32x32).png"));
    }
    editor.dropFiles({path("Scout")});
    editor.click("inspector.facings.join");

    ASSERT_EQ(editor.project().clips.size(), 1U);
    EXPECT_EQ(editor.project().clips[0]->name, "Scout/Walk");
    for (int row = 0; row < points.size(); ++row) {
        editor.click(onDial(editor, 45 * row));
        EXPECT_EQ(previewColor(editor, {0, -10}), faceColor(row, editor.playback().currentStep()));
    }
}

} // namespace
} // namespace ks::test
