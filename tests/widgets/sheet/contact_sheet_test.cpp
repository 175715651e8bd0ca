#include "project/edits/skin_edits.h"
#include "project/edits/socket_edits.h"
#include "project/queries/lookup.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/contact/contact_grid.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace ks::test {
namespace {

using State = ContactPose::State;

class ContactSheet : public EditorTest {
protected:
    void SetUp() override {
        openSample("soldier");
        editor.open("run");
        editor.playback().pause();
        editor.press("F7");
    }

    const Sheet& body() const { return *editor.project().sheets.at(0); }
    ContactGrid& grid() const { return editor.find<ContactGrid>("contactGrid"); }
    Place onPose(int index) const { return {grid().viewport(), grid().cellRect(index).center()}; }
    QPointF shoulder(int index) const { return body().frames[index].sockets.at(0).point; }
    QImage pictureOf(int index) const {
        return grid().viewport()->grab(grid().cellRect(index)).toImage();
    }

    void waitForCount(State state, int count) const {
        waitUntil("the poses' flags", [&] {
            return std::ranges::count(grid().poses(), state, &ContactPose::state) == count;
        });
    }

    void removeShoulderFrom(const std::vector<Id>& frames) {
        editor.document().edit(
            "Remove", [&](Project& project) { removeSocket(project, frames, "shoulder"); });
        waitForCount(State::Missing, static_cast<int>(frames.size()));
    }
};

TEST_F(ContactSheet, FlagsAndVisitsPosesThatLackTheSocket) {
    EXPECT_EQ(editor.textOf("contactSummary"), "30 poses");
    removeShoulderFrom({body().frames[20].id, body().frames[27].id});
    EXPECT_EQ(editor.textOf("contactSummary"), "30 poses, 2 without the socket");
    editor.click("socket.nextFlagged");
    EXPECT_TRUE(editor.shows("canvasView"));
    EXPECT_EQ(editor.playback().currentFrame(), body().frames[20].id);
    editor.press("Shift+T");
    EXPECT_EQ(editor.playback().currentFrame(), body().frames[27].id);
}

TEST_F(ContactSheet, ShowsEachPoseWithItsArm) {
    const QImage inFront = pictureOf(3);
    const QImage neighbour = pictureOf(4);
    editor.document().edit("Behind", [&](Project& project) {
        editFrame(project, body().frames[3].id).sockets.at(0).behind = true;
    });
    waitUntil("the arm to go behind", [&] { return pictureOf(3) != inFront; });
    EXPECT_EQ(pictureOf(4), neighbour);
}

TEST_F(ContactSheet, MovesASocketByDraggingItsPose) {
    const QPointF before = shoulder(2);
    const double zoom = grid().zoom();
    const Place to = onPose(2).movedBy(qRound(6 * zoom), qRound(-4 * zoom));
    beginDrag(onPose(2), to);
    editor.press("Esc");
    releaseMouse(to);
    EXPECT_EQ(shoulder(2), before);
    drag(onPose(2), to);
    EXPECT_EQ(shoulder(2), before + QPointF(6, -4));
    EXPECT_THAT(editor.history(), testing::ElementsAre("Move Socket"));

    editor.playback().setFlipped(true);
    drag(onPose(2), onPose(2).movedBy(qRound(6 * zoom), 0));
    EXPECT_EQ(shoulder(2), before + QPointF(0, -4));
}

TEST_F(ContactSheet, TrackFillsTheMissingPosesInOneStep) {
    const std::vector<Frame> truth = body().frames;
    std::vector<Id> others = frameIds(body());
    others.erase(others.begin());
    removeShoulderFrom(others);
    editor.click("socket.track");
    waitForCount(State::Missing, 0);
    int right = 0;
    for (int i = 0; i < 30; ++i) {
        right += QLineF(shoulder(i), truth[i].sockets[0].point).length() <= 1 ? 1 : 0;
    }
    EXPECT_GE(right, 27);
    editor.press("Ctrl+Z");
    waitForCount(State::Missing, 29);
}

TEST_F(ContactSheet, MarksWhatTrackIsUnsureOfUntilItIsAccepted) {
    editor.document().edit("Spoil", [&](Project& project) {
        editFrame(project, body().frames[9].id).rect.setSize({6, 6});
    });
    removeShoulderFrom({body().frames[9].id});
    editor.press("T");
    waitForCount(State::Unsure, 1);
    EXPECT_EQ(grid().poses()[9].state, State::Unsure);
    rightClick(onPose(9));
    editor.chooseInMenu("Accept Socket");
    waitForCount(State::Placed, 30);
}

TEST_F(ContactSheet, VisitsEachFlaggedPoseOnceWhileSkinsAreCompared) {
    const std::vector<Step> steps = findClip(editor.project(), editor.idOf("run"))->steps;
    removeShoulderFrom({steps.at(1).frame, steps.at(3).frame});
    editor.document().edit(
        "Add Skin", [&](Project& project) { addSkinOfSheets(project, {body().id}, "twin"); });
    editor.settle();
    editor.choose("contactScope", "All skins");
    editor.playback().seekToFrame(steps[0].frame);
    for (const int step : {1, 3, 1}) {
        editor.press("Shift+T");
        EXPECT_EQ(editor.playback().currentFrame(), steps[step].frame) << step;
    }
}

} // namespace
} // namespace ks::test
