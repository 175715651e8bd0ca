#include "editing/opened_file.h"
#include "project/queries/lookup.h"
#include "slicing/track.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/sheets.h"

#include <QPainter>
#include <gtest/gtest.h>

namespace ks::test {
namespace {

struct TrackScore {
    int right = 0;
    int unsure = 0;
    /// Wrong, and yet not marked.
    int misleading = 0;
};

class TrackSoldier : public testing::Test {
protected:
    TrackScore trackFrom(std::size_t start) const {
        std::vector<TrackPose> poses;
        for (const Frame& frame : sheet.frames) {
            poses.push_back({file.art[sheet.id].image, frame.rect});
        }
        poses[start].known = shoulder(start);
        const std::vector<TrackedPoint> points = trackPoint(poses);
        TrackScore score;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const bool right = QLineF(points[i].point, shoulder(i)).length() <= 1;
            score.right += right ? 1 : 0;
            score.unsure += points[i].isSure() ? 0 : 1;
            score.misleading += !right && points[i].isSure() ? 1 : 0;
        }
        return score;
    }

    QPointF shoulder(std::size_t pose) const {
        return findSocket(sheet.frames[pose], "shoulder")->point;
    }

    OpenedFile file = openFile(samplePath("soldier"));
    const Sheet& sheet = *file.project.sheets.front();
};

TEST_F(TrackSoldier, FindsTheShoulderFromAStandingRunningOrAirbornePose) {
    ASSERT_EQ(sheet.frames.size(), 30U);
    for (const std::size_t start : {0, 9, 18, 26}) {
        const TrackScore score = trackFrom(start);
        EXPECT_GE(score.right, 27) << start;
        EXPECT_LE(score.misleading, 1) << start;
        EXPECT_LE(score.unsure, 3) << start;
    }
}

class Track : public testing::Test {
protected:
    /// A pose that shows the picture with its top-left corner at each of the places.
    static TrackPose poseOf(const QImage& picture, const std::vector<QPoint>& places) {
        QImage frame(picture.size() * 3, QImage::Format_RGBA8888);
        frame.fill(Qt::transparent);
        for (const QPoint place : places) {
            QPainter(&frame).drawImage(place, picture);
        }
        return {frame, frame.rect()};
    }

    QRandomGenerator random{5};
    QImage figure = paintMotif(Motif::Walker, {32, 32}, 1, random).front();
};

TEST_F(Track, FollowsArtOfAnySizeExactly) {
    for (const int side : {16, 48, 200}) {
        const QImage walker = paintMotif(Motif::Walker, {side, side}, 1, random).front();
        const QPoint moved(side + 7, side / 2 + 3);
        std::vector poses{poseOf(walker, {moved}), poseOf(walker, {{0, 0}})};
        poses[1].known = QPointF(side / 2.0 + 0.5, side / 3.0);
        const std::vector<TrackedPoint> points = trackPoint(poses);
        EXPECT_EQ(points[0].point, *poses[1].known + moved) << side;
        EXPECT_TRUE(points[0].isSure()) << side;
        EXPECT_EQ(points[1].point, poses[1].known);
    }
}

TEST_F(Track, IsUnsureWhereTheArtIsGoneChangedOrDoubled) {
    const QImage other = paintMotif(Motif::Tiles, {32, 32}, 1, random).front();
    std::vector poses{poseOf(figure, {{0, 0}}), poseOf(figure, {}), poseOf(other, {{0, 0}}),
                      poseOf(figure, {{10, 50}, {60, 20}}), poseOf(figure, {{5, 5}})};
    poses[0].known = QPointF(16, 11);
    const std::vector<TrackedPoint> points = trackPoint(poses);
    EXPECT_FALSE(points[1].isSure());
    EXPECT_FALSE(points[2].isSure());
    EXPECT_FALSE(points[3].isSure());
    EXPECT_TRUE(points[4].isSure());
}

TEST_F(Track, NeedsOneKnownPose) {
    const std::vector poses{poseOf(figure, {{0, 0}})};
    EXPECT_TRUE(trackPoint(poses).empty());
}

TEST_F(Track, StopsWhenCancelled) {
    std::vector poses(2, poseOf(figure, {{0, 0}}));
    poses[0].known = QPointF(16, 11);
    Progress progress;
    progress.cancel();
    EXPECT_THROW(trackPoint(poses, &progress), Cancelled);
}

} // namespace
} // namespace ks::test
